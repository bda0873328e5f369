"""What must be known about one sensor grid before its frames can be read."""

from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from msgspec.structs import asdict

from companion.frozen import Frozen
from companion.grid import Square
from companion.sensing.frames import FULL_SCALE, Frame
from companion.stored import between, versioned

VERSION = 1
LONGEST_SIDE = 26  # Columns are named by letters.


class Layout(NamedTuple):
    """How the wiring lies under the board: mirrored east to west first, then turned clockwise."""

    columns: int  # Of the board.
    rows: int
    turned: int = 0  # Quarter turns.
    mirrored: bool = False

    @property
    def wired_size(self) -> tuple[int, int]:
        """Columns and rows as the firmware counts them."""
        return (self.rows, self.columns) if self.turned % 2 else (self.columns, self.rows)

    @property
    def squares(self) -> tuple[Square, ...]:
        """The square above each sensor."""
        return _squares(self)


@cache
def _squares(layout: Layout) -> tuple[Square, ...]:
    width, height = layout.wired_size
    cells = [(width - 1 - x if layout.mirrored else x, y) for y in range(height) for x in range(width)]
    for _quarter in range(layout.turned):
        cells = [(y, width - 1 - x) for x, y in cells]
        width, height = height, width
    return tuple(Square(*cell) for cell in cells)


class GridCalibration(Frozen):
    columns: int  # Of the board.
    rows: int
    zeros: tuple[float, ...]  # By sensor, in the order of a frame.
    crook_polarity: int = 1  # 1 if the crook raises a sensor's value, else -1.
    turned: int = 0
    mirrored: bool = False
    dead: frozenset[Square] = frozenset()

    @property
    def layout(self) -> Layout:
        return Layout(self.columns, self.rows, self.turned, self.mirrored)

    def fits(self, frame: Frame) -> bool:
        return (frame.columns, frame.rows) == self.layout.wired_size

    def to_dict(self) -> dict[str, Any]:
        named = asdict(self) | {"dead": [str(square) for square in sorted(self.dead)]}
        return {"version": VERSION, **named} | {"zeros": list(self.zeros)}

    @classmethod
    def from_dict(cls, value: object) -> "GridCalibration":
        stored = versioned(value, _Stored, VERSION)
        squares = {str(square): square for square in Layout(stored.columns, stored.rows).squares}
        if len(stored.zeros) != len(squares):
            raise ValueError(f"zeros must be {len(squares)} numbers")
        if not squares.keys() >= set(stored.dead):
            raise ValueError("dead must be a list of squares on the board, such as c4")
        values: dict[str, Any] = {**asdict(stored), "dead": frozenset(squares[name] for name in stored.dead)}
        return cls(**values)


class _Stored(Frozen):
    columns: Annotated[int, between(1, LONGEST_SIDE)]
    rows: Annotated[int, between(1, LONGEST_SIDE)]
    crook_polarity: Literal[1, -1]
    turned: Annotated[int, between(0, 3)]
    mirrored: bool
    dead: list[str]
    zeros: tuple[Annotated[float, between(0, FULL_SCALE)], ...]
