"""Finding "up" again when the gyro has missed part of a movement: in a gap, or beyond its range.

Only the accelerometer can tell what was missed, but to it a push along the table is just like a lean.
Time tells them apart: a lean stays the same while the gyro sees nothing, and a push fades and turns round.
So a correction is on trial at first, and is taken back if the readings drift.
"""

from collections import deque
from math import dist, hypot, inf, sqrt

from companion.sensing.samples import GRAVITY, Block
from companion.sensing.vectors import ZERO, Vector, minus, plus, times

HIDDEN_SWING = 8.0  # rad/s². Times the gap squared: how far a press can get that shows at neither end.
# What one reading of the accelerometer may be off by, in m/s².
PUSH_ERROR = 0.8  # Even on a quiet board, because the box may be pushed along.
ROCKING_ERROR = 2.0  # For each rad/s.
SHAKE_ERROR = 0.4  # As a share of the latest changes between readings.
THUMP = 8.0  # Changes beyond this size count more: the readings may clip, and their swings do not cancel.
FADE = 0.65  # Of a change, from one reading to the next.
COMPARED = 3  # Earlier readings with which each is compared, so that slow swings show too.
CAUGHT_UP = 0.25

DRIFT = 0.25  # m/s² between the means of two blocks, beyond which the box is being pushed.
SHAKE_IN_DRIFT = 0.5  # Of a block's shaking, this share may be left in its mean.
TRIAL_SECONDS = 0.3  # Of clear readings. No push stays the same for so long.
CLEAR = 0.3  # m/s². A block that is more blurred than this counts for less of the trial.
BLURRED_SHARE = 0.4
RINGING_PEAK = 2.0  # A ringing clip stays under this many times its mean speed. More is a new press.


def error_after_gap(seconds: float, rate_change: float) -> float:
    """From how much the rate of rotation differs between the gap's ends."""
    return GRAVITY * seconds * hypot(rate_change / 3, HIDDEN_SWING * seconds)


class CatchUp:
    """A Kalman filter with one variance: quiet readings count at once, shaken ones hardly."""

    def __init__(self, press_rate: float) -> None:
        self.error = 0.0  # The standard deviation of "up", in m/s².
        self.on_trial = False
        self.halted = False  # The board was being pressed, and has stood still for the latest block.
        self._pressed = False
        self.correction = ZERO  # What the accelerometer has added to "up" during the trial.
        self._press_rate, self._next_press_rate = press_rate, inf
        self._shake = self._clear_for = 0.0
        self._recent: deque[Vector] = deque(maxlen=COMPARED)
        self._unexplained: deque[tuple[Vector, float]] = deque(maxlen=12)  # Of blocks, with their blur.

    @property
    def done(self) -> bool:
        return self.error < CAUGHT_UP and not self.on_trial

    def add_loss(self, error: float, *, pressed: bool) -> None:
        """The gyro has missed about so much, and `pressed` says whether it saw a part of a press."""
        if not self.on_trial:
            self.correction = ZERO
        self.error, self.on_trial, self._clear_for = hypot(self.error, error), True, 0.0
        self._next_press_rate, self._pressed, self.halted = inf, pressed, False
        self._recent.clear()
        self._unexplained.clear()

    def corrected(self, up: Vector, accel: Vector, rocking: float) -> Vector:
        if rocking > self._next_press_rate:
            self.on_trial = False  # The side is leaving, so this is the last chance to report it.
        changes = [dist(accel, earlier) for earlier in self._recent]
        self._shake = max(self._shake * FADE, 2 * abs(hypot(*accel) - GRAVITY), *changes)
        self._recent.append(accel)
        if len(changes) < COMPARED:
            return up
        shaken = SHAKE_ERROR * self._shake * (1 + self._shake / THUMP)
        noise = PUSH_ERROR**2 + (ROCKING_ERROR * rocking) ** 2 + shaken**2
        share = self.error**2 / (self.error**2 + noise)
        self.error *= sqrt(1 - share)
        change = times(minus(accel, up), share)
        self.correction = plus(self.correction, change)
        return plus(up, change)

    def finds_push(self, block: Block, up: Vector, rocking: float) -> bool:
        """Takes the trial a block further. Returns whether the correction must be taken back."""
        self.halted = self._pressed and rocking < self._press_rate
        if not self.on_trial or rocking > self._press_rate:
            return False
        if self._pressed or self._unexplained:  # One quiet block may be the slow start of a pushed press.
            self._next_press_rate = max(self._press_rate, RINGING_PEAK * block.speed)
        unexplained = plus(minus(block.accel, up), self.correction)
        blur = SHAKE_IN_DRIFT * block.shake + GRAVITY * rocking * block.seconds / 2
        if any(dist(unexplained, then) > DRIFT + blur + blur_then for then, blur_then in self._unexplained):
            return True
        self._unexplained.append((unexplained, blur))
        self._clear_for += block.seconds * (1 if blur < CLEAR else BLURRED_SHARE)
        self.on_trial = self._clear_for < TRIAL_SECONDS
        return False
