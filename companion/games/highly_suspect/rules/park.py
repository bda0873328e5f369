"""The park: which squares are raised, where the crook starts, and how it looks."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.rules.scenery import Scenery
from companion.grid import SIDES, Square
from companion.language import Text, _
from companion.rules.common import IllegalAction

SMALLEST, LARGEST = 5, 11
MOST_DETECTIVES = 4


class Park(Frozen, dict=True):
    columns: int
    rows: int
    raised: frozenset[Square]
    start: Square
    scenery: Scenery = Scenery()

    @classmethod
    def empty(cls, columns: int, rows: int) -> "Park":
        return cls(columns, rows, frozenset(), Square(columns // 2, rows // 2))

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "Park":
        """Read rows such as `..X.C..X.`, north first."""
        for row in rows:
            check_row(row, len(rows[0]))
        if not SMALLEST <= len(rows) <= LARGEST:
            raise IllegalAction(f"a park has {SMALLEST} to {LARGEST} rows, not {len(rows)}")
        marks = {
            Square(column, len(rows) - 1 - index): mark
            for index, row in enumerate(rows)
            for column, mark in enumerate(row.upper())
        }
        starts = [square for square, mark in marks.items() if mark == "C"]
        if len(starts) != 1:
            raise IllegalAction(f"a park has one C for the crook's start, not {len(starts)}")
        raised = frozenset(square for square, mark in marks.items() if mark == "X")
        return cls(len(rows[0]), len(rows), raised, starts[0])

    def to_rows(self) -> list[str]:
        def mark(square: Square) -> str:
            return "C" if square == self.start else "X" if square in self.raised else "."

        return [
            "".join(mark(Square(column, row)) for column in range(self.columns))
            for row in reversed(range(self.rows))
        ]

    @cached_property
    def squares(self) -> tuple[Square, ...]:
        return tuple(Square(column, row) for row in range(self.rows) for column in range(self.columns))

    @cached_property
    def free(self) -> frozenset[Square]:
        return frozenset(self.squares) - self.raised

    @cached_property
    def starting_squares(self) -> frozenset[Square]:
        """Free edge squares, without the corners."""
        return frozenset(
            square
            for square in self.free
            if (square.column in (0, self.columns - 1)) != (square.row in (0, self.rows - 1))
        )

    def contains(self, square: Square) -> bool:
        return 0 <= square.column < self.columns and 0 <= square.row < self.rows

    def with_square(self, square: Square, *, raised: bool) -> "Park":
        squares = self.raised | {square} if raised else self.raised - {square}
        return replace(self, raised=squares, scenery=self.scenery.within(squares))

    def resized(self, columns: int, rows: int) -> "Park":
        """It grows and shrinks at its edges, so what stands around the crook stays around him."""
        empty = Park.empty(columns, rows)
        east, north = columns // 2 - self.columns // 2, rows // 2 - self.rows // 2

        def moved(square: Square) -> Square:
            return Square(square.column + east, square.row + north)

        start = moved(self.start) if empty.contains(moved(self.start)) else empty.start
        raised = frozenset(filter(empty.contains, map(moved, self.raised))) - {start}
        chosen = frozenset((moved(square), picture) for square, picture in self.scenery.chosen)
        return Park(columns, rows, raised, start).with_scenery(replace(self.scenery, chosen=chosen))

    def with_scenery(self, scenery: Scenery) -> "Park":
        """Pictures for squares that are not raised are left out."""
        return replace(self, scenery=scenery.within(self.raised))

    def wearing(self, scenery: Scenery) -> "Park":
        """For a scenery that was read from a file, where such a picture is a mistake."""
        if flat := {square for square, _picture in scenery.chosen} - self.raised:
            raise IllegalAction(f"{min(flat)} has a picture, but is no raised square")
        return self.with_scenery(scenery)

    @property
    def bare(self) -> "Park":
        """Without its scenery. Two parks play alike if these are equal."""
        return replace(self, scenery=Scenery())

    def connected_to(self, squares: Iterable[Square]) -> frozenset[Square]:
        """The free squares that a path over free squares leads to."""
        reached = set(squares)
        frontier = list(reached)
        while frontier:
            square = frontier.pop()
            for neighbour in map(square.towards, SIDES):
                if neighbour in self.free and neighbour not in reached:
                    reached.add(neighbour)
                    frontier.append(neighbour)
        return frozenset(reached)

    def flaw(self) -> Text | None:
        """Why no game could be played here, if that is so."""
        if self.start in self.raised:
            return _("The crook cannot start on a raised square.")
        starts = {square for square in self.starting_squares if square.distance(self.start) > 1}
        if len(starts) < MOST_DETECTIVES:
            return _("The detectives need four free edge squares to start on, corners aside.")
        if len(starts & self.connected_to([self.start])) < MOST_DETECTIVES:
            return _("The crook is walled in: four detectives must be able to reach him from the edge.")
        return None

    def in_the_way(self) -> frozenset[Square]:
        """The raised squares to blame for a flaw: they cut the crook off, or take a detective's start."""
        reached = self.connected_to([self.start])

        def raised_beside(squares: frozenset[Square]) -> frozenset[Square]:
            return self.raised & {square.towards(side) for square in squares for side in SIDES}

        walls, edge = raised_beside(reached), Park.empty(self.columns, self.rows).starting_squares
        return walls & (raised_beside(self.free - reached) | edge) or walls


def check_row(row: str, width: int) -> None:
    if strangers := set(row.upper()) - set(".XC"):
        raise IllegalAction(f"a row holds only '.', 'X' and 'C', not {min(strangers)!r}")
    if not SMALLEST <= len(row) <= LARGEST:
        raise IllegalAction(f"a row has {SMALLEST} to {LARGEST} squares, not {len(row)}")
    if len(row) != width:
        raise IllegalAction(f"this row has {len(row)} squares, but the first has {width}")
