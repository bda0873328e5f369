"""Edits, backups and restores in the real process with a big store: time, memory and standstill."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from benchmarks.measuring import PATIENCE_SECONDS, cpu_seconds, paced, peak_megabytes
from benchmarks.real_app import RealApp, real_app, standstill
from benchmarks.rows import FAILED, Counted, Row
from benchmarks.run import Run, with_games
from benchmarks.watched import Busy, Published
from companion.table.events import ReportProblem
from companion.table.history import events as history
from companion.table.system_events import BackUp, FindBackups, Restore

SMALL_STORE, MORE_MEGABYTES = 200, 40
AT_ONCE_MS, SLOW_MS = 500, 60_000
QUIET_SECONDS, QUIET_SHARE = 0.3, 0.08  # So little of a core for so long shows that the app has finished.
PAGE_BYTES = 4096


class Chore(NamedTuple):
    name: str
    event: object
    budget_ms: int = AT_ONCE_MS


class Done(NamedTuple):
    ms: float  # Until the last new view.
    pieces: list[Busy]
    megabytes: float
    cut_short: bool


def measure(run: Run) -> Iterator[Row]:
    small = {chore.name: done.megabytes for chore, done in _all_chores(run, SMALL_STORE)}
    for chore, done in _all_chores(run, run.games):
        name = f"{chore.name}, {with_games(run.games)}"
        yield Row(name, done.ms, chore.budget_ms, "ms", Counted.PACED, cut_short=done.cut_short)
        yield standstill(name, done.pieces, Counted.PACED, lambda one: paced(one.seconds, one.cpu_seconds))
        more = done.megabytes - small[chore.name]
        yield Row(f"{name}, memory above {SMALL_STORE}'s", more, MORE_MEGABYTES, "MB", Counted.MEMORY)


def _all_chores(run: Run, games: int) -> Iterator[tuple[Chore, Done]]:
    store = run.store(games)
    (stick := store / "stick").mkdir()
    chores = (
        Chore("list the games", history.ShowGames()),
        Chore("delete a game", history.DeleteGame(1)),
        Chore("report a problem", ReportProblem()),
        Chore("back up", BackUp(), SLOW_MS),
        Chore("find the backups", FindBackups()),
        Chore("rename a player", history.RenamePlayer("Ada", "Eve")),
        Chore("delete a player", history.DeletePlayer("Tom")),
        Chore("undo that", history.UndoEdit()),
        Chore("restore a backup", Restore(stick / "table-companion-backup-001.zip"), SLOW_MS),
    )
    with real_app(store, run.seed) as app:
        _until_quiet(app)
        for chore in chores[: run.times(len(chores), 2)]:
            yield chore, _do(app, chore)
    if not run.brief:
        with real_app(_damaged(run.store(games)), run.seed) as app:
            _until_quiet(app)
            chore = Chore("rename a player in a damaged store", history.RenamePlayer("Ada", "Eve"), SLOW_MS)
            yield chore, _do(app, chore)


def _do(app: RealApp, chore: Chore) -> Done:
    app.notes.clear()
    peak_megabytes(app.pid)
    began, used = time.monotonic(), cpu_seconds(app.pid)
    app.tap(chore.event)
    app.wait_for(
        "the table", lambda _view: any(one.event == type(chore.event).__name__ for one in app.noted(Busy))
    )
    ended = _until_quiet(app)
    views = [paced(view.when - began, view.cpu_seconds - used) for view in app.noted(Published)]
    failed = isinstance(chore.event, BackUp | Restore) and ended and not app.view.system.succeeded
    ms = views[-1] if views and not failed else FAILED
    return Done(ms, app.noted(Busy), peak_megabytes(app.pid), not ended)


def _until_quiet(app: RealApp) -> bool:
    """Says whether it got quiet in time."""
    end, used, quiet = time.monotonic() + PATIENCE_SECONDS, cpu_seconds(app.pid), False
    while not quiet and time.monotonic() < end:
        app.wait(QUIET_SECONDS)
        used, before = cpu_seconds(app.pid), used
        quiet = used - before < QUIET_SHARE * QUIET_SECONDS and not _is_held_up(app)
    app.look()
    return quiet


def _is_held_up(app: RealApp) -> bool:
    """Whether a thread besides the window's waits for a core or for the disk."""
    _window, *others = Path(f"/proc/{app.pid}/task").glob("*/stat")
    with suppress(OSError):  # One has just ended.
        return any(thread.read_text().rpartition(") ")[2][0] in "RD" for thread in others)
    return True


def _damaged(store: Path) -> Path:
    """Ten pages in the middle of its database are zeros."""
    with (store / "games.sqlite").open("r+b") as file:
        file.seek(file.seek(0, 2) // PAGE_BYTES // 2 * PAGE_BYTES)
        file.write(bytes(10 * PAGE_BYTES))
    return store
