"""Buttons that show a player's face, and what the computer players are called."""

from collections.abc import Callable, Collection, Sequence
from itertools import chain, count
from typing import NamedTuple

from companion.cast import ADAPTIVE, CAST
from companion.language import Text, _, labelled, pgettext
from companion.looks import Look
from companion.rules.common import IllegalAction
from companion.rules.names import find_name
from companion.table.view import View
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.portraits import portrait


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


def draw_onlookers(page: Page, box: Box, looks: Sequence[Look]) -> None:
    """Those of these who are robots, and react to a scene."""
    if robots := [look for look in looks if look.mood]:
        row = box.centred(min(box.width, box.height * len(robots)), box.height)
        for cell, look in zip(row.columns(len(robots), gap=0), robots, strict=True):
            page.svg(cell.square(), portrait(look), pops_as=look)


def level_name(level: str) -> Text:
    return {
        ADAPTIVE: pgettext("level of a robot", "Like you"),
        "easy": pgettext("level of a robot", "Easy"),
        "greedy": pgettext("level of a robot", "Medium"),
        "hard": pgettext("level of a robot", "Hard"),
    }[level]


def robot_name(view: View, level: str, seated: Collection[str]) -> str:
    """The first of that level whose name nobody at the table, and no person in the history, has."""
    taken = [*seated, *known_people(view), *view.roster.wishes]
    candidates = chain(CAST[level], (f"{CAST[level][0]} {number}" for number in count(2)))
    return next(candidate for candidate in candidates if not find_name(candidate, taken))


def robot_label(name: str, level: str) -> Text:
    return labelled(name, level_name(level))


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
    if not known and find_name(typed, view.roster.robots):
        raise IllegalAction(_("{name} is a robot’s name.").format(name=typed))
    return known or typed
