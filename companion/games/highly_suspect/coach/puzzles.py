"""Puzzles on any park: "catch him with Red in three tilts"."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from companion.frozen import Frozen
from companion.games.highly_suspect.coach.board import Layout, Tilts, catchers, cell_of, square_of
from companion.games.highly_suspect.rules.counters import CROOK, Counter, Position, next_to_crook, slide
from companion.games.highly_suspect.rules.park import Park
from companion.grid import SIDES, Side

# Red must catch him. Blue must not, but is there to be bumped into.
SOLVER = Counter.RED
COUNTERS = (CROOK, SOLVER, Counter.BLUE)
_SOLVER_ALONE = (COUNTERS.index(SOLVER),)

Line = tuple[Side, ...]


class Verdict(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    FAILED = "failed"


class Difficulty(NamedTuple):
    """Compared field by field."""

    tilts: int
    detectives: int
    positions: int  # That fewer tilts lead to, and so may have to be thought through.


class Puzzle(Frozen):
    park: Park
    layout: Layout
    solution: Line  # None is shorter.
    solutions: int  # How many are as short.
    difficulty: Difficulty

    @property
    def position(self) -> Position:
        return dict(zip(COUNTERS, map(square_of, self.layout), strict=False))

    def position_after(self, sides: Sequence[Side]) -> Position:
        position = self.position
        for side in sides:
            position = slide(self.park, position, side)
        return position

    def judge(self, sides: Sequence[Side]) -> Verdict:
        """Open until somebody catches him or the tilts are used up, so a wrong start gives nothing away."""
        for count in range(1, min(len(sides), len(self.solution)) + 1):
            if caught := next_to_crook(self.position_after(sides[:count])):
                return Verdict.SOLVED if caught == [SOLVER] else Verdict.FAILED
        return Verdict.OPEN if len(sides) < len(self.solution) else Verdict.FAILED

    def next_side(self, sides: Sequence[Side]) -> Side | None:
        """How to go on after these tilts, or None if they have spoilt it."""
        if self.judge(sides) is not Verdict.OPEN:
            return None
        layout = tuple(map(cell_of, self.position_after(sides).values()))
        rest = puzzle_at(self.park, Tilts(self.park), layout, len(self.solution) - len(sides))
        return rest.solution[0] if rest else None


def puzzle_at(park: Park, board: Tilts, layout: Layout, most_tilts: int) -> Puzzle | None:
    """The puzzle that starts with this layout, unless Red needs more tilts or he is caught already."""
    if catchers(layout):
        return None
    seen, latest = {layout}, {layout: _Ways((), 1)}
    for tilts in range(1, most_tilts + 1):
        reached: dict[Layout, _Ways] = {}
        for after, ways in _one_tilt_on(board, latest):
            if after not in seen:
                known = reached.get(after)
                reached[after] = _Ways(known.first, known.number + ways.number) if known else ways
        if solved := [ways for after, ways in reached.items() if catchers(after) == _SOLVER_ALONE]:
            difficulty = Difficulty(tilts, len(layout) - 1, len(seen))
            return Puzzle(park, layout, solved[0].first, sum(ways.number for ways in solved), difficulty)
        latest = {after: ways for after, ways in reached.items() if not catchers(after)}
        seen.update(latest)
    return None


class _Ways(NamedTuple):
    """The shortest lines to one layout."""

    first: Line
    number: int


def _one_tilt_on(board: Tilts, layouts: dict[Layout, _Ways]) -> Iterator[tuple[Layout, _Ways]]:
    for layout, (line, number) in layouts.items():
        for side, after in zip(SIDES, board[layout], strict=True):
            yield after, _Ways((*line, side), number)
