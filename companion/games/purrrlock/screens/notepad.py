"""A player's notebook at a glance, as it lies on the table. Nothing in it has the shape of a card."""

from collections.abc import Callable
from functools import partial

from companion.games.purrrlock.rules.cards import HOURS, Card, Suspect
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.screens.pieces import draw_suspect
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.notebook import NotebookView
from companion.looks import Look
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait

_PAPER, _RULE = "#fdf3c4", "#c9d6dc"


def draw_notepad(
    page: Page,
    box: Box,
    notes: NotebookView,
    look: Look,
    on_open: Callable[[], object] | None,
    on_guess: Callable[[Card], object] | None,
) -> None:
    """A tap opens it. The last few cards are jotted down, and a tap on one of those names it."""
    cover, paper = box.cut_left(theme.TARGET, gap=0)
    page.panel(box, theme.NIGHT, radius=8)
    face, sign = cover.inset(6, 8).moved(right=-2).rows(2, gap=4)
    page.svg(face.square(), portrait(look))
    page.art(sign.inset(3), "notebook", theme.WHITE)
    page.panel(paper.inset(0, 3).cut_right(3, gap=0)[1], _PAPER, radius=4)
    lines = paper.inset(6, 5).moved(right=1).rows(len(Suspect), gap=0)
    for line in lines:
        page.panel(line.cut_bottom(1)[0], _RULE, radius=0)
        page.panel(Box(paper.x - 7, line.centre[1] - 2, 13, 5), theme.DARK_GOLD)  # A ring of the binding.
    if notes.few_left:
        _draw_last_few(page, paper.inset(5, 4).moved(right=1), notes.few_left, on_guess)
    elif notes.level is Help.NONE:
        page.text(paper.inset(10), labels.NOTEBOOK, theme.LARGE, colour=theme.SOFT_INK, align="centre")
    else:
        for suspect, line in zip(Suspect, lines, strict=True):
            _draw_hours_left(page, line, suspect, notes)
    if on_open:
        page.target(cover if notes.few_left and on_guess else box, labels.NOTEBOOK, on_open)


def _draw_hours_left(page: Page, line: Box, suspect: Suspect, notes: NotebookView) -> None:
    animal, line = line.cut_left(line.height + 2, gap=1)
    draw_suspect(page, animal, suspect)
    for hour, cell in zip(HOURS, line.columns(len(HOURS), gap=1), strict=True):
        if Card(suspect, hour) not in notes.struck:
            page.panel(cell.square(), theme.SUSPECT_STYLES[suspect].edge)


def _draw_last_few(page: Page, box: Box, left: list[Card], on_guess: Callable[[Card], object] | None) -> None:
    rows = 1 if len(left) <= 3 else 2
    for card, cell in zip(left, box.grid(-(-len(left) // rows), rows, gap=0), strict=False):
        ring = cell.inset(2, 1).square()
        spare = min(10, (cell.width - ring.width) / 2)  # Beside the ring, where the Hour covers less.
        ring = ring.moved(right=-spare)
        page.panel(ring, theme.SUSPECT_STYLES[card.suspect].edge, radius=ring.width)
        page.panel(ring.inset(3), _PAPER, radius=ring.width)
        draw_suspect(page, ring.inset(ring.width * 0.1), card.suspect)
        size = max(24, ring.width * 0.44)
        hour = ring.cut_bottom(size)[0].cut_right(size)[0].moved(2 * spare, 8 if len(left) == 3 else 1)
        page.panel(hour, theme.INK, radius=size)
        page.text(hour, str(card.hour), round(size * 0.68), colour=theme.WHITE, bold=True, align="centre")
        if on_guess:
            page.target(cell, f"guess {card}", partial(on_guess, card))
