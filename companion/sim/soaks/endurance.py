"""Long runs in the real window, on simulated time. Import this only after `prepare_kivy`."""

import gc
import math
import os
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import click

from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.highly_suspect.world import Cable, World
from companion.sim.people import People
from companion.sim.tours.all_tours import TOURS
from companion.sim.tours.random_tapping import TappingRun, every_stop, tap_at_random
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import take
from companion.table.events import LeaveGame

PARTS, PART_SECONDS = 6, 600  # Of an hour.
MOST_GROWTH_MB = 5  # From the second hour to the last; the first fills the caches.


def play_for(hours: int) -> bool:
    """Returns whether memory, threads and open files stayed level."""
    by_hour = []
    with TemporaryDirectory() as folder:
        user = TouchUser(sim := SimulatedApp(Path(folder), Build.FULL))
        world = World(sim.hardware)
        for hour in range(hours):
            samples = [_play_a_part(user, world, PARTS * hour + part) for part in range(PARTS)]
            by_hour.append([median(figures) for figures in zip(*samples, strict=True)])
            line = "hour {}: {:.1f} MB, {:.0f} threads, {:.0f} files, {:.0f} fonts"
            click.echo(line.format(hour + 1, *by_hour[-1]))
    return by_hour[-1][0] - by_hour[1][0] <= MOST_GROWTH_MB and by_hour[-1][1:3] == by_hour[0][1:3]


def tap_everywhere(touches: int, language: str, seed: int) -> bool:
    """Returns whether every page kept the rules of the audit."""
    stops = sum(1 for tour in TOURS for _stop in take(tour, (800, 480), language))
    run, chance = TappingRun(), Random(seed)
    for tour in TOURS:
        for user in every_stop(tour, language):
            tap_at_random(user, math.ceil(touches / stops), chance, run)
            user.draw_frame()
    click.echo(f"{run.touches} touches from {stops} starting points, on {len(run.screens)} screens")
    click.echo("\n".join(sorted(run.layout_faults)) or "nothing raised, nothing clipped, always a way home")
    return not run.layout_faults


def _play_a_part(user: TouchUser, world: World, part: int) -> tuple[float, int, int, int]:
    """It begins with a pulled cable."""
    sim, cable, game = user.sim, list(Cable)[part % 2], list(GAMES)[part // 3 % 2]
    sim.actors[:] = [world]
    sim.tap(LeaveGame())
    world.pull(cable)
    user.wait(3)
    world.plug(cable)
    user.wait(6)
    sim.actors.append(People(sim.station.view, sim.station.post, world, seed=part, pace=0.8, game=game))
    while sim.now < PART_SECONDS * (part + 1):
        shown = sim.view
        user.wait(0.5)
        if sim.view != shown:
            user.draw_frame()
    return _usage()


def _usage() -> tuple[float, int, int, int]:
    """Megabytes, threads, open files, and font handles: Kivy keeps one for each size shown, up to 64."""
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    files = [path.resolve().suffix for path in Path("/proc/self/fd").iterdir()]
    threads, fonts = len(list(Path("/proc/self/task").iterdir())), files.count(".ttf")
    return pages * os.sysconf("SC_PAGESIZE") / 1e6, threads, len(files) - fonts, fonts
