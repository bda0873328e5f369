"""Short animations. Each ends by itself, so nothing moves while the app is waiting."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random

from kivy.clock import Clock

from companion.colours import COLOURS
from companion.ui import theme
from companion.ui.page import Point
from companion.ui.quads import Layer, panel_quad

FRAME_SECONDS = 1 / 60
SLIDE_SECONDS = 0.28
TIP_SECONDS = 0.7
FALL_DELAY, FALL_SECONDS, BOUNCE_SECONDS = 0.06, 0.12, 0.16  # The second is for the first square of the way.
TUMBLE_SECONDS = 0.5
TOUR_SECONDS = 0.6  # For each leg.
POP_SECONDS = 0.25
FLIGHT_SECONDS = 0.8  # It rests for the first half, so that it can be recognised.
CONFETTI_SECONDS = 1.1
CONFETTI_PIECES = 50


@dataclass
class Tween:
    seconds: float
    show: Callable[[float], None]  # Gets the progress, from 0 to 1.
    elapsed: float = 0.0

    @property
    def progress(self) -> float:
        return min(1.0, self.elapsed / self.seconds)


class Motion:
    def __init__(self) -> None:
        self.tweens: dict[Hashable, Tween] = {}
        self._step_soon = Clock.create_trigger(self._step, FRAME_SECONDS)

    def start(self, key: Hashable, tween: Tween) -> None:
        self.tweens[key] = tween
        tween.show(0.0)
        self._step_soon()

    def finish(self) -> None:
        self._step(math.inf, longest=math.inf)

    def _step(self, seconds: float, longest: float = 0.1) -> None:
        for key, tween in list(self.tweens.items()):
            tween.elapsed += min(seconds, longest)
            tween.show(tween.progress)
            if tween.progress >= 1:
                del self.tweens[key]
        if self.tweens:
            self._step_soon()


def along(path: Sequence[Point], progress: float) -> Point:
    """Each leg takes the same time. A leg of a tour ends in a rest, so that it can be followed."""
    legs = len(path) - 1
    leg = min(int(progress * legs), legs - 1)
    share = min(1.0, (progress * legs - leg) * (1 if legs == 1 else 1.6))
    eased = share * share * (3 - 2 * share)
    (x0, y0), (x1, y1) = path[leg], path[leg + 1]
    return x0 + (x1 - x0) * eased, y0 + (y1 - y0) * eased


def falling_seconds(squares: float) -> float:
    return FALL_DELAY + FALL_SECONDS * math.sqrt(squares) + BOUNCE_SECONDS


def fallen(squares: float, progress: float) -> float:
    """The share of its way that a counter has slid. All gather speed alike, so that none passes another."""
    seconds, falls_for = progress * falling_seconds(squares) - FALL_DELAY, FALL_SECONDS * math.sqrt(squares)
    if seconds < falls_for:
        return (max(0.0, seconds) / falls_for) ** 2
    return 1 - 0.16 * math.sin(math.pi * min(1.0, (seconds - falls_for) / BOUNCE_SECONDS)) / squares


def tipped(progress: float) -> float:
    """How far the side is down: it is pressed quickly, held, and let go."""
    share = min(1.0, progress / 0.15, (1 - progress) / 0.35)
    return share * share * (3 - 2 * share)


def confetti(layer: Layer, corner: Point, width: float, height: float) -> Tween:
    """`corner` is the page's lower left one."""
    chance, unit = Random(1), height / theme.HEIGHT
    x, y = corner[0] + width / 2, corner[1] + 0.4 * height
    pieces = []
    for index in range(CONFETTI_PIECES):
        colour = theme.rgba(list(COLOURS.values())[index % 7].screen)
        size = chance.uniform(7, 13) * unit, chance.uniform(7, 13) * unit
        pieces.append((colour, size, chance.uniform(-0.55, 0.55) * width, chance.uniform(0.9, 2.0) * height))

    def show(progress: float) -> None:
        layer.show(
            panel_quad(
                (x + sideways * progress, y + (upwards - 2.5 * height * progress) * progress), size, colour
            )
            for colour, size, sideways, upwards in pieces
            if progress < 1
        )

    return Tween(CONFETTI_SECONDS, show)
