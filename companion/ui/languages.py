"""Choosing a language. Nothing here needs the present one to be understood."""

from functools import partial

from companion.language import LANGUAGES, _, introduction
from companion.table.events import ChangeSettings
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page, Steady
from companion.ui.screen import Navigator, Screen

TITLE = _("Language")


class LanguageScreen(Screen):
    COLUMNS, ROWS = 3, 4

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._first = 0

    def draw(self, page: Page) -> None:
        rows = 3 if len(LANGUAGES) <= 3 * self.COLUMNS else self.ROWS
        cells = header(page, self.app, TITLE).grid(self.COLUMNS, rows, gap=10)
        if len(LANGUAGES) > len(cells):
            *cells, more = cells
            following = self._first + len(cells)
            turn = partial(setattr, self, "_first", following if following < len(LANGUAGES) else 0)
            page.button(more, _("More"), Steady(turn), icon="more")
        for cell, code in zip(cells, LANGUAGES[self._first :], strict=False):
            self._draw_language(page, cell, code)

    def _draw_language(self, page: Page, cell: Box, code: str) -> None:
        name, origin = introduction(code)
        style = theme.CHOSEN if code == self.app.view.settings.language else theme.PLAIN
        face = page.key(cell, name, partial(self._choose, code), style)
        below, above = face.inset(8, 4).cut_bottom(face.height * 0.4, gap=0)
        page.text(above, name, theme.SENTENCE, colour=style.ink, bold=True, align="centre")
        page.text(below, origin, theme.SMALL, colour=style.ink, align="centre", top=True)

    def _choose(self, code: str) -> None:
        self.app.send(ChangeSettings({"language": code}))
        self.app.back()


def draw_languages_key(page: Page, app: Navigator, box: Box) -> None:
    """A globe, and the other languages by their own names."""
    picture, words = page.key(box, TITLE, app.opener(LanguageScreen)).inset(8, 1).cut_left(28, gap=8)
    page.art(picture, "globe")
    others = (introduction(code)[0] for code in LANGUAGES if code != app.view.settings.language)
    page.text(words, ", ".join(others), theme.BODY, bold=True, shorten=True)
