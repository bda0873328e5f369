"""The live board, with what its reader may tap on it."""

from collections.abc import Iterator

from companion.games.highly_suspect.phone.blocks import Cell, Edge, Park, Piece, Spot, Tip, Track
from companion.games.highly_suspect.rules.actions import Place, Tilt
from companion.games.highly_suspect.rules.counters import CROOK, counter_name
from companion.games.highly_suspect.screens.board import RING, STAR
from companion.games.highly_suspect.screens.ground import lawn_picture
from companion.games.highly_suspect.screens.pictures import counter_of
from companion.games.highly_suspect.session.view import BoardView, HighlySuspectView, TiltBoard
from companion.grid import SIDES, Side, Square
from companion.language import Text, _, joined
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.web.blocks import Picture
from companion.web.game import Seen
from companion.web.moves import action_for

_DIRECTIONS = (_("Tilt away from you"), _("Tilt to the right"), _("Tilt towards you"), _("Tilt to the left"))


def park_block(game: HighlySuspectView, board: BoardView, seen: Seen) -> Park:
    spots, raised = list(_spots(game, board)), joined(map(str, sorted(board.park.raised)), ", ")
    picking = any(spot.action for spot in spots)
    return Park(
        board.park.columns,
        board.park.rows,
        _usual_turn(seen, len(game.looks)),
        Picture(lawn_picture(board.park, 0), _("The park. Raised squares: {squares}").format(squares=raised)),
        [*_bursts(board), *_counters(game, board), *_rings(board), *_stars(board)],
        list(_tracks(game, board)),
        spots,
        [] if picking else [_edge(game, board, side) for side in SIDES],
        _DIRECTIONS,
        Tip(board.tip[0], SIDES.index(board.tip[1])) if board.tip and board.tip[1] else None,
    )


def _usual_turn(seen: Seen, seats: int) -> int:
    """A guess: the first player sits at the table's screen, and the others clockwise from there."""
    return (seen.view.settings.board_turn - (seen.seat or 0) * (4 // seats)) % 4


def _cell(board: BoardView, square: Square) -> Cell:
    return Cell(square.column, board.park.rows - 1 - square.row)


def _on(thing: Text, square: Square) -> Text:
    return _("{counter} on {square}").format(counter=thing, square=square)


def _stars(board: BoardView) -> Iterator[Piece]:
    for square in sorted(board.suggested):
        yield Piece(f"star {square}", Picture(STAR, _on(_("Star"), square)), _cell(board, square), 0.7)


def _bursts(board: BoardView) -> Iterator[Piece]:
    for counter in (CROOK, *board.catchers) if board.catchers else ():
        burst = Picture(artwork("burst", theme.GOLD))
        yield Piece(f"burst {counter}", burst, _cell(board, board.position[counter]), 1.5)


def _counters(game: HighlySuspectView, board: BoardView) -> Iterator[Piece]:
    for counter, square in board.drawn.items():
        picture = Picture(counter_of(game, counter), _on(counter_name(counter), square))
        yield Piece(counter, picture, _cell(board, square), 1.05)


def _rings(board: BoardView) -> Iterator[Piece]:
    for square in sorted(board.wrong):
        yield Piece(f"ring {square}", Picture(RING), _cell(board, square), 1.1)


def _tracks(game: HighlySuspectView, board: BoardView) -> Iterator[Track]:
    for counter, start, end in board.tracks:
        colour = None if counter is CROOK else game.detectives[counter].colour
        yield Track(_cell(board, start), _cell(board, end), colour)
    for start, end in board.carry:
        yield Track(_cell(board, start), _cell(board, end), is_arrow=True)


def _spots(game: HighlySuspectView, board: BoardView) -> Iterator[Spot]:
    placing = game.placing
    for square in sorted(board.lit):
        action = action_for(game, Place(placing.detective, square)) if placing else None
        label = _on(counter_name(placing.detective), square) if placing and action else ""
        yield Spot(_cell(board, square), label, action)


def _edge(game: HighlySuspectView, board: BoardView, side: Side) -> Edge:
    lit, risky = side is board.side, side in board.risky
    note = _("The lit side") if lit else _("A crossed side") if risky else ""
    wanted = game.yours and isinstance(game.prompt, TiltBoard)
    return Edge(action_for(game, Tilt(side)), wanted, lit, risky, note)
