"""The cards on the table: every player's stand, and one player's case with its evidence."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.rules.dealt.card_sets import UNSEEN
from companion.games.purrrlock.rules.dealt.observation import Observation
from companion.games.purrrlock.rules.words import answer_name
from companion.games.purrrlock.screens.answer_sides import PALE, draw_sign
from companion.games.purrrlock.screens.card_picture import ASPECT, card_box, draw_card
from companion.games.purrrlock.screens.pieces import draw_token
from companion.games.purrrlock.screens.trail import draw_chase
from companion.language import _
from companion.looks import Look
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait


def draw_trail_strip(page: Page, box: Box, table: Observation, looks: Sequence[Look]) -> None:
    if table.setup.easier_trail:
        label, box = box.cut_right(96, gap=4)
        page.panel(label, theme.WARNING)
        page.text(label, _("House rule"), theme.SMALL, bold=True, align="centre")
    draw_chase(page, box, table.trail, looks, table.round)


def draw_players(
    page: Page,
    box: Box,
    table: Observation,
    looks: Sequence[Look],
    focus: int,
    on_tap: Callable[[int], object] | None = None,
) -> None:
    """Each with the card on their stand and their count of tokens."""
    for seat, tile in enumerate(box.columns(len(looks), gap=5)):
        one, rim = table.detectives[seat], 4 if seat == focus else 2
        page.panel(tile, theme.paint(looks[seat].colour) if seat == focus else theme.PLAIN.edge)
        page.panel(tile.inset(rim), theme.CARD, radius=theme.RADIUS - rim)
        if on_tap:
            page.target(tile, f"player {table.names[seat]}", partial(on_tap, seat))
        inner = tile.inset(6, 5)
        picture, rest = inner.cut_left(min(inner.height, inner.width * 0.28), gap=2)
        case, rest = rest.cut_left(inner.height * ASPECT, gap=4)
        page.svg(picture.square(), portrait(looks[seat]))
        _draw_case(page, case, one.case)
        if one.called_paws:
            mark = picture.square().cut_bottom(20)[0].cut_left(20)[0]
            page.panel(mark, theme.WRONG, radius=10)
            page.art(mark.inset(3), "paw", theme.WHITE)
        name, tokens = rest.rows(2, gap=0)
        page.text(name, table.names[seat], bold=True, shorten=True)
        token, count = tokens.cut_left(24, gap=4)
        draw_token(page, token.square(), None, face_up=True)
        page.text(count, str(len(table.trail.places_of(seat))), 20, bold=True)


def draw_evidence(
    page: Page, box: Box, table: Observation, look: Look, seat: int, newest: Card | None
) -> None:
    """The case in the middle, Leads to its left and Dead Ends to its right. The newest card flies in."""
    one, stand = table.detectives[seat], box.centred(box.height * ASPECT + 26, box.height)
    page.panel(stand, theme.paint(look.colour))
    _draw_case(page, stand.inset(6), one.case)
    page.svg(stand.cut_top(36)[0].cut_left(36)[0], portrait(look))
    width = stand.x - box.x - 4
    sides = {True: box.cut_left(width)[0], False: box.cut_right(width)[0]}
    newest_place = None
    for lead, side in sides.items():
        style = theme.YES if lead else theme.NO
        cards = [shown.card for shown in one.evidence if shown.lead == lead]
        lit = newest in cards
        page.panel(side, style.face if lit else PALE[lead])
        label, room = (side.inset(5).cut_left if lead else side.inset(5).cut_right)(88, gap=0)
        sign, word = label.centred(label.width, 94).cut_top(52, gap=0)
        draw_sign(page, sign, lead)
        ink = theme.WHITE if lit else style.edge
        page.text(word, answer_name(lead), theme.SMALL, colour=ink, bold=True, align="centre")
        for card, place in zip(cards, _spread(room, len(cards), from_right=lead), strict=True):
            if card == newest:
                newest_place = place
            else:
                draw_card(page, place, card)
    if newest_place:
        draw_card(page, newest_place, newest, pops_as=("answer", newest), flies_from=page.box.centred(250))


def hand_places(box: Box) -> list[Box]:
    """Four, in a box about three times as wide as high."""
    return box.columns(4, gap=6)


def draw_held(page: Page, place: Box, card: Card) -> None:
    if card == UNSEEN:
        draw_card(page, place, None)
    else:
        draw_card(page, place, card, pops_as=("held", card))


def _draw_case(page: Page, box: Box, case: Card | None) -> None:
    if case is None:
        page.panel(card_box(box), theme.SHADE, radius=6)
    else:
        draw_card(page, box, Claim() if case == UNSEEN else case)


def _spread(room: Box, count: int, *, from_right: bool) -> list[Box]:
    """Cards never cover each other: they shrink, and then take a second row."""

    def height_in(rows: int) -> float:
        return min(room.height / rows, room.width / max(-(-count // rows), 1) / ASPECT)

    rows = max((1, 2, 3), key=height_in)
    height, in_a_row = height_in(rows), -(-count // rows)
    width, top = height * ASPECT, room.y + (room.height - rows * height) / 2
    places = []
    for row, column in (divmod(index, in_a_row) for index in range(count)):
        left = room.right - (column + 1) * width if from_right else room.x + column * width
        places.append(Box(left, top + row * height, width, height).inset(1))
    return places
