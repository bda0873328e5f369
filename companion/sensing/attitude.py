"""Which way is up, from a gyro that drifts and an accelerometer that feels every knock.

The gyro carries "up" along. The accelerometer is averaged in that carried frame, where shaking cancels
out, because whatever speeds a board up must slow it down again (the idea of Laidig and Seel's VQF).
Unlike a general filter, this one may count on the board standing still often. It then believes the
accelerometer outright, which mends whatever a gap or a slam has cost.

While the box is turned, neither sensor can be believed: the gyro takes a little of the turn for rocking,
and the accelerometer is swung round. So "up" is held where it was.
"""

from collections.abc import Callable
from math import dist, hypot, radians, sqrt

from companion.sensing.catch_up import CatchUp, error_after_gap
from companion.sensing.samples import GRAVITY, LONGEST_GLITCH, Block, Sample
from companion.sensing.stillness import STEADY_RATE, SURE_AFTER, Stillness, rocking_rate
from companion.sensing.vectors import ZERO, Vector, dot, minus, plus, times, unit

AVERAGE_SECONDS = 1.5  # The accelerometer is averaged twice in a row, each time over this long.
BLOCK_SECONDS = 0.075
GAP_SECONDS = 0.04
AFTER_GAP_STEP = 0.01  # In means, the sample after a gap counts for no more than any other.
HARMLESS_LOSS = radians(1.5)
PRESS_RATE = 2.0  # Travels a second. A board that only sways with its box is slower.
HIDES_A_PRESS = 0.25  # Seconds. A whole press can fall into a gap between samples of this length.
JUMP = 0.5  # Of the travel. If the accelerometer changes by as much across a gap, it may hide a press.
# A side that was falling has landed in a gap if, at its last rate, it needed less than this many gaps. It
# gathers speed as it falls, so it may be well short if it has halted by the gap's end.
LANDS_WITHIN = 0.7
HALTED_LANDS_WITHIN = 2.0
CLIPPING_RATE = 8.5  # Just under 500 °/s, the range of many loggers.
CLIPPING_ERROR = 0.6  # m/s²
FIRST_SURE_AFTER = 0.21  # Seconds of stillness that will do while nothing else is known.

_NO_SUMS: tuple[float, ...] = (0.0,) * 9


class Attitude:
    def __init__(
        self,
        accel_offset: Vector,
        gyro_bias: Vector,
        travel: float,
        seconds_to_stop: Callable[[Vector], float],
    ) -> None:
        """`seconds_to_stop` tells when the board would reach a stop if it went on at the given rate."""
        self.up = ZERO  # In m/s² and the sensor's axes.
        self.rate = ZERO  # In rad/s, at the last sample.
        self.stillness = Stillness(gyro_bias)
        self.block: Block | None = None  # The one that the last sample completed.
        self.at_rest = False  # That block set `up` from the accelerometer.
        self.guessed = False  # The last sample set `up` from the accelerometer alone, without the gyro.
        self.catch_up: CatchUp | None = None  # While `up` may be well off.
        self.after_gap = False  # `up` lacks what the board did in a gap, until it is caught up or at rest.
        self._offset, self._seconds_to_stop = accel_offset, seconds_to_stop
        self._press_rate, self._jump = PRESS_RATE * radians(travel), JUMP * GRAVITY * radians(travel)
        self._unchanged_for = 0.0
        self._first_stage = self._up_before_rest = ZERO
        self._before_block = ZERO, ZERO  # Both stages.
        self._before: Sample | None = None
        self._unanchored = True
        self._sums = _NO_SUMS

    @property
    def pull(self) -> Vector:
        """How far the accelerometer has moved `up` in the block that has just ended."""
        if self.at_rest:
            return minus(self.up, self._up_before_rest)
        if not self.block or self.stillness.turning_rate:
            return ZERO
        return times(minus(self._first_stage, self.up), self.block.seconds / AVERAGE_SECONDS)

    def update(self, sample: Sample) -> bool:
        """Returns whether the sample told anything. Written out in full: it runs for every sample."""
        if not sample.usable:
            return False
        t, ax, ay, az, gx, gy, gz = sample
        offset, bias, before = self._offset, self.stillness.bias, self._before
        ax, ay, az = ax - offset[0], ay - offset[1], az - offset[2]
        rate = wx, wy, wz = gx - bias[0], gy - bias[1], gz - bias[2]
        speed = hypot(wx, wy, wz)
        step = t - before.t if before else -1.0
        if before and gx == before.gx and sample[1:] == before[1:]:
            if speed > STEADY_RATE:
                return False  # The chip froze while the board moved. That is handled like a gap.
            self._unchanged_for += step
        elif before and self._unchanged_for:
            # A jump after unchanging values shows that they were frozen at rest.
            if self._unchanged_for > GAP_SECONDS and dist(before[1:4], sample[1:4]) > self._jump:
                self._see_gap(min(self._unchanged_for, LONGEST_GLITCH), before, sample)
            self._unchanged_for = 0.0
        (px, py, pz), self.rate, self._before = self.rate, rate, sample
        self.block, self.guessed = None, not 0.0 <= step <= LONGEST_GLITCH
        if self.guessed:
            self.up = self._first_stage = ax, ay, az
            self._unanchored, self.catch_up = True, None
            self._lose_track()
            return True
        if before and step > GAP_SECONDS:
            self._see_gap(step, before, sample)
            wx, wy, wz = times(self._turn_in_gap(min(step, HIDES_A_PRESS), (px, py, pz), rate), 0.5)
            step = AFTER_GAP_STEP
        else:
            quarter = step * 0.25
            wx, wy, wz = (wx + px) * quarter, (wy + py) * quarter, (wz + pz) * quarter
            if speed > CLIPPING_RATE and not self.catch_up:
                self._catch_up_on(CLIPPING_ERROR, pressed=True)
        share = step / AVERAGE_SECONDS

        # Turn both stages against the board's rotation (in Cayley's form, which keeps their length).
        scale = 2.0 / (1.0 + wx * wx + wy * wy + wz * wz)
        x, y, z = self._first_stage
        cx, cy, cz = (y * wz - z * wy) * scale, (z * wx - x * wz) * scale, (x * wy - y * wx) * scale
        x, y, z = x + cx + cy * wz - cz * wy, y + cy + cz * wx - cx * wz, z + cz + cx * wy - cy * wx
        self._first_stage = fx, fy, fz = x + (ax - x) * share, y + (ay - y) * share, z + (az - z) * share
        x, y, z = self.up
        cx, cy, cz = (y * wz - z * wy) * scale, (z * wx - x * wz) * scale, (x * wy - y * wx) * scale
        x, y, z = x + cx + cy * wz - cz * wy, y + cy + cz * wx - cx * wz, z + cz + cx * wy - cy * wx
        self.up = x + (fx - x) * share, y + (fy - y) * share, z + (fz - z) * share
        if catch_up := self.catch_up:
            self.up = self._first_stage = catch_up.corrected(self.up, (ax, ay, az), self._rocking(rate))
            if catch_up.done:
                self.after_gap, self.catch_up = False, None

        seconds, sax, say, saz, sgx, sgy, sgz, turned, squares = self._sums
        self._sums = (
            seconds + step,
            sax + ax * step, say + ay * step, saz + az * step,
            sgx + gx * step, sgy + gy * step, sgz + gz * step,
            turned + speed * step,
            squares + (ax * ax + ay * ay + az * az) * step,
        )  # fmt: skip
        if seconds + step >= BLOCK_SECONDS:
            self._end_block()
        return True

    def _rocking(self, rate: Vector) -> float:
        return rocking_rate(rate, unit(self.up))

    def _see_gap(self, seconds: float, before: Sample, after: Sample) -> None:
        rates = [minus((end.gx, end.gy, end.gz), self.stillness.bias) for end in (before, after)]
        rocking = [self._rocking(rate) for rate in rates]
        pressed = max(rocking) > self._press_rate
        jumped = dist(before[1:4], after[1:4]) > self._jump and not self.stillness.turning_rate
        if (pressed and sum(rocking) * seconds > HARMLESS_LOSS) or jumped or seconds > HIDES_A_PRESS:
            self._catch_up_on(error_after_gap(seconds, dist(*rates)), pressed=pressed)
            self._lose_track()

    def _turn_in_gap(self, seconds: float, before: Vector, after: Vector) -> Vector:
        """The likeliest rotation, from the rates at both ends."""
        if self._rocking(before) > self._press_rate:
            to_stop, halted = self._seconds_to_stop(before), dot(after, before) < dot(before, before) / 2
            if to_stop < seconds * (HALTED_LANDS_WITHIN if halted else LANDS_WITHIN):
                return times(before, to_stop)
        return times(plus(before, after), seconds / 2)

    def _catch_up_on(self, error: float, *, pressed: bool) -> None:
        self.catch_up = self.catch_up or CatchUp(self._press_rate)
        self.catch_up.add_loss(error, pressed=pressed)

    def _lose_track(self) -> None:
        self.after_gap, self._sums = True, _NO_SUMS
        self._before_block = self.up, self._first_stage
        self.stillness.interrupt()

    def _end_block(self) -> None:
        seconds, ax, ay, az, gx, gy, gz, turned, squares = self._sums
        self._sums, stillness, catch_up = _NO_SUMS, self.stillness, self.catch_up
        accel, gyro = (ax / seconds, ay / seconds, az / seconds), (gx / seconds, gy / seconds, gz / seconds)
        shake = sqrt(max(0.0, squares / seconds - dot(accel, accel)))
        self.block = block = Block(seconds, accel, gyro, turned / seconds, shake)
        stillness.update(block, self.up)
        sure_after = SURE_AFTER if stillness.bias_known and not self._unanchored else FIRST_SURE_AFTER
        self.at_rest = False
        if catch_up and catch_up.finds_push(block, self.up, self._rocking(minus(gyro, stillness.bias))):
            self.up = self._first_stage = minus(self.up, catch_up.correction)
            self.catch_up = None
        elif stillness.turning_rate and not catch_up:
            self.up, self._first_stage = self._before_block
        elif stillness.steady_for >= sure_after:
            self.at_rest, self._up_before_rest = True, self.up
            self.up = self._first_stage = stillness.rest_accel
            self.guessed, self._unanchored = self._unanchored, False
            self.after_gap, self.catch_up = False, None
        self._before_block = self.up, self._first_stage
