"""Tokens and players, rows of pictures for those who cannot read, and buttons that carry such pictures."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from companion.games.purrrlock.rules.cards import Suspect
from companion.games.purrrlock.screens.card_picture import ASPECT
from companion.language import Text
from companion.looks import Look
from companion.ui import theme
from companion.ui.artwork import artwork, document, inside
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.theme import ButtonStyle

_FAN = 0.42  # How much of each card shows under the next.


class Part(NamedTuple):
    """One of a row of pictures."""

    width: float  # As a share of the row's height.
    draw: Callable[[Page, Box], object]


def draw_suspect(page: Page, box: Box, suspect: Suspect) -> None:
    page.art(box, f"suspect-{suspect}")


@cache
def token_disc(face: str, rim: str, paw: str | None) -> str:
    disc = f'<circle cx="50" cy="50" r="46" fill="{face}" stroke="{rim}" stroke-width="6"/>'
    print_ = f'<g transform="translate(20 19) scale(0.6)">{inside(artwork("paw", paw))}</g>' if paw else ""
    return document(disc + print_)


def draw_token(page: Page, box: Box, value: int | None, *, face_up: bool) -> None:
    if not face_up:
        page.svg(box, token_disc(theme.WOOD, theme.SHADE, theme.SHADE))
        return
    page.svg(box, token_disc(theme.GOLD, theme.WHITE, None if value else theme.DARK_GOLD))
    if value:
        size = max(theme.SMALL, round(box.height * 0.58))
        page.text(box, str(value), size, bold=True, align="centre")


def draw_name(
    page: Page, box: Box, name: str, look: Look, size: int = theme.LARGE, ink: str = theme.INK
) -> None:
    picture, words = box.cut_left(min(box.height, 64))
    page.svg(picture.square(), portrait(look))
    page.text(words, name, size, colour=ink, bold=True, shorten=True)


def draw_row(page: Page, box: Box, *parts: Part) -> None:
    height = min(box.height, box.width / row_width(parts))
    rest = box.centred(height * row_width(parts), height)
    for width, draw in parts:
        cell, rest = rest.cut_left(width * height, gap=0)
        draw(page, cell)


def row_width(parts: Iterable[Part]) -> float:
    return sum(part.width for part in parts)


def icon(name: str, width: float = 1, colour: str = theme.INK, turn: float = 0) -> Part:
    return Part(width, lambda page, box: page.art(box, name, colour, turn=turn))


def face(look: Look, *, blindfolded: bool = False) -> Part:
    def draw(page: Page, box: Box) -> None:
        page.svg(box.square(), portrait(look))
        if blindfolded:
            page.art(box, "blindfold")

    return Part(1, draw)


def cards(count: int, *, face_up: bool) -> Part:
    def draw(page: Page, box: Box) -> None:
        for index in range(count):
            place = Box(box.x + index * _FAN * box.height, box.y, ASPECT * box.height, box.height)
            page.svg(place, artwork("card-any" if face_up else "card-back"))

    return Part(ASPECT + _FAN * max(count - 1, 0), draw)


def token(value: int | None) -> Part:
    """It lies face down without a value."""
    return Part(1, lambda page, box: draw_token(page, box, value, face_up=bool(value)))


def _draw_no_cards(page: Page, box: Box) -> None:
    cards(2, face_up=False).draw(page, box)
    page.art(box.inset(box.height * 0.2), "sign-dead-end")


def _draw_point_lost(page: Page, box: Box) -> None:
    page.text(box, "−1", round(box.height * 0.6), colour=theme.WRONG, bold=True, align="centre")


ARROW = icon("arrow", 0.5, theme.TEAL, turn=90)
SPACE = Part(0.3, lambda _page, _box: None)
NO_DRAW = Part(cards(2, face_up=False).width, _draw_no_cards)
PAWS_COST = (icon("paw", 0.8), Part(1, _draw_point_lost))


def wide_button(
    page: Page, box: Box, label: Text, on_tap: Callable[[], object], style: ButtonStyle, *parts: Part
) -> None:
    """A button with a row of pictures after its label. The label may hold a long name."""
    front = page.key(box, label, on_tap, style).inset(8, 4)
    picture, words = front.cut_right(front.height * row_width(parts), gap=4)
    page.text(words, label, 26, colour=style.ink, bold=True, align="centre", shorten=style is theme.CAUTION)
    draw_row(page, picture, *parts)


def tile_button(
    page: Page,
    box: Box,
    label: Text,
    icon: str,
    on_tap: Callable[[], object] | None,
    style: ButtonStyle = theme.PLAIN,
) -> None:
    """A narrow button with its picture above its label. Without `on_tap` its place stays empty."""
    if on_tap:
        words, picture = page.key(box, label, on_tap, style).inset(2).cut_bottom(19, gap=0)
        page.art(picture.centred(min(picture.height - 1, 34)), icon, style.ink)
        page.text(words, label, theme.SMALL, colour=style.ink, bold=True, align="centre")
