"""Rectangles, and cutting them up. y runs down from the top."""

from typing import NamedTuple

from companion.ui.theme import GAP


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: "Box", by: float = 0.5) -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return across > by and down > by

    def inset(self, sideways: float, upright: float | None = None) -> "Box":
        upright = sideways if upright is None else upright
        return Box(self.x + sideways, self.y + upright, self.width - 2 * sideways, self.height - 2 * upright)

    def moved(self, right: float = 0, down: float = 0) -> "Box":
        return Box(self.x + right, self.y + down, self.width, self.height)

    def centred(self, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def square(self) -> "Box":
        return self.centred(min(self.width, self.height))

    # Each cut returns the strip and the rest.

    def cut_top(self, height: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, width, whole = self
        return Box(x, y, width, height), Box(x, y + height + gap, width, whole - height - gap)

    def cut_bottom(self, height: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = GAP) -> tuple["Box", "Box"]:
        x, y, whole, height = self
        return Box(x, y, width, height), Box(x + width + gap, y, whole - width - gap, height)

    def cut_right(self, width: float, gap: float = GAP) -> tuple["Box", "Box"]:
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = GAP) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]

    def rows(self, count: int, gap: float = GAP) -> list["Box"]:
        height = (self.height - gap * (count - 1)) / max(count, 1)
        return [Box(self.x, self.y + index * (height + gap), self.width, height) for index in range(count)]

    def grid(self, columns: int, rows: int, gap: float = GAP) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]
