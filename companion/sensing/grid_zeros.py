"""Measures each sensor's zero on a board that should be empty."""

from collections import deque
from collections.abc import Sequence
from itertools import accumulate
from operator import sub
from statistics import median
from typing import NamedTuple

from companion.sensing.grid_noise import noise_mv
from companion.sensing.square_health import STEADY, at_rail, could_be_zero

SURVEY_FRAMES = 45  # A second and a half.
STRETCH = 9  # Frames that are averaged, so that noise does not look like a magnet.


class Survey(NamedTuple):
    zeros: list[float]
    dead: set[int]  # At a supply rail, or without any noise.
    suspect: set[int]  # Restless, or beyond what a zero can be: probably under a magnet.
    noise_mv: float


class EmptyBoard:
    def __init__(self) -> None:
        self._frames: deque[Sequence[int]] = deque(maxlen=SURVEY_FRAMES)

    @property
    def progress(self) -> float:
        return len(self._frames) / SURVEY_FRAMES

    def add(self, values: Sequence[int]) -> None:
        self._frames.append(values)

    def survey(self) -> Survey | None:
        """The zeros and the bad sensors in the latest frames, once there are enough frames."""
        if len(self._frames) < SURVEY_FRAMES:
            return None
        histories = list(zip(*self._frames, strict=True))
        zeros = [round(sum(history) / SURVEY_FRAMES, 1) for history in histories]
        swings = [max(history) - min(history) for history in histories]
        dead = {sensor for sensor, zero in enumerate(zeros) if at_rail(zero) or not swings[sensor]}
        live = [sensor for sensor in range(len(zeros)) if sensor not in dead]
        usual = median(zeros[sensor] for sensor in live) if live else 0
        shared = [median(frame[s] - zeros[s] for s in live) if live else 0 for frame in self._frames]
        suspect = {
            s for s in live if _wandering(histories[s], shared) > STEADY or not could_be_zero(zeros[s], usual)
        }
        return Survey(zeros, dead, suspect, noise_mv(self._frames))


def _wandering(history: Sequence[int], shared: Sequence[float]) -> float:
    """How far its level moved, apart from the ripple that all sensors share."""
    totals = [0, *accumulate(map(sub, history, shared))]
    levels: list[float] = [total / STRETCH for total in map(sub, totals[STRETCH:], totals)]
    return max(levels) - min(levels)
