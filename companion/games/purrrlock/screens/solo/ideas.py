"""Each idea of the path: its picture on a stop, and the page that explains it."""

import math
from collections.abc import Callable, Sequence
from functools import cache, partial

from companion.games.purrrlock.rules.cards import DECK, HOURS, Card, Suspect
from companion.games.purrrlock.screens.card_grid import draw_cell
from companion.games.purrrlock.screens.card_picture import PALE, card_box, draw_card, draw_sign
from companion.games.purrrlock.solo.cases import Idea
from companion.language import _
from companion.ui import theme
from companion.ui.artwork import artwork, document, inside
from companion.ui.box import Box
from companion.ui.lesson import Lesson
from companion.ui.page import Page

CROW, DOG, GOOSE, RAT, TOAD = Suspect
_CLOCKS = {Idea.SAME_HOUR: (3, 0), Idea.NEIGHBOURS: (4, 1), Idea.TWELVE_AND_ONE: (12, 1)}
_ART = {
    Idea.SAME_SUSPECT: "suspect-rat",
    Idea.SUSPECT_OR_HOUR: "suspect-dog",
    Idea.HALVING: "halves",
    Idea.CROSSING_OUT: "notebook",
    Idea.WHOLE_DECK: "furriarty",
}


@cache
def idea_picture(idea: Idea) -> str:
    if idea in _CLOCKS:
        return _clock(*_CLOCKS[idea])
    if idea is Idea.SUSPECT_OR_HOUR:
        clock = f'<g transform="translate(46 46) scale(0.56)">{inside(_clock(3, 0))}</g>'
        return document(f'<g transform="scale(0.8)">{inside(artwork(_ART[idea]))}</g>{clock}')
    return artwork(_ART[idea])


def _on_dial(hour: float, radius: float) -> tuple[float, float]:
    return 50 + radius * math.sin(hour * math.pi / 6), 50 - radius * math.cos(hour * math.pi / 6)


def _clock(hour: int, reach: int, line: float = 6) -> str:
    """With a green slice over the Hours that are within `reach`."""
    (x0, y0), (x1, y1) = _on_dial(hour - reach - 0.5, 46), _on_dial(hour + reach + 0.5, 46)
    tip = "{:.1f} {:.1f}".format(*_on_dial(hour, 28 if line > 3 else 24))
    ink = f'fill="none" stroke="{theme.INK}" stroke-linecap="round"'
    return document(
        f'<circle cx="50" cy="50" r="46" fill="{theme.WHITE}"/>'
        f'<path d="M50 50L{x0:.1f} {y0:.1f}A46 46 0 0 1 {x1:.1f} {y1:.1f}Z" fill="#7fd08f"/>'
        f'<circle cx="50" cy="50" r="46" {ink} stroke-width="{line}"/>'
        f'<path d="M50 50L{tip}" {ink} stroke-width="{line * 1.6:g}"/>'
    )


def _sorting(clue: Card, cards: Sequence[Card], page: Page, box: Box, *, with_clock: bool = False) -> None:
    """The clue on top. Below, the hidden cards that make it a Lead, and those that make it a Dead End."""
    top, box = box.cut_top(box.height * 0.5, gap=8)
    if with_clock:
        top, dial = top.centred(top.height * 2, top.height).columns(2, gap=0)
        _draw_dial(page, dial.square(), clue.hour)
    draw_card(page, top.inset(0, 12), clue)
    page.art(card_box(top.inset(0, 12)).centred(64).moved(-80, 52), "finger")
    for side, lead in zip(box.columns(2), (True, False), strict=True):
        page.panel(side, PALE[lead])
        sign, row = side.inset(6).cut_top(52, gap=2)
        draw_sign(page, sign, lead)
        here = [card for card in cards if clue.leads_to(card) is lead]
        for cell, card in zip(row.columns(len(here), gap=4), here, strict=True):
            draw_card(page, cell, card)


def _draw_dial(page: Page, box: Box, hour: int) -> None:
    page.svg(box, _clock(hour, 1, line=2))
    for mark in HOURS:
        x, y = (share * box.width / 100 for share in _on_dial(mark, 37))
        page.text(Box(box.x + x, box.y + y, 0, 0).centred(26, 22), str(mark), bold=True, align="centre")


def _crossing(page: Page, box: Box) -> None:
    clue = Card(DOG, 3)
    top, box = box.cut_top(170, gap=14)
    card, sign = top.centred(250, 170).columns(2, gap=0)
    draw_card(page, card, clue)
    draw_sign(page, sign.centred(90), False)
    cards = [card for card in DECK if card.suspect in (CROW, DOG, GOOSE) and card.hour <= 6]
    cells = box.grid(6, 3, gap=3)
    for cell, one in zip(cells, cards, strict=True):
        draw_cell(page, cell, one, theme.FADED if clue.leads_to(one) else None)
        if clue.leads_to(one):
            page.art(cell.cut_top(44)[0].centred(26), "cross", theme.WRONG)
    page.art(cells[11].centred(60).moved(0, 24), "finger")


def _whole_deck(page: Page, box: Box) -> None:
    page.panel(box, theme.NIGHT)
    hand, box = box.inset(14).cut_bottom(110, gap=10)
    for cell, card in zip(box.grid(len(HOURS), len(Suspect), gap=2), DECK, strict=True):
        page.panel(cell, theme.SUSPECT_STYLES[card.suspect].face, radius=4)
    draw_card(page, box.centred(170), None)
    for cell, suspect, hour in zip(hand.columns(5, gap=4), Suspect, (1, 12, 4, 8, 9), strict=True):
        draw_card(page, cell, Card(suspect, hour))


def _sorts(clue: Card, *cards: Card, with_clock: bool = False) -> Callable[[Page, Box], None]:
    return partial(_sorting, clue, cards, with_clock=with_clock)


LESSONS = {
    Idea.SAME_SUSPECT: Lesson(
        _("The same animal"),
        _(
            "One card is hidden. Tap a clue. If the hidden card has the same animal, you get a green Lead."
            " If not, a red Dead End. Then tap the card that it must be."
        ),
        _sorts(Card(DOG, 9), Card(DOG, 3), Card(TOAD, 3)),
    ),
    Idea.SAME_HOUR: Lesson(
        _("The same Hour"),
        _(
            "Look at the clocks. A clue with the same Hour is a Lead too, whatever the animal. For three"
            " stars, use no more clues than you have magnifying glasses."
        ),
        _sorts(Card(GOOSE, 4), Card(CROW, 4), Card(CROW, 9)),
    ),
    Idea.NEIGHBOURS: Lesson(
        _("Neighbours count"),
        _("One Hour earlier or later is near enough. A clue at 4 is a Lead for 3, 4 and 5 o’clock."),
        _sorts(Card(DOG, 4), *(Card(TOAD, hour) for hour in range(2, 7)), with_clock=True),
    ),
    Idea.TWELVE_AND_ONE: Lesson(
        _("12 is next to 1"),
        _("The clock goes round. A clue at 12 is a Lead for 11, 12 and 1 o’clock."),
        _sorts(Card(GOOSE, 12), *(Card(RAT, hour) for hour in (10, 11, 12, 1, 2)), with_clock=True),
    ),
    Idea.SUSPECT_OR_HOUR: Lesson(
        _("Animal or Hour?"),
        _("A Lead may be for the animal or for the Hour, and does not say which. A Dead End rules out both."),
        _sorts(Card(CROW, 5), Card(CROW, 10), Card(TOAD, 5), Card(TOAD, 10)),
    ),
    Idea.HALVING: Lesson(
        _("Split them in half"),
        _("Pick a clue that fits about half of the cards. Then either answer rules out many."),
        _sorts(Card(RAT, 3), *(Card(GOOSE, hour) for hour in range(2, 8))),
    ),
    Idea.CROSSING_OUT: Lesson(
        _("Cross them out"),
        _(
            "Now there are too many to remember. Tap or swipe over the cards that it cannot be. When one is"
            " left, tap Guess."
        ),
        _crossing,
    ),
    Idea.WHOLE_DECK: Lesson(
        _("The whole deck"),
        _("It can be any card but those in your hand. You have only these clues, so choose each with care."),
        _whole_deck,
    ),
}
