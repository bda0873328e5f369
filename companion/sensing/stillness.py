"""Whether the board stands still, has just landed or is being turned, and what the gyro reads at rest."""

from math import dist, hypot, radians

from companion.sensing.samples import Block
from companion.sensing.vectors import ZERO, Vector, cross, dot, minus, plus, times, towards, unit

STEADY_ACCEL = 0.25  # m/s², about 1.5 degrees.
CHATTER_ACCEL = 0.8
STEADY_RATE = radians(5)
# Seconds of steady readings that prove stillness: a push across a table never lasts so long.
SURE_AFTER = 0.6
BIAS_STEP = radians(1)  # The most per step about the vertical, where turning the box looks like bias.
# Quick players never leave the board still for that long. So two blocks of samples that are as alike as this
# count as a short stop, from which a share of the gyro's bias is learnt.
STOP_ACCEL = 0.08
STOP_RATE = radians(0.3)
STOP_SHARE = 0.3
# A side has landed when two blocks in a row turn at less than a share of the rate just before. No hand
# brakes so hard.
FALLING_RATE = 0.3  # rad/s
LANDED_SHARE = 0.12
# A box that is turned seems to rock at up to this share of its rate: the table slopes, and each axis of a
# gyro picks up a little of the others.
TURN_CROSSTALK = 0.12
LONGEST_EVEN_TURN = 1.5  # Seconds. A rate that stays the same for longer is the gyro's bias.
REST_SHARE = 0.25  # Of one block in the mean at rest, so that the start of a push hardly counts.


def rocking_rate(rate: Vector, upright: Vector) -> float:
    """The part of a rate of rotation that turning the box cannot explain."""
    return max(0.0, hypot(*cross(rate, upright)) - TURN_CROSSTALK * abs(dot(rate, upright)))


class Stillness:
    def __init__(self, gyro_bias: Vector) -> None:
        self.bias = gyro_bias
        self.bias_known = False
        self.steady_for = 0.0  # Seconds in which neither reading has changed.
        self.still_for = 0.0  # The same, and without rotation.
        self.rest_accel = ZERO  # The mean of the steady readings, the latest counting most.
        self.moving = False
        self.turning_rate = 0.0  # rad/s with which the box is turned while the board does not rock.
        self.landing_rate = 0.0  # rad/s with which a side has just hit something; otherwise 0.
        self._rates: tuple[float, ...] = (0.0,) * 5  # Of rocking in the latest blocks, the oldest first.
        self._accel = self._gyro = self._gyro_sum = ZERO
        self._block = ZERO, ZERO  # The latest acceleration and rate.
        self._learning_for = 0.0

    def interrupt(self) -> None:
        self.steady_for = self.still_for = 0.0
        self._accel = ZERO

    def update(self, block: Block, up: Vector) -> None:
        seconds, accel, gyro = block[:3]
        upright, change = unit(up), minus(accel, self._accel)
        rocking = dist(gyro, self.bias)
        self.moving, self.turning_rate = rocking > STEADY_RATE, 0.0
        if self.moving:
            rate = minus(gyro, self.bias)
            rocking = rocking_rate(rate, upright)
            if not rocking and self.steady_for < LONGEST_EVEN_TURN:
                self.turning_rate = dot(rate, upright)
        # A board that is held against its stop chatters, mostly up and down.
        size = hypot(*change)
        shaken = size > CHATTER_ACCEL or (
            size > STEADY_ACCEL and hypot(*cross(change, upright)) > STEADY_ACCEL
        )
        if shaken or dist(gyro, self._gyro) > STEADY_RATE:
            self.rest_accel, self._accel, self._gyro, self._gyro_sum = accel, accel, gyro, ZERO
            self.steady_for = self.still_for = self._learning_for = 0.0
        elif not self.turning_rate:
            self.rest_accel = towards(self.rest_accel, accel, REST_SHARE)
            self._gyro_sum = plus(self._gyro_sum, times(gyro, seconds))
            self._learning_for += seconds
            if self._learning_for >= (SURE_AFTER if self.bias_known else SURE_AFTER / 2):
                self._learn_bias(accel)
            elif self.steady_for < SURE_AFTER:
                self._learn_from_stop(seconds, accel, gyro)
        self._block = accel, gyro
        self.steady_for += seconds
        self._rates = rates = (*self._rates[1:], rocking)
        fell = max(rates[:-2])
        self.landing_rate = fell if fell > FALLING_RATE and max(rates[-2:]) < LANDED_SHARE * fell else 0.0
        self.still_for = 0.0 if self.moving else self.still_for + seconds

    def _learn_from_stop(self, seconds: float, accel: Vector, gyro: Vector) -> None:
        if dist(accel, self._block[0]) < STOP_ACCEL and dist(gyro, self._block[1]) < STOP_RATE:
            upright = unit(accel)
            really_rocked = times(cross(upright, unit(self._block[0])), 1 / seconds)
            error = minus(gyro, self.bias)
            # The accelerometer is too noisy over so short a time to measure with, but it can object.
            if dot(really_rocked, error) < dot(error, error) / 3:
                self.bias = plus(self.bias, times(_yaw_limited(error, upright), STOP_SHARE))

    def _learn_bias(self, accel: Vector) -> None:
        upright = unit(accel)
        really_rocked = times(cross(upright, unit(self._accel)), 1 / self._learning_for)
        error = minus(times(self._gyro_sum, 1 / self._learning_for), self.bias)
        # The start of a push or a turn feels like slow rocking. So that may only shrink the gyro's apparent
        # bias, never add to it.
        error = min(error, minus(error, really_rocked), key=lambda rate: hypot(*rate))
        if self.bias_known:
            error = times(_yaw_limited(error, upright), 0.5)
        self.bias, self.bias_known = plus(self.bias, error), True
        self._accel, self._gyro_sum, self._learning_for = accel, ZERO, 0.0


def _yaw_limited(error: Vector, upright: Vector) -> Vector:
    yaw = dot(error, upright)
    return plus(error, times(upright, max(-BIAS_STEP, min(BIAS_STEP, yaw)) - yaw))
