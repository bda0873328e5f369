"""The on-screen keyboard, for names and for passwords."""

from collections.abc import Callable
from functools import partial

from companion.conventions import keyboard_rows
from companion.language import Text, _, pgettext
from companion.rules.common import IllegalAction, clean_name
from companion.rules.names import capital, cut_name, letters, tidy_name
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.key_layouts import LAYOUTS, SIGNS
from companion.ui.page import Page, Steady
from companion.ui.screen import Navigator, Screen

_TAB = theme.PLAIN._replace(face=theme.SHADE)


class KeyboardScreen(Screen):
    """`accept` gets the cleaned name, and may raise `IllegalAction` to refuse it."""

    work: tuple[str, ...] = ("_text",)
    layouts = LAYOUTS

    def __init__(
        self,
        app: Navigator,
        title: Text,
        accept: Callable[[str], object],
        text: str = "",
        then: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._accept, self._text = title, accept, text
        self._first_text, self._then = text, then or app.back
        self._layout, self._shifted = "abc", False
        self._problem: Text = ""

    @property
    def subject(self) -> object:
        return self._title, self._first_text

    def draw(self, page: Page) -> None:
        field, box = header(page, self.app, self._title).cut_top(64, gap=10)
        done, field = field.cut_right(170)
        page.button(
            done,
            _("Done"),
            self._done if self._has_text else None,
            theme.PRIMARY,
            icon="check",
            size=theme.LARGE,
        )
        page.panel(field, theme.WARNING if self._problem else theme.WHITE)
        if self._problem:
            page.text(field.inset(16, 4), self._problem, 32)
        else:
            page.text(field.inset(16, 4), f"{self._shown}|", 32, bold=True, shorten=True)
        *letter_rows, last = box.rows(5, gap=6)
        rows = [letters(row) for row in self.layouts[self._layout]]
        if self._layout == "abc":
            rows[1:] = map(letters, keyboard_rows(page.wording))
        width = box.width / max(map(len, rows))
        for row, keys in zip(letter_rows, rows, strict=True):
            cells = row.centred(width * len(keys), row.height).columns(len(keys), gap=4)
            for cell, letter in zip(cells, keys, strict=True):
                shown = capital(letter) if self._capital else letter
                page.button(cell, shown, Steady(partial(self.typed, shown)), size=26)
        self._draw_controls(page, last)

    def _draw_controls(self, page: Page, row: Box) -> None:
        shift, row = row.cut_left(72, gap=12)
        page.icon_button(shift, "shift", "shift", self._shift, theme.CHOSEN if self._capital else theme.PLAIN)
        tabs, row = row.cut_left(66 * len(self.layouts), gap=12)
        for tab, name in zip(tabs.columns(len(self.layouts), gap=4), self.layouts, strict=True):
            style = theme.CHOSEN if name == self._layout else _TAB
            page.button(tab, name, partial(setattr, self, "_layout", name), style)
        erase, space = row.cut_right(96, gap=6)
        page.icon_button(erase, "erase", "erase", Steady(partial(self.typed, "\b")))
        page.button(space, pgettext("key on the keyboard", "Space"), Steady(partial(self.typed, " ")))

    def typed(self, text: str) -> None:
        self._problem, self._shifted = "", False
        if text == "\n":
            self._done()
        elif text == "\b":
            self._text = "".join(letters(self._text)[:-1])
        else:
            self._text = self._with(text)

    def _with(self, text: str) -> str:
        return cut_name((self._text + text).lstrip())

    def _entered(self) -> str:
        return clean_name(self._text)

    @property
    def _has_text(self) -> bool:
        return bool(tidy_name(self._text))

    @property
    def _shown(self) -> str:
        return self._text

    @property
    def _capital(self) -> bool:
        return (self._text[-1:] in ("", " ", "-")) != self._shifted

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _done(self) -> None:
        try:
            self._accept(self._entered())
        except IllegalAction as refusal:
            self._problem = refusal.reason
        else:
            self.work = ()
            self._then()


class ExactKeyboardScreen(KeyboardScreen):
    """For a Wi-Fi's name or password: every sign and space counts, and nothing is kept once it is left."""

    work = ()
    layouts = {"abc": LAYOUTS["abc"]} | SIGNS | LAYOUTS
    LONGEST, MOST_SHOWN = 128, 32

    def _with(self, text: str) -> str:
        return (self._text + text)[: self.LONGEST]

    def _entered(self) -> str:
        return self._text

    @property
    def _has_text(self) -> bool:
        return bool(self._text)

    @property
    def _shown(self) -> str:
        return self._text if len(self._text) <= self.MOST_SHOWN else f"…{self._text[-self.MOST_SHOWN :]}"

    @property
    def _capital(self) -> bool:
        return self._shifted
