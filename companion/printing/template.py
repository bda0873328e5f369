"""The board and the sensor sheet, spread over pages. Seams run between squares, never across one."""

from collections.abc import Callable, Iterator
from itertools import pairwise, product
from math import ceil

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.park import Park
from companion.grid import Square
from companion.printing.pdf import Colour, Page, Point
from companion.printing.squares import draw_lawn, draw_sensor

PAPERS: dict[str, Point] = {
    "a4": (210, 297),
    "a3": (297, 420),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
}
SMALLEST_PITCH, LARGEST_PITCH = 15, 60
RULER_MM = 150

_SIDE_MARGIN, _HEAD, _FOOT = 13, 33, 33
_GRID_LINE: Colour = (0.6, 0.66, 0.56)
_SEAM_MARK: Colour = (0.35, 0.35, 0.35)


class Sheet(Frozen):
    title: str
    hint: str
    draw_square: Callable[[Page, Park, Square, Point, float], None]
    mirrored: bool


class Piece(Frozen):
    """The part of a sheet on one page, counted in squares from the sheet's top left."""

    across: range
    down: range


SHEETS = (
    Sheet(
        "Board", "Glue a block on each dark square. The crook starts on the hat.", draw_lawn, mirrored=False
    ),
    Sheet(
        "Sensors, seen from BELOW",
        "One sensor on each black mark, marked face to the board. M is its multiplexer, C its channel.",
        draw_sensor,
        mirrored=True,
    ),
)


def template_pages(park: Park, pitch: float, paper: Point) -> Iterator[Page]:
    acrosses = _share(park.columns, int((paper[0] - 2 * _SIDE_MARGIN) / pitch))
    downs = _share(park.rows, int((paper[1] - _HEAD - _FOOT) / pitch))
    pieces = [Piece(across, down) for down in downs for across in acrosses]
    for sheet, piece in product(SHEETS, pieces):
        page = Page(paper)
        _draw_heading(page, sheet, pieces, piece, pitch)
        _draw_piece(page, sheet, park, piece, pitch)
        _draw_ruler(page)
        yield page


def _share(squares: int, most: int) -> list[range]:
    """As few runs as will do, of about equal length."""
    runs = ceil(squares / most)
    return [range(*ends) for ends in pairwise(ceil(squares * run / runs) for run in range(runs + 1))]


def _draw_heading(page: Page, sheet: Sheet, pieces: list[Piece], piece: Piece, pitch: float) -> None:
    right, top = page.size[0] - _SIDE_MARGIN, page.size[1] - 10
    page.text((_SIDE_MARGIN, top - 4), f"{sheet.title}: piece {pieces.index(piece) + 1} of {len(pieces)}", 5)
    page.text((_SIDE_MARGIN, top - 9.5), sheet.hint, 3.2)
    joining = " Butt the pieces together so that the half diamonds meet." if len(pieces) > 1 else ""
    size = f"{len(piece.across) * pitch:g} x {len(piece.down) * pitch:g} mm"
    page.text((_SIDE_MARGIN, top - 14), f"Cut along the corner marks to {size}.{joining}", 3.2)
    # A small map of where this piece belongs.
    last = pieces[-1]
    scale = 11 / max(last.across.stop, last.down.stop)
    for other in pieces:
        x = right - (last.across.stop - (other.across.start + other.across.stop) / 2) * scale
        y = top - (other.down.start + other.down.stop) / 2 * scale
        shade = 0.2 if other == piece else 0.82
        page.box(
            (x, y), (len(other.across) * scale - 0.3, len(other.down) * scale - 0.3), (shade, shade, shade)
        )


def _draw_piece(page: Page, sheet: Sheet, park: Park, piece: Piece, pitch: float) -> None:
    width, height = len(piece.across) * pitch, len(piece.down) * pitch
    left, top = (page.size[0] - width) / 2, page.size[1] - _HEAD
    right, bottom = left + width, top - height
    xs = [left + step * pitch for step in range(len(piece.across) + 1)]
    ys = [top - step * pitch for step in range(len(piece.down) + 1)]

    for (x, across), (y, down) in product(
        zip(xs, piece.across, strict=False), zip(ys, piece.down, strict=False)
    ):
        square = Square(park.columns - 1 - across if sheet.mirrored else across, park.rows - 1 - down)
        sheet.draw_square(page, park, square, (x + pitch / 2, y - pitch / 2), pitch)
    for x in xs:
        page.line((x, top), (x, bottom), colour=_GRID_LINE)
    for y in ys:
        page.line((left, y), (right, y), colour=_GRID_LINE)

    for (x, out), (y, up) in product(((left, -1), (right, 1)), ((bottom, -1), (top, 1))):
        page.line((x + out, y), (x + 6 * out, y))
        page.line((x, y + up), (x, y + 6 * up))

    # Half a diamond at the first and last square of each seam; the next piece has the other half.
    half = pitch / 16
    for x, inwards, seam in (
        (left, half, piece.across.start > 0),
        (right, -half, piece.across.stop < park.columns),
    ):
        for y in (top - pitch / 2, bottom + pitch / 2) if seam else ():
            page.shape([(x, y - half), (x + inwards, y), (x, y + half)], _SEAM_MARK)
    for y, inwards, seam in ((top, -half, piece.down.start > 0), (bottom, half, piece.down.stop < park.rows)):
        for x in (left + pitch / 2, right - pitch / 2) if seam else ():
            page.shape([(x - half, y), (x, y + inwards), (x + half, y)], _SEAM_MARK)


def _draw_ruler(page: Page) -> None:
    left, base = (page.size[0] - RULER_MM) / 2, 17
    for mm in range(RULER_MM + 1):
        length = 4 if mm % 10 == 0 else 3 if mm % 5 == 0 else 1.8
        page.line((left + mm, base), (left + mm, base + length), width=0.15)
        if mm % 10 == 0:
            page.label((left + mm, base + 6), str(mm), 2.8)
    page.line((left, base), (left + RULER_MM, base))
    advice = f'This ruler must measure {RULER_MM} mm. If not, print again at 100 % ("actual size").'
    page.text((left, base - 5), advice, 3.2)
