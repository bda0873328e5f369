"""Clumsy fingers on the drawn page. They excuse nothing: the game must come out as without them."""

import math

from companion.sim.faults.fault import Course, Fault, Scene, watch

MOST_IN_A_ROW = 8
RESTING_SECONDS = (2.5, 10)


def _second_tap(scene: Scene) -> Course:
    fingers = scene.fingers()
    fingers.second_taps = wanted = scene.chance.randint(1, MOST_IN_A_ROW)
    yield from watch(lambda: fingers.second_taps < wanted, math.inf)
    scene.count()
    return (yield from watch(lambda: not fingers.second_taps, math.inf))


def _late_tap(scene: Scene) -> Course:
    fingers = scene.fingers()
    fingers.late_taps = wanted = scene.chance.randint(1, MOST_IN_A_ROW)
    yield from watch(lambda: fingers.late_taps < wanted, math.inf)
    scene.count()
    return (yield from watch(lambda: not fingers.late_taps, math.inf))


def _resting_hand(scene: Scene) -> Course:
    fingers = scene.fingers()
    fingers.rest(scene.lasting(*RESTING_SECONDS))
    happened = fingers.is_resting
    yield from watch(lambda: not fingers.is_resting, math.inf)
    return happened


FAULTS = (
    Fault("second-tap", "second finger", _second_tap),
    Fault("late-tap", "late finger", _late_tap),
    Fault("resting-hand", "hand", _resting_hand, takes=("seconds",)),
)
