"""Time the history and the album with 20,000 stored games: `xvfb-run -a python -m benchmarks.history`.

It also times the first start after an upgrade, after which those games are counted behind play.

The exit status is 1 if a target is missed.
"""

import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import TypeVar

from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.tours.past_games import family_games, store
from companion.storage.database import Database
from companion.storage.database_file import DATABASE_NAME
from companion.storage.schema import MIGRATIONS
from companion.table.events import ContinueGame, Redo, Undo
from companion.table.history.events import RenamePlayer, ShowAlbum
from companion.table.table import Table
from companion.ui.kivy_setup import prepare_kivy

NAMES = ("Ada", "Ben", "Noor", "Grandpa Joe", "Mia", "Tom")
DIFFERENT_GAMES, STORED, CUPS = 50, 20_000, 200
OPEN_MS, RUNS, BATCHES = 200, 5, 200

T = TypeVar("T")
times: dict[str, list[tuple[float, float]]] = {}


def timed(label: str, work: Callable[[], T]) -> T:
    wall, cpu = perf_counter(), process_time()
    result = work()
    times.setdefault(label, []).append((1000 * (perf_counter() - wall), 1000 * (process_time() - cpu)))
    return result


def add_cups(db: sqlite3.Connection) -> None:
    db.executemany("INSERT INTO cups VALUES (?, 5, 0)", [(cup + 1,) for cup in range(CUPS)])
    db.execute("UPDATE games SET cup = (id + 4) / 5 WHERE id <= ?", (5 * CUPS,))


def time_upgrade(games: Path, folder: Path) -> None:
    """With the same games, as the latest release stored them. No screen is drawn."""
    folder.mkdir()
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db, db:
        db.executescript(f"{';'.join(MIGRATIONS[:2])}; PRAGMA user_version = 2")
        db.execute("ATTACH ? AS today", (str(games),))
        for table in ("players", "games", "seats", "steps"):
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({table})"))
            db.execute(f"INSERT INTO main.{table} SELECT {columns} FROM today.{table}")
    timed("first start after an upgrade", lambda: Table(folder, GAMES)).close()
    with closing(timed("second start", lambda: Table(folder, GAMES))) as upgraded:
        for _batch in range(BATCHES):
            timed("a batch of old games is counted", lambda: upgraded.tick(upgraded.wake_at))
        timed("read the album meanwhile", lambda: upgraded.handle(ShowAlbum("Ada"), 0))


def time_screens(folder: Path) -> None:
    """From the touch to the drawn frame. Each run has a new table and connection; the first also imports."""
    prepare_kivy((800, 480))
    from companion.sim.tours.touch_user import TouchUser

    user = TouchUser(SimulatedApp(folder))
    user.wait(10)  # For the first automatic copy, which only the simulated app makes on the table's thread.

    def tap(label: str, name: str) -> None:
        timed(label, lambda: (user.tap(name), user.draw_frame()))

    for _run in range(RUNS):
        user.restart()
        user.tap("Albums")
        user.draw_frame()
        tap("open album", "Ada")
        album = user.sim.view.history.album
        assert album.cups
        assert sum(count for page in album.pages for _crook, count in page.crooks) > STORED / 4
        user.tap("back", "back")
        user.draw_frame()
        tap("open history", "History")
        user.tap("back")
        tap("open history again", "History")
        assert sum(career.games for career in user.sim.view.history.careers) > 2 * STORED
        tap("turn a page", "leap on")
        tap("players' chart", "Players")
        tap("one player", next(name for name in user.targets if name.startswith("player ")))
        tap("their charts", "Charts")
        user.tap("back", "Games")
        for game in user.sim.view.history.games.summaries[:2]:
            user.tap(f"game {game.number}")
            tap(f"review {game.game}", "Review")
            user.tap("back")
            tap("QR code", "BG Stats")
            user.tap("back", "back")
    games = next(career.games for career in user.sim.view.history.careers if career.name == "Ada")
    timed(f"rename in {games} games", lambda: user.sim.tap(RenamePlayer("Ada", "Eve")))
    user.sim.send(ContinueGame("purrrlock", STORED), Undo())
    timed(f"end a game of {len(user.sim.game.looks)}, with its stickers", lambda: user.sim.send(Redo()))
    user.sim.close()


def main() -> int:
    plays = family_games(NAMES, DIFFERENT_GAMES, Random(0))
    with TemporaryDirectory() as scratch:
        with closing(Database(folder := Path(scratch), GAMES)) as database:
            database.write(lambda db: store(db, plays, STORED // DIFFERENT_GAMES))
            database.write(add_cups)
        print(f"{STORED} games take {(folder / DATABASE_NAME).stat().st_size / 1e6:.1f} MB")
        time_upgrade(folder / DATABASE_NAME, folder / "upgraded")
        time_screens(folder)
    for label, runs in times.items():
        for clock, ms in zip(("wall", "CPU"), zip(*runs, strict=True), strict=True):
            print(f"{label}, {clock} ms: first {ms[0]:.0f}, median {median(ms):.0f}, slowest {max(ms):.0f}")
    album, history = ([wall for wall, _cpu in times[f"open {what}"]] for what in ("album", "history"))
    return int(max(history) > OPEN_MS or median(album) > median(history))


if __name__ == "__main__":
    sys.exit(main())
