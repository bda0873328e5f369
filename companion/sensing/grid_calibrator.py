"""Guides people through calibrating the sensor grid."""

from collections.abc import Iterable
from enum import StrEnum
from statistics import median

from companion.grid import Square
from companion.language import Text, _
from companion.sensing.frames import COUNTS_PER_MT, Frame, size_problem
from companion.sensing.grid_calibration import GridCalibration, Layout
from companion.sensing.grid_landmarks import SOUTH_EAST, SOUTH_WEST, Landmarks
from companion.sensing.grid_noise import too_noisy
from companion.sensing.grid_zeros import EmptyBoard
from companion.sensing.square_health import at_rail, could_be_zero, no_signal
from companion.sensing.square_reader import ARRIVES

HOLD_FRAMES = 15  # Half a second, so that a counter that is only carried past a square does not count.
PATIENCE_S = 12.0  # With nothing seen for this long, the square may be raised or its sensor dead.
FIRM = 10 * COUNTS_PER_MT
SWEPT_ENOUGH = 0.75

NO_POWER = _("Many sensors do not answer. Check their power and the wiring.")
NOT_EMPTY = _("There is still a magnet on or near the board.")
TOO_MANY = _("There are too many magnets. Take the others off, or start again.")
TOO_WEAK = _("The magnet is weak here. Put the counter in the middle of the square.")
WRONG_SQUARE = _("That is another square. If it is right, start again or check the wiring.")
SAME_POLE = _("This magnet is the same way up as the crook’s. A detective’s must be turned over.")


class Step(StrEnum):
    EMPTY = "empty"
    CROOK = "crook"
    DETECTIVE = "detective"
    SWEEP = "sweep"
    DONE = "done"


class GridCalibrator:
    """Feed it frames and show `instruction`, `target` and `problem` until `result` is there.

    A problem holds the step up and clears by itself once put right. Squares without a signal hold nothing
    up, and are named from the sweep on. The park's size and raised squares are optional: they only spare
    people squares that they cannot use.
    """

    def __init__(self, size: tuple[int, int] | None = None, raised: Iterable[Square] = ()) -> None:
        self._size, self._raised = size, frozenset(raised)
        self._latest: Frame | None = None
        self.restart()

    def restart(self) -> None:
        self.step = Step.EMPTY
        self.result: GridCalibration | None = None
        self._problem: Text | None = None
        self._empty = EmptyBoard()
        self._zeros: list[float] = []
        self._dead: set[int] = set()
        self._landmarks = Landmarks(0, 0)
        self._crook = (-1, 0)  # Its sensor and its pole.
        self._seen: dict[int, int] = {}
        self._held = 0
        self._waiting_since = 0.0
        self._unswept: set[int] = set()

    @property
    def instruction(self) -> Text:
        if self.step is Step.EMPTY:
            return _("Take every counter off the board.")
        if self.step is Step.SWEEP:
            return _("Slide a counter over the middle of every free square, or finish now.")
        if self.step is Step.DONE:
            return _("The squares are calibrated.")
        if self._landmarks.asked == SOUTH_WEST:
            return _("Put the crook on the south-west corner.")
        if self._landmarks.asked == SOUTH_EAST:
            return _("Put a detective on the south-east corner.")
        if self.step is Step.CROOK:
            return _("Put the crook on {square}.").format(square=self.target)
        return _("Put a detective on {square}.").format(square=self.target)

    @property
    def target(self) -> Square | None:
        return self._landmarks.square if self.step in (Step.CROOK, Step.DETECTIVE) else None

    @property
    def problem(self) -> Text | None:
        if self.step in (Step.SWEEP, Step.DONE):
            dead = self.result.dead if self.result else self._on_board(self._without_signal())
            return no_signal(dead - self._raised)
        return self._wrong_size() or self._problem

    @property
    def progress(self) -> float:
        """From 0 to 1, over all the steps."""
        within = 0.0
        if self.step is Step.EMPTY:
            within = 0.0 if self._problem else self._empty.progress
        elif self.step is Step.SWEEP:
            within = self._swept_share()
        return (list(Step).index(self.step) + within) / (len(Step) - 1)

    @property
    def unswept(self) -> frozenset[Square]:
        """During the sweep, the squares that have not responded yet."""
        return self._on_board(self._unswept)

    def update(self, frame: Frame) -> None:
        if self.step is Step.DONE:
            return
        if self._latest and (self._latest.columns, self._latest.rows) != (frame.columns, frame.rows):
            self.restart()
        self._latest = frame
        if self._wrong_size():
            return
        fields = self._fields(frame) if self._zeros else {}
        if self.step is Step.EMPTY:
            self._empty.add(frame.values)
            self._judge_empty_board(frame, insist=False)
        elif self.step is Step.SWEEP:
            self._unswept.difference_update(fields)
            if self._unswept <= self._without_signal():
                self.finish()
        else:
            self._watch_for_counter(fields, frame.t)

    def skip(self) -> None:
        """Pass over this step: take the board as empty whatever it reads, or ask for another square."""
        if self._latest is None:
            return
        if self.step is Step.EMPTY:
            self._judge_empty_board(self._latest, insist=True)
        elif self.step is Step.SWEEP:
            self.finish()
        elif self.step is not Step.DONE:
            self._landmarks.ask_for_another()
            self._waiting_since = self._latest.t

    def finish(self) -> None:
        """End the sweep. If it covered most of the board, what never responded counts as dead."""
        if self.step is not Step.SWEEP:
            return
        dead = self._without_signal() | (self._unswept if self._swept_share() >= SWEPT_ENOUGH else set())
        columns, rows, turned, mirrored = self._layout
        zeros, crook_pole = tuple(self._zeros), self._crook[1]
        self.result = GridCalibration(
            columns, rows, zeros, crook_pole, turned, mirrored, self._on_board(dead)
        )
        self.step, self._unswept = Step.DONE, set()

    @property
    def _layout(self) -> Layout:
        return self._landmarks.layouts[0]

    def _on_board(self, sensors: set[int]) -> frozenset[Square]:
        return frozenset(self._layout.squares[sensor] for sensor in sensors)

    def _without_signal(self) -> set[int]:
        assert self._latest is not None
        at_rails = {sensor for sensor, value in enumerate(self._latest.values) if at_rail(value)}
        return self._dead | at_rails

    def _wrong_size(self) -> Text | None:
        return size_problem(self._latest, *self._size) if self._latest and self._size else None

    def _swept_share(self) -> float:
        return 1 - len(self._unswept) / max(1, len(self._sweepable()))

    def _sweepable(self) -> set[int]:
        free = {sensor for sensor, square in enumerate(self._layout.squares) if square not in self._raised}
        return free - self._dead

    def _judge_empty_board(self, frame: Frame, insist: bool) -> None:
        survey = self._empty.survey()
        if survey is None:
            return
        dead = survey.dead | self._without_signal() | (survey.suspect if insist else set())
        if 3 * len(dead) > len(frame.values):
            self._problem = NO_POWER
        elif (noise := too_noisy(survey.noise_mv)) and not insist:
            self._problem = noise
        elif survey.suspect and not insist:
            self._problem = NOT_EMPTY
        else:
            usual = median(zero for sensor, zero in enumerate(survey.zeros) if sensor not in dead)
            self._zeros = [usual if sensor in dead else zero for sensor, zero in enumerate(survey.zeros)]
            self._dead = dead
            self._landmarks = Landmarks(frame.columns, frame.rows, self._size, self._raised)
            self._ask(Step.CROOK, SOUTH_WEST, frame.t)

    def _ask(self, step: Step, corner: Square, now: float) -> None:
        self._landmarks.start_at(corner)
        self.step, self._problem, self._held, self._waiting_since = step, None, 0, now

    def _fields(self, frame: Frame) -> dict[int, float]:
        """The magnetic field at each sensor that is under a magnet."""
        return {
            sensor: value - zero
            for sensor, (value, zero) in enumerate(zip(frame.values, self._zeros, strict=True))
            if abs(value - zero) >= ARRIVES and sensor not in self._dead and not at_rail(value)
        }

    def _watch_for_counter(self, fields: dict[int, float], now: float) -> None:
        crook_sensor, crook_pole = self._crook
        if fields.get(crook_sensor, 0) * crook_pole > 0:
            del fields[crook_sensor]  # The crook may stay on the board during this step.
        seen = {sensor: 1 if field > 0 else -1 for sensor, field in fields.items()}
        self._held = self._held + 1 if seen == self._seen else 0
        self._seen = seen
        if seen:
            self._waiting_since = now
        elif now - self._waiting_since > PATIENCE_S:
            self.skip()
        if self._held >= HOLD_FRAMES:
            self._allow_for_lifted_counters(fields)
            self._problem = self._accept(fields, now) if fields else None

    def _allow_for_lifted_counters(self, fields: dict[int, float]) -> None:
        """A counter that stood on the empty board can pass for a zero, and leaves a field behind when lifted.

        So when a counter has come to the right square, other fields are new zeros if they can be.
        """
        usual = median(self._zeros)
        lifted = [
            sensor
            for sensor, field in fields.items()
            if not self._landmarks.could_be_at(sensor)
            and could_be_zero(self._zeros[sensor] + field, usual)
            and field * self._crook[1] >= 0  # Once his pole is known, the other one is a real detective.
        ]
        if len(fields) == len(lifted) + 1:
            for sensor in lifted:
                self._zeros[sensor] = round(self._zeros[sensor] + fields.pop(sensor), 1)

    def _accept(self, fields: dict[int, float], now: float) -> Text | None:
        """Go on to the next step, or return why not."""
        if len(fields) > 1:
            return TOO_MANY
        [(sensor, field)] = fields.items()
        if abs(field) < FIRM:
            return TOO_WEAK
        if field * self._crook[1] > 0:
            return SAME_POLE
        if not self._landmarks.found_at(sensor):
            return WRONG_SQUARE
        if self.step is Step.CROOK:
            self._crook = (sensor, self._seen[sensor])
            self._ask(Step.DETECTIVE, SOUTH_EAST, now)
        elif len(self._landmarks.layouts) > 1:
            self._ask(Step.DETECTIVE, SOUTH_EAST, now)
        else:
            self.step, self._unswept = Step.SWEEP, self._sweepable() - {sensor, self._crook[0]}
        return None
