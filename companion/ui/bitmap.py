"""Pixels that have been drawn, and have not yet been handed to OpenGL."""

from dataclasses import dataclass

MARGIN = 1  # Clear pixels on each side, so that a turned or stretched picture picks up no neighbour.


@dataclass(frozen=True, eq=False)
class Bitmap:
    """RGBA from the top, with its margin. Colours are multiplied by their alpha, which white need not be."""

    width: int
    height: int
    pixels: bytes | bytearray

    @property
    def inner_size(self) -> tuple[int, int]:
        return self.width - 2 * MARGIN, self.height - 2 * MARGIN
