"""Turns frames into the squares that hold a crook or a detective."""

from collections.abc import Sequence
from statistics import median

from companion.frozen import Frozen, replace
from companion.grid import Square
from companion.sensing.frames import COUNTS_PER_MT, FULL_SCALE, Frame
from companion.sensing.grid_calibration import GridCalibration
from companion.sensing.square_health import DeadSensorWatch, StuckSensors, at_rail

# A counter 4 mm off centre still gives 8 mT, and noise is 0.3 to 1.1 mT.
ARRIVES_MT, LEAVES_MT = 7.0, 3.5
ARRIVES, LEAVES = ARRIVES_MT * COUNTS_PER_MT, LEAVES_MT * COUNTS_PER_MT

DRIFT_EVERY = 30  # Frames.
DRIFT_SHARE = 1 / 20  # A zero moves this share of the way each time, so it follows drift in about 20 s.
FAULTY_FRAMES = 30  # A shorter loss of signal is not worth telling people about.


class Reading(Frozen):
    crooks: frozenset[Square] = frozenset()
    detectives: frozenset[Square] = frozenset()
    # Their sensors are not believed, so they are in neither set above.
    blind: frozenset[Square] = frozenset()


class SquareReader:
    def __init__(self, calibration: GridCalibration) -> None:
        self._calibration = calibration
        self._squares = calibration.layout.squares
        self._zeros = [float(zero) for zero in calibration.zeros]
        self._stuck = StuckSensors()
        self._faulty_since: dict[int, int] = {}
        usual_zero = median(self._zeros)
        self._on_probation = {
            sensor: DeadSensorWatch(usual_zero)
            for sensor, square in enumerate(self._squares)
            if square in calibration.dead
        }
        self._frames = 0
        self._values: Sequence[int] = ()
        self._poles: dict[int, int] = {}  # 1 or -1 for each sensor under a magnet.
        self._blind = set(self._on_probation)
        self._reading = Reading(blind=calibration.dead)

    def update(self, frame: Frame) -> Reading:
        """Raises ValueError for a frame that the calibration does not fit."""
        if not self._calibration.fits(frame):
            raise ValueError(f"the calibration is not for a grid of {frame.columns} x {frame.rows}")
        values = self._values = frame.values
        blind = {*self._on_probation, *self._stuck.update(values)}
        if at_rail(min(values)) or at_rail(max(values)):
            blind.update(sensor for sensor, value in enumerate(values) if at_rail(value))
        if self._frames % DRIFT_EVERY == 0:
            self._follow_drift(blind)
        self._frames += 1

        poles = self._find_poles(blind)
        self._review_probation()
        self._faulty_since = {sensor: self._faulty_since.get(sensor, self._frames) for sensor in blind}
        if poles != self._poles or blind != self._blind:
            self._poles, self._blind = poles, blind
            crook = self._calibration.crook_polarity
            self._reading = Reading(
                frozenset(self._squares[sensor] for sensor, pole in poles.items() if pole == crook),
                frozenset(self._squares[sensor] for sensor, pole in poles.items() if pole != crook),
                frozenset(self._squares[sensor] for sensor in blind),
            )
        return self._reading

    def faulty(self) -> set[Square]:
        """Squares whose sensor or wire has been out of order for a while."""
        latest = self._frames - FAULTY_FRAMES
        return {self._squares[sensor] for sensor, since in self._faulty_since.items() if since <= latest}

    def strengths(self) -> dict[Square, float]:
        """The latest field in mT, positive for the crook's pole. Blind squares read 0."""
        scale = self._calibration.crook_polarity / COUNTS_PER_MT
        strengths = dict.fromkeys(self._squares, 0.0)
        for sensor, value in enumerate(self._values):
            if sensor not in self._blind:
                strengths[self._squares[sensor]] = (value - self._zeros[sensor]) * scale
        return strengths

    def calibration(self) -> GridCalibration:
        """The calibration as it stands now, with drifted zeros and without recovered sensors."""
        zeros = tuple(round(min(max(zero, 0), FULL_SCALE), 1) for zero in self._zeros)
        dead = frozenset(self._squares[sensor] for sensor in self._on_probation)
        return replace(self._calibration, zeros=zeros, dead=dead)

    def _find_poles(self, blind: set[int]) -> dict[int, int]:
        poles = {}
        for sensor, zero in enumerate(self._zeros):
            field = self._values[sensor] - zero
            if -LEAVES < field < LEAVES or sensor in blind:
                continue
            pole = 1 if field > 0 else -1
            if abs(field) >= ARRIVES or self._poles.get(sensor) == pole:
                poles[sensor] = pole
        return poles

    def _follow_drift(self, blind: set[int]) -> None:
        fields = {
            sensor: value - self._zeros[sensor]
            for sensor, value in enumerate(self._values)
            if sensor not in blind and sensor not in self._poles
        }
        if 2 * len(fields) < len(self._zeros):
            fields = {s: v - self._zeros[s] for s, v in enumerate(self._values) if s not in blind}
        if 2 * len(fields) < len(self._zeros):
            return
        # The sensors have their own regulator, so a change of supply moves every zero alike, and at once.
        shared = median(fields.values())
        if abs(shared) > COUNTS_PER_MT / 2:
            self._zeros = [zero + shared for zero in self._zeros]
        else:
            shared = 0
        for sensor, field in fields.items():
            if abs(field - shared) < LEAVES:
                self._zeros[sensor] += (field - shared) * DRIFT_SHARE

    def _review_probation(self) -> None:
        for sensor, watch in list(self._on_probation.items()):
            if (zero := watch.proven_zero(self._values[sensor])) is not None:
                self._zeros[sensor] = zero
                del self._on_probation[sensor]
