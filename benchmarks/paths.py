"""How the path of puzzles turns out on many parks, and the CPU time of making it.

python -m benchmarks.paths [PARKS]
"""

import sys
from random import Random
from statistics import median
from time import process_time

from companion.games.highly_suspect.coach.puzzle_path import LENGTH, MOST_TILTS, PathSearch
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
    print("raised  reach 6 tilts  repeat none  ms a path (median, most)  slowest step")
    for share in (0, 0.05, 0.15, 0.3, 0.6):
        chance, totals, slowest, hard, distinct = Random(share), [], 0.0, 0, 0
        for _park in range(parks):
            search, steps = PathSearch(legal_park(chance, share), chance), []
            while not search.puzzles:
                started = process_time()
                search.step()
                steps.append((process_time() - started) * 1000)
            assert len(search.puzzles) == LENGTH
            totals.append(sum(steps))
            slowest = max(slowest, *steps)
            hard += len(search.puzzles[-1].solution) == MOST_TILTS
            distinct += len({puzzle.layout for puzzle in search.puzzles}) == LENGTH
        print(
            f"{share:6.0%} {hard:14} {distinct:12} {median(totals):17.0f} {max(totals):7.0f} {slowest:13.0f}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
