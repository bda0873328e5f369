"""Every colour, size and font of the screens. Sizes are pixels at 800 x 480 and scale from there."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from companion.colours import COLOURS

WIDTH, HEIGHT = 800, 480
SIDE_WIDTH = 400  # Of the simulated table beside the app.

FONT = Path(__file__).with_name("fonts") / "MPLUSRounded1c-Medium.ttf"
BOLD_FONT = FONT.with_name("MPLUSRounded1c-ExtraBold.ttf")
SMALL, BODY, LARGE, SENTENCE = 16, 18, 22, 28
LINE_HEIGHT = 1.15

TARGET = 48
GAP = 8
RADIUS = 12
BANNER = 68

PAPER = "#f7edd8"
CARD = "#fffaf0"
SHADE = "#e6d6b5"
INK = "#2a2847"
SOFT_INK = "#6a6480"
NIGHT = "#33305c"
WHITE = "#ffffff"
GOLD = "#f7c32e"
TEAL = "#0f7f78"
WARNING = "#ffd98a"
WRONG = "#d1263b"
GOOD = "#1c8442"

GRASS, LIGHT_GRASS = "#a9d17e", "#b8dc90"
WOOD, DARK_WOOD = "#8a5a35", "#6f4526"
DUSK, DARK_GOLD = "#4d4a7d", "#c8930f"

# Colour never stands alone: each has a shape too.
SHAPES = {
    "red": "circle", "blue": "square", "green": "hexagon", "yellow": "diamond",
    "purple": "shield", "orange": "triangle", "pink": "flower", "white": "drop",
}  # fmt: skip


class ButtonStyle(NamedTuple):
    face: str
    edge: str
    ink: str


PLAIN = ButtonStyle(CARD, "#d3bf98", INK)
PRIMARY = ButtonStyle(TEAL, "#0a5a55", WHITE)
CHOSEN = ButtonStyle(NIGHT, "#1f1d3d", WHITE)
CAUTION = ButtonStyle(WARNING, "#d9a94a", INK)
DISABLED = ButtonStyle("#eee2c8", "#eee2c8", "#aaa08f")
YES = ButtonStyle(GOOD, "#125c2d", WHITE)
NO = ButtonStyle(WRONG, "#961828", WHITE)
FADED = ButtonStyle("#f0e5cd", "#f0e5cd", "#8c8272")
SUSPECT_STYLES = {
    "crow": ButtonStyle("#cdc6f2", "#9387d1", INK),
    "dog": ButtonStyle("#f8cf9a", "#d19a52", INK),
    "goose": ButtonStyle("#b5e0f7", "#6badd1", INK),
    "rat": ButtonStyle("#f9c3d3", "#d685a0", INK),
    "toad": ButtonStyle("#c2e59a", "#82b553", INK),
}


def paint(colour: str | None) -> str:
    """The screen colour of a player's colour, such as "red"."""
    return COLOURS[colour].screen if colour else NIGHT


@cache
def rgba(colour: str) -> tuple[float, float, float, float]:
    red, green, blue, alpha = (channel / 255 for channel in bytes.fromhex(colour[1:].ljust(8, "f")))
    return red, green, blue, alpha


def ink_on(colour: str) -> str:
    red, green, blue, _alpha = rgba(colour)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 0.56 else WHITE
