"""Setting a puzzle for somebody else. The app solves it after every change."""

from typing import Annotated, Any

from companion.games.highly_suspect.coach.board import cell_of
from companion.games.highly_suspect.coach.endless import LONGEST, next_puzzle
from companion.games.highly_suspect.coach.puzzle_codes import code_of, solved
from companion.games.highly_suspect.coach.puzzles import COUNTERS, SOLVER, Puzzle
from companion.games.highly_suspect.rules.actions import COUNTER
from companion.games.highly_suspect.rules.counters import CROOK, Counter, next_to_crook
from companion.games.highly_suspect.rules.settings import park_in_use
from companion.games.highly_suspect.session.view import BoardView
from companion.grid import Square
from companion.language import Text, _, ngettext
from companion.looks import Look
from companion.rules.events import Event, GameEvent, like
from companion.rules.notation import AnySquare
from companion.table.activity import Surroundings
from companion.table.choices import Choice
from companion.table.events import StartPuzzle
from companion.table.setting import SettingActivity, SettingView
from companion.table.view import Offer

_TILTS_AT_FIRST = 2


class TakeCounter(GameEvent):
    written = like("take red")
    counter: Annotated[Counter, COUNTER]


class TapSquare(GameEvent):
    """It takes the counter that stands there, or else puts the taken one there."""

    written = like("tap c4")
    square: AnySquare


class LeaveBlueOut(GameEvent):
    written = like("no-blue")


# Translators: A button: make a puzzle that has no blue detective.
WITHOUT_BLUE = Offer(_("Without Blue"), LeaveBlueOut(), "cross")


class PuzzleSettingView(SettingView, kw_only=True):
    board: BoardView
    taken: Counter
    tilts: int  # 0 while it is no puzzle.


class PuzzleSetting(SettingActivity):
    def __init__(self, wanted: StartPuzzle, surroundings: Surroundings, seed: int) -> None:
        super().__init__(wanted, surroundings)
        self._park = park_in_use(surroundings.preferences.settings)
        example = surroundings.think(next_puzzle, self._park, seed, _TILTS_AT_FIRST)[0]
        self._puzzle: Puzzle | None = example
        self._position, self._taken = dict(example.position), CROOK

    @property
    def code(self) -> int | None:
        return code_of(self._puzzle) if self._puzzle else None

    def change(self, event: Event) -> None:
        position, taken = dict(self._position), self._taken
        match event:
            case TakeCounter(counter):
                taken = counter
            case TapSquare(square):
                taken = self._counter_on(square) or taken
                position[taken] = square
            case LeaveBlueOut():
                del position[Counter.BLUE]
                taken = CROOK if taken is Counter.BLUE else taken
        if position != self._position:
            self._puzzle = self.surroundings.think(solved, self._park, tuple(map(cell_of, position.values())))
        self._position, self._taken = position, taken

    def work_view(self, common: dict[str, Any], giving: tuple[Choice, ...]) -> PuzzleSettingView:
        moving = Choice.of(TakeCounter, counter=COUNTERS), Choice.of(TapSquare, square=self._park.free)
        return PuzzleSettingView(
            **common,
            sentence=_("Tap a counter, then a square"),
            detail=self._verdict(),
            colour=SOLVER.value,
            looks=(Look(self.look.face, SOLVER.value),),
            choices=(*moving, *giving),
            offers=(WITHOUT_BLUE,) if Counter.BLUE in self._position else (),
            board=BoardView(self._park, self._position, catchers=tuple(next_to_crook(self._position))),
            taken=self._taken,
            tilts=len(self._puzzle.solution) if self._puzzle else 0,
        )

    def _counter_on(self, square: Square) -> Counter | None:
        return next((counter for counter, place in self._position.items() if place == square), None)

    def _verdict(self) -> Text:
        if self._puzzle:
            tilts = len(self._puzzle.solution)
            verdict = ngettext("It works! It takes one tilt.", "It works! It takes {count} tilts.", tilts)
            return verdict.format(count=tilts)
        if next_to_crook(self._position):
            return _("He is caught already. Move him away.")
        return ngettext(
            "Red cannot catch him in {count} tilt. Move a counter.",
            "Red cannot catch him in {count} tilts. Move a counter.",
            LONGEST,
        ).format(count=LONGEST)
