"""Buttons that show a player's face, and what the computer players are called."""

from collections.abc import Callable, Collection, Sequence
from itertools import count
from typing import NamedTuple

from companion.language import Text, Wording, _
from companion.looks import ROBOT_LEVELS
from companion.rules.common import IllegalAction
from companion.rules.names import find_name
from companion.table.view import View
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.page import Page, Steady


class Tile(NamedTuple):
    label: Text
    picture: str
    on_tap: Callable[[], object] | None
    chosen: bool = False


def draw_tile(page: Page, box: Box, tile: Tile, size: int = theme.BODY) -> None:
    style = theme.CHOSEN if tile.chosen else theme.PLAIN
    words, picture = page.key(box, tile.label, tile.on_tap, style).inset(3, 4).cut_bottom(size + 4, gap=0)
    page.svg(picture.square(), tile.picture, opacity=1 if tile.on_tap else 0.4)
    ink = (style if tile.on_tap else theme.DISABLED).ink
    page.text(words, tile.label, size, colour=ink, bold=True, align="centre", shorten=True)
    if tile.chosen:
        tick = Box(box.right - 27, box.y + 3, 24, 24)
        page.panel(tick, theme.GOOD, radius=12)
        page.art(tick.inset(5), "check", theme.WHITE)


class TilePages:
    """Shows as many tiles as there are cells, with a last one that turns to the others."""

    def __init__(self) -> None:
        self._page = 0

    def draw(self, page: Page, cells: Sequence[Box], tiles: Sequence[Tile]) -> None:
        if len(tiles) > len(cells):
            *cells, last = cells
            draw_tile(page, last, Tile(_("More"), artwork("more"), Steady(self._turn)))
            pages = -(-len(tiles) // len(cells))
            tiles = tiles[self._page % pages * len(cells) :]
        for cell, tile in zip(cells, tiles, strict=False):
            draw_tile(page, cell, tile)

    def _turn(self) -> None:
        self._page += 1


def level_name(level: str) -> Text:
    return {"easy": _("Easy"), "greedy": _("Medium"), "hard": _("Hard")}[level]


def robot_name(view: View, level: str, seated: Collection[str], wording: Wording | None = None) -> str:
    """Its level, with a number if somebody at the table or a person in the history is called that.

    `wording` is that of whoever chose it, if they did so on a phone.
    """
    name = (wording or view.settings.wording).say(level_name(level))
    taken = [*seated, *known_people(view), *view.roster.wishes]
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if not find_name(candidate, taken))


def known_people(view: View) -> list[str]:
    """Those with a phone first, since they are surely here."""
    here = view.phones.names
    others = (name for name in view.names if not (view.roster.is_robot(name) or find_name(name, here)))
    return [*here, *others]


def typed_person(view: View, typed: str, seated: Collection[str]) -> str:
    """The name of somebody who joins, spelt as the history has it."""
    if find_name(typed, list(seated)):
        raise IllegalAction(_("{name} is playing already.").format(name=typed))
    known = find_name(typed, [*known_people(view), *view.roster.profiles])
    levels = [view.settings.wording.say(level_name(level)) for level in ROBOT_LEVELS]
    if not known and find_name(typed, [*levels, *view.roster.robots]):
        raise IllegalAction(_("{name} is a robot’s name.").format(name=typed))
    return known or typed
