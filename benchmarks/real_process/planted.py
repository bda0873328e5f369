"""Bugs to plant in the app's process, one at a time, to see that each of the soak's checks can fail."""

import itertools
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from companion.frozen import replace
from companion.grid import Side
from companion.station.station import Station
from companion.storage import game_rows
from companion.storage.game_store import GameStore
from companion.table.events import TiltSensed
from companion.table.table import Table


def _wrap(owner: Any, name: str, instead: Callable[..., Any]) -> None:
    """`instead` is called with the original function, and then with its arguments."""
    original = getattr(owner, name)
    setattr(owner, name, lambda *args, **kwargs: instead(original, *args, **kwargs))


def _after(calls: int, owner: Any, name: str, mishap: Callable[[], object]) -> None:
    count = itertools.count()

    def instead(original: Callable[..., Any], *args: Any) -> Any:
        if next(count) == calls:
            mishap()
        return original(*args)

    _wrap(owner, name, instead)


def shows_before_saving() -> None:
    waiting: list[Callable[[], None]] = []

    def work_then_save(work: Callable[..., None], *args: Any) -> None:
        work(*args)
        while waiting:
            waiting.pop()()

    _wrap(GameStore, "keep", lambda keep, *args: waiting.append(lambda: keep(*args)))
    _wrap(Station, "work", work_then_save)


def resumes_a_step_back() -> None:
    def read(original: Callable[..., Any], *args: Any) -> Any:
        journal = original(*args)
        return journal and replace(journal, cursor=max(0, journal.cursor - 1))

    _wrap(game_rows, "read_journal", read)


def resumes_another_screen() -> None:
    """The stored steps are all there, but the game that is made of them lacks the last."""
    from companion.games.highly_suspect.session.session import HighlySuspectSession

    def resume(original: Callable[..., None], session: Any, now: float) -> None:
        session.play = replace(session.journal, cursor=max(0, session.journal.cursor - 1)).play()
        original(session, now)

    _wrap(HighlySuspectSession, "resumed", resume)


def commits_in_two_halves() -> None:
    def write(original: Callable[..., int], db: Any, journal: Any) -> int:
        with db:
            db.execute("DELETE FROM steps WHERE game_id = ?", (journal.id,))
        return original(db, journal)

    _wrap(game_rows, "write_journal", write)


def writes_copies_in_place() -> None:
    from companion.storage import backup

    def write(_original: object, path: Path, content: bytes) -> None:
        with path.open("wb") as file:
            time.sleep(0.02)  # As an SD card would.
            file.write(content)

    _wrap(backup, "write_whole", write)


def takes_a_sound_log_for_lost() -> None:
    from companion.storage import spares

    _wrap(spares, "is_ahead", lambda _original, _game, _db: True)


def mistakes_west_for_east() -> None:
    def post(original: Callable[..., None], station: Station, event: object) -> None:
        original(station, TiltSensed(Side.EAST) if event == TiltSensed(Side.WEST) else event)

    _wrap(Station, "post", post)


def table_raises() -> None:
    _after(10, Table, "obey", lambda: 1 / 0)


def table_hangs() -> None:
    _after(10, Table, "obey", threading.Event().wait)


def feed_hangs() -> None:
    from companion.devices.panel import Panel

    _after(0, Panel, "poll", threading.Event().wait)


def feed_ends() -> None:
    from companion.station.panel_feed import PanelFeed

    def end_the_thread() -> None:
        raise SystemExit  # Which Python does not log.

    _after(40, PanelFeed, "poll", end_the_thread)


BUGS = {
    bug.__name__.replace("_", "-"): bug
    for bug in (
        shows_before_saving, resumes_a_step_back, resumes_another_screen, commits_in_two_halves,
        writes_copies_in_place, takes_a_sound_log_for_lost, mistakes_west_for_east,
        table_raises, table_hangs, feed_hangs, feed_ends,
    )
}  # fmt: skip
