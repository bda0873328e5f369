"""Asking which park is on the table, the first time that it matters."""

from collections.abc import Callable
from functools import partial

from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.screens.board import draw_park
from companion.games.highly_suspect.screens.park_editor import ParkEditorScreen
from companion.language import Text, _
from companion.table.events import ChangeSettings
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.screen import MakeScreen, Navigator, Screen


class ParkQuestionScreen(Screen):
    """Gives way to `then` once it is answered, or to `score_only` where that is an answer too."""

    def __init__(self, app: Navigator, then: MakeScreen, score_only: MakeScreen | None = None) -> None:
        super().__init__(app)
        self._then, self._score_only = then, score_only

    def draw(self, page: Page) -> None:
        question = _("Which park is on your table?")
        words, box = frame.header(page, self.app, question).cut_top(48, gap=4)
        page.say(question)
        page.text(
            words, _("The app must know the raised squares. You can change this later, under Settings.")
        )
        editor = self.app.opener(partial(ParkEditorScreen, on_saved=partial(self._go_on, self._then)))
        cards = box.columns(3 if self._score_only else 2, gap=12)
        about = _("Tap its raised squares once. It takes a minute.")
        page.art(_card(page, cards[0], _("Enter my board"), about, editor).inset(24), "pencil", theme.TEAL)
        about = _("Our own design, for a board that you build. Not the published one.")
        picture = _card(page, cards[1], _("Use our park"), about, self._use_ours)
        draw_park(page, picture.square(), DEFAULT_PARK, turn=0)
        if self._score_only:
            about = _("No park: just turns, the die, catches and cards.")
            picture = _card(page, cards[2], _("Score only"), about, self._keep_score)
            page.art(picture.inset(24), "cards", theme.TEAL)

    def _use_ours(self) -> None:
        self.app.send(ChangeSettings({"welcomed": True}))
        self._go_on(self._then)

    def _keep_score(self) -> None:
        """That says nothing about the park, so the question stays open."""
        assert self._score_only
        self._go_on(self._score_only)

    def _go_on(self, screen: MakeScreen) -> None:
        self.app.back()
        self.app.open(screen(self.app))


def _card(page: Page, box: Box, label: Text, about: Text, on_tap: Callable[[], object]) -> Box:
    """Returns the room for its picture."""
    picture, face = page.key(box, label, on_tap).inset(12).cut_top(170, gap=2)
    title, face = face.cut_top(52, gap=2)
    page.text(title, label, theme.LARGE, bold=True, align="centre")
    page.text(face, about, colour=theme.SOFT_INK, align="centre", top=True)
    return picture
