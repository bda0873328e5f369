"""Damages a folder of games in many ways, and checks what the app makes of each."""

import logging
import os
import re
import shutil
import signal
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from companion.games.highly_suspect.rules.actions import Stop
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.listed import GAMES
from companion.grid import Square
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.process import AppProcess
from companion.sim.tours.past_games import family_games, store
from companion.storage.database import Database
from companion.storage.database_file import DATABASE_NAME
from companion.storage.game_store import GameStore
from companion.storage.journal import Journal
from companion.storage.read_only import read_only
from companion.storage.records import parse_record
from companion.storage.settings import SETTINGS_NAME
from companion.table.events import ChangeSettings, GiveUp, LeaveGame, StartGame
from companion.table.storage_warnings import STEPS_CAME_BACK
from companion.table.system_events import BackUp, Restore

NAMES = ("Ada", "Ben", "Noor", "Grandpa Joe", "Mia", "Tom")
PAGE, CUTS = 4096, 50

Damage = Callable[[bytes], bytes]
Games = dict[int, tuple[object, ...]]


@click.command("damage")
@click.argument("games", type=click.IntRange(2), default=200)
def command(games: int) -> None:
    """Lose each part of a folder that was killed in mid-game, and then damage a store of GAMES games.

    The exit status is 1 if a single loss cost anything, a notice was untrue or a backup did not restore.
    """
    logging.disable()
    with TemporaryDirectory() as scratch:
        killed_in_mid_game(folder := Path(scratch, "killed"))
        before, losses = after_a_loss(folder), single_losses(folder)
        faults = [f"{what}: {one}" for what in losses for one in loss_faults(folder, before, *losses[what])]
        click.echo(f"after a kill in mid-game, {len(losses)} single losses: {len(faults)} faults")
        build_store(folder := Path(scratch, "store"), games)
        truth = stored_games(folder)
        for kind, ways in damages(folder, CUTS).items():
            for copies in ("without", "with"):
                trials = {name: trial(folder, truth, ways[name], copies == "with") for name in ways}
                faults += [f"{name}: {fault}" for name in trials for fault in trials[name].faults]
                click.echo(f"{kind}, {copies} copies: {_summary(list(trials.values()), games)}")
    click.echo("\n".join(faults) or "No faults.")
    sys.exit(bool(faults))


def build_store(folder: Path, games: int, different: int | None = None) -> None:
    """Finished games with their automatic copy, and on the table a last game that is not in the copy."""
    plays = (family_games(NAMES, different or games, Random(10)) * games)[:games]
    with closing(Database(folder, GAMES)) as database:
        database.write(lambda db: store(db, plays[:-1]))
    with closing(SimulatedApp(folder, as_found=True)) as app:
        app.settle()
    last = plays[-1].copy()
    last.rewind(len(last.actions) // 2)
    with closing(Database(folder, GAMES)) as database:
        GameStore(database).keep(Journal.begin(last, 99, 1e9))


def stored_games(folder: Path) -> Games:
    """By number: each game's row, its seats with their players' names, and its steps. Plain SQL only."""

    def read(db: sqlite3.Connection) -> Games:
        games = "SELECT id, game, rules_version, seed, setup, started, cursor, status, steps_lost FROM games"
        seats = "SELECT name, score, won, catches FROM seats LEFT JOIN players ON id = player_id"
        seats += " WHERE game_id = ? ORDER BY seat"
        steps = "SELECT step FROM steps WHERE game_id = ? ORDER BY number"
        return {
            row[0]: (row, db.execute(seats, row[:1]).fetchall(), db.execute(steps, row[:1]).fetchall())
            for row in db.execute(games).fetchall()
        }

    return read_only(folder / DATABASE_NAME, read)


def zero_page(page: int, image: bytes) -> bytes:
    return image[: page * PAGE] + bytes(PAGE) + image[(page + 1) * PAGE :]


def cut_to(size: int, image: bytes) -> bytes:
    return image[:size]


def damages(folder: Path, cuts: int) -> dict[str, dict[str, Damage]]:
    """Every page zeroed, and the file cut at random places."""
    size, chance = (folder / DATABASE_NAME).stat().st_size, Random(1)
    return {
        "zeroed": {f"page {page + 1}": partial(zero_page, page) for page in range(size // PAGE)},
        "cut": {f"at {at}": partial(cut_to, at) for at in sorted(chance.sample(range(2, size), cuts))},
    }


def damaged_copy(original: Path, folder: Path, damage: Damage, with_copies: bool) -> Path:
    shutil.copytree(
        original, folder, ignore=None if with_copies else shutil.ignore_patterns("*.zip", "spare")
    )
    path = folder / DATABASE_NAME
    path.write_bytes(damage(path.read_bytes()))
    return folder


class Trial(NamedTuple):
    whole: int
    in_part: int
    notice: str
    faults: list[str]


def trial(original: Path, truth: Games, damage: Damage, with_copies: bool) -> Trial:
    """Starts the app and makes a backup, then restores that backup elsewhere."""
    with TemporaryDirectory() as scratch:
        folder = damaged_copy(original, Path(scratch, "data"), damage, with_copies)
        found, notice = _back_up(app := SimulatedApp(folder, as_found=True))
        whole, outcome = sum(game == truth.get(number) for number, game in found.items()), app.view.system
        faults = [] if _is_true(notice, len(truth), len(found), whole) else [f"untrue: {notice!r}"]
        if not outcome.succeeded:
            faults.append(f"no backup: {outcome.outcome!s}")
        else:
            with closing(SimulatedApp(Path(scratch, "other"), as_found=True)) as other:
                other.send(Restore(next(app.computer.sticks[0].glob("*.zip"))))
            if stored_games(other.data_dir) != found or f"with {len(found)} game" not in str(outcome.outcome):
                faults.append("the backup does not restore these games")
        return Trial(whole, len(found) - whole, notice, faults)


def killed_in_mid_game(folder: Path) -> None:
    with AppProcess(folder, run=_play_until_killed) as process:
        assert process.wait() == -signal.SIGKILL


def single_losses(folder: Path) -> dict[str, tuple[Path, Damage | None]]:
    """Each file deleted, halved and emptied, and each page of the database and of its log zeroed."""
    losses: dict[str, tuple[Path, Damage | None]] = {}
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        name, size = path.relative_to(folder), path.stat().st_size
        losses[f"{name} deleted"] = (name, None)
        losses[f"{name} halved"] = (name, partial(cut_to, size // 2))
        losses[f"{name} emptied"] = (name, partial(cut_to, 0))
        if name.name in (DATABASE_NAME, f"{DATABASE_NAME}-wal"):
            for page in range(size // PAGE):
                losses[f"{name} page {page + 1} zeroed"] = (name, partial(zero_page, page))
    return losses


class Found(NamedTuple):
    at_first: tuple[object, ...]  # The game, the settings and the phones on the first screen.
    games: Games
    notice: str


def after_a_loss(original: Path, name: Path | None = None, damage: Damage | None = None) -> Found:
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(original, Path(scratch, "data"))
        if name and damage:
            (folder / name).write_bytes(damage((folder / name).read_bytes()))
        elif name:
            (folder / name).unlink()
        app = SimulatedApp(folder, as_found=True)
        return Found((app.game, app.view.settings, app.view.phones), *_back_up(app))


def loss_faults(original: Path, truth: Found, name: Path, damage: Damage | None) -> list[str]:
    at_first, games, notice = after_a_loss(original, name, damage)
    faults = [] if (at_first, games) == (truth.at_first, truth.games) else ["something is lost"]
    if not _is_true(notice, len(games), len(games), len(games)):
        faults.append(f"untrue: {notice!r}")
    if str(name) == SETTINGS_NAME and "last good" not in notice:
        faults.append("no notice")
    return faults


def _back_up(app: SimulatedApp) -> tuple[Games, str]:
    """That reads every page. Closes the app, and returns its games and its notices."""
    with closing(app):
        app.computer.plug_in(app.data_dir.with_name("stick"))
        app.send(BackUp())
        app.settle()
    return stored_games(app.data_dir), " ".join(app.notices)


def _is_true(notice: str, stored: int, found: int, whole: int) -> bool:
    said = re.search(r"(\d+) came back(?: \((\d+) perhaps only in part\))?(, [a-z ]+)?\.", notice)
    if not said:
        return whole == stored and "games" not in notice.replace(str(STEPS_CAME_BACK), "")
    all_back = ", none is missing" if whole == stored else None
    verdicts = (all_back if found == stored else ", others did not", ", others may not have")
    return (int(said[1]), int(said[2] or 0)) == (found, found - whole) and said[3] in verdicts


def _play_until_killed(folder: Path, _connection: object) -> None:
    """A game that was given up, one that was left, and 24 steps of a third."""
    app = SimulatedApp(folder, Build.FULL, phones_on=True, connect=sqlite3.connect)
    park = DEFAULT_PARK.with_square(Square(0, 0), raised=True)
    app.send(ChangeSettings({"lock": True, "volume": 2, "park": park}))
    for one, other, turns, then in (
        ("Ada", "Ben", 3, GiveUp()),
        ("Ben", "Mia", 5, LeaveGame()),
        ("Noor", "Tom", 23, Stop()),
    ):
        play = parse_record(f"game highly-suspect\nplayer {one}\nplayer {other}\nno-park", GAMES)
        app.send(StartGame(play.game.name, play.setup))
        app.settle()
        app.send(*[Stop()] * turns, then)
    os.kill(os.getpid(), signal.SIGKILL)


def _summary(trials: list[Trial], games: int) -> str:
    total = games * len(trials)
    whole, in_part = sum(one.whole for one in trials) / total, sum(one.in_part for one in trials) / total
    return (
        f"{len(trials)} trials, {whole:.2%} whole, {in_part:.2%} in part, {1 - whole - in_part:.2%} lost;"
        f" at worst {min(one.whole for one in trials)} whole;"
        f" {sum('may not' in one.notice for one in trials)} notices unsure"
    )
