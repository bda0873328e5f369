"""Damages a store of games in many ways, and checks what the app makes of each."""

import math
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from companion.games.highly_suspect.rules.actions import Stop
from companion.games.highly_suspect.rules.counters import DETECTIVES
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Player, Setup, with_second_detectives
from companion.games.listed import GAMES
from companion.grid import Square
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.tours.past_games import family_games, store
from companion.storage.database import Database
from companion.storage.database_file import DATABASE_NAME
from companion.storage.game_store import GameStore
from companion.storage.journal import Journal
from companion.storage.read_only import read_only
from companion.storage.settings import SETTINGS_NAME
from companion.table.computer import Computer
from companion.table.events import ChangeSettings, GiveUp, LeaveGame, StartGame
from companion.table.storage_warnings import STEPS_CAME_BACK
from companion.table.system_events import BackUp, Restore
from companion.table.table import Table

NAMES = ("Ada", "Ben", "Noor", "Grandpa Joe", "Mia", "Tom")
PAGE = 4096

_GAME = "id, game, rules_version, seed, setup, started, cursor, status, steps_lost"


def settle(table):
    while table.wake_at < math.inf:
        table.tick(table.wake_at)
    return table


def notices(table):
    return " ".join(str(notice.text) for notice in table.view.notices)


def build_store(folder, games, different=None):
    """Finished games with their automatic copy, and on the table a last game that is not in the copy."""
    plays = (family_games(NAMES, different or games, Random(10)) * games)[:games]
    with closing(Database(folder, GAMES)) as database:
        database.write(lambda db: store(db, plays[:-1]))
    settle(Table(folder, GAMES)).close()
    last = plays[-1].copy()
    last.rewind(len(last.actions) // 2)
    with closing(Database(folder, GAMES)) as database:
        GameStore(database).keep(Journal.begin(last, 99, 1e9))


def stored_games(folder):
    """By number: each game's row, its seats with their players' names, and its steps. Plain SQL only."""

    def read(db):
        seats = "SELECT name, score, won, catches FROM seats LEFT JOIN players ON id = player_id"
        seats += " WHERE game_id = ? ORDER BY seat"
        steps = "SELECT step FROM steps WHERE game_id = ? ORDER BY number"
        return {
            row[0]: (row, db.execute(seats, row[:1]).fetchall(), db.execute(steps, row[:1]).fetchall())
            for row in db.execute(f"SELECT {_GAME} FROM games").fetchall()
        }

    return read_only(folder / DATABASE_NAME, read)


def zero_page(page, image):
    return image[: page * PAGE] + bytes(PAGE) + image[(page + 1) * PAGE :]


def cut_to(size, image):
    return image[:size]


def root_page(folder, table):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db:
        return db.execute("SELECT rootpage - 1 FROM sqlite_schema WHERE name = ?", (table,)).fetchone()[0]


def damages(folder, cuts):
    """Every page zeroed, and the file cut at random places."""
    size, chance = (folder / DATABASE_NAME).stat().st_size, Random(1)
    return {
        "zeroed": {f"page {page + 1}": partial(zero_page, page) for page in range(size // PAGE)},
        "cut": {f"at {at}": partial(cut_to, at) for at in sorted(chance.sample(range(2, size), cuts))},
    }


def damaged_copy(original, folder, damage, with_copies):
    shutil.copytree(
        original, folder, ignore=None if with_copies else shutil.ignore_patterns("*.zip", "spare")
    )
    path = folder / DATABASE_NAME
    path.write_bytes(damage(path.read_bytes()))
    return folder


@dataclass
class Trial:
    whole: int
    in_part: int
    notice: str
    faults: list[str]


def trial(original, truth, damage, with_copies):
    """Starts the app and makes a backup, which reads every page, then restores that backup elsewhere."""
    with TemporaryDirectory() as scratch:
        folder, stick = (
            damaged_copy(original, Path(scratch, "data"), damage, with_copies),
            Path(scratch, "stick"),
        )
        table = Table(folder, GAMES, computer=Computer(lambda: [stick]), raise_faults=True)
        table.handle(BackUp(), 0)
        settle(table).close()
        found, notice = stored_games(folder), notices(table)
        whole = sum(game == truth.get(number) for number, game in found.items())
        faults = [] if _is_true(notice, len(truth), len(found), whole) else [f"untrue: {notice!r}"]
        if not table.view.system.succeeded:
            faults.append(f"no backup: {table.view.system.outcome!s}")
        else:
            other = Table(Path(scratch, "other"), GAMES, raise_faults=True)
            other.handle(Restore(next(stick.glob("*.zip"))), 0)
            other.close()
            if stored_games(other.data_dir) != found or f"with {len(found)} game" not in str(
                table.view.system.outcome
            ):
                faults.append("the backup does not restore these games")
        return Trial(whole, len(found) - whole, notice, faults)


def _is_true(notice, stored, found, whole):
    said = re.search(r"(\d+) came back(?: \((\d+) perhaps only in part\))?(, [a-z ]+)?\.", notice)
    if not said:
        return whole == stored and "games" not in notice.replace(str(STEPS_CAME_BACK), "")
    all_back = ", none is missing" if whole == stored else None
    verdicts = (all_back if found == stored else ", others did not", ", others may not have")
    return (int(said[1]), int(said[2] or 0)) == (found, found - whole) and said[3] in verdicts


def play_until_killed(folder):
    """Run as a process of its own: a finished game, a game that was left, and 24 steps of a third."""
    folder = Path(folder)
    sim = SimulatedApp(folder, Build.FULL)
    sim.tap(
        ChangeSettings(
            {"lock": True, "volume": 2, "park": DEFAULT_PARK.with_square(Square(0, 0), raised=True)}
        )
    )
    sim.close()
    table, clock = Table(folder, GAMES, phones_on=True), count(1)
    for names, turns, then in (
        ("Ada Ben", 3, GiveUp()),
        ("Ben Mia", 5, LeaveGame()),
        ("Noor Tom", 23, Stop()),
    ):
        setup = Setup(tuple(map(Player, names.split(), with_second_detectives(DETECTIVES[:2]))), None)
        table.handle(StartGame(HIGHLY_SUSPECT, setup), next(clock))
        settle(table)
        for event in (*[Stop()] * turns, then):
            table.handle(event, next(clock))
    os.kill(os.getpid(), signal.SIGKILL)


def killed_in_mid_game(folder):
    script = f"from tests.storage.sweep import play_until_killed; play_until_killed({str(folder)!r})"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == -signal.SIGKILL


def single_losses(folder):
    """Each file deleted, halved and emptied, and each page of the database and of its log zeroed."""
    losses = {}
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        name, size = path.relative_to(folder), path.stat().st_size
        losses[f"{name} deleted"] = (name, None)
        losses[f"{name} halved"] = (name, partial(cut_to, size // 2))
        losses[f"{name} emptied"] = (name, partial(cut_to, 0))
        for page in range(size // PAGE if name.name in (DATABASE_NAME, f"{DATABASE_NAME}-wal") else 0):
            losses[f"{name} page {page + 1} zeroed"] = (name, partial(zero_page, page))
    return losses


def after_a_loss(original, name=None, damage=None):
    """What the first screen shows, all games once a backup has read every page, and the notices."""
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(original, Path(scratch, "data"))
        if damage:
            (folder / name).write_bytes(damage((folder / name).read_bytes()))
        elif name:
            (folder / name).unlink()
        table = Table(folder, GAMES, computer=Computer(lambda: [Path(scratch, "stick")]), raise_faults=True)
        first = (table.view.game, table.view.settings, table.phones._stored)
        table.handle(BackUp(), 0)
        settle(table).close()
        return first, stored_games(folder), notices(table)


def loss_faults(original, truth, name, damage):
    first, games, notice = after_a_loss(original, name, damage)
    faults = [] if (first, games) == truth[:2] else ["something is lost"]
    if not _is_true(notice, len(games), len(games), len(games)):
        faults.append(f"untrue: {notice!r}")
    if str(name) == SETTINGS_NAME and "last good" not in notice:
        faults.append("no notice")
    return faults
