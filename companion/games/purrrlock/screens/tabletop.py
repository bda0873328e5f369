"""The cards on the table: every player's stand, one player's case with its evidence, and a dealt hand."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.purrrlock.rules.cards import LARGEST_HAND, UNSEEN, Card, Claim, answer_name
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.screens.card_picture import ASPECT, PALE, card_box, draw_card, draw_sign
from companion.games.purrrlock.screens.pieces import draw_token
from companion.looks import Look
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait


def draw_players(
    page: Page,
    box: Box,
    table: State,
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
    page: Page, box: Box, table: State, looks: Sequence[Look], seat: int, newest: Card | None = None
) -> None:
    """The case in the middle, Leads to its left and Dead Ends to its right. The newest card flies in."""
    one, stand = table.detectives[seat], box.centred(box.height * ASPECT + 26, box.height)
    page.panel(stand, theme.paint(looks[seat].colour))
    _draw_case(page, stand.inset(6), one.case)
    page.svg(stand.cut_top(36)[0].cut_left(36)[0], portrait(looks[seat]))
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


def cut_dealt_table(box: Box) -> tuple[Box, Box, Box, Box]:
    """Returns the places of the trail, the players, the evidence and the hand."""
    trail, box = box.cut_top(36, gap=4)
    players, box = box.cut_top(68, gap=4)
    evidence, hand = box.rows(2, gap=4)
    return trail, players, evidence, hand


def draw_hand(
    page: Page,
    box: Box,
    table: DealtState,
    seat: int,
    picked: Card | None = None,
    on_card: Callable[[Card], object] | None = None,
) -> None:
    """In a box about three times as wide as high. Cards that are about to be shown are marked."""
    hand, chosen = table.detectives[seat].hand, table.chosen if seat == table.active else ()
    for index, (card, place) in enumerate(
        zip((*hand, *chosen), box.columns(LARGEST_HAND, gap=6), strict=False)
    ):
        is_marked = card == picked or index >= len(hand)
        if is_marked:
            page.panel(place.inset(-3), theme.GOLD)
        face, pops_as = (None, None) if card == UNSEEN else (card, ("held", card))
        draw_card(page, place.inset(3) if is_marked else place, face, pops_as=pops_as)
        if is_marked:
            page.art(place.cut_top(26)[0].cut_right(26)[0], "lens")
        if on_card:
            page.target(place, str(card), partial(on_card, card))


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
