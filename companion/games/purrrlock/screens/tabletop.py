"""The cards on the table: every player's seat, one player's case with its evidence, and a dealt hand."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.games.purrrlock.rules.cards import LARGEST_HAND, UNSEEN, Card, answer_name
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.screens.card_grid import draw_cell
from companion.games.purrrlock.screens.card_picture import ASPECT, GLOW, PALE, card_box, draw_card, draw_sign
from companion.games.purrrlock.screens.pieces import draw_token
from companion.games.purrrlock.session import labels
from companion.looks import Look
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.theme import ButtonStyle

_PLANK = 62
_SMALLEST_CARD = 72  # In height. Evidence that would be smaller shows only its Suspect and a large Hour.
_FAN = 3.5  # Degrees from one card of a hand to the next.


class TablePlaces(NamedTuple):
    seats: Box
    trail: Box
    case: Box
    near: Box  # The near edge of the table, for a hand.


def lay_table(page: Page, box: Box) -> TablePlaces:
    """A wooden table in the night, with the seats to its left and the trail beyond it."""
    page.panel(box, theme.NIGHT, radius=0)
    seats, box = box.inset(6, 4).cut_left(154, gap=6)
    trail, wood = box.cut_top(32, gap=3)
    draw_wood(page, wood.inset(-2, 0))
    near, case = wood.inset(4).cut_bottom(wood.height * 0.45, gap=4)
    return TablePlaces(seats, trail, case, near)


def draw_wood(page: Page, box: Box) -> None:
    page.panel(box, theme.WOOD, radius=16)
    for top in range(_PLANK, int(box.height) - 16, _PLANK):
        page.panel(box.cut_top(2)[0].moved(down=top), theme.DARK_WOOD + "80", radius=0)


def draw_players(
    page: Page,
    box: Box,
    table: State,
    looks: Sequence[Look],
    focus: int,
    on_tap: Callable[[int], object] | None = None,
    holder: int | None = None,
) -> None:
    """Each with their tokens and the card on their stand, and their name where there is room for it."""
    column = box.cut_top(min(box.height, 92 * len(looks)))[0]
    for seat, tile in enumerate(column.rows(len(looks), gap=4)):
        one, colour = table.detectives[seat], theme.paint(looks[seat].colour)
        if seat == focus:
            page.panel(tile, colour)
        page.panel(tile.inset(3), theme.CARD if seat == focus else theme.DUSK, radius=theme.RADIUS - 3)
        if on_tap:
            page.target(tile, f"player {table.names[seat]}", partial(on_tap, seat))
        inner, ink = tile.inset(6, 5), theme.INK if seat == focus else theme.WHITE
        if inner.height >= 58:
            name, inner = inner.cut_bottom(19, gap=0)
            page.text(
                name, table.names[seat], theme.SMALL, colour=ink, bold=True, align="centre", shorten=True
            )
        picture, inner = inner.cut_left(46, gap=3)
        case, counts = inner.cut_right(39, gap=2)
        page.svg(picture.square(), portrait(looks[seat]))
        if one.called_paws:
            mark = picture.centred(20).moved(-12, 12)
            page.panel(mark, theme.WRONG, radius=10)
            page.art(mark.inset(3), "paw", theme.WHITE)
        _draw_counts(page, counts, table, seat, ink, with_points=seat == holder)
        _draw_case(page, case, one.case)


def _draw_counts(page: Page, box: Box, table: State, seat: int, ink: str, *, with_points: bool) -> None:
    """Points only if the values of all the tokens may be shown."""
    counts = [len(table.trail.places_of(seat))]
    if with_points and isinstance(table, DealtState) and table.token_sum(seat) is not None:
        counts.append(int(table.points(seat)))
    for index, row in enumerate(box.centred(box.width, 21 * len(counts)).rows(len(counts), gap=0)):
        picture, number = row.cut_left(19, gap=0)
        if index:
            page.art(picture, "star", theme.GOLD)
        else:
            draw_token(page, picture.square(), None, face_up=True)
        page.text(number, str(counts[index]).replace("-", "−"), colour=ink, bold=True, align="centre")


def draw_stand(
    page: Page,
    box: Box,
    case: Card | None,
    look: Look,
    on_guess: Callable[[], object] | None = None,
    style: ButtonStyle = theme.PLAIN,
) -> None:
    """A case above its owner's face. While it may be guessed, the key for that is there instead."""
    foot, card = box.cut_bottom(52 if on_guess else min(52, box.height * 0.3), gap=0)
    page.panel(box, theme.DARK_WOOD)
    _draw_case(page, card.inset(6), case)
    if on_guess:
        page.target(card, "own case", on_guess)
        page.button(foot, labels.GUESS, on_guess, style, icon="bulb")
    else:
        page.panel(disc := foot.moved(down=-2).square().inset(1), theme.CARD, radius=disc.width)
        page.svg(disc.inset(4), portrait(look))


def draw_evidence(
    page: Page,
    box: Box,
    table: State,
    looks: Sequence[Look],
    seat: int,
    newest: Card | None = None,
    on_guess: Callable[[], object] | None = None,
    style: ButtonStyle = theme.PLAIN,
) -> None:
    """The case in the middle, Leads to its left and Dead Ends to its right. The newest card flies in."""
    one, stand = table.detectives[seat], box.centred(max(112, box.height * 0.55), box.height)
    draw_stand(page, stand, one.case, looks[seat], on_guess, style)
    width, newest_place = stand.x - box.x - 6, None
    for lead, mat in ((True, box.cut_left(width)[0]), (False, box.cut_right(width)[0])):
        cards = [shown.card for shown in one.evidence if shown.lead == lead]
        room = _draw_mat(page, mat, lead, lit=newest in cards)
        for card, place in zip(cards, _spread(room, len(cards)), strict=True):
            is_small = card_box(place).height < _SMALLEST_CARD
            if card == newest:
                newest_place = place.centred(_SMALLEST_CARD + 12) if is_small else place
            elif is_small:
                draw_cell(page, place, card)
            else:
                draw_card(page, place, card)
    if newest_place:
        draw_card(page, newest_place, newest, pops_as=("answer", newest), flies_from=page.box.centred(250))


def _draw_mat(page: Page, box: Box, lead: bool, *, lit: bool) -> Box:
    """Returns the room for its cards."""
    style = theme.YES if lead else theme.NO
    page.panel(box, style.face if lit else PALE[lead])
    heading, room = box.inset(4).cut_top(30, gap=0)
    sign, word = heading.cut_left(34, gap=6)
    draw_sign(page, sign.centred(32), lead)
    page.text(word, answer_name(lead), 20, colour=theme.WHITE if lit else style.edge, bold=True)
    return room


def _spread(room: Box, count: int) -> list[Box]:
    """Cards never cover each other: they shrink, and take more rows. None is as large as a card in hand."""

    def width_in(rows: int) -> float:
        return min(room.height / rows * ASPECT, room.width / max(-(-count // rows), 3))

    rows = max((1, 2, 3), key=width_in)
    across, width = max(-(-count // rows), 1), width_in(rows)
    height = width / ASPECT
    if height < _SMALLEST_CARD:
        width, height = min(room.width / across, 60), min(room.height / rows, _SMALLEST_CARD)
    block = room.centred(width * across, height * rows)
    return [cell.inset(1) for cell in block.grid(across, rows, gap=0)[:count]]


def draw_hand(
    page: Page,
    box: Box,
    table: DealtState,
    seat: int,
    picked: Card | None = None,
    on_card: Callable[[Card], object] | None = None,
) -> None:
    """A fan, from which the cards that are about to be shown stand out. Their targets stay where they are."""
    hand, chosen = table.detectives[seat].hand, table.chosen if seat == table.active else ()
    cards, width = (*hand, *chosen), min((box.width - 12) / LARGEST_HAND, box.height * ASPECT)
    columns = box.centred(width * len(cards), box.height).columns(len(cards), gap=0)
    for index, (card, column) in enumerate(zip(cards, columns, strict=True)):
        is_marked, off_centre = card == picked or index >= len(hand), index - (len(cards) - 1) / 2
        place = card_box(column.inset(-1, 6)).moved(down=-8 if is_marked else 2 + 2.5 * off_centre**2)
        if is_marked:
            page.svg(place.inset(-6), GLOW, turn=off_centre * _FAN)
        face, pops_as = (None, None) if card == UNSEEN else (card, ("held", card))
        draw_card(page, place, face, pops_as=pops_as, turn=off_centre * _FAN)
        if is_marked:
            page.panel(mark := place.cut_top(32)[0].cut_left(32)[0].moved(-6, -6), theme.GOLD, radius=16)
            page.art(mark.inset(5), "lens")
        if on_card:
            page.target(column, str(card), partial(on_card, card))


def _draw_case(page: Page, box: Box, case: Card | None) -> None:
    place = card_box(box)
    if case is None:
        page.panel(place, theme.SHADE + "60", radius=6)
    elif case == UNSEEN:
        page.panel(place, theme.WHITE, radius=place.width * 0.12)
        page.panel(place.inset(place.width * 0.05), theme.NIGHT, radius=place.width * 0.09)
        page.art(place.inset(place.width * 0.1), "question", theme.GOLD)
    else:
        draw_card(page, place, case)
