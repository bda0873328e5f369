"""Lays a puzzle out on a phone, to solve it or to set it."""

from collections.abc import Iterator

from companion.frozen import replace
from companion.games.highly_suspect.coach.puzzles import COUNTERS, SOLVER
from companion.games.highly_suspect.phone.blocks import Park, Piece, Spot, TurnButton
from companion.games.highly_suspect.phone.board import board_block, cell_of, edges
from companion.games.highly_suspect.rules.counters import CROOK, Counter, colour_of, counter_name
from companion.games.highly_suspect.screens.board import counter_picture
from companion.games.highly_suspect.session import sentences
from companion.games.highly_suspect.session.offers import HINT
from companion.games.highly_suspect.session.puzzle import START_AGAIN, PuzzleView, Stage
from companion.games.highly_suspect.session.puzzle_setting import (
    WITHOUT_BLUE,
    PuzzleSettingView,
    TakeCounter,
    TapSquare,
)
from companion.games.highly_suspect.session.view import BoardView
from companion.grid import SIDES
from companion.ui import theme
from companion.ui.artwork import artwork, document, placed
from companion.ui.portraits import portrait
from companion.web import puzzle_blocks
from companion.web.blocks import Block, Button, Buttons, Picture
from companion.web.game import Seen
from companion.web.moves import action_for, button_for
from companion.web.play_blocks import Controls, Part


def solving_blocks(puzzle: PuzzleView, seen: Seen) -> Iterator[Block]:
    is_solving = puzzle.stage is Stage.SOLVING
    yield puzzle_blocks.banner(puzzle)
    yield replace(
        _park(puzzle.board, seen, {SOLVER: portrait(puzzle.looks[0])}),
        edges=edges(puzzle, puzzle.board, wanted=is_solving),
    )
    yield puzzle_blocks.score(puzzle, [] if puzzle.solved else _tilts(puzzle))
    offers = (*puzzle.offers, *([START_AGAIN] if is_solving else []), HINT)
    buttons = [button_for(puzzle, offer) for offer in offers if puzzle.allows(offer.event)]
    yield puzzle_blocks.controls(puzzle, [TurnButton(sentences.TURN_THE_BOARD), *buttons])


def _park(board: BoardView, seen: Seen, faces: dict[Counter, str]) -> Park:
    pictures = {one: counter_picture(one, seen.wording) for one in board.position}
    colours = {one: colour_of(one, seen.wording) for one in board.position if one is not CROOK}
    return board_block(board, seen.view.settings.board_turn, pictures | faces, colours)


def _tilts(puzzle: PuzzleView) -> list[Part]:
    """A place for each tilt, filled as it is made. The arrows turn with the board."""
    width = min(0.6, 3 / puzzle.tilts)
    made = [Part(_tile("arrow", 90 * SIDES.index(side)), width, follows_board=True) for side in puzzle.made]
    return made + [Part(_tile("question", 0), width)] * (puzzle.tilts - len(made))


def _tile(art: str, turn: int) -> Picture:
    face, ink = (theme.NIGHT, theme.WHITE) if art == "arrow" else (theme.SHADE, theme.SOFT_INK)
    mark = placed(artwork(art, ink), 18, 18, 64, turn)
    return Picture(document(f'<rect width="100" height="100" rx="22" fill="{face}"/>{mark}'))


def setting_blocks(work: PuzzleSettingView, seen: Seen) -> Iterator[Block]:
    board = work.board
    park = _park(board, seen, {})
    spots = [
        Spot(cell_of(board, one), str(one), action_for(work, TapSquare(one)))
        for one in sorted(board.park.free)
    ]
    taken = board.position.get(work.taken)
    ring = (
        [Piece("taken", Picture(artwork("ring", theme.WHITE)), cell_of(board, taken), 1.4)] if taken else []
    )
    keys = [
        Button(
            counter_name(counter),
            action_for(work, TakeCounter(counter)),
            picture=Picture(counter_picture(counter, seen.wording)),
            style="chosen" if counter is work.taken else "plain",
            picture_only=True,
        )
        for counter in COUNTERS
    ]
    yield puzzle_blocks.banner(work)
    yield replace(park, spots=spots, pieces=[*park.pieces, *ring])
    yield Buttons(keys, columns=len(keys))
    yield Controls([button_for(work, WITHOUT_BLUE), puzzle_blocks.give_button(work)])
