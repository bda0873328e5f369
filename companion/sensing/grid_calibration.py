"""What must be known about one sensor grid before its frames can be read."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from companion.frozen import Frozen
from companion.grid import Square
from companion.sensing.frames import FULL_SCALE, Frame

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
        return {
            "version": VERSION,
            "columns": self.columns,
            "rows": self.rows,
            "crook_polarity": self.crook_polarity,
            "turned": self.turned,
            "mirrored": self.mirrored,
            "dead": [str(square) for square in sorted(self.dead)],
            "zeros": list(self.zeros),
        }

    @classmethod
    def from_dict(cls, stored: object) -> "GridCalibration":
        if not isinstance(stored, Mapping):
            raise ValueError("a grid calibration must be a table of named values")
        if stored.get("version") != VERSION:
            raise ValueError(f"grid calibration version {stored.get('version')!r} is not known to this app")
        sides = range(1, LONGEST_SIDE + 1)
        columns = _one_of(stored, "columns", sides, f"1 to {LONGEST_SIDE}")
        rows = _one_of(stored, "rows", sides, f"1 to {LONGEST_SIDE}")
        polarity = _one_of(stored, "crook_polarity", range(-1, 2, 2), "1 or -1")
        turned = _one_of(stored, "turned", range(4), "0 to 3")
        mirrored, zeros, dead = stored.get("mirrored"), stored.get("zeros"), stored.get("dead")
        if not isinstance(mirrored, bool):
            raise ValueError("grid calibration: mirrored must be true or false")
        if not isinstance(zeros, list) or len(zeros) != columns * rows or not all(map(_is_level, zeros)):
            raise ValueError(f"grid calibration: zeros must be {columns * rows} numbers, 0 to {FULL_SCALE}")
        squares = {str(square): square for square in Layout(columns, rows).squares}
        if not isinstance(dead, list) or not all(isinstance(name, str) and name in squares for name in dead):
            raise ValueError("grid calibration: dead must be a list of squares on the board, such as c4")
        return cls(
            columns, rows, tuple(zeros), polarity, turned, mirrored, frozenset(map(squares.__getitem__, dead))
        )


def _one_of(stored: Mapping[str, object], key: str, allowed: range, in_words: str) -> int:
    value = stored.get(key)
    if isinstance(value, bool) or not isinstance(value, int | float) or value not in allowed:
        raise ValueError(f"grid calibration: {key} must be {in_words}, not {value!r}")
    return int(value)


def _is_level(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value <= FULL_SCALE
