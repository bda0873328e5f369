"""Slips that show only with real threads, real kills or phones."""

import random
import sys
import threading
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Any
from unittest.mock import patch

from companion.devices.panel import Panel
from companion.frozen import replace
from companion.grid import Side
from companion.rules.events import Event
from companion.sim.bugs.planting import Bug, Bugs, Right
from companion.station.panel_feed import PanelFeed
from companion.station.station import Station
from companion.storage import backup, game_rows, spares
from companion.storage.game_store import GameStore
from companion.storage.journal import Journal
from companion.table.commands import Command
from companion.table.events import TiltSensed
from companion.table.in_play import AnySession
from companion.table.session import Session
from companion.table.table import Table
from companion.web.connection import Connection as OpenPage


def _after(calls: int, owner: type, name: str, mishap: Callable[[], object]) -> Bug:
    numbers = count()

    def wrong(right: Right, *args: Any) -> Any:
        if next(numbers) == calls:
            mishap()
        return right(*args)

    return Bug(owner, name, wrong)


def _a_step_back(journal: Journal) -> Journal:
    return replace(journal, cursor=max(0, journal.cursor - 1))


BUGS = Bugs()
BUGS["table-raises"] = _after(10, Table, "obey", lambda: 1 / 0)
BUGS["table-hangs"] = _after(10, Table, "obey", threading.Event().wait)
BUGS["feed-hangs"] = _after(0, Panel, "poll", threading.Event().wait)
BUGS["feed-ends"] = _after(40, PanelFeed, "poll", sys.exit)  # Python logs nothing when a thread exits.
BUGS["takes-a-sound-log-for-lost"] = Bug(spares, "is_ahead", lambda _right, *_args: True)


@BUGS.at(Station, "work")
def shows_before_saving(work: Right, station: Station, command: object, now: float) -> None:
    waiting: list[Journal | None] = []
    with patch.object(station.table.store, "keep", waiting.append):
        work(station, command, now)
    for journal in waiting:
        station.table.store.keep(journal)


@BUGS.at(GameStore, "resume")
def resumes_a_step_back(resume: Right, store: GameStore) -> Journal | None:
    journal = resume(store)
    return _a_step_back(journal) if journal else None


@BUGS.at(Session, "resumed")
def resumes_another_screen(resumed: Right, session: AnySession, now: float) -> None:
    """The stored steps are all there, but the game that is made of them lacks the last."""
    session.play = _a_step_back(session.journal).play()
    resumed(session, now)


@BUGS.at(game_rows, "write_journal")
def commits_in_two_halves(write: Right, db: Connection, journal: Journal, _saved: object = ()) -> Any:
    with db:
        db.execute("DELETE FROM steps WHERE game_id = ?", (journal.id,))
    return write(db, journal)


@BUGS.at(backup, "write_whole")
def writes_copies_in_place(_right: Right, path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        time.sleep(0.02)  # As an SD card would.
        file.write(content)


@BUGS.at(Station, "post")
def mistakes_west_for_east(post: Right, station: Station, event: Event) -> None:
    post(station, TiltSensed(Side.EAST) if event == TiltSensed(Side.WEST) else event)


PHONE_BUGS = Bugs({"forget-ids": Bug(Journal, "has_command", lambda _right, *_args: False)})


@PHONE_BUGS.at(Table, "obey")
def take_stale(obey: Right, table: Table, command: Command, now: float) -> Any:
    return obey(table, replace(command, revision=table.view.revision), now)


@PHONE_BUGS.at(OpenPage, "refresh")
def skip_pages(refresh: Right, page: OpenPage) -> None:
    if random.random() > 0.2:
        refresh(page)
