"""How the path of puzzles turns out on many parks.

python -m benchmarks.quality.paths [PARKS]
"""

import sys
from random import Random

from companion.games.highly_suspect.coach.puzzle_path import LENGTH, MOST_TILTS, path_on
from companion.games.highly_suspect.rules.park import LARGEST, SMALLEST, Park
from companion.grid import Square


def legal_park(chance: Random, raised_share: float) -> Park:
    """Of any size, with the crook anywhere. Parts of it may be walled in."""
    while True:
        columns, rows = chance.randint(SMALLEST, LARGEST), chance.randint(SMALLEST, LARGEST)
        squares = [Square(column, row) for column in range(columns) for row in range(rows)]
        start, *raised = chance.sample(squares, 1 + round(raised_share * len(squares)))
        park = Park(columns, rows, frozenset(raised), start)
        if not park.flaw():
            return park


def main(parks: int) -> None:
    print("raised  reach 6 tilts  repeat none")
    for share in (0, 0.05, 0.15, 0.3, 0.6):
        chance, hard, distinct = Random(share), 0, 0
        for _park in range(parks):
            path = path_on(legal_park(chance, share), chance)
            assert len(path) == LENGTH
            hard += len(path[-1].solution) == MOST_TILTS
            distinct += len({puzzle.layout for puzzle in path}) == LENGTH
        print(f"{share:6.0%} {hard:14} {distinct:12}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
