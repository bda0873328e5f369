"""Bars, rings and columns."""

import math
from collections.abc import Sequence

from companion.conventions import percent
from companion.language import Text
from companion.rules.game import Standing
from companion.ui import theme
from companion.ui.artwork import document
from companion.ui.box import Box
from companion.ui.history.game_history import points
from companion.ui.page import Page


def draw_bar(page: Page, box: Box, parts: Sequence[tuple[float, str]], full: float) -> None:
    """Amounts with their colours, end to end on a track that holds `full`."""
    page.panel(box, theme.DISABLED.face, radius=6)
    end = sum(amount for amount, _colour in parts)
    for amount, colour in reversed(parts):
        if amount > 0:
            page.panel(box._replace(width=max(6, box.width * end / full)), colour, radius=6)
        end -= amount


def draw_ring(page: Page, box: Box, part: int, whole: int, colour: str) -> None:
    share, stroke = part / whole if whole else 0, 'fill="none" stroke-width="13"'
    ring = (
        f'<circle cx="50" cy="50" r="42" {stroke} stroke="{colour if share == 1 else theme.DISABLED.face}"/>'
    )
    if 0 < share < 1:
        x, y = 50 + 42 * math.sin(share * math.tau), 50 - 42 * math.cos(share * math.tau)
        arc = f"M50 8A42 42 0 {int(share > 0.5)} 1 {x:.2f} {y:.2f}"
        ring += f'<path d="{arc}" {stroke} stroke="{colour}" stroke-linecap="round"/>'
    page.svg(box.square(), document(ring))
    page.text(box.square().inset(13, 24), percent(part, whole), 20, bold=True, align="centre")


def draw_scores(
    page: Page, box: Box, standings: Sequence[Standing], places: int, colour: str, demoted_art: str
) -> None:
    """A column for each game, with a crown on each win."""
    highest = max([1, *(standing.score or 0 for standing in standings)])
    for cell, standing in zip(box.columns(places, gap=5), standings, strict=False):
        label, room = cell.cut_bottom(20, gap=1)
        height = max(3, (room.height - 22) * (standing.score or 0) / highest)
        column, above = room.cut_bottom(height, gap=1)
        page.panel(column, colour if standing.won else colour + "55", radius=4)
        page.text(label, points(standing.score), theme.SMALL, align="centre")
        if standing.won or standing.demoted:
            page.art(above.cut_bottom(21)[0], "crown" if standing.won else demoted_art)


def draw_share(page: Page, box: Box, part: int, whole: int, colour: str, text: Text) -> None:
    ring, words = box.cut_left(box.height, gap=6)
    draw_ring(page, ring, part, whole, colour)
    page.text(words, text, theme.SMALL)
