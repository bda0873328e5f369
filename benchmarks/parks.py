"""Reproduce the choice of the default park: `python benchmarks/parks.py`.

Every 9 x 9 pinwheel of 12 or 16 raised squares that has no pockets or traps is played by two simple
models of people. They are kept apart from the computer levels, so that improving those changes nothing here.
"""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from statistics import fmean, median

from companion.games.highly_suspect.coach.board import (
    Layout,
    Tilts,
    catchers,
    cell_of,
    is_quiet,
    put,
    square_of,
)
from companion.games.highly_suspect.coach.chance import pick
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import DIE_FACES
from companion.grid import SIDES, Square

SIZE, CENTRE = 9, Square(4, 4)
FORESIGHT = {"casual": 1, "good": 3}  # How many tilts ahead they see a catch.
TABLES = [(players, skill) for players in (2, 3, 4) for skill in FORESIGHT]
SHORT, LONG, STALLED = 3, 25, 60  # Rounds.
HEATS = ((100, 6), (1000, 1))  # Games a table, and parks that go on.


def pinwheels() -> Iterator[Park]:
    """Parks that look the same from all four sides, without their mirror images."""

    def orbit(square: Square) -> set[Square]:
        (column, row), last = square, SIZE - 1
        return {
            square,
            Square(row, last - column),
            Square(last - column, last - row),
            Square(last - row, column),
        }

    quarter = [Square(column, row) for column in range(4) for row in range(5)]
    for count in (3, 4):
        for squares in combinations(quarter, count):
            raised = frozenset().union(*map(orbit, squares))
            if sorted(raised) < sorted(Square(row, column) for column, row in raised):
                yield Park(SIZE, SIZE, raised, CENTRE)


def is_airy(park: Park) -> bool:
    """No raised squares side by side, free corners, an open centre, and no square closed on three sides."""
    return (
        all(square.towards(side) not in park.raised for square in park.raised for side in SIDES)
        and all(square.distance(CENTRE) not in (1, 8) for square in park.raised)
        and all(sum(square.towards(side) in park.free for side in SIDES) > 1 for square in park.free)
    )


def has_no_traps(park: Park) -> bool:
    """From anywhere, a lone counter can reach the same stops, and they are spread over the park."""
    tilts = Tilts(park)

    def reach(start: Layout) -> set[Layout]:
        found, fresh = set(), {start}
        while fresh := {after for layout in fresh for after in tilts[layout]} - found:
            found |= fresh
        return found

    common = set.intersection(*(reach((cell_of(square),)) for square in park.free))
    return len(common) >= len(park.free) / 3


def rounds(park: Park, players: int, foresight: int, chance: Random) -> int:
    """The round in which one game ends."""
    tilts = Tilts(park)
    owners = (None, 0, 1, 0, 1) if players == 2 else (None, *range(players))

    def put_down(layout: Layout, index: int, squares: list[Square]) -> Layout:
        while (square := pick(chance, squares)).distance(square_of(layout[0])) < 2 or cell_of(
            square
        ) in layout:
            pass
        return put(layout, index, square)

    def gain(layout: Layout, seat: int, ahead: int) -> int:
        if not is_quiet(layout):
            return sum(1 if owners[index] == seat else -1 for index in catchers(layout))
        return max(gain(after, seat, ahead - 1) for after in tilts[layout]) if ahead else 0

    layout: Layout = (cell_of(park.start),)
    for index in range(1, len(owners)):
        layout = put_down(layout, index, sorted(park.starting_squares))
    cards = [0] * players
    for turn in range(STALLED * players):
        seat = turn % players
        for pips in range(pick(chance, DIE_FACES), 0, -1):
            moves = [after for after in tilts[layout] if after != layout] or [layout]
            gains = [gain(after, seat, min(pips, foresight) - 1) for after in moves]
            layout = pick(chance, [after for after, g in zip(moves, gains, strict=True) if g == max(gains)])
            caught = catchers(layout)
            for index in caught:
                cards[owners[index]] += 1
                layout = put_down(layout, index, sorted(park.free))
            if max(cards) >= 3:
                return turn // players + 1
            if any(owners[index] == seat for index in caught):
                break
    return STALLED + 1


def lengths(park: Park, games: int, seed: int) -> dict[tuple[int, str], list[int]]:
    chance = Random(seed)
    return {
        (players, skill): [rounds(park, players, FORESIGHT[skill], chance) for _ in range(games)]
        for players, skill in TABLES
    }


def dullness(park: Park, games: int) -> float:
    """The share of games that are too short or too long. One that stalls counts five times."""
    played = [length for table in lengths(park, games, seed=games).values() for length in table]
    return fmean(5 if length > STALLED else not SHORT < length <= LONG for length in played)


def main() -> None:
    parks = [park for park in pinwheels() if is_airy(park) and has_no_traps(park)]
    for games, kept in HEATS:
        print(f"{len(parks)} parks, {games} games at each of {len(TABLES)} tables", flush=True)
        parks = sorted(parks, key=lambda park: dullness(park, games))[:kept]
    print(*parks[0].to_rows(), sep="\n")
    print("This is the default park." if parks[0] == DEFAULT_PARK else "This is NOT the default park.")
    print(f"On fresh seeds: players, skill, median rounds, up to {SHORT}, over {LONG}, over {STALLED}")
    for (players, skill), played in lengths(parks[0], 1000, seed=1).items():
        shares = [
            fmean(n <= SHORT for n in played),
            *(fmean(n > most for n in played) for most in (LONG, STALLED)),
        ]
        print(players, f"{skill:6} {median(played):4.0f}", *(f"{share:6.1%}" for share in shares))


if __name__ == "__main__":
    main()
