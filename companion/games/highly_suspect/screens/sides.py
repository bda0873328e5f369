"""The board as it is drawn during play: an arrow on each edge, and a hand on the side to press."""

from collections.abc import Callable, Mapping

from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.screens.board import draw_counters, draw_lawn
from companion.games.highly_suspect.session.sentences import PUT_IT_DOWN
from companion.games.highly_suspect.session.view import BoardView
from companion.grid import SIDES, Side
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.board_layout import SMALLEST_SQUARE, BoardLayout
from companion.ui.box import Box
from companion.ui.page import Page, Point, Steady
from companion.ui.screen import Navigator

WIDE_RIM = 42
_KEY_LENGTH = 150
_UNWANTED_KEY = theme.ButtonStyle(theme.DARK_WOOD, theme.DARK_WOOD, "")
_REACH_INWARDS = 4  # A side takes taps a little beyond the rim, so that it is large enough for a finger.


def play_layout(box: Box, board: BoardView, turn: int, *, for_squares: bool = False) -> BoardLayout:
    """`for_squares`: squares are to be tapped, so the largest parks give up the room for their arrows."""
    layout = BoardLayout(box, board.park.columns, board.park.rows, turn, rims=(WIDE_RIM,))
    if layout.pitch < SMALLEST_SQUARE and (for_squares or board.lit):
        return BoardLayout(box, board.park.columns, board.park.rows, turn)
    return layout


def tilt_sender(app: Navigator) -> Callable[[Side], Callable[[], object]]:
    return lambda side: app.sender(Tilt(side))


def draw_play_board(
    page: Page,
    layout: BoardLayout,
    board: BoardView,
    *,
    on_swipe: Callable[[Point, Point], object],
    on_hand: Callable[[], object],
    on_tap: Callable[[Point, Point], object] = lambda _down, _up: None,
    only_lit: bool = False,
    tilting: bool = False,
    on_arrow: Callable[[Side], Callable[[], object]] | None = None,
    faces: Mapping[Counter, str] | None = None,
    selected: Counter | None = None,
) -> None:
    """The arrows stand out while `tilting`, and are buttons only with `on_arrow`: all, or `only_lit` ones.

    Where a sensor waits for the real board to be pressed, a tap on the lit side calls `on_hand`.
    """
    tilts, tipped = board.tip or (0, None)
    east, north = tipped.turned(layout.turn).step if tipped else (0, 0)
    with page.tipping(layout.box, (east, -north), tilts):
        draw_lawn(page, layout, board.park)
        for side in SIDES if layout.rim == WIDE_RIM else ():
            is_key = on_arrow is not None and (side is board.side or not only_lit)
            _draw_side(page, layout, board, side, tilting, is_key)
            if on_arrow and is_key:
                page.target(_reach(layout, side), side, on_arrow(side))
            elif side is board.side:
                page.target(_reach(layout, side), "lit side", Steady(on_hand))
        draw_counters(page, layout, board, faces, selected)
    has_sides = layout.rim == WIDE_RIM and (on_arrow or board.side)
    page.surface(
        layout.lawn.inset(_REACH_INWARDS) if has_sides else layout.box, "board", on_tap, layout.cell_at
    )
    page.swipes(layout.box, on_swipe)


def draw_carried(page: Page, layout: BoardLayout) -> None:
    """Says why tilts are ignored. It takes no taps, so the board below it can still be swiped."""
    card = layout.box.centred(220, 190)
    page.panel(card.inset(-4), theme.INK)
    page.panel(card, theme.WARNING)
    words, picture = card.inset(10).cut_bottom(44, gap=2)
    page.art(picture, "put-down")
    page.text(words, PUT_IT_DOWN, theme.LARGE, bold=True, align="centre")


def _along(layout: BoardLayout, side: Side, offset: float) -> Box:
    """A square piece of that side's rim, so far clockwise from its middle."""
    east, north = side.turned(layout.turn + 1).step
    return layout.edge(side).centred(layout.rim).moved(east * offset, -north * offset)


def _reach(layout: BoardLayout, side: Side) -> Box:
    """The whole side, but for the corners that it would share with its neighbours."""
    edge, (east, north) = layout.edge(side), side.turned(layout.turn).step
    length = max(edge.width, edge.height) - 2 * _REACH_INWARDS
    box = edge.centred(theme.TARGET, length) if east else edge.centred(length, theme.TARGET)
    return box.moved(-east, north)


def _draw_side(
    page: Page, layout: BoardLayout, board: BoardView, side: Side, tilting: bool, is_key: bool
) -> None:
    edge, angle, lit = layout.edge(side), layout.angle(side), side is board.side
    east, _north = side.turned(layout.turn).step
    wanted = lit or (tilting and board.side is None)
    if lit:
        page.panel(edge.inset(2), theme.GOLD)
        hand = _along(layout, side, -_KEY_LENGTH / 2 - 26).inset(-3)
        page.art(hand, "hand", theme.WHITE, turn=angle + 90)
    ink = theme.INK if lit else theme.WHITE if wanted else theme.DARK_WOOD
    if is_key:
        depth = layout.rim - 6
        key = edge.centred(depth, _KEY_LENGTH) if east else edge.centred(_KEY_LENGTH, depth)
        style = theme.PLAIN if lit else theme.PRIMARY if wanted else _UNWANTED_KEY
        page.panel(key, style.edge)
        page.panel(key._replace(height=key.height - 3), style.face)
        ink = ink if wanted else theme.SHADE
    page.art(edge.centred(26), "arrow", ink, turn=angle)
    if side in board.risky:
        mark = _along(layout, side, _KEY_LENGTH / 2 + 22).centred(32)
        page.panel(mark, theme.WRONG, radius=16)
        page.svg(mark.inset(7), artwork("cross", theme.WHITE))
