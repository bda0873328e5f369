"""Faults of the computer: its pins, its power, its disk and its clock."""

import math
import sqlite3
from contextlib import suppress

from companion.health import Condition
from companion.sim.faults.fault import WITH_IMU, Course, Fault, Scene, watch
from companion.sim.faults.harms import Harm

DAY = 24 * 3600


def _gpio_fails(scene: Scene) -> Course:
    sim = scene.sim
    sim.hardware.panel.pin_factory.failing = True
    sim.kill()
    yield 0.2
    if not sim.running:  # In a scenario, two outages may overlap.
        sim.switch_on()
    happened = yield from watch(lambda: sim.view.sensors.panel.condition is Condition.FAILED, 1.0)
    yield scene.lasting(1, 5)
    sim.hardware.panel.mend()
    return happened


def _bouncing_button(scene: Scene) -> Course:
    scene.world.bouncing = True
    return (yield from watch(lambda: not scene.world.bouncing, math.inf))


def _kill(scene: Scene) -> Course:
    """At once or, without `seconds`, just as likely on either side of the next commit."""
    sim = scene.sim
    if scene.aim.seconds is None and scene.chance.random() < 0.5:
        sim.disk.cuts_power = scene.chance.choice(("before", "after"))
        yield from watch(lambda: not sim.running, 3.0)
        sim.disk.cuts_power = None
    if sim.running:
        sim.kill()
    yield scene.lasting(0.2, 3)
    if not sim.running:
        sim.switch_on()
    yield 1.0
    return True


def _full_disk(scene: Scene) -> Course:
    disk, refused = scene.sim.disk, scene.sim.disk.refused
    disk.full = True
    yield scene.lasting(3, 15)
    disk.full = False
    return disk.refused > refused


def _damaged_page(scene: Scene) -> Course:
    sim = scene.sim

    def set_aside() -> int:
        return len(list(sim.data_dir.glob("*.damaged-*.sqlite")))

    before = set_aside()
    with suppress(sqlite3.DatabaseError):  # It is damaged already.
        sim.disk.damage_a_page(scene.chance)
    return (yield from watch(lambda: set_aside() > before, math.inf))


def _clock_jump(scene: Scene) -> Course:
    sim = scene.sim
    offsets = (-20_000 * DAY, -3600, 3600, 400 * DAY, 27_300 * DAY)  # From 1970 to 2100.
    sim.wall_clock_ahead = scene.chance.choice([ahead for ahead in offsets if ahead != sim.wall_clock_ahead])
    yield 0.0
    return True


FAULTS = (
    Fault("gpio-fails", "power", _gpio_fails, WITH_IMU, ("seconds",), harm=Harm.RESTARTED),
    Fault("bouncing-button", "button", _bouncing_button, WITH_IMU),
    Fault("kill", "power", _kill, takes=("seconds",), harm=Harm.RESTARTED),
    Fault("full-disk", "disk", _full_disk, takes=("seconds",)),
    Fault("damaged-page", "disk", _damaged_page),
    Fault("clock-jump", "clock", _clock_jump),
)
