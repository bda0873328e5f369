"""The live board, with what its reader may tap on it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from companion.frozen import replace
from companion.games.highly_suspect.phone.blocks import Cell, Edge, Park, Piece, Spot, Tip, Track
from companion.games.highly_suspect.rules import park as rules
from companion.games.highly_suspect.rules.actions import Place, Tilt
from companion.games.highly_suspect.rules.counters import CROOK, Counter, counter_name
from companion.games.highly_suspect.screens.board import RING, STAR
from companion.games.highly_suspect.screens.ground import lawn_picture
from companion.games.highly_suspect.screens.pictures import counter_of
from companion.games.highly_suspect.session.view import BoardView, HighlySuspectView, TiltBoard
from companion.grid import SIDES, Side, Square
from companion.language import Text, _, pgettext
from companion.table.view import GameView
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.web.blocks import Picture
from companion.web.game import Seen
from companion.web.moves import action_for

_DIRECTIONS = (_("Tilt away from you"), _("Tilt to the right"), _("Tilt towards you"), _("Tilt to the left"))


def park_block(game: HighlySuspectView, board: BoardView, seen: Seen) -> Park:
    spots, wanted = list(_spots(game, board)), game.yours and isinstance(game.prompt, TiltBoard)
    pictures = {counter: counter_of(game, counter) for counter in board.drawn}
    colours = {counter: look.colour for counter, look in game.detectives.items()}
    park = board_block(board, _usual_turn(seen, len(game.looks)), pictures, colours)
    picking = any(spot.action for spot in spots)
    return replace(park, spots=spots, edges=[] if picking else edges(game, board, wanted=wanted))


def board_block(
    board: BoardView, turn: int, pictures: Mapping[Counter, str], colours: Mapping[Counter, str | None]
) -> Park:
    """With nothing to tap. `colours` are the detectives'."""
    return Park(
        board.park.columns,
        board.park.rows,
        turn,
        _lawn(board.park),
        [*_bursts(board), *_counters(board, pictures), *_rings(board), *_stars(board)],
        list(_tracks(board, colours)),
        [],
        [],
        _DIRECTIONS,
        Tip(board.tip[0], SIDES.index(board.tip[1])) if board.tip and board.tip[1] else None,
    )


@lru_cache(maxsize=4)
def _lawn(park: rules.Park) -> Picture:
    raised = ", ".join(map(str, sorted(park.raised)))
    return Picture(lawn_picture(park, 0), _("The park. Raised squares: {squares}").format(squares=raised))


def _usual_turn(seen: Seen, seats: int) -> int:
    """A guess: the first player sits at the table's screen, and the others clockwise from there."""
    return (seen.view.settings.board_turn - (seen.seat or 0) * (4 // seats)) % 4


def cell_of(board: BoardView, square: Square) -> Cell:
    return Cell(square.column, board.park.rows - 1 - square.row)


def _on(thing: Text, square: Square) -> Text:
    # Translators: For screen readers. {counter} is a colour, the crook or the star; {square} is like "e5".
    return _("{counter} on {square}").format(counter=thing, square=square)


def _stars(board: BoardView) -> Iterator[Piece]:
    for square in sorted(board.suggested):
        yield Piece(
            f"star {square}",
            Picture(STAR, _on(pgettext("mark on a square", "Star"), square)),
            cell_of(board, square),
            0.7,
        )


def _bursts(board: BoardView) -> Iterator[Piece]:
    for counter in (CROOK, *board.catchers) if board.catchers else ():
        burst = Picture(artwork("burst", theme.GOLD))
        yield Piece(f"burst {counter}", burst, cell_of(board, board.position[counter]), 1.5)


def _counters(board: BoardView, pictures: Mapping[Counter, str]) -> Iterator[Piece]:
    for counter, square in board.drawn.items():
        picture = Picture(pictures[counter], _on(counter_name(counter), square))
        yield Piece(counter, picture, cell_of(board, square), 1.05)


def _rings(board: BoardView) -> Iterator[Piece]:
    for square in sorted(board.wrong):
        yield Piece(f"ring {square}", Picture(RING), cell_of(board, square), 1.1)


def _tracks(board: BoardView, colours: Mapping[Counter, str | None]) -> Iterator[Track]:
    for counter, start, end in board.tracks:
        yield Track(cell_of(board, start), cell_of(board, end), colours.get(counter))
    for start, end in board.carry:
        yield Track(cell_of(board, start), cell_of(board, end), is_arrow=True)


def _spots(game: HighlySuspectView, board: BoardView) -> Iterator[Spot]:
    placing = game.placing
    for square in sorted(board.lit):
        action = action_for(game, Place(placing.detective, square)) if placing else None
        label = _on(counter_name(placing.detective), square) if placing and action else ""
        yield Spot(cell_of(board, square), label, action)


def edges(game: GameView, board: BoardView, *, wanted: bool) -> list[Edge]:
    return [_edge(game, board, side, wanted) for side in SIDES]


def _edge(game: GameView, board: BoardView, side: Side, wanted: bool) -> Edge:
    lit, risky = side is board.side, side in board.risky
    note = _("The lit side") if lit else _("A crossed side") if risky else ""
    return Edge(action_for(game, Tilt(side)), wanted, lit, risky, note)
