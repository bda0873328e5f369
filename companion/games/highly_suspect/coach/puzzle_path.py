"""Thirty puzzles for one park, from one tilt to six."""

from collections import Counter
from collections.abc import Iterable
from heapq import nsmallest
from itertools import cycle, islice, permutations

from companion.frozen import replace
from companion.games.highly_suspect.coach.board import Layout, Tilts, cell_of
from companion.games.highly_suspect.coach.chance import Chance, pick
from companion.games.highly_suspect.coach.puzzles import Puzzle, Verdict, puzzle_at
from companion.games.highly_suspect.rules.park import Park

Kind = tuple[int, int]  # Tilts and detectives.

# How many puzzles of each kind the path should have.
PLAN: dict[Kind, int] = {
    (1, 1): 3, (1, 2): 1, (2, 1): 3, (2, 2): 3, (3, 1): 2, (3, 2): 4,
    (4, 1): 1, (4, 2): 4, (5, 2): 5, (6, 2): 4,
}  # fmt: skip
LENGTH = sum(PLAN.values())
MOST_TILTS = max(tilts for tilts, _detectives in PLAN)
TRIES_A_ROUND, MOST_ROUNDS = 30, 60


def path_on(park: Park, chance: Chance) -> tuple[Puzzle, ...]:
    """It tries random positions. The result depends on the park and on `chance` alone."""
    return _Search(park, chance).run()


class _Search:
    def __init__(self, park: Park, chance: Chance) -> None:
        self.park, self._chance = park, chance
        self._board = Tilts(park)
        self._squares = sorted(park.connected_to([park.start]))
        self._found: dict[Layout, Puzzle] = {}
        self._good: dict[Kind, list[Puzzle]] = {kind: [] for kind in PLAN}

    def run(self) -> tuple[Puzzle, ...]:
        for _round in range(MOST_ROUNDS):
            lacking = sorted({kind[1] for kind, count in PLAN.items() if len(self._good[kind]) < count})
            for detectives in islice(cycle(lacking), TRIES_A_ROUND):
                layout = tuple(cell_of(pick(self._chance, self._squares)) for _one in range(detectives + 1))
                if len(set(layout)) == len(layout) and (puzzle := self._try(layout, MOST_TILTS)):
                    self._keep_if_good(puzzle)
        return self._chosen()

    def _try(self, layout: Layout, most_tilts: int) -> Puzzle | None:
        puzzle = None if layout in self._found else puzzle_at(self.park, self._board, layout, most_tilts)
        if puzzle:
            self._found[layout] = puzzle
        return puzzle

    def _keep_if_good(self, puzzle: Puzzle) -> None:
        """A good one has one solution, which is new in its kind and works only because Blue is there."""
        tilts, detectives, _positions = puzzle.difficulty
        alike = self._good.get((tilts, detectives))
        if alike is None or puzzle.solutions > 1 or any(other.solution == puzzle.solution for other in alike):
            return
        without_blue = replace(puzzle, layout=puzzle.layout[:2])
        if detectives == 1 or without_blue.judge(puzzle.solution) is not Verdict.SOLVED:
            alike.append(puzzle)

    def _chosen(self) -> tuple[Puzzle, ...]:
        """Where the park lacks good ones, the nearest in kind stand in. A tiny park repeats some."""
        chosen = {one.layout: one for kind, count in PLAN.items() for one in self._good[kind][:count]}
        if len(self._found) < LENGTH:
            self._try_near_pairs()
        missing = Counter(PLAN) - Counter(one.difficulty[:2] for one in chosen.values())
        for kind, count in sorted(missing.items(), reverse=True):
            spare = (one for one in self._found.values() if one.layout not in chosen)
            chosen |= {one.layout: one for one in _nearest(kind, count, spare)}
        return tuple(sorted(islice(cycle(chosen.values()), LENGTH), key=lambda puzzle: puzzle.difficulty))

    def _try_near_pairs(self) -> None:
        """Every legal park has a catch in one tilt from two squares apart, so the path is never empty."""
        for crook, red in permutations(self._squares, 2):
            if crook.distance(red) == 2:
                self._try((cell_of(crook), cell_of(red)), 1)


def _nearest(kind: Kind, count: int, puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    def distance(puzzle: Puzzle) -> tuple[int, int, int]:
        tilts, detectives, _positions = puzzle.difficulty
        return abs(tilts - kind[0]), abs(detectives - kind[1]), puzzle.solutions

    return nsmallest(count, puzzles, key=distance)
