"""Parks as pictures to tap, on as many pages as they need."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.scenery import GROUNDS
from companion.games.highly_suspect.rules.settings import shelf_of
from companion.games.highly_suspect.rules.shipped_parks import TRICKIEST, NamedPark
from companion.games.highly_suspect.screens.board import draw_lawn
from companion.language import Text, _
from companion.rules.common import IllegalAction
from companion.ui import frame, theme
from companion.ui.board_layout import BoardLayout
from companion.ui.box import Box
from companion.ui.history.parts import draw_pager
from companion.ui.keyboard import KeyboardScreen
from companion.ui.page import Page
from companion.ui.screen import Navigator, Screen

_COLUMNS, _ROWS = 5, 2


class Gallery:
    def __init__(self, app: Navigator) -> None:
        self._app = app
        self._page = 0
        self._shown: NamedPark | None = None

    def draw(
        self,
        page: Page,
        title: Text,
        parks: Sequence[NamedPark],
        chosen: NamedPark | None,
        on_tap: Callable[[NamedPark], object],
        *,
        on_new: Callable[[], object] | None = None,
        on_table: NamedPark | None = None,
        footer: float = 0,
    ) -> Box:
        """The whole screen but for the footer, whose place it returns. It turns to a newly chosen park."""
        cells = _COLUMNS * _ROWS - bool(on_new)
        pages = ceil(len(parks) / cells)
        if chosen != self._shown and chosen in parks:
            self._page, self._shown = parks.index(chosen) // cells, chosen
        self._page = min(self._page, pages - 1)
        pager = 200 if pages <= 10 else 330
        if pages == 1 or not all(notice.dismissed for notice in self._app.view.notices):
            pager = 0  # A notice needs the whole header.
        box = frame.header(page, self._app, title, spare=pager)
        if pager:
            turn_to = partial(setattr, self, "_page")
            draw_pager(page, frame.header_corner(page, pager), self._page, pages, turn_to, theme.WHITE)
        bottom, box = box.cut_bottom(footer, gap=theme.GAP if footer else 0)
        places = box.grid(_COLUMNS, _ROWS)
        if on_new:
            _draw_new(page, places.pop(), on_new)
        for place, one in zip(places, parks[self._page * cells :], strict=False):
            style = theme.CHOSEN if one == chosen else theme.PLAIN
            face = page.key(place, one.title, partial(on_tap, one), style)
            self._draw_tile(page, face.inset(5), one, style.ink, one == on_table)
        return bottom

    def _draw_tile(self, page: Page, box: Box, one: NamedPark, ink: str, is_on_table: bool) -> None:
        name, picture = box.cut_bottom(22, gap=0)
        marks, picture = picture.cut_bottom(22, gap=2)
        park, turn = one.park, self._app.view.settings.board_turn
        draw_lawn(page, BoardLayout(picture, park.columns, park.rows, turn, rims=(3,)), park)
        page.text(name, one.title, colour=ink, bold=True, align="centre", shorten=one.is_own)
        if one.is_own:
            page.art(marks.inset(2), "home", ink)
        else:
            for level, place in enumerate(marks.cut_right(78)[0].columns(TRICKIEST, gap=3)):
                page.art(place, "crook", opacity=1 if level < one.difficulty else 0.15)
            page.art(Box(box.x - 2, marks.bottom - 58, 62, 62), f"park-{GROUNDS[park.scenery.ground][0]}")
        if is_on_table:
            sign = Box(box.right - 40, box.y - 2, 42, 42)
            page.panel(sign, theme.INK, radius=21)
            page.panel(sign.inset(2), theme.GOLD, radius=19)
            page.art(sign.inset(7), "table")


class StartFromScreen(Screen):
    def __init__(self, app: Navigator, choose: Callable[[Park], object]) -> None:
        super().__init__(app)
        self._gallery, self._choose = Gallery(app), choose

    def draw(self, page: Page) -> None:
        self._gallery.draw(page, _("Start from…"), shelf_of(self.app.view.settings).parks, None, self._finish)

    def _finish(self, one: NamedPark) -> None:
        self.app.back()
        self._choose(one.park)


def ask_for_name(app: Navigator, park: NamedPark | None, name: str, rename: Callable[[str], object]) -> None:
    def accept(typed: str) -> None:
        if not shelf_of(app.view.settings).is_free(typed, park, app.view.settings.language):
            raise IllegalAction(_("That name is taken."))
        rename(typed)

    app.open(KeyboardScreen(app, _("What is this park called?"), accept, name))


def _draw_new(page: Page, box: Box, on_new: Callable[[], object]) -> None:
    words, picture = page.key(box, _("New park"), on_new, theme.PRIMARY).inset(5).cut_bottom(22)
    plus, pencil = picture.centred(104, 52).columns(2, gap=0)
    page.art(plus.inset(4), "plus", theme.WHITE)
    page.art(pencil, "pencil", theme.WHITE)
    page.text(words, _("New park"), colour=theme.WHITE, bold=True, align="centre")
