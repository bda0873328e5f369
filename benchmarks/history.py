"""Time the history with 10,000 stored games: `xvfb-run -a python -m benchmarks.history`.

The exit status is 1 if a target is missed.
"""

import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.tours.past_games import family_games, store
from companion.storage.database import Database
from companion.storage.database_file import DATABASE_NAME
from companion.table.history.events import RenamePlayer
from companion.ui.kivy_setup import prepare_kivy

NAMES = ("Ada", "Ben", "Noor", "Grandpa Joe", "Mia", "Tom")
DIFFERENT_GAMES, STORED = 50, 10_000
OPEN_MS, RUNS = 200, 9


def time_screens(folder: Path) -> dict[str, list[tuple[float, float]]]:
    """From the touch to the drawn frame. Each run has a new table and connection; the first also imports."""
    prepare_kivy((800, 480))
    from companion.sim.tours.touch_user import TouchUser

    user, times = TouchUser(SimulatedApp(folder)), {}
    user.wait(10)  # For the first automatic copy, which only the simulated app makes on the table's thread.

    def timed(label: str, work: Callable[[], object]) -> None:
        wall, cpu = perf_counter(), process_time()
        work()
        times.setdefault(label, []).append((1000 * (perf_counter() - wall), 1000 * (process_time() - cpu)))

    def tap(label: str, name: str) -> None:
        timed(label, lambda: (user.tap(name), user.draw_frame()))

    for _run in range(RUNS):
        user.restart()
        user.draw_frame()
        tap("open history", "History")
        assert sum(career.games for career in user.sim.view.history.careers) > 2 * STORED
        tap("turn a page", "leap on")
        tap("players' chart", "Players")
        tap("one player", next(name for name in user.targets if name.startswith("player ")))
        user.tap("back", "Games")
        for game in user.sim.view.history.games.summaries[:2]:
            user.tap(f"game {game.number}")
            tap(f"review {game.game}", "Review")
            user.tap("back")
            tap("QR code", "BG Stats")
            user.tap("back", "back")
    games = next(career.games for career in user.sim.view.history.careers if career.name == "Ada")
    timed(f"rename in {games} games", lambda: user.sim.tap(RenamePlayer("Ada", "Eve")))
    user.sim.close()
    return times


def main() -> int:
    plays = family_games(NAMES, DIFFERENT_GAMES, Random(0))
    with TemporaryDirectory() as scratch:
        with closing(Database(folder := Path(scratch), GAMES)) as database:
            database.write(lambda db: store(db, plays, STORED // DIFFERENT_GAMES))
        print(f"{STORED} games take {(folder / DATABASE_NAME).stat().st_size / 1e6:.1f} MB")
        times = time_screens(folder)
    for label, runs in times.items():
        for clock, ms in zip(("wall", "CPU"), zip(*runs, strict=True), strict=True):
            print(f"{label}, {clock} ms: first {ms[0]:.0f}, median {median(ms):.0f}, slowest {max(ms):.0f}")
    return int(max(wall for wall, _cpu in times["open history"]) > OPEN_MS)


if __name__ == "__main__":
    sys.exit(main())
