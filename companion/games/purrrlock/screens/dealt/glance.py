"""A notebook at a glance, beside the hand. It shows no more than its level of help allows."""

from collections.abc import Callable
from functools import partial

from companion.games.purrrlock.rules.cards import DECK, HOURS, Claim, Suspect
from companion.games.purrrlock.rules.help import Help, Notes
from companion.games.purrrlock.screens.card_picture import ASPECT, draw_card
from companion.games.purrrlock.screens.pieces import draw_suspect
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page

_MOST_AS_CARDS = 5


def draw_glance(
    page: Page,
    box: Box,
    notes: Notes,
    open_notebook: Callable[[], object] | None,
    guess: Callable[[Claim], object] | None,
) -> None:
    """When the app has crossed out all but a few cards, those are shown, and a tap on one names it."""
    page.panel(box)
    question, room = box.inset(6, 4).cut_left(34, gap=0)
    equals, room = room.cut_left(24, gap=0)
    draw_card(page, question, Claim())
    page.text(equals, "=", theme.SENTENCE, colour=theme.SOFT_INK, bold=True, align="centre")
    struck = notes.struck
    left = [card for card in DECK if card not in struck]
    if notes.level is Help.FULL and len(left) <= _MOST_AS_CARDS:
        row = room.cut_left(min(room.width, len(left) * (room.height * ASPECT + 3)))[0]
        for card, cell in zip(left, row.columns(len(left), gap=3), strict=True):
            draw_card(page, cell, card)
            if guess:
                page.target(cell, f"guess {card}", partial(guess, Claim(*card)))
        return
    if open_notebook:
        page.target(box, "open notebook", open_notebook)
    for suspect, row in zip(Suspect, room.rows(len(Suspect), gap=1), strict=True):
        animal, row = row.cut_left(row.height, gap=3)
        draw_suspect(page, animal, suspect)
        cards = [card for card in DECK if card.suspect is suspect]
        for card, cell in zip(cards, row.columns(len(HOURS), gap=2), strict=True):
            if card in struck:
                page.panel(cell.centred(5), theme.SHADE, radius=2)
            else:
                page.panel(cell.inset(0, 1), theme.SUSPECT_STYLES[suspect].edge, radius=4)
