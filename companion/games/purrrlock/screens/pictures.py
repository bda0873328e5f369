"""Instructions as small rows of pictures, for players who cannot read. Each fits itself into its box."""

from collections.abc import Callable
from functools import partial

from companion.games.purrrlock.rules.piles import CleanUp
from companion.games.purrrlock.screens.card_picture import ASPECT
from companion.games.purrrlock.screens.pieces import draw_token
from companion.language import Text
from companion.looks import Look
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait

Part = tuple[
    float, Callable[[Page, Box], None]
]  # Its width as a share of the row's height, and how to draw it.

_FAN = 0.42  # How much of each card shows under the next.


def draw_row(page: Page, box: Box, *parts: Part) -> None:
    widths = sum(width for width, _draw in parts)
    height = min(box.height, box.width / widths)
    rest = box.centred(height * widths, height)
    for width, draw in parts:
        cell, rest = rest.cut_left(width * height, gap=0)
        draw(page, cell)


def icon(name: str, width: float = 1, colour: str = theme.INK, turn: float = 0) -> Part:
    return width, lambda page, box: page.art(box, name, colour, turn=turn)


def face(look: Look, *, blindfolded: bool = False) -> Part:
    def draw(page: Page, box: Box) -> None:
        page.svg(box.square(), portrait(look))
        if blindfolded:
            page.art(box, "blindfold")

    return 1, draw


def cards(count: int, *, face_up: bool) -> Part:
    def draw(page: Page, box: Box) -> None:
        for index in range(count):
            place = Box(box.x + index * _FAN * box.height, box.y, ASPECT * box.height, box.height)
            page.svg(place, artwork("card-any" if face_up else "card-back"))

    return ASPECT + _FAN * max(count - 1, 0), draw


def token(value: int | None) -> Part:
    """Face down without a value."""
    return 1, lambda page, box: draw_token(page, box, value, face_up=bool(value))


def crossed(part: Part) -> Part:
    def draw(page: Page, box: Box) -> None:
        part[1](page, box)
        page.art(box.inset(box.height * 0.2), "sign-dead-end")

    return part[0], draw


ARROW = icon("arrow", 0.5, theme.TEAL, turn=90)
SPACE: Part = (0.3, lambda _page, _box: None)


def clean_up_parts(clean_up: CleanUp, player: Look, neighbour: Look) -> list[Part]:
    """Cards go to the neighbour, from the hand or else the deck; then the player draws, or may not."""
    passing = (
        cards(clean_up.passed, face_up=True)
        if clean_up.passed
        else cards(clean_up.neighbour_draws, face_up=False)
    )
    to_neighbour = (
        [passing, ARROW, face(neighbour), SPACE] if clean_up.passed or clean_up.neighbour_draws else []
    )
    drawing = cards(clean_up.draws, face_up=False) if clean_up.draws else crossed(cards(2, face_up=False))
    return [*to_neighbour, drawing, ARROW, face(player)]


def draw_new_case(page: Page, box: Box) -> None:
    draw_row(page, box, icon("deck"), ARROW, icon("case-stand"), cards(2, face_up=True))


def draw_no_draw(page: Page, box: Box) -> None:
    draw_row(page, box, crossed(cards(2, face_up=False)))


def draw_paws_cost(page: Page, box: Box) -> None:
    draw_row(page, box, icon("paw", 0.8), (1, partial(_draw_number, "−1")))


def _draw_number(number: str, page: Page, box: Box) -> None:
    page.text(box, number, round(box.height * 0.6), colour=theme.WRONG, bold=True, align="centre")


def main_button(
    page: Page, box: Box, label: Text, on_tap: Callable[[], object], style: theme.ButtonStyle, *parts: Part
) -> None:
    """A wide button with a row of pictures after its label."""
    face = page.key(box, label, on_tap, style).inset(8, 4)
    picture, words = face.cut_right(face.height * sum(width for width, _draw in parts), gap=4)
    page.text(words, label, 26, colour=style.ink, bold=True, align="centre")
    draw_row(page, picture, *parts)


def draw_last_answer(page: Page, box: Box, label: Text, on_tap: Callable[[], object]) -> None:
    """At the last call. The label may hold a long name."""
    picture, words = page.key(box, label, on_tap, theme.CAUTION).inset(8, 4).cut_right(box.height - 12, gap=4)
    page.text(words, label, 26, bold=True, align="centre", shorten=True)
    draw_row(page, picture, icon("furriarty"))
