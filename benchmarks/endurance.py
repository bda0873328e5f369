"""Long runs in the real window: xvfb-run -a python -m benchmarks.endurance [hours|tapping] [LANGUAGE]."""

import gc
import os
import sys
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from companion.games.listed import GAMES
from companion.ui.kivy_setup import prepare_kivy

HOURS, TOUCHES = 4, 20_000
MOST_GROWTH_MB = 5  # From the second hour to the last; the first fills the caches.


def usage() -> tuple[float, int, int, int]:
    """Megabytes, threads, open files, and font handles: Kivy keeps one for each size shown, up to 64."""
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    files = [path.resolve().suffix for path in Path("/proc/self/fd").iterdir()]
    threads, fonts = len(list(Path("/proc/self/task").iterdir())), files.count(".ttf")
    return pages * os.sysconf("SC_PAGESIZE") / 1e6, threads, len(files) - fonts, fonts


def hours() -> bool:
    """People play both games in turn on the full board, with a cable pulled every ten minutes."""
    from companion.sim.app import SimulatedApp
    from companion.sim.hardware import Build
    from companion.sim.highly_suspect.world import Cable, World
    from companion.sim.people import People
    from companion.sim.tours.touch_user import TouchUser
    from companion.table.events import LeaveGame

    with TemporaryDirectory() as folder:
        sim = SimulatedApp(Path(folder), Build.FULL)
        user, world, samples, frames = TouchUser(sim), World(sim.hardware), [], 0
        for part in range(6 * HOURS):
            sim.actors[:] = [world]
            sim.tap(LeaveGame())
            world.pull(cable := list(Cable)[part % 2])
            user.wait(3)
            world.plug(cable)
            user.wait(6)
            game = list(GAMES)[part // 3 % 2]
            sim.actors.append(
                People(sim.station.view, sim.station.post, world, seed=part, pace=0.8, game=game)
            )
            while sim.now < 600 * (part + 1):
                shown = sim.view
                user.wait(0.5)
                if sim.view != shown:
                    user.draw_frame()
                    frames += 1
            samples.append(usage())
        games = sim.station.table.store.database.read(
            lambda db: db.execute("SELECT count(*) FROM games").fetchone()[0]
        )
    by_hour = [
        [median(figures) for figures in zip(*samples[6 * hour : 6 * hour + 6], strict=True)]
        for hour in range(HOURS)
    ]
    for hour, (memory, threads, files, fonts) in enumerate(by_hour, start=1):
        print(f"hour {hour}: {memory:.1f} MB, {threads:.0f} threads, {files:.0f} files, {fonts:.0f} fonts")
    print(f"{games} games, {frames} frames drawn")
    return by_hour[-1][0] - by_hour[1][0] <= MOST_GROWTH_MB and by_hour[-1][1:3] == by_hour[0][1:3]


def tapping(language: str = "en") -> bool:
    from companion.sim.tours.all_tours import TOURS
    from companion.sim.tours.tours import take
    from tests.ui.random_tapping import TappingRun, every_stop, tap_at_random

    stops = sum(1 for tour in TOURS for _stop in take(tour, (800, 480), language))
    tapping_run, chance = TappingRun(), Random(int(os.environ.get("SEED", 1)))
    for tour in TOURS:
        for user in every_stop(tour, language):
            tap_at_random(user, -(-TOUCHES // stops), chance, tapping_run)
            user.draw_frame()
    print(
        f"{tapping_run.touches} touches from {stops} starting points, on {len(tapping_run.screens)} screens"
    )
    print(
        "\n".join(sorted(tapping_run.layout_faults)) or "nothing raised, nothing clipped, always a way home"
    )
    return not tapping_run.layout_faults


if __name__ == "__main__":
    prepare_kivy((800, 480))
    sys.exit(not {"hours": hours, "tapping": tapping}[sys.argv[1]](*sys.argv[2:]))
