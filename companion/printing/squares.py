"""One square of the park, from above for the players and from below for whoever wires it."""

from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.screens.ground import PAINTS
from companion.grid import Square
from companion.printing.pdf import BLACK, Colour, Page, Point
from companion.ui.theme import rgba

CHANNELS = 16  # on one multiplexer
SENSOR_MM = (4.1, 3.15)  # a flat TO-92

_WHITE: Colour = (1, 1, 1)
_GREY: Colour = (0.45, 0.45, 0.45)
_MULTIPLEXER_TINTS: tuple[Colour, Colour] = ((0.89, 0.93, 0.99), _WHITE)
_HAT = ((-5, -3), (5, -3), (5, -1.6), (3, -1.6), (2.4, 3.4), (0, 2.6), (-2.4, 3.4), (-3, -1.6), (-5, -1.6))


def _printed(colour: str, strength: float, base: float) -> Colour:
    """A colour of the screen, mixed with white (`base` 1) or black (0)."""
    red, green, blue = (part * strength + base * (1 - strength) for part in rgba(colour)[:3])
    return red, green, blue


def draw_lawn(page: Page, park: Park, square: Square, centre: Point, pitch: float) -> None:
    x, y = centre
    raised, paint = square in park.raised, PAINTS[park.scenery.ground]
    flat = _printed(paint.dark, 0.15 if sum(square) % 2 else 0.5, base=1)  # Pale, to save ink.
    page.box(centre, (pitch, pitch), _printed(paint.block, 0.8, base=0) if raised else flat)
    if raised:
        page.label(centre, park.scenery.picture_on(square), pitch * 0.15, _WHITE)
    elif square == park.start:
        page.disc(centre, pitch * 0.34, _GREY)
        page.disc(centre, pitch * 0.32, _WHITE)
        page.shape([(x + across * pitch / 22, y + up * pitch / 22) for across, up in _HAT], BLACK)
    ink = _WHITE if raised else _GREY
    page.label((x - pitch * 0.35, y - pitch * 0.4), str(square), pitch * 0.11, ink)
    if compass := _compass(park, square):
        page.label((x + pitch * 0.34, y + pitch * 0.34), compass, pitch * 0.24, ink)


def draw_sensor(page: Page, park: Park, square: Square, centre: Point, pitch: float) -> None:
    x, y = centre
    multiplexer, channel = divmod(square.row * park.columns + square.column, CHANNELS)
    page.box(centre, (pitch, pitch), _MULTIPLEXER_TINTS[multiplexer % 2])
    page.line((x - pitch * 0.25, y), (x + pitch * 0.25, y), width=0.15)
    page.line((x, y - pitch * 0.2), (x, y + pitch * 0.2), width=0.15)
    page.box(centre, SENSOR_MM, BLACK)
    page.label((x, y + pitch * 0.33), str(square), pitch * 0.14, _GREY)
    page.label((x, y - pitch * 0.33), f"M{multiplexer} C{channel}", pitch * 0.15)


def _compass(park: Park, square: Square) -> str | None:
    """The middle square of each side carries that side's letter."""
    column, row = park.columns // 2, park.rows // 2
    return {
        Square(column, park.rows - 1): "N",
        Square(park.columns - 1, row): "E",
        Square(column, 0): "S",
        Square(0, row): "W",
    }.get(square)
