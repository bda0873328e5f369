"""Choosing whose path it is, or whom a puzzle is for."""

from functools import partial

from companion.colours import SEAT_COLOURS
from companion.language import _
from companion.table.events import StartPuzzle
from companion.table.paths import OVERVIEW, all_stars
from companion.table.setting import FOR_WHOM, GiveTo
from companion.table.view import View
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.choose_look import NewPlayerScreen
from companion.ui.frame import header
from companion.ui.page import Page, Steady
from companion.ui.paths.stars import draw_star_count
from companion.ui.player_tiles import Tile, draw_tile, known_people
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Screen

_COLUMNS, _ROWS = 4, 2


def everybody(view: View) -> list[str]:
    return list(dict.fromkeys([*known_people(view), *view.roster.wishes]))


class PathPlayersScreen(Screen):
    title, advice = _("Who is playing?"), _("Tap your face.")

    def __init__(self, app: Navigator, game: str) -> None:
        super().__init__(app)
        self._game, self._first = game, 0

    def draw(self, page: Page) -> None:
        view, names = self.app.view, self._names()
        page.say(self.title, self.advice if names else _("Tap the plus."))
        box = header(page, self.app, self.title)
        if len(names) < _COLUMNS:
            *cells, last = box.centred(194 * (len(names) + 1), 230).columns(len(names) + 1, gap=10)
        else:
            *cells, last = box.grid(_COLUMNS, _ROWS, gap=10)
        if len(names) > len(cells):
            turn = partial(setattr, self, "_first", self._first + len(cells) - 1)
            draw_tile(page, cells.pop(), Tile(_("More"), artwork("more"), Steady(turn)), theme.LARGE)
            self._first = self._first if self._first < len(names) else 0
            names = names[self._first :]
        elif len(names) < len(cells):
            last = cells[len(names)]
        for cell, name in zip(cells, names, strict=False):
            stars, face = page.key(cell, name, partial(self._choose, name)).inset(6).cut_bottom(32, gap=0)
            words, picture = face.cut_bottom(28, gap=2)
            page.svg(picture.square(), portrait(view.roster.look(name)))
            page.text(words, name, theme.LARGE, bold=True, align="centre", shorten=True)
            draw_star_count(page, stars, all_stars(view.roster, self._game, name))
        newcomer = partial(NewPlayerScreen, others={}, colours=SEAT_COLOURS, join=self._choose)
        draw_tile(
            page, last, Tile(_("New player"), artwork("newcomer"), self.app.opener(newcomer)), theme.LARGE
        )

    def _names(self) -> list[str]:
        return everybody(self.app.view)

    def _choose(self, name: str) -> None:
        self.app.send(StartPuzzle(self._game, OVERVIEW, name))


class GivingScreen(PathPlayersScreen):
    title, advice = FOR_WHOM, _("Tap their face.")

    def __init__(self, app: Navigator, game: str, setter: str) -> None:
        super().__init__(app, game)
        self._setter = setter

    def _names(self) -> list[str]:
        return [name for name in everybody(self.app.view) if name != self._setter]

    def _choose(self, name: str) -> None:
        self.app.close_all()
        self.app.send(GiveTo(name))
