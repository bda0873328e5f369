"""A table with some past games, and short ways to ask about them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.tours.past_games import store
from companion.storage import game_rows
from companion.storage.database import Database
from companion.storage.database_file import DATABASE_NAME
from companion.storage.records import parse_record, write_record
from companion.table.history.events import ShowBin, ShowGames, ShowPlayers, TakeBack
from companion.table.system_events import BackUp, FindBackups, Restore

SAMPLES = Path(__file__).parents[2] / "samples"
ERASED = ("Zoëlle", "Quirin", "Xaverl")


def suspect(winner="Ada", loser="Ben"):
    """Three catches worth 6, against one worth 1."""
    return (
        f"game highly-suspect\nplayer '{winner}'\nplayer '{loser}'\nno-hints '{winner}'\nno-park\n"
        "roll 1\ncatch red\nroll 1\ncatch blue\nroll 1\ncatch red\nroll 1\ncatch green\n"
        f"cards '{winner}' 3 2 1\ncards '{loser}' 1\n"
    )


def purrrlock(winner="Ada", loser="Ben"):
    """The winner guesses right three times and catches him; the loser guesses wrong twice."""
    rounds = f"guess '{winner}' both right\nend-turn\nguess '{loser}' one wrong\nend-turn\n" * 2
    return (
        f"game purrrlock\nplayer '{winner}'\nplayer '{loser}'\nclue '{winner}' crow 3 lead\n{rounds}"
        f"guess '{winner}' both right\nend-turn\nend-turn\nguess '{winner}' both right\n"
        f"tokens '{winner}' 1 1 1 1 1 1 1\n"
    ).replace(f"end-turn\nend-turn\nguess '{winner}' both right\n", f"paws '{winner}' both right\n")


def tidy(record):
    return write_record(parse_record(record, GAMES))


def stood_in(name):
    return suspect().replace("roll 1\n", f"stand-in Ada {name}\nroll 1\n", 1)


def contents(folder):
    for path in filter(lambda path: path.is_file(), folder.rglob("*")):
        yield path, path.read_bytes()
        if is_zipfile(path):
            with ZipFile(path) as archive:
                yield from ((path, archive.read(name)) for name in archive.namelist())


def traces(folder, names=ERASED):
    """The folders and files that hold any of the names, as they are or as JSON spells them once or twice."""
    once = [json.dumps(name)[1:-1] for name in names]
    spellings = [
        text.lower().encode() for text in (*names, *once, *(json.dumps(text)[1:-1] for text in once))
    ]
    found = (path for path, content in contents(folder) if any(text in content.lower() for text in spellings))
    return {path.relative_to(folder).parts[0] for path in found}


class Family(SimulatedApp):
    def __init__(self, folder, *records, **options):
        with closing(Database(folder, GAMES)) as database:
            database.write(lambda db: store(db, [parse_record(record, GAMES) for record in records]))
        super().__init__(folder, as_found=True, **options)

    def send(self, *events):
        super().send(*events)
        return self.view.history

    @property
    def careers(self):
        return {career.name: career for career in self.send(ShowPlayers()).careers}

    @property
    def summaries(self):
        return self.send(ShowGames()).games.summaries

    def read(self, work):
        return self.table.store.database.read(work)

    def export(self, number):
        return write_record(self.read(lambda db: game_rows.read_journal(db, number, GAMES)).play())

    def rows(self):
        return self.read(lambda db: sorted(db.iterdump()))


def take_all_back(family):
    family.send(*(TakeBack(entry.id) for entry in family.send(ShowBin()).bin))


def from_sample(folder, name):
    with closing(sqlite3.connect(folder / DATABASE_NAME)) as db:
        db.executescript((SAMPLES / name).read_text("utf-8"))
    return Family(folder)


def on_a_new_pi(sim, folder):
    stick = sim.computer.plug_in(folder / "stick")
    sim.tap(BackUp())
    new = SimulatedApp(folder / "new")
    new.computer.plug_in(stick)
    new.tap(FindBackups())
    new.tap(Restore(new.view.system.backups[0].path))
    return closing(new)
