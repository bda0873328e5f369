"""Where level is today.

Tables slope by a degree or two, so turning the box moves level by up to a third of a shallow board's
travel. Each press shows where one stop is, which a Kalman filter for each axis weighs. After a turn the
accelerometer finds a new lean although the board has not rocked, and level follows that.
"""

from math import sqrt

from companion.grid import Side
from companion.sensing.stillness import Stillness

# Standard deviations, in degrees.
TABLE_SLOPE = 1.2
STOP_SCATTER = 0.4
WANDER = 0.1  # From one press to the next.

MOST_SURPRISE = 3.0  # Standard deviations.
HELD_SECONDS = 0.2
LEAST_TURN = 0.2  # Radians.
SLOPE_SHARE = 0.85  # Of a new lean after a turn. The rest is the board's own swaying.
MOST_PULL = 4.0  # No table slopes so much that a turn would explain more.
MOST_SHIFT = 5.0


class Level:
    """Everything is in degrees downhill, east and north. Leans count from the present level."""

    def __init__(self, travel: tuple[float, float]) -> None:
        self.shift = [0.0, 0.0]  # Since the calibration.
        self._travel = travel
        self._variance = [TABLE_SLOPE**2] * 2
        self._turned = 0.0  # Radians since the last rest.
        self._held: tuple[Side, float] | None = None

    def update(self, seconds: float, lean: tuple[float, float], down: Side | None, board: Stillness) -> None:
        if down and (board.landing_rate or board.still_for >= HELD_SECONDS):
            depth = lean[0] * down.step[0] + lean[1] * down.step[1]
            if not self._held or depth > self._held[1]:
                self._held = down, depth
        elif self._held and board.moving:
            self._see_stop(*self._held)
            self._held = None
        if board.turning_rate:
            before, self._turned = self._turned, self._turned + board.turning_rate * seconds
            growth = TABLE_SLOPE**2 * max(0.0, self._turned**2 - before**2)
            self._variance = [variance + growth for variance in self._variance]

    @property
    def settling(self) -> bool:
        """The box has been turned, and has not rested since."""
        return abs(self._turned) > LEAST_TURN

    def settle(self, pull: tuple[float, float], *, at_rest: bool) -> None:
        """The accelerometer has changed the lean by `pull`."""
        if max(map(abs, pull)) < MOST_PULL:
            for axis in (0, 1):
                self._move(axis, SLOPE_SHARE * pull[axis])
        if at_rest:
            self._turned = 0.0

    def forget(self) -> None:
        """The board may be put down anywhere."""
        self._variance, self._turned, self._held = [TABLE_SLOPE**2] * 2, 0.0, None

    def _see_stop(self, side: Side, depth: float) -> None:
        axis, sign = (0 if side.step[0] else 1), sum(side.step)
        self._variance[axis] += WANDER**2
        surprise = sign * (depth - self._travel[axis])
        variance = self._variance[axis] + STOP_SCATTER**2
        most = MOST_SURPRISE * sqrt(variance)
        if sign * surprise < 0:
            self._correct(axis, surprise, max(variance, surprise**2))  # A hand may stay short of the stop...
        elif abs(surprise) < most:
            self._correct(axis, surprise, variance)
        else:
            # ...but cannot pass it. Level has moved or the box is being pushed: the next press will tell.
            self._correct(axis, sign * most, variance)
            self._variance[axis] += surprise**2 / 4

    def _correct(self, axis: int, surprise: float, variance: float) -> None:
        share = self._variance[axis] / variance
        self._variance[axis] *= 1 - share
        self._move(axis, share * surprise)

    def _move(self, axis: int, by: float) -> None:
        self.shift[axis] = max(-MOST_SHIFT, min(MOST_SHIFT, self.shift[axis] + by))
