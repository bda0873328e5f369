"""Labelled recordings of children's play, to measure the tilt detector with."""

import random
from typing import NamedTuple

from companion.grid import SIDES, Side
from companion.sensing.samples import GRAVITY, Sample
from companion.sensing.vectors import Vector, dot
from companion.sim.highly_suspect.rocking import Press
from companion.sim.highly_suspect.rough_board import RoughBoard

ACCEL_RANGE = 2 * GRAVITY  # Half of what the app sets, so that thumps clip more often.
SECONDS_BETWEEN_GAPS = 14.0
SCALE_ERROR = 0.03  # The data sheet's limit.
CROSSTALK = 0.02  # The standard deviation of the share of a rotation that the gyro's other axes report.


class RoughGame(NamedTuple):
    calibration: list[Sample]
    play: list[Sample]
    tilts: list[tuple[Side, Press]]


def rough_game(seed: int, seconds: float = 120.0, travel: float | None = None) -> RoughGame:
    children = _Children(RoughBoard(seed, travel=travel), random.Random(f"rough play {seed}"))
    calibration = children.calibrate()
    return RoughGame(calibration, children.play(seconds), children.tilts)


class _Children:
    def __init__(self, board: RoughBoard, draw: random.Random) -> None:
        self.tilts: list[tuple[Side, Press]] = []
        self._board, self._draw = board, draw
        self._samples: list[Sample] = []
        self._now, self._gap = 0.0, (20.0, 20.1)
        self._accel_axes, self._gyro_axes = _flawed_axes(draw, 0.0), _flawed_axes(draw, CROSSTALK)
        self._last: Side | None = None  # The side that may still be down.

    def calibrate(self) -> list[Sample]:
        self._record(2.5)
        for side in SIDES:
            self._record(self._board.bang(side, self._now, 0.4, 1.0, askew=0.1).let_go)
        self._record(self._board.level(self._now) + 0.5)
        samples, self._samples = self._samples, []
        return samples

    def play(self, seconds: float) -> list[Sample]:
        end = self._now + seconds
        self._record(self._now + 2)
        presses = self._run, self._push_along, self._thump_while_down
        no_tilts = self._rest_hand, self._turn, self._slide, self._bump
        while self._now < end:
            self._draw.choices(presses + no_tilts, (4, 4, 4, 2, 2, 2, 1))[0]()
            if self._draw.random() < 0.6:
                self._board.let_go(self._now)
                self._record(self._now + self._draw.uniform(0.7, 2))
                self._last = self._last if self._board.stays_down else None
        self._record(self._now + 1)
        return self._samples

    def _run(self) -> None:
        for _press in range(self._draw.randint(2, 6)):
            self._record(self._press(self._draw.uniform(0.08, 0.2), self._draw.uniform(0.17, 0.3)).let_go)

    def _push_along(self) -> None:
        press = self._press(self._draw.uniform(0.2, 0.45), self._draw.uniform(0.3, 0.6))
        seconds = press.let_go - press.start
        self._record(self._board.move_box(self._now, seconds, metres=self._draw.uniform(0.03, 0.15)))

    def _thump_while_down(self) -> None:
        press = self._press(self._draw.uniform(0.08, 0.2), self._draw.uniform(0.7, 1.4))
        for _thump in range(self._draw.randint(1, 4)):
            self._board.thump(self._draw.uniform(press.down + 0.2, press.let_go))
        self._record(press.let_go)

    def _rest_hand(self) -> None:
        self._record(self._board.rest_hand(self._now, self._draw.uniform(3, 6)))
        self._last = None

    def _turn(self) -> None:
        self._board.let_go(self._now)
        self._record(self._now + self._draw.uniform(0.3, 1))
        degrees = self._draw.choice((-1, 1)) * self._draw.uniform(30, 95)
        seconds, smooth = self._draw.uniform(1, 2), self._draw.random() < 0.5
        self._board.sway(self._now, seconds)
        self._record(self._board.move_box(self._now, seconds, degrees=degrees, smooth=smooth))

    def _slide(self) -> None:
        self._board.let_go(self._now)
        self._record(self._now + self._draw.uniform(0.3, 1))
        seconds, metres = self._draw.uniform(0.6, 1), self._draw.uniform(0.08, 0.25)
        self._board.sway(self._now, seconds)
        self._record(self._board.move_box(self._now, seconds, metres=metres, smooth=True))

    def _bump(self) -> None:
        self._board.thump(self._now)
        self._record(self._board.move_box(self._now, 0.7, metres=self._draw.uniform(0, 0.2)))

    def _press(self, falling: float, holding: float) -> Press:
        self._last = side = self._draw.choice([side for side in SIDES if side is not self._last])
        press = self._board.bang(side, self._now, falling, holding)
        self.tilts.append((side, press))
        return press

    def _record(self, until: float) -> None:
        """At about 100 Hz, with noise, clipping and gaps."""
        board, draw = self._board, self._draw
        while self._now < until:
            self._now = now = self._now + draw.uniform(0.008, 0.012)
            if now > self._gap[1]:
                start = now + draw.expovariate(1 / SECONDS_BETWEEN_GAPS)
                self._gap = start, start + draw.uniform(0.04, 0.16)
            if now < self._gap[0]:
                motion = board.motion(now)
                accel, rate = motion[:3], motion[3:]
                ax, ay, az = (
                    max(-ACCEL_RANGE, min(ACCEL_RANGE, dot(axis, accel) + draw.gauss(offset, 0.025)))
                    for axis, offset in zip(self._accel_axes, board.accel_offset, strict=True)
                )
                gx, gy, gz = (
                    dot(axis, rate) + draw.gauss(bias, 0.002)
                    for axis, bias in zip(self._gyro_axes, board.gyro_bias, strict=True)
                )
                self._samples.append(Sample(now, ax, ay, az, gx, gy, gz))


def _flawed_axes(draw: random.Random, crosstalk: float) -> tuple[Vector, Vector, Vector]:
    """What each axis of a sensor really measures along."""
    x, y, z = (1 + draw.uniform(-SCALE_ERROR, SCALE_ERROR) for _axis in range(3))
    xy, xz, yx, yz, zx, zy = (draw.gauss(0, crosstalk) for _pair in range(6))
    return (x, xy, xz), (yx, y, yz), (zx, zy, z)
