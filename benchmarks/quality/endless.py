"""How well endless puzzles fit modelled solvers, and whether any repeats.

python -m benchmarks.quality.endless [SEED] [IN_A_ROW] [NEWCOMERS]
"""

import sys
from collections import Counter
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.quality import judge
from companion.games.highly_suspect.coach.endless import LONGEST, next_puzzle
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS
from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.solving import STRENGTHS, Attempt, attempt

SETTLING, THEN = 15, 20


def attempts(game: str, strength: str, count: int, chance: Random) -> list[Attempt]:
    """Of a new player at a new table."""
    player = f"Child {chance.randrange(10**6)}"
    with (
        TemporaryDirectory() as folder,
        closing(SimulatedApp(Path(folder), seed=chance.randrange(10**6))) as sim,
    ):
        return [attempt(sim, game, player, strength, chance) for _puzzle in range(count)]


def on_every_park(count: int, chance: Random) -> None:
    """The search alone, at each level in turn."""
    print("park: repeats; puzzles by tilts")
    for shipped in SHIPPED_PARKS:
        number, puzzles = chance.randrange(10**6), []
        for tilts in islice(cycle(range(1, LONGEST + 1)), count):
            puzzle, number = next_puzzle(shipped.park, number, tilts)
            puzzles.append(puzzle)
        repeats = count - len({puzzle.layout for puzzle in puzzles})
        lengths = sorted(Counter(len(puzzle.solution) for puzzle in puzzles).items())
        print(f"{shipped.name}: {repeats}; {dict(lengths)}")


def main(seed: int = 1, in_a_row: int = 1000, newcomers: int = 20) -> int:
    budgets, chance = [], Random(seed)
    print(f"game, solver: first try in {SETTLING + 1} to {SETTLING + THEN}; in the long run; tilts or cards")
    for game in GAMES:
        for strength in STRENGTHS:
            run = attempts(game, strength, in_a_row, chance)
            short_runs = [attempts(game, strength, SETTLING + THEN, chance) for _player in range(newcomers)]
            early = mean(one.at_first_try for short in short_runs for one in short[SETTLING:])
            later = mean(one.at_first_try for one in run[SETTLING:])
            sizes = [one.size for one in run[SETTLING:]]
            print(f"{game}, {strength}: {early:.1%}; {later:.1%}; mean {mean(sizes):.1f}, most {max(sizes)}")
            budgets += [
                (
                    f"{game}, {strength}, points from 75 %",
                    max(abs(100 * one - 75) for one in (early, later)),
                    10,
                ),
                (f"{game}, {strength}, repeats", len(run) - len({one.puzzle for one in run}), 0),
            ]
    on_every_park(in_a_row, chance)
    return judge(*budgets)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
