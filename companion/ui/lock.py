"""The grown-ups' lock. It asks for a sum rather than a code, so there is nothing to forget."""

from collections.abc import Callable
from functools import partial
from random import Random

from companion.language import _
from companion.ui import frame, theme
from companion.ui.page import Page, Steady
from companion.ui.screen import Navigator, Screen


def for_grown_ups(app: Navigator, action: Callable[[], object]) -> Callable[[], object]:
    """With the lock on, the action waits for the right answer."""
    return app.opener(partial(LockScreen, action=action)) if app.view.settings.lock else action


class LockScreen(Screen):
    def __init__(self, app: Navigator, action: Callable[[], object]) -> None:
        super().__init__(app)
        self._action, self._chance = action, Random(f"{app.view.revision} {app.screens_opened}")
        self._answer, self._was_wrong = "", False
        self._ask_anew()

    def draw(self, page: Page) -> None:
        keys, box = frame.header(page, self.app, _("For grown-ups")).cut_right(330, gap=24)
        picture, box = box.cut_top(130)
        page.art(picture.inset(0, 8), "padlock", theme.TEAL)
        page.say(_("Please fetch a grown-up."))  # The sum is not spoken.
        question, words = box.cut_top(100)
        page.panel(question, theme.WHITE)
        first, second = self._factors
        page.text(question, f"{first} × {second} = {self._answer or '?'}", 48, bold=True, align="centre")
        advice = _("That was not right. Try this one.") if self._was_wrong else _("Type the answer to go on.")
        page.text(words.inset(0, 12), advice, theme.LARGE, align="centre", top=True)
        *digits, erase, zero, done = keys.grid(3, 4)
        for digit, cell in zip("1234567890", [*digits, zero], strict=True):
            page.button(cell, digit, Steady(partial(self.typed, digit)), size=34)
        page.icon_button(erase, "erase", "erase", Steady(partial(self.typed, "\b")))
        page.icon_button(done, "unlock", "check", partial(self.typed, "\n"), theme.PRIMARY)

    def typed(self, text: str) -> None:
        if text == "\b":
            self._answer = self._answer[:-1]
        elif text.isascii() and text.isdigit():
            self._answer = (self._answer + text)[:3]
        elif text == "\n" and self._answer:
            if int(self._answer) == self._factors[0] * self._factors[1]:
                self.app.back()
                self._action()
            else:
                self._was_wrong = True
                self._ask_anew()

    def _ask_anew(self) -> None:
        """Beyond the times tables that children learn by heart."""
        self._factors = (self._chance.randint(13, 19), self._chance.randint(4, 9))
        self._answer = ""
