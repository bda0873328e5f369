"""One texture that holds a page's small pictures and its text, so that OpenGL can draw them in one call."""

from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from kivy.core.image import ImageData
from kivy.graphics.texture import Texture

from companion.ui import theme
from companion.ui.bitmap import MARGIN, Bitmap
from companion.ui.svg import draw_svg

WIDTH, HEIGHT = 860, 640  # In units of the page.
LONGEST_SIDE = 2040  # In pixels. Every Pi can hold this.
LARGE_PICTURE = 140 * 140  # One of more pixels gets a texture to itself.
PAGES_OF_LARGE_PICTURES = 2.5  # The area of those that are kept.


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
        self.texture = Texture.create(size=(self._width, self._height))
        self._large: dict[tuple[str, int, int], Region] = {}  # From the one that was used longest ago.
        self._most_large_pixels = PAGES_OF_LARGE_PICTURES * theme.WIDTH * theme.HEIGHT * scale**2
        self.clear()

    def clear(self) -> None:
        """No earlier region may be drawn after this."""
        self._regions: dict[Bitmap, Region] = {}
        self._shelves: list[_Shelf] = []
        self._used, self.has_overflowed = 0, False

    def picture(self, source: str, width: int, height: int) -> Region:
        key = source, max(width, 1), max(height, 1)
        if width * height <= LARGE_PICTURE:
            return self.region(_small_picture(*key))
        self._large[key] = region = self._large.pop(key, None) or _by_itself(draw_svg(*key))
        while sum(across * down for _source, across, down in self._large) > self._most_large_pixels:
            del self._large[next(iter(self._large))]
        return region

    def region(self, bitmap: Bitmap) -> Region:
        if bitmap not in self._regions:
            self._regions[bitmap] = self._add(bitmap)
        return self._regions[bitmap]

    def _add(self, bitmap: Bitmap) -> Region:
        shelf = self._shelf_for(bitmap)
        if shelf is None:
            self.has_overflowed |= bitmap.width <= self._width
            return _by_itself(bitmap)
        x, size = shelf.filled, (bitmap.width, bitmap.height)
        shelf.filled += bitmap.width
        self.texture.blit_buffer(bitmap.pixels, size=size, pos=(x, shelf.top), colorfmt="rgba")
        return _region(self.texture, x, shelf.top, bitmap)

    def _shelf_for(self, bitmap: Bitmap) -> _Shelf | None:
        """The lowest that has room. A new one if that would waste much, and there is height left."""
        height, most_filled = bitmap.height, self._width - bitmap.width
        roomy = (shelf for shelf in self._shelves if shelf.height >= height and shelf.filled <= most_filled)
        shelf = min(roomy, key=attrgetter("height"), default=None)
        is_snug = shelf is not None and height >= 0.7 * shelf.height
        if not is_snug and most_filled >= 0 and self._used + height <= self._height:
            self._shelves.append(shelf := _Shelf(self._used, height))
            self._used += height
        return shelf


_small_picture = lru_cache(maxsize=192)(draw_svg)


def _by_itself(bitmap: Bitmap) -> Region:
    if bitmap.width.bit_count() == 1 or bitmap.height.bit_count() == 1:
        # For a side that is a power of two, software OpenGL would stop for 40 ms to compile the shader anew.
        texture = Texture.create(size=(bitmap.width | 1, bitmap.height | 1))
        texture.blit_buffer(bitmap.pixels, size=(bitmap.width, bitmap.height), colorfmt="rgba")
    else:
        texture = Texture.create_from_data(ImageData(bitmap.width, bitmap.height, "rgba", bitmap.pixels))
    return _region(texture, 0, 0, bitmap)


def _region(texture: Any, x: int, y: int, bitmap: Bitmap) -> Region:
    width, height = texture.size
    right, bottom = x + bitmap.width - MARGIN, y + bitmap.height - MARGIN
    return Region(texture, (x + MARGIN) / width, (y + MARGIN) / height, right / width, bottom / height)
