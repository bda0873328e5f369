"""A puzzle on the family's own park, solved on the real board or on the screen."""

from enum import Enum, auto
from random import Random

from companion.cues import Cue, Press
from companion.games.highly_suspect.coach.endless import LONGEST, next_puzzle
from companion.games.highly_suspect.coach.puzzle_codes import puzzle_from
from companion.games.highly_suspect.coach.puzzle_path import path_on
from companion.games.highly_suspect.coach.puzzles import SOLVER, Line, Puzzle, Verdict
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.counters import next_to_crook
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.settings import all_parks, park_in_use
from companion.games.highly_suspect.session.comparison import compare, only_explanation
from companion.games.highly_suspect.session.debouncer import PLACE_WAIT
from companion.games.highly_suspect.session.events import AskHint, Confirm
from companion.games.highly_suspect.session.offers import IN_PLACE
from companion.games.highly_suspect.session.presenter import CAUGHT_PICTURES
from companion.games.highly_suspect.session.repeats import RepeatedArrow
from companion.games.highly_suspect.session.view import BoardView
from companion.grid import SIDES, Side
from companion.language import Text, _, ngettext
from companion.looks import Look
from companion.rules.events import Event
from companion.sensing.square_reader import Reading
from companion.table.activity import Surroundings
from companion.table.choices import Choice
from companion.table.endless import Ladder
from companion.table.events import BoardSensed, ButtonPressed, StartPuzzle, TiltSensed, Undo
from companion.table.paths import FOR_YOU, OVERVIEW, STOPS, PathActivity, PathView, Slip
from companion.table.readers import TABLE_SCREEN, Reader
from companion.table.view import Offer

PATH = "puzzle path"  # Its key in `Surroundings.between_games`.
CATCH_SECONDS = 1.2  # The catch stays on the board this long before the stars come.


class Stage(Enum):
    SETTING_UP = auto()  # Only where sensors follow a real board.
    SOLVING = auto()
    SOLVED = auto()
    FAILED = auto()


START_AGAIN = Offer(_("Start again"), Undo(), "undo")
_OFFERS = {
    Stage.SETTING_UP: (IN_PLACE,),
    Stage.FAILED: (Offer(_("Try again"), Confirm(), "undo", is_main=True),),
}


class PuzzleView(PathView, kw_only=True):
    stage: Stage
    board: BoardView
    tilts: int
    made: Line
    prize: str  # The picture of the caught crook.


class PuzzleActivity(PathActivity):
    ladder = Ladder(top=LONGEST, after_path=4, of_the_day=4)  # A level is a number of tilts.
    _stage: Stage
    _made: Line

    def __init__(self, wanted: StartPuzzle, surroundings: Surroundings, now: float) -> None:
        super().__init__(wanted, surroundings)
        settings, think = surroundings.preferences.settings, surroundings.think
        self._park, self.wake_at = park_in_use(settings), now
        self._off_path: Puzzle | None = None
        if self.stop == FOR_YOU:
            parks = [self._park, *(one.park for one in all_parks(settings))]
            self._off_path = self.set_by_another(lambda code: think(puzzle_from, code, parks))
        elif self.stop not in (OVERVIEW, *STOPS):
            self._off_path = self.made_on_the_spot(lambda *wanted: think(next_puzzle, self._park, *wanted))
        self._hinted: dict[Line, Side] = {}  # By the tilts made before. They stay lit in later tries.
        # The real board is left alone if it is another park, or once an arrow takes the place of setting up.
        self._on_screen = self._off_path is not None and self._off_path.park != self._park
        self._begin()

    def handle(self, event: Event, now: float) -> None:
        if not self._is_ready or self.solved:
            return
        stage = self._stage
        match event:
            case BoardSensed():
                self.wake_at = now + PLACE_WAIT
            case Confirm() | ButtonPressed(Press.CONFIRM) if stage is Stage.SETTING_UP:
                self._stage = Stage.SOLVING
            case Confirm() | ButtonPressed(Press.CONFIRM) if stage is Stage.FAILED:
                self._start_again(now)
            case Undo() | ButtonPressed(Press.UNDO) if self._made:
                self._start_again(now)
            case Tilt(side) if stage is not Stage.FAILED:
                if stage is Stage.SETTING_UP:
                    self._on_screen = True
                if not self._arrows.is_repeat(side, self._made, now):
                    self._tilt(side, now)
                self._arrows.note(side, self._made, now)
            case TiltSensed(side) if stage is not Stage.FAILED and not self._on_screen:
                if stage is Stage.SOLVING or self._reading is None:  # With square sensors, they decide.
                    self._tilt(side, now)
            case AskHint() if self._can_hint:
                self._hint(now)

    def tick(self, now: float) -> None:
        if not (self._off_path or self._path):
            self.surroundings.between_games[PATH] = self.surroundings.think(_family_path, self._park)
        super().tick(now)
        if self._is_ready and not self.solved and (reading := self._reading):
            self._follow(reading, now)

    def view(self, reader: Reader) -> PathView:
        kinds = tuple(len(puzzle.solution) for puzzle in self._path)
        if not self._is_ready:
            return self.overview(kinds)
        sentence, detail = self._words()
        return PuzzleView(
            **self.common_view(kinds),
            sentence=sentence,
            detail=detail,
            spoken=detail if self._made in self._hinted and self._stage is Stage.SOLVING else "",
            colour=SOLVER.value,
            looks=(Look(self.look.face, SOLVER.value),),
            choices=self._choices() if reader == TABLE_SCREEN else (),
            offers=_OFFERS.get(self._stage, ()) if reader == TABLE_SCREEN else (),
            stage=self._stage,
            board=self._board(),
            tilts=len(self._puzzle.solution),
            made=self._made,
            prize=f"caught-{sum(self._puzzle.layout) % CAUGHT_PICTURES + 1}",
        )

    @property
    def _path(self) -> tuple[Puzzle, ...]:
        """Empty until it has been searched for on this park."""
        path: tuple[Puzzle, ...] = self.surroundings.between_games.get(PATH, ())
        return path if path and path[0].park == self._park else ()

    @property
    def _is_ready(self) -> bool:
        return self.stop != OVERVIEW and bool(self._off_path or self._path)

    @property
    def _puzzle(self) -> Puzzle:
        return self._off_path or self._path[self.stop - 1]

    @property
    def _reading(self) -> Reading | None:
        park = self._park
        fits = self.surroundings.grid == (park.columns, park.rows)
        return self.surroundings.reading if fits and not self._on_screen else None

    @property
    def _can_hint(self) -> bool:
        return self._stage is not Stage.SOLVED and self._made not in self._hinted

    def _begin(self) -> None:
        follows_board = self._reading is not None or (self.surroundings.senses_tilts and not self._on_screen)
        self._stage = Stage.SETTING_UP if follows_board else Stage.SOLVING
        self._made, self._arrows = (), RepeatedArrow()

    def _start_again(self, now: float) -> None:
        if self._stage is not Stage.FAILED:  # The failed try has cost its star already.
            self.slip(Slip.ANOTHER_TRY)
        self._begin()
        self.wake_at = now

    def _hint(self, now: float) -> None:
        sides = self.surroundings.think(_hinted_sides, self._puzzle, self._made)
        self.slip(Slip.HINT)
        self._hinted |= sides
        if self._made not in sides:
            self._begin()
            self.wake_at = now

    def _follow(self, reading: Reading, now: float) -> None:
        puzzle = self._puzzle
        if self._stage is Stage.SOLVING:
            if side := only_explanation(puzzle.park, puzzle.position_after(self._made), reading):
                self._tilt(side, now)
        elif not compare(puzzle.position, reading):
            self._stage, self._made = Stage.SOLVING, ()

    def _tilt(self, side: Side, now: float) -> None:
        puzzle, made, self._stage = self._puzzle, (*self._made, side), Stage.SOLVING
        if puzzle.position_after(made) == puzzle.position_after(self._made):
            return  # It moves nothing, or only frees a stuck counter.
        self._made = made
        match puzzle.judge(made):
            case Verdict.OPEN:
                self.sound(Cue.TILT)
            case Verdict.FAILED:
                self._stage = Stage.FAILED
                self.slip(Slip.ANOTHER_TRY)
                self.sound(Cue.TILT, Cue.WRONG)
            case Verdict.SOLVED:
                self._stage = Stage.SOLVED
                self.sound(Cue.CATCH)
                self.win(scene_at=now + CATCH_SECONDS)

    def _choices(self) -> tuple[Choice, ...]:
        stage = self._stage
        offered = (
            (Choice.of(Tilt, side=SIDES), stage in (Stage.SETTING_UP, Stage.SOLVING)),
            (Choice(Undo), bool(self._made) and not self.solved),
            (Choice(AskHint), self._can_hint),
        )
        return tuple(choice for choice, allowed in offered if allowed)

    def _board(self) -> BoardView:
        puzzle, position = self._puzzle, self._puzzle.position_after(self._made)
        reading = self._reading if self._stage is Stage.SETTING_UP else None
        return BoardView(
            puzzle.park,
            position,
            origin=puzzle.position_after(self._made[:-1]) if self._made else None,
            side=self._hinted.get(self._made),
            catchers=tuple(next_to_crook(position)),
            wrong=frozenset(compare(position, reading).extras if reading else ()),
        )

    def _words(self) -> tuple[Text, Text]:
        tilts, position = len(self._puzzle.solution), self._puzzle.position_after(self._made)
        match self._stage:
            case Stage.SETTING_UP:
                return _("Set the counters up like this"), _("Or tap the arrows, and play on the screen.")
            case Stage.SOLVING:
                # Translators: Red and Blue are the puzzle's detectives, and "him" is the crook.
                task = ngettext(
                    "Catch him with Red in one tilt", "Catch him with Red in {count} tilts", tilts
                )
                detail = _("Blue must not catch him.") if len(position) > 2 else _("Get Red next to him.")
                lit = self._made in self._hinted
                return task.format(count=tilts), _("Press the lit side.") if lit else detail
            case Stage.SOLVED:
                praise = _("A hint or another try costs a star.") if self.slips else _("At the first try!")
                return _("{name} caught him!").format(name=self.player), praise
            case Stage.FAILED if next_to_crook(position):
                return _("Oh no, Blue got him!"), _("Only Red may catch him. Try again.")
            case Stage.FAILED:
                return _("He got away!"), _("The tilts are used up. Try again.")


def _family_path(park: Park) -> tuple[Puzzle, ...]:
    """Seeded by the park, so that the same park always has the same path."""
    return path_on(park, Random("/".join(park.to_rows())))


def _hinted_sides(puzzle: Puzzle, made: Line) -> dict[Line, Side]:
    """Always ends with a move: after a wrong tilt, the way from the start up to where it went wrong."""
    if side := puzzle.next_side(made):
        return {made: side}
    sides: dict[Line, Side] = {}
    line: Line = ()
    while line == made[: len(line)] and (side := puzzle.next_side(line)):
        sides[line] = side
        line += (side,)
    return sides
