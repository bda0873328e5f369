"""Drawing a park and its counters, turned to match the real board."""

import math
from collections.abc import Mapping

from companion.games.highly_suspect.rules.counters import CROOK, Counter, colour_of, slide
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.screens.ground import lawn_picture
from companion.games.highly_suspect.session.view import BoardView
from companion.grid import Side, Square
from companion.language import Wording, pgettext
from companion.ui import theme
from companion.ui.artwork import artwork, badge, document
from companion.ui.board_layout import RIM, BoardLayout
from companion.ui.box import Box
from companion.ui.page import Page, Point

LIT_SQUARE = "#fff6c2"
STAR, RING = artwork("star", theme.GOLD), artwork("ring", theme.WRONG)


def counter_picture(counter: Counter, wording: Wording) -> str:
    return artwork("crook") if counter is CROOK else badge(colour_of(counter, wording), "detective")


def draw_lawn(page: Page, layout: BoardLayout, park: Park) -> None:
    page.panel(layout.box, theme.WOOD, radius=min(2 * layout.rim, max(theme.RADIUS, layout.rim / 2)))
    if layout.rim > RIM:
        page.panel(layout.lawn.inset(-3), theme.DARK_WOOD, radius=4)
    page.svg(layout.lawn, lawn_picture(park, layout.turn))


def draw_park(page: Page, box: Box, park: Park, turn: int) -> BoardLayout:
    layout = BoardLayout(box, park.columns, park.rows, turn)
    draw_lawn(page, layout, park)
    if layout.rim == RIM:
        labels = [(Square(column, 0), Side.SOUTH, chr(ord("a") + column)) for column in range(park.columns)]
        labels += [(Square(0, row), Side.WEST, str(row + 1)) for row in range(park.rows)]
        for square, side, label in labels:
            page.text(
                layout.on_rim(square, side, 30).centred(24, 20),
                label,
                theme.SMALL,
                colour=theme.PAPER,
                align="centre",
            )
        north = layout.on_rim(Square(park.columns // 2, park.rows - 1), Side.NORTH, RIM)
        page.text(
            north,
            pgettext("north, on the compass", "N"),
            theme.SMALL,
            colour=theme.GOLD,
            bold=True,
            align="centre",
        )
    return layout


def draw_board(
    page: Page, box: Box, board: BoardView, turn: int, faces: Mapping[Counter, str] | None = None
) -> None:
    """Draws a board to look at, with coordinates. `sides.py` has the board to play on."""
    layout = draw_park(page, box, board.park, turn)
    draw_counters(page, layout, board, faces)
    if board.side:
        page.art(layout.middle_of(board.side), "pointer", theme.GOLD, turn=layout.angle(board.side))


def draw_counters(
    page: Page,
    layout: BoardLayout,
    board: BoardView,
    faces: Mapping[Counter, str] | None = None,
    selected: Counter | None = None,
) -> None:
    """Draws the marks on the squares too. `faces` has pictures to use for detectives."""
    # Where nearly every square is lit, the park must still show between them.
    margin = layout.pitch * 0.24 if 2 * len(board.lit) > len(board.park.squares) else 3
    for square in sorted(board.lit):
        page.panel(layout.cell(square).inset(margin), LIT_SQUARE, radius=8)
    _draw_tracks(page, layout, board)
    for square in sorted(board.suggested):
        page.svg(layout.cell(square).inset(layout.pitch * 0.1), STAR)
    if board.catchers:
        for counter in (CROOK, *board.catchers):
            cell = layout.cell(board.position[counter]).inset(-layout.pitch * 0.25)
            page.svg(cell, artwork("burst", theme.GOLD), pops_as=(counter, board.position[counter]))
    if selected and selected in board.position:
        page.panel(layout.cell(board.position[selected]).inset(-4), theme.WHITE, radius=10)
    tour, slid = [board.position], [counter for counter, _start, _end in board.tracks if board.tip]
    for side in board.line:
        tour.append(slide(board.park, tour[-1], side))
    for counter, square in board.drawn.items():
        via = tuple(layout.cell(position[counter]).inset(-2) for position in tour[1:])
        picture = (faces or {}).get(counter) or counter_picture(counter, page.wording)
        page.svg(layout.cell(square).inset(-2), picture, slides_as=counter, via=via, bumps=counter in slid)
    for square in sorted(board.wrong):
        page.art(layout.cell(square).inset(-2), "ring", theme.WRONG)
    for start, end in board.carry:
        _draw_arrow(page, layout.cell(start).centre, layout.cell(end).centre, layout.pitch * 0.3)


def _draw_arrow(page: Page, start: Point, end: Point, clear: float) -> None:
    """It keeps `clear` of both points, so that it hides neither counter nor star."""
    length = round(math.dist(start, end) - 2 * clear + 6)
    outline = f'fill="{theme.WHITE}" stroke="{theme.INK}" stroke-width="2.5" stroke-linejoin="round"'
    shape = f'<path d="M2 9H{length - 14}V3L{length - 2} 13L{length - 14} 23V17H2Z" {outline}/>'
    middle = Box((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, 0, 0)
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    page.svg(middle.centred(length, 26), document(shape, length, 26), turn=angle)


def _draw_tracks(page: Page, layout: BoardLayout, board: BoardView) -> None:
    """Where each counter has slid from, so that a glance can check it."""
    for counter, start, end in board.tracks:
        (x0, y0), (x1, y1) = layout.cell(start).centre, layout.cell(end).centre
        colour = theme.INK if counter is CROOK else theme.paint(colour_of(counter, page.wording))
        line = Box(min(x0, x1), min(y0, y1), abs(x1 - x0), abs(y1 - y0))
        page.panel(line.inset(-5), theme.INK + "50")  # Or yellow would be lost on sand.
        page.panel(line.inset(-3.5), colour + "b0")
        page.panel(layout.cell(start).centred(14), colour)
