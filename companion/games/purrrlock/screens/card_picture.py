"""A Clue card as one picture, so that it can move across the screen, and the two sides that it moves to."""

from collections.abc import Callable, Hashable
from functools import cache

from companion.games.purrrlock.rules.cards import Card, Claim, Suspect, answer_name
from companion.ui import theme
from companion.ui.artwork import artwork, document, inside
from companion.ui.box import Box
from companion.ui.page import Page

ASPECT = 0.7
PALE = {True: "#d3e8c4", False: "#f6d3c8"}  # Behind Leads, and behind Dead Ends.
GLOW = document(
    f'<rect x="1" y="1" width="80" height="110" rx="13" fill="{theme.GOLD}"/>', 82, 112
)  # Behind a card.

# Strokes in a box 10 wide and 16 high. The SVG renderer draws no text.
_DIGITS = {
    "0": "M5 0Q0 0 0 8Q0 16 5 16Q10 16 10 8Q10 0 5 0Z",
    "1": "M2 3.5L6.5 0V16",
    "2": "M0.5 3Q2 0 5 0Q9.5 0 9.5 4.5Q9.5 8 0.5 16H10",
    "3": "M1 0H9L4 6.5Q10 6.5 10 11Q10 16 4.5 16Q2 16 0.5 14.5",
    "4": "M8 16V0L0 11.5H10.5",
    "5": "M9 0H2L1 7Q10 4.5 10 11Q10 16 4.5 16Q2 16 0.5 14.5",
    "6": "M8 0Q0 1 0 10Q0 16 5 16Q10 16 10 11Q10 6.5 5 6.5Q1.5 6.5 0 10",
    "7": "M0 0H10Q5 7 3.5 16",
    "8": "M5 7Q1 6.5 1 3.5Q1 0 5 0Q9 0 9 3.5Q9 6.5 5 7Q0 8 0 12Q0 16 5 16Q10 16 10 12Q10 8 5 7Z",
    "9": "M2 16Q10 15 10 6Q10 0 5 0Q0 0 0 5Q0 9.5 5 9.5Q8.5 9.5 10 6",
}
_STROKE = f'fill="none" stroke="{theme.INK}" stroke-linecap="round" stroke-linejoin="round"'


def card_box(box: Box) -> Box:
    """The largest card that fits."""
    height = min(box.height, box.width / ASPECT)
    return box.centred(height * ASPECT, height)


def draw_card(
    page: Page,
    box: Box,
    card: Card | Claim | None,
    *,
    pops_as: Hashable | None = None,
    flies_from: Box | None = None,
    turn: float = 0,
) -> None:
    """None shows the back. A claim shows a question mark for the detail that it leaves open."""
    picture = artwork("card-back") if card is None else card_face(card.suspect, card.hour)
    start = flies_from and card_box(flies_from)
    page.svg(card_box(box), picture, turn=turn, pops_as=pops_as, flies_from=start)


def draw_sign(page: Page, box: Box, yes: bool, opacity: float = 1) -> None:
    page.art(box, "sign-lead" if yes else "sign-dead-end", opacity=opacity)


def draw_side(
    page: Page,
    box: Box,
    lead: bool,
    card: Card | None = None,
    *,
    flies_from: Box | None = None,
    on_tap: Callable[[], object] | None = None,
) -> None:
    """An upright strip, at least 90 wide. It lights up when it holds a card or can be tapped.

    A new card appears as large as `flies_from` and flies here, so draw this after what it passes over.
    """
    style, lit = theme.YES if lead else theme.NO, bool(card or on_tap)
    if on_tap:
        page.key(box, "lead" if lead else "dead end", on_tap, style)
    else:
        page.panel(box, style.face if lit else PALE[lead])
    place, top = box.inset(3, 8).cut_bottom(min((box.width - 6) / ASPECT, box.height * 0.56), gap=2)
    word, sign = top.cut_bottom(38, gap=0)
    draw_sign(page, sign.inset(2), lead, 1 if lit else 0.55)
    ink = theme.WHITE if lit else style.edge
    page.text(word, answer_name(lead), 20, colour=ink, bold=True, align="centre")
    if card:
        draw_card(page, place, card, pops_as=("answer", card), flies_from=flies_from)
    elif on_tap:
        page.art(place.inset(10), "finger")


@cache
def card_face(suspect: Suspect | None, hour: int | None) -> str:
    style = theme.SUSPECT_STYLES[suspect] if suspect else theme.PLAIN._replace(face=theme.SHADE)
    unknown = inside(artwork("question", theme.SOFT_INK))
    animal = inside(artwork(f"suspect-{suspect}")) if suspect else unknown
    time = _clock(hour) if hour else f'<g transform="translate(24 69) scale(0.22)">{unknown}</g>'
    return document(
        f'<rect x="2" y="2" width="66" height="96" rx="8" fill="#fff" stroke="{theme.INK}" stroke-width="2"/>'
        f'<rect x="6" y="6" width="58" height="58" rx="5" fill="{style.face}"/>'
        f'<g transform="translate(9 11) scale(0.52)">{animal}</g>{time}',
        70,
        100,
    )


def _clock(hour: int) -> str:
    """A clock face, and the Hour in figures beside it."""
    left = 34 if hour > 9 else 42
    return (
        f'<circle cx="19" cy="81" r="12" fill="{theme.WARNING}" stroke="{theme.INK}" stroke-width="2"/>'
        f'<g {_STROKE} stroke-width="1.5"><path d="M19 81V71.5"/></g>'
        f'<g {_STROKE} stroke-width="3"><path transform="rotate({hour * 30} 19 81)" d="M19 81V74.5"/></g>'
        f"{figures(hour, left, 72, 1.1)}"
    )


def figures(number: int, left: float, top: float, scale: float) -> str:
    """Part of a picture. At a scale of 1 each figure is 10 wide and 16 high."""
    paths = "".join(
        f'<path transform="translate({left + 15 * index} {top}) scale({scale})" d="{_DIGITS[digit]}"/>'
        for index, digit in enumerate(str(number))
    )
    return f'<g {_STROKE} stroke-width="3.4">{paths}</g>'
