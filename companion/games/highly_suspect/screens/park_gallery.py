"""Parks as pictures to tap, on as many pages as they need."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.shipped_parks import TRICKIEST, NamedPark
from companion.games.highly_suspect.screens.board import draw_lawn
from companion.language import Text, _
from companion.ui import frame, theme
from companion.ui.board_layout import BoardLayout
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.screen import Navigator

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
        box = frame.header(page, self._app, title, spare=200 if pages > 1 else 0)
        if pages > 1:
            self._draw_pager(page, frame.header_corner(page, 200), pages)
        bottom, box = box.cut_bottom(footer, gap=theme.GAP if footer else 0)
        places = box.grid(_COLUMNS, _ROWS)
        if on_new:
            _draw_new(page, places.pop(), on_new)
        for place, one in zip(places, parks[self._page * cells :], strict=False):
            style = theme.CHOSEN if one == chosen else theme.PLAIN
            face = page.key(place, one.title, partial(on_tap, one), style)
            self._draw_tile(page, face.inset(5), one, style.ink, one == on_table)
        return bottom

    def _draw_pager(self, page: Page, box: Box, pages: int) -> None:
        earlier, number, later = box.columns(3, gap=0)
        for cell, name, step in ((earlier, "earlier parks", -1), (later, "more parks", 1)):
            turn = Steady(partial(setattr, self, "_page", self._page + step))
            page.icon_button(
                cell, name, "play", turn if 0 <= self._page + step < pages else None, turn=90 - 90 * step
            )
        page.text(number, f"{self._page + 1}/{pages}", colour=theme.WHITE, bold=True, align="centre")

    def _draw_tile(self, page: Page, box: Box, one: NamedPark, ink: str, is_on_table: bool) -> None:
        name, picture = box.cut_bottom(22, gap=0)
        marks, picture = picture.cut_bottom(22, gap=2)
        draw_small_park(page, picture, one.park, self._app.view.settings.board_turn)
        page.text(name, one.title, colour=ink, bold=True, align="centre", shorten=one.is_own)
        if one.is_own:
            page.art(marks.inset(2), "home", ink)
        else:
            for level, place in enumerate(marks.centred(72, 22).columns(TRICKIEST, gap=3)):
                page.art(place, "crook", opacity=1 if level < one.difficulty else 0.15)
        if is_on_table:
            sign = Box(box.right - 40, box.y - 2, 42, 42)
            page.panel(sign, theme.INK, radius=21)
            page.panel(sign.inset(2), theme.GOLD, radius=19)
            page.art(sign.inset(7), "table")


def draw_small_park(page: Page, box: Box, park: Park, turn: int) -> None:
    draw_lawn(page, BoardLayout(box, park.columns, park.rows, turn, rims=(3,)), park)


def _draw_new(page: Page, box: Box, on_new: Callable[[], object]) -> None:
    words, picture = page.key(box, _("New park"), on_new, theme.PRIMARY).inset(5).cut_bottom(22)
    plus, pencil = picture.centred(104, 52).columns(2, gap=0)
    page.art(plus.inset(4), "plus", theme.WHITE)
    page.art(pencil, "pencil", theme.WHITE)
    page.text(words, _("New park"), colour=theme.WHITE, bold=True, align="centre")
