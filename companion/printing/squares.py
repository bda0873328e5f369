"""One square of the park, from above for the players and from below for whoever wires it."""

from companion.games.highly_suspect.rules.park import Park
from companion.grid import Square
from companion.printing.pdf import BLACK, Colour, Page, Point

CHANNELS = 16  # on one multiplexer
SENSOR_MM = (4.1, 3.15)  # a flat TO-92

_WHITE: Colour = (1, 1, 1)
_GREY: Colour = (0.45, 0.45, 0.45)
_LAWNS: tuple[Colour, Colour] = ((0.87, 0.94, 0.79), (0.98, 0.97, 0.89))
_HEDGE: Colour = (0.24, 0.55, 0.31)
_BLOSSOM: Colour = (0.98, 0.78, 0.25)
_MULTIPLEXER_TINTS: tuple[Colour, Colour] = ((0.89, 0.93, 0.99), _WHITE)
_HAT = ((-5, -3), (5, -3), (5, -1.6), (3, -1.6), (2.4, 3.4), (0, 2.6), (-2.4, 3.4), (-3, -1.6), (-5, -1.6))
_PETALS = ((0, 1), (0.95, 0.31), (0.59, -0.81), (-0.59, -0.81), (-0.95, 0.31))


def draw_lawn(page: Page, park: Park, square: Square, centre: Point, pitch: float) -> None:
    x, y = centre
    raised = square in park.raised
    page.box(centre, (pitch, pitch), _HEDGE if raised else _LAWNS[sum(square) % 2])
    if raised:
        for across, up in _PETALS:
            page.disc((x + across * pitch * 0.13, y + up * pitch * 0.13), pitch * 0.085, _WHITE)
        page.disc(centre, pitch * 0.075, _BLOSSOM)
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
