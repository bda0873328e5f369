"""The players at the end, each with their tokens, Furriarty and Paws, and what that comes to."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.games.purrrlock.rules.trail import FURRIARTY_POINTS, Trail
from companion.games.purrrlock.screens.pictures import draw_paws_cost, draw_row, icon, token
from companion.games.purrrlock.screens.pieces import draw_name, draw_token
from companion.looks import Look
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page

_TOKEN = 56


class ScoreRow(NamedTuple):
    name: str
    look: Look
    called_paws: bool
    score: int | None
    token_sum: int | None = None  # If it was entered in place of the values.


def draw_score_rows(
    page: Page,
    box: Box,
    rows: Sequence[ScoreRow],
    trail: Trail,
    *,
    asked: int | None = None,
    on_row: Callable[[int], object] | None = None,
) -> None:
    """`asked` is the place of a token whose value is wanted. `on_row` gets the seat of a row with tokens."""
    for seat, (line, row) in enumerate(zip(box.rows(max(len(rows), 3), gap=4), rows, strict=False)):
        places = trail.places_of(seat)
        page.panel(line, theme.WARNING if asked in places else theme.CARD)
        if on_row and places:
            page.target(line, f"player {row.name}", partial(on_row, seat))
        who, line = line.inset(8, 3).cut_left(220, gap=4)
        draw_name(page, who, row.name, row.look)
        score, line = line.cut_right(50, gap=4)
        if row.score is not None:
            page.text(score, str(row.score).replace("-", "−"), 34, bold=True, align="right")
        if row.called_paws:
            cell, line = line.cut_right(64, gap=4)
            draw_paws_cost(page, cell)
        if seat == trail.catcher:
            cell, line = line.cut_right(80, gap=4)
            picture, words = cell.cut_left(48, gap=0)
            page.art(picture, "furriarty")
            page.text(words, f"+{FURRIARTY_POINTS}", theme.LARGE, bold=True, align="centre")
        if summed := row.token_sum is not None and asked not in places:
            cell, line = line.cut_right(64, gap=4)
            page.text(cell, f"= {row.token_sum}", theme.LARGE, bold=True)
        _draw_tokens(page, line, trail, places, asked, summed=summed)


def _draw_tokens(
    page: Page, box: Box, trail: Trail, places: Sequence[int], asked: int | None, *, summed: bool
) -> None:
    lines = 1 if box.width / max(len(places), 1) >= min(32, box.height / 2) else 2
    columns = -(-len(places) // lines)
    size = min(_TOKEN, box.height / lines, box.width / max(columns, 1))
    top = box.y + (box.height - size * lines) / 2
    for index, place in enumerate(places):
        cell = Box(box.x + index % columns * size, top + index // columns * size, size, size)
        value = None if summed else trail.values[place]
        if place == asked:
            page.panel(cell, theme.TEAL, radius=size)
            page.art(cell.inset(size / 5), "question", theme.WHITE)
        else:
            draw_token(page, cell, value, face_up=summed or bool(value) or trail.face_up(place))


def draw_winnings(
    page: Page, box: Box, trail: Trail, seat: int, *, called_paws: bool, summed: bool = False
) -> None:
    """For a step of the podium. Tokens that would be too small to read are left face down."""
    places = trail.places_of(seat)
    extras = [icon("furriarty")] * (seat == trail.catcher) + [icon("paw", 1, theme.WRONG)] * called_paws
    readable = not summed and box.width / max(len(places) + len(extras), 1) >= 20
    if parts := [token(trail.values[place] if readable else None) for place in places] + extras:
        draw_row(page, box, *parts)
