"""Telling an arrow that is tapped again from a new tilt."""

import math

from companion.grid import Side

REPEAT_SECONDS = 3.0


class RepeatedArrow:
    def __init__(self) -> None:
        self._latest: tuple[Side, object] | None = None
        self._until = -math.inf

    def is_repeat(self, side: Side, progress: object, now: float) -> bool:
        """`progress` tells how far the game has come. It is no repeat if that has changed since `note`."""
        return (side, progress) == self._latest and now < self._until

    def note(self, side: Side, progress: object, now: float) -> None:
        self._latest, self._until = (side, progress), now + REPEAT_SECONDS
