"""Where the squares and edges of a board lie on the page, turned to match the real one."""

import math
from collections.abc import Iterable, Sequence

from companion.grid import SIDES, Side, Square
from companion.ui.box import Box
from companion.ui.page import SWIPE, Point

RIM, THIN_RIM = 20, 4
SMALLEST_SQUARE = 36


class BoardLayout:
    def __init__(
        self, box: Box, columns: int, rows: int, turn: int, rims: Sequence[int] = (RIM, THIN_RIM)
    ) -> None:
        """It takes the first of the `rims` that leaves squares large enough to tap."""
        self._columns, self._rows, self.turn = columns, rows, turn
        self.across, self.down = (rows, columns) if turn % 2 else (columns, rows)
        for self.rim in rims:
            self.pitch = int(
                min((box.width - 2 * self.rim) / self.across, (box.height - 2 * self.rim) / self.down)
            )
            if self.pitch >= SMALLEST_SQUARE:
                break
        self.lawn = box.centred(self.pitch * self.across, self.pitch * self.down)
        self.box = self.lawn.inset(-self.rim)

    def place_of(self, square: Square) -> tuple[int, int]:
        x, y, width, height = square.column, self._rows - 1 - square.row, self._columns, self._rows
        for _quarter in range(self.turn):
            x, y, width, height = height - 1 - y, x, height, width
        return x, y

    def cell(self, square: Square) -> Box:
        x, y = self.place_of(square)
        return Box(self.lawn.x + x * self.pitch, self.lawn.y + y * self.pitch, self.pitch, self.pitch)

    def nearest(self, point: Point, squares: Iterable[Square], within: float = 1.0) -> Square | None:
        """`within` is in squares."""
        square = min(squares, key=lambda square: math.dist(point, self.cell(square).centre), default=None)
        return (
            square if square and math.dist(point, self.cell(square).centre) <= within * self.pitch else None
        )

    def cell_at(self, point: Point) -> Box | None:
        x, y = ((point[axis] - self.lawn[axis]) // self.pitch * self.pitch for axis in (0, 1))
        return (
            Box(self.lawn.x + x, self.lawn.y + y, self.pitch, self.pitch) if self.lawn.holds(*point) else None
        )

    def angle(self, side: Side) -> int:
        """Degrees clockwise from the top of the screen."""
        return 90 * SIDES.index(side.turned(self.turn))

    def swiped(self, down: Point, up: Point) -> Side | None:
        right, upwards = up[0] - down[0], down[1] - up[1]
        if math.hypot(right, upwards) < SWIPE:
            return None
        return SIDES[round(math.atan2(right, upwards) / (math.pi / 2)) % 4].turned(-self.turn)

    def on_rim(self, square: Square, side: Side, length: float) -> Box:
        """The piece of rim beyond an edge square."""
        east, north = side.turned(self.turn).step
        reach = (self.pitch + self.rim) / 2
        size = (self.rim, length) if east else (length, self.rim)
        return self.cell(square).moved(east * reach, -north * reach).centred(*size)

    def edge(self, side: Side) -> Box:
        """The rim along one side, without its corners."""
        lawn, (east, north) = self.lawn, side.turned(self.turn).step
        strip = lawn.moved(east * (lawn.width + self.rim) / 2, -north * (lawn.height + self.rim) / 2)
        return strip.centred(self.rim, lawn.height) if east else strip.centred(lawn.width, self.rim)

    def middle_of(self, side: Side) -> Box:
        east, north = side.turned(self.turn).step
        return self.lawn.moved(
            east * (self.lawn.width / 2 - 14), -north * (self.lawn.height / 2 - 14)
        ).centred(36)
