"""Whether a park makes for good games. docs/figures.md has the figures of those that we ship.

Its two models of people are apart from the computer levels, so improving those changes nothing here.
"""

from random import Random
from statistics import fmean
from typing import NamedTuple

from companion.games.highly_suspect.coach.board import (
    Layout,
    Tilts,
    catchers,
    cell_of,
    is_quiet,
    lift,
    put,
    square_of,
)
from companion.games.highly_suspect.coach.chance import pick
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import DIE_FACES
from companion.grid import SIDES, Square

FORESIGHT = {"casual": 1, "good": 3}  # How many tilts ahead they see a catch.
TABLES = [(players, model) for players in (2, 3, 4) for model in FORESIGHT]
SHORT, LONG, STALLED = 3, 25, 60  # Rounds.


class Outcome(NamedTuple):
    rounds: int
    cards: list[int]  # By seat.


def is_open(park: Park) -> bool:
    """No raised squares side by side, in a corner or by the crook, and no square closed on three sides."""
    corners = {Square(column, row) for column in (0, park.columns - 1) for row in (0, park.rows - 1)}
    return (
        all(
            square.towards(side) not in park.raised for square in (park.start, *park.raised) for side in SIDES
        )
        and corners <= park.free
        and all(sum(square.towards(side) in park.free for side in SIDES) > 1 for square in park.free)
    )


def has_no_traps(park: Park) -> bool:
    """From anywhere, a lone counter can reach the same stops, and they are spread over the park."""
    tilts = Tilts(park)

    def reach(start: Layout) -> set[Layout]:
        found: set[Layout] = set()
        fresh = {start}
        while fresh := {after for layout in fresh for after in tilts[layout]} - found:
            found |= fresh
        return found

    common = set.intersection(*(reach(lift((cell_of(square), 0), (1,))) for square in park.free))
    return len(common) >= len(park.free) / 3


def outcomes(park: Park, games: int, seed: int) -> dict[tuple[int, str], list[Outcome]]:
    """So many games at each of the `TABLES`."""
    chance = Random(seed)
    return {
        (players, model): [_play(park, players, FORESIGHT[model], chance) for _ in range(games)]
        for players, model in TABLES
    }


def first_seat_share(played: list[Outcome]) -> float:
    """Of all cards, as a multiple of an even share."""
    return fmean(one.cards[0] for one in played) / fmean(fmean(one.cards) for one in played)


def _play(park: Park, players: int, foresight: int, chance: Random) -> Outcome:
    tilts = Tilts(park)
    owners = (-1, 0, 1, 0, 1) if players == 2 else (-1, *range(players))

    def put_down(layout: Layout, index: int, squares: frozenset[Square]) -> Layout:
        choices, crook = sorted(squares), square_of(layout[0])
        while (square := pick(chance, choices)).distance(crook) < 2 or cell_of(square) in layout:
            pass
        return put(layout, index, square)

    def gain(layout: Layout, seat: int, ahead: int) -> int:
        if not is_quiet(layout):
            return sum(1 if owners[index] == seat else -1 for index in catchers(layout))
        return max(gain(after, seat, ahead - 1) for after in tilts[layout]) if ahead else 0

    layout: Layout = (cell_of(park.start),)
    for index in range(1, len(owners)):
        layout = put_down(layout, index, park.starting_squares)
    cards = [0] * players
    for turn in range(STALLED * players):
        seat = turn % players
        for pips in range(pick(chance, DIE_FACES), 0, -1):
            moves = [after for after in tilts[layout] if after != layout] or [layout]
            gains = {after: gain(after, seat, min(pips, foresight) - 1) for after in moves}
            layout = pick(chance, [after for after in moves if gains[after] == max(gains.values())])
            caught = catchers(layout)
            for index in caught:
                cards[owners[index]] += 1
                layout = put_down(layout, index, park.free)
            if max(cards) >= 3:
                return Outcome(turn // players + 1, cards)
            if any(owners[index] == seat for index in caught):
                break
    return Outcome(STALLED + 1, cards)
