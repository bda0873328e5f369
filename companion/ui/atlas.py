"""One texture that holds a page's small pictures and its text, so that OpenGL can draw them in one call."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from kivy.core.image import ImageData
from kivy.graphics.texture import Texture

from companion.ui.bitmap import MARGIN, Bitmap
from companion.ui.svg import draw_svg

WIDTH, HEIGHT = 900, 700  # In units of the page.
LONGEST_SIDE = 2040  # In pixels. Every Pi can hold this.
LARGE_PICTURE = 200 * 200  # One of more pixels gets a texture to itself.
CROWDED = 0.75  # Of the height. The rest is room for the next page.


class Region(NamedTuple):
    """Where a bitmap lies, without its margin. The edges are shares of the texture."""

    texture: Any
    left: float
    top: float
    right: float
    bottom: float


@dataclass
class _Shelf:
    top: int
    height: int
    filled: int = 0


class Atlas:
    """Bitmaps stand side by side on shelves. One that finds no room gets a texture to itself."""

    def __init__(self, scale: float) -> None:
        self._width, self._height = (min(round(side * scale), LONGEST_SIDE) for side in (WIDTH, HEIGHT))
        self._texture = Texture.create(size=(self._width, self._height))
        self._regions: dict[Bitmap, Region] = {}
        self._shelves: list[_Shelf] = []
        self._used = 0

    @property
    def is_crowded(self) -> bool:
        return self._used > CROWDED * self._height

    def clear(self) -> None:
        """No earlier region may be drawn after this."""
        self._regions, self._shelves, self._used = {}, [], 0

    def picture(self, source: str, width: int, height: int) -> Region:
        width, height = max(width, 1), max(height, 1)
        if width * height > LARGE_PICTURE:
            return _large_picture(source, width, height)
        return self.region(_small_picture(source, width, height))

    def region(self, bitmap: Bitmap) -> Region:
        if bitmap not in self._regions:
            self._regions[bitmap] = self._add(bitmap)
        return self._regions[bitmap]

    def _add(self, bitmap: Bitmap) -> Region:
        shelf = self._shelf_for(bitmap)
        if shelf is None:
            return _by_itself(bitmap)
        x, size = shelf.filled, (bitmap.width, bitmap.height)
        shelf.filled += bitmap.width
        self._texture.blit_buffer(bitmap.pixels, size=size, pos=(x, shelf.top), colorfmt="rgba")
        return _region(self._texture, x, shelf.top, bitmap)

    def _shelf_for(self, bitmap: Bitmap) -> _Shelf | None:
        for shelf in self._shelves:
            if (
                0.7 * shelf.height <= bitmap.height <= shelf.height
                and shelf.filled + bitmap.width <= self._width
            ):
                return shelf
        if self._used + bitmap.height > self._height or bitmap.width > self._width:
            return None
        self._shelves.append(shelf := _Shelf(self._used, bitmap.height))
        self._used += shelf.height
        return shelf


_small_picture = lru_cache(maxsize=192)(draw_svg)


@lru_cache(maxsize=6)
def _large_picture(source: str, width: int, height: int) -> Region:
    return _by_itself(draw_svg(source, width, height))


def _by_itself(bitmap: Bitmap) -> Region:
    texture = Texture.create_from_data(ImageData(bitmap.width, bitmap.height, "rgba", bitmap.pixels))
    return _region(texture, 0, 0, bitmap)


def _region(texture: Any, x: int, y: int, bitmap: Bitmap) -> Region:
    width, height = texture.size
    right, bottom = x + bitmap.width - MARGIN, y + bitmap.height - MARGIN
    return Region(texture, (x + MARGIN) / width, (y + MARGIN) / height, right / width, bottom / height)
