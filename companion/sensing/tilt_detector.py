"""Samples in, tilts out."""

from math import asin, copysign, degrees, hypot, inf, radians

from companion.grid import Side
from companion.sensing.attitude import Attitude
from companion.sensing.carrying import Carrying
from companion.sensing.catch_up import CatchUp
from companion.sensing.samples import GRAVITY, Block, Sample
from companion.sensing.stillness import STEADY_RATE
from companion.sensing.tilt_calibration import TiltCalibration
from companion.sensing.tilt_level import Level
from companion.sensing.vectors import Vector, cross, dot, minus, times, unit

# Shares of the way from level to a stop.
DOWN_AT = 0.75
UP_AT = 0.3
# A side that falls fast and halts at once has hit its stop, even if the level or the gyro is well off.
SLAMMED_AT = 0.6
SLAM_RATE = 4.0  # A second.
# A board can rest nearly half down, and a held side can jiggle up just as far. So a side counts as let go at
# this depth only after it has stayed there for a while.
EASED_AT = 0.55
EASED_SECONDS = 0.2
# The chip's filter makes readings late by about this many seconds, so a falling side is judged by where it
# will be then.
LOOK_AHEAD = 0.012
LOOK_AHEAD_FROM = 0.4
LEAD = 0.2  # By which a neighbour must be further down to take over, so that a corner cannot flicker.
MOST_ERROR = 0.3  # After a gap, nothing is decided until the lean is known as well as this.
AT_A_STOP = 0.2  # Or until the side that was falling has halted as near as this to its stop.
NEAR_A_STOP = 0.3
OFF_THE_TABLE = 1.8


class TiltDetector:
    def __init__(self, calibration: TiltCalibration) -> None:
        self.down: Side | None = None
        self.lean = 0.0, 0.0  # Degrees downhill towards the east and towards the north.
        self._calibration = calibration
        self._attitude = Attitude(
            calibration.accel_offset, calibration.gyro_bias, min(calibration.travel), self._seconds_to_stop
        )
        self._level = Level(calibration.travel)
        self._carrying = Carrying()
        self._held_at, self._down_at, self._down_step = 0.0, DOWN_AT, (0, 0)
        self._most_error = MOST_ERROR * GRAVITY * radians(min(calibration.travel))
        # A hair shorter than 1, so that rounding cannot take a sine beyond 1.
        self._axes = [times(unit(axis), 1 - 1e-9) for axis in (calibration.east, calibration.north)]

    @property
    def carried(self) -> bool:
        """Nothing is a tilt while the board seems to be carried."""
        return self._carrying.carried

    @property
    def moving(self) -> bool:
        """As of the latest sample."""
        return hypot(*self._attitude.rate) > STEADY_RATE

    def update(self, sample: Sample) -> Side | None:
        """The side that has just gone down, once for each press."""
        attitude = self._attitude
        if not attitude.update(sample):
            return None
        x, y, z = attitude.up
        length = -(hypot(x, y, z) or 1)
        (ex, ey, ez), (nx, ny, nz) = self._axes
        east = degrees(asin((x * ex + y * ey + z * ez) / length))
        north = degrees(asin((x * nx + y * ny + z * nz) / length))
        if attitude.block:
            self._end_block(attitude.block, east, north)
        shift, travel = self._level.shift, self._calibration.travel
        self.lean = east, north = east - shift[0], north - shift[1]
        return self._decide(sample, east / travel[0], north / travel[1])

    def _end_block(self, block: Block, east: float, north: float) -> None:
        attitude, level, travel = self._attitude, self._level, self._calibration.travel
        deepest = max(abs(self.lean[0]) / travel[0], abs(self.lean[1]) / travel[1])
        self._carrying.update(block, attitude.up, attitude.stillness, abs(deepest - 1) < NEAR_A_STOP)
        carried = self._carrying.carried
        if carried:
            level.forget()
        slammed = degrees(attitude.stillness.landing_rate) > SLAM_RATE * max(travel)
        self._down_at = SLAMMED_AT if slammed and not attitude.catch_up else DOWN_AT
        if level.settling:
            pulled = self._lean_change(times(cross(attitude.pull, attitude.up), GRAVITY**-2))
            level.settle(pulled, at_rest=attitude.at_rest)
        lean, trusted = (east - level.shift[0], north - level.shift[1]), not (carried or attitude.catch_up)
        level.update(block.seconds, lean, self.down if trusted else None, attitude.stillness)

    def _decide(self, sample: Sample, east: float, north: float) -> Side | None:
        attitude, now = self._attitude, sample.t
        sideways, lengthways = abs(east), abs(north)
        deepest = sideways if sideways > lengthways else lengthways  # Much quicker than max().
        if deepest < LOOK_AHEAD_FROM and not self.down:
            return None
        catch_up = attitude.catch_up
        if catch_up and self._is_unsure(catch_up, deepest):
            self._held_at = now
            return None
        if deepest > OFF_THE_TABLE and not catch_up:
            self._carrying.pick_up()
        if self._carrying.carried and not attitude.guessed:  # After an outage, note the side that it lies on.
            return None
        columns, rows = self._down_step
        depth = east * columns + north * rows if self.down else 0.0
        if deepest > depth and deepest > LOOK_AHEAD_FROM:
            travel, ahead = self._calibration.travel, self._lean_change(times(attitude.rate, LOOK_AHEAD))
            east, north = east + ahead[0] / travel[0], north + ahead[1] / travel[1]
            sideways, lengthways = abs(east), abs(north)
            deepest = max(sideways, lengthways)
        if self.down:
            taken_over = deepest >= DOWN_AT and deepest > depth + LEAD
            if depth > EASED_AT:
                self._held_at = now
            up = depth < UP_AT or not 0.0 <= now - self._held_at < EASED_SECONDS
            if not (up or taken_over):
                return None
            self.down = None
        if deepest < self._down_at:
            return None
        if sideways > lengthways:
            side = Side.EAST if east > 0 else Side.WEST
        else:
            side = Side.NORTH if north > 0 else Side.SOUTH
        unchecked = attitude.after_gap and not (catch_up or attitude.guessed)
        if unchecked and self._felt_depth(sample, side) < EASED_AT:
            return None  # The gyro has seen a board come up that it never saw go down.
        self.down, self._down_step, self._held_at = side, side.step, now
        return None if attitude.guessed else side

    def _is_unsure(self, catch_up: CatchUp, deepest: float) -> bool:
        if catch_up.halted and self._attitude.block and abs(deepest - 1) < AT_A_STOP:
            return False
        may_be_a_push = catch_up.on_trial and hypot(*catch_up.correction) > self._most_error
        return may_be_a_push or catch_up.error > self._most_error

    def _lean_change(self, rotation: Vector) -> tuple[float, float]:
        """Degrees towards the east and the north, for a small rotation of the board."""
        swing = cross(rotation, unit(self._attitude.up))
        return degrees(dot(swing, self._axes[0])), degrees(dot(swing, self._axes[1]))

    def _seconds_to_stop(self, rate: Vector) -> float:
        axes = zip(self._lean_change(rate), self.lean, self._calibration.travel, strict=True)
        seconds = ((copysign(travel, speed) - lean) / speed for speed, lean, travel in axes if speed)
        return max(0.0, min(seconds, default=inf))

    def _felt_depth(self, sample: Sample, side: Side) -> float:
        """How far that side is down, by the accelerometer alone."""
        calibration, axis = self._calibration, abs(side.step[1])
        accel = minus((sample.ax, sample.ay, sample.az), calibration.accel_offset)
        downhill = -sum(side.step) * dot(accel, (calibration.east, calibration.north)[axis]) / GRAVITY
        return degrees(downhill) / calibration.travel[axis]
