"""Fair play on the shipped parks: `python -m benchmarks.quality.parks`.

With COLUMNS ROWS RAISED, it looks for a new park of that size with so many raised squares.
"""

import sys
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import fmean, median

from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS
from companion.grid import Square
from companion.sim.highly_suspect.fair_play import (
    LONG,
    SHORT,
    STALLED,
    first_seat_share,
    has_no_traps,
    is_open,
    outcomes,
)

GAMES = 1000  # At each table.
TRIES, CANDIDATES = 20_000, 24
HEATS = ((30, 4), (200, 1))  # Games at each table, and parks that go on.


def symmetric_parks(columns: int, rows: int, raised: int) -> Iterator[Park]:
    """They look the same from all four sides if they are square, and else from opposite ones."""

    def orbit(square: Square) -> set[Square]:
        (column, row), east, north = square, columns - 1, rows - 1
        quarter_turns = {Square(row, east - column), Square(north - row, column)} if east == north else set()
        return {square, Square(east - column, north - row), *quarter_turns}

    empty, chance = Park.empty(columns, rows), Random(0)
    seen = set()
    for _ in range(TRIES):
        squares: frozenset[Square] = frozenset()
        while len(squares) < raised:
            squares |= orbit(chance.choice(empty.squares))
        if squares not in seen and empty.start not in squares:
            seen.add(squares)
            yield Park(columns, rows, squares, empty.start)


def dullness(park: Park, games: int) -> float:
    """The share of games that are too short or too long. One that stalls counts five times."""
    rounds = [one.rounds for table in outcomes(park, games, seed=games).values() for one in table]
    return fmean(5 if length > STALLED else not SHORT < length <= LONG for length in rounds)


def search(columns: int, rows: int, raised: int) -> Park:
    fit = (park for park in symmetric_parks(columns, rows, raised) if is_open(park) and has_no_traps(park))
    parks = list(islice(fit, CANDIDATES))
    if not parks:
        sys.exit("No such park was found that is open and free of traps.")
    for games, kept in HEATS:
        parks = sorted(parks, key=lambda park: dullness(park, games))[:kept]
    return parks[0]


def report(name: str, park: Park, games: int = GAMES) -> None:
    tables = outcomes(park, games, seed=1).values()
    rounds = [one.rounds for table in tables for one in table]
    medians = [median(one.rounds for one in table) for table in tables]
    shares = [first_seat_share(table) for table in tables]
    print(
        f"{name}: {park.columns} x {park.rows}, {len(park.raised)} raised; mean {fmean(rounds):.1f} rounds;",
        f"medians {min(medians):g} to {max(medians):g};",
        f"under {SHORT + 1}: {fmean(n <= SHORT for n in rounds):.1%};",
        f"over {LONG}: {fmean(n > LONG for n in rounds):.1%}; stalled: {sum(n > STALLED for n in rounds)};",
        f"first seat {min(shares):.2f} to {max(shares):.2f}",
        flush=True,
    )


if __name__ == "__main__":
    if sys.argv[1:]:
        found = search(*map(int, sys.argv[1:]))
        print(*found.to_rows(), sep="\n")
        report("This park", found)
    else:
        for one in SHIPPED_PARKS:
            report(one.name, one.park)
