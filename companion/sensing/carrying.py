"""Whether the board has left the table."""

from math import hypot

from companion.sensing.samples import GRAVITY, Block
from companion.sensing.stillness import SURE_AFTER, Stillness
from companion.sensing.vectors import Vector, cross, unit

LIFT_ACCEL = 0.5
LIFT_SECONDS = 0.2  # Longer than any knock.
LIFT_RATE = 0.3  # rad/s. Faster rocking also lifts a sensor that is off the pivot.
RESTLESS_SECONDS = 6.0  # In play the board comes to a stop more often than this.
SHOVED_SPEED = 1.5  # m/s gained and lost sideways without a stop: more than sliding the box once.
PUT_DOWN_SECONDS = 0.3
# Quick players may never let the board rest, so sides that land on their stops end the carrying too. One is
# not enough: a board that is lifted can flop over.
LANDINGS_IN_PLAY = 2
# A block holds no whole number of a thump's swings, so up to this share of the shaking is left in its mean.
SHAKE_IN_MEAN = 0.7


class Carrying:
    """Arms accelerate a board smoothly and for long. A thump is far harder, but swings to and fro."""

    def __init__(self) -> None:
        self.carried = False
        self._restless_for = self._lifted_for = self._lift = self._shoved = 0.0
        self._weight = GRAVITY
        self._landed, self._landings = False, 0

    def pick_up(self) -> None:
        self.carried, self._landings = True, 0

    def update(self, block: Block, up: Vector, stillness: Stillness, at_a_stop: bool) -> None:
        seconds, weight = block.seconds, hypot(*block.accel)
        if stillness.steady_for >= SURE_AFTER:
            self._weight += (weight - self._weight) * seconds / SURE_AFTER
        landed_before, self._landed = self._landed, at_a_stop and stillness.landing_rate > 0
        if self._landed:
            self._restless_for = self._lifted_for = self._shoved = 0.0
            self._landings += not landed_before
            if self._landings >= LANDINGS_IN_PLAY:
                self.carried = False
        self._restless_for = self._restless_for + seconds if stillness.moving else 0.0
        least = max(LIFT_ACCEL, SHAKE_IN_MEAN * block.shake)
        if stillness.still_for > 1.5 * seconds:
            self._shoved = 0.0
        else:
            lag = GRAVITY * block.speed * seconds / 2  # A mean trails behind a rocking board.
            self._shoved += max(0.0, hypot(*cross(block.accel, unit(up))) - lag - least) * seconds
        lift = weight - self._weight
        lifted = abs(lift) > least and block.speed < LIFT_RATE and lift * self._lift >= 0
        self._lifted_for, self._lift = (self._lifted_for + seconds, lift) if lifted else (0.0, 0.0)
        if (
            self._lifted_for > LIFT_SECONDS
            or self._restless_for > RESTLESS_SECONDS
            or self._shoved > SHOVED_SPEED
        ):
            self.pick_up()
        elif stillness.still_for >= PUT_DOWN_SECONDS:
            self.carried = False
