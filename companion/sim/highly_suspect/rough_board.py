"""A flimsy rig in children's hands: a sloping table that is thumped, and a sensor in a clip that rings."""

import random
from math import asin, cos, exp, inf, pi, radians, sin, sqrt
from typing import NamedTuple

from companion.grid import Side
from companion.sensing.samples import GRAVITY
from companion.sensing.vectors import ZERO, Vector, cross, dot, plus, times
from companion.sim.highly_suspect.rocking import STEEP, Lean, Motion, Press, RockingBoard

BRAKE_SECONDS = 0.025  # In which the stop halts a side.
RING_DECAY = 0.08  # Seconds.
RING_SECONDS = 0.6
CLIP_LENGTH = 0.02  # Metres.


class _Ring(NamedTuple):
    start: float
    pace: float  # rad/s
    accel: Vector
    rate: Vector


class _BoxMove(NamedTuple):
    start: float = -inf
    seconds: float = 1.0
    slide: Vector = ZERO  # Metres.
    turn: float = 0.0  # Radians, anticlockwise.
    smooth: bool = False  # The force builds up and fades, instead of starting and ending with a jerk.


class RoughBoard(RockingBoard):
    """For one thread. `lean` is measured against the box; the sensor feels the table's slope as well."""

    def __init__(self, seed: int = 0, *, stays_down: bool | None = None, travel: float | None = None) -> None:
        draw = random.Random(f"rough board {seed}")
        drawn_travel = draw.uniform(7.5, 22)
        super().__init__(seed, stays_down=stays_down, travel=travel or drawn_travel)
        self.slope = draw.uniform(0, 2.2)  # Degrees.
        self._downhill = draw.uniform(0, 2 * pi)  # As the box sees it, before its latest move.
        bearing = draw.uniform(0, 2 * pi)
        self._sensor_at = 0.13 * cos(bearing), 0.13 * sin(bearing), draw.uniform(0, 0.03)
        self._clip_pace, self._clip_give = 2 * pi * draw.uniform(18, 45), draw.uniform(0.05, 0.35)
        self._rings: list[_Ring] = []
        self._box = _BoxMove()

    def bang(self, side: Side, now: float, falling: float, holding: float, askew: float = 0.4) -> Press:
        """Press a side askew and hard against its stop, from wherever the board is. The hand stays there."""
        start, origin, share = self._begin(now), self._moves[-1].target, self._share(side)
        stop = self._lean(side, 1, self._random.uniform(-askew, askew))
        turning_point = 1 - BRAKE_SECONDS / falling
        landed = self._move(stop, falling, turning_point=turning_point)
        swing = self._clip_give * pi / 2 / falling
        rate = (origin[1] - stop[1]) * swing, (stop[0] - origin[0]) * swing, 0.0
        self._ring(landed, self._clip_pace, times(rate, self._clip_pace * CLIP_LENGTH), rate)
        steep, down = (
            start + falling * _when_done((depth - share) / (1 - share), turning_point)
            for depth in (STEEP, 0.9)
        )
        self.last_press = Press(start, steep, down, self._move(stop, holding))
        return self.last_press

    def let_go(self, now: float) -> float:
        """Returns when the board has settled. On springs it swings past level once."""
        self._begin(now)
        if not self.stays_down:
            (east, north), share = self._moves[-1].target, self._random.uniform(0, 0.35)
            self._move((-0.15 * east, -0.15 * north), self._random.uniform(0.25, 0.45))
            self._move((share * east, share * north), self._random.uniform(0.3, 0.6))
        return self.still_at

    def rest_hand(self, now: float, seconds: float) -> float:
        """A hand lies on the board and sways it up to half way down. Returns when it is level again."""
        end = self._begin(now) + seconds
        while self.still_at < end:
            east, north, _up = self._vector(0.5 * radians(self.travel))
            self._move((east, north), self._random.uniform(0.3, 0.9))
        return self._move((0.0, 0.0), 0.4)

    def sway(self, now: float, seconds: float) -> None:
        """A board on springs swings a little while its box is moved, and may settle elsewhere."""
        if not self.stays_down and self.still_at <= now:
            self._begin(now)
            east, north = self._moves[-1].target
            for share in (0.12, 0.05):
                eastward, northward, _up = self._vector(share * radians(self.travel))
                self._move((east + eastward, north + northward), seconds / 2)

    def thump(self, at: float) -> None:
        """A fist on the table, whatever else is going on."""
        self._ring(at, 2 * pi * self._random.uniform(10, 30), self._vector(32), self._vector(0.15))

    def move_box(
        self, at: float, seconds: float, *, metres: float = 0.0, degrees: float = 0.0, smooth: bool = False
    ) -> float:
        """Push the box along or turn it, whatever else is going on. Its last move must be over."""
        self._downhill -= self._box.turn
        bearing = self._random.uniform(0, 2 * pi)
        slide = metres * cos(bearing), metres * sin(bearing), 0.0
        self._box = _BoxMove(at, seconds, slide, radians(degrees), smooth)
        return at + seconds

    def motion(self, now: float) -> Motion:
        move, box = self._move_at(now), self._box
        done, speed, gain = _eased(now - move.start, move.end - move.start, move.turning_point)
        to_east, to_north = move.target[0] - move.origin[0], move.target[1] - move.origin[1]
        east, north = move.origin[0] + to_east * done, move.origin[1] + to_north * done
        moved, box_speed, box_gain = (_smoothed if box.smooth else _eased)(now - box.start, box.seconds)
        downhill, slope = self._downhill - box.turn * moved, radians(self.slope)
        # The box turns about the table's upright, which is not quite gravity's.
        upright = _upright((east, north))
        rate = plus((-to_north * speed, to_east * speed, 0), times(upright, box.turn * box_speed))
        accel = times(_upright((east + slope * cos(downhill), north + slope * sin(downhill))), GRAVITY)
        if gain or box_gain or move.rise:
            spin_up = -to_north * gain, to_east * gain, box.turn * box_gain
            swung = plus(cross(spin_up, self._sensor_at), cross(rate, cross(rate, self._sensor_at)))
            slid = times(box.slide, box_gain)  # Along the table, however the board leans.
            shifted = plus(slid, times(upright, move.rise * gain - dot(slid, upright)))
            accel = plus(accel, plus(swung, shifted))
        for ring in self._rings:
            if 0 <= (age := now - ring.start) < RING_SECONDS:
                size = exp(-age / RING_DECAY) * cos(ring.pace * age)
                accel, rate = plus(accel, times(ring.accel, size)), plus(rate, times(ring.rate, size))
        return self._in_sensor_axes(*accel, *rate)

    def _ring(self, start: float, pace: float, accel: Vector, rate: Vector) -> None:
        self._rings = [ring for ring in self._rings if ring.start > start - 3]
        self._rings.append(_Ring(start, pace, accel, rate))


def _upright(lean: Lean) -> Vector:
    x, y = -sin(lean[0]), -sin(lean[1])
    return x, y, sqrt(1 - x * x - y * y)


def _eased(age: float, seconds: float, turning_point: float = 0.5) -> Vector:
    """The share of the way that is done, and its first and second derivatives."""
    if not 0 <= age < seconds:
        return float(not age < 0), 0.0, 0.0
    since = age / seconds - turning_point
    part = turning_point if since < 0 else 1 - turning_point
    phase, pace = pi / 2 * since / part, pi / 2 / seconds
    return turning_point + part * sin(phase), pace * cos(phase), -pace * pace / part * sin(phase)


def _smoothed(age: float, seconds: float) -> Vector:
    """The same for a move whose acceleration is one whole sine wave."""
    if not 0 <= age < seconds:
        return float(not age < 0), 0.0, 0.0
    phase = 2 * pi * age / seconds
    return (phase - sin(phase)) / (2 * pi), (1 - cos(phase)) / seconds, 2 * pi * sin(phase) / seconds**2


def _when_done(done: float, turning_point: float) -> float:
    part = turning_point if done < turning_point else 1 - turning_point
    return turning_point + part * asin((done - turning_point) / part) * 2 / pi
