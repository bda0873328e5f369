"""The server's only way to the table: errands go to the table's thread, and snapshots come back."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from companion.frozen import Frozen, replace
from companion.language import Refusal
from companion.rules.events import Event
from companion.station.station import Station
from companion.storage.phones import Phone
from companion.table.commands import Command
from companion.table.events import BoardSensed
from companion.table.phone_puzzles import OwnPuzzle
from companion.table.readers import ONLOOKER, Reader, Seat
from companion.table.table import Table
from companion.table.thinking import Question
from companion.table.view import View

log = logging.getLogger(__name__)

T = TypeVar("T")


class Snapshot(Frozen):
    table: View  # The table's own. It holds keys, so pages take from it only what they name.
    views: Mapping[Reader, View]  # For the phones that are connected, unless making one failed.
    puzzles: Mapping[int, OwnPuzzle]  # By a phone's number.
    day: date


def reader_of(phone: Phone, view: View) -> Reader:
    chair = view.phones.chair_of(phone) if view.game else None
    return Seat(chair.held.seat) if chair else ONLOOKER


def snapshot_of(table: Table) -> Snapshot:
    view, views = table.view, {}
    connected = (phone for phone in view.phones.phones if phone.number in view.phones.connected)
    for reader in {reader_of(phone, view) for phone in connected}:
        try:
            views[reader] = table.view_for(reader)
        except Exception:  # The table and the other phones play on.
            log.exception("the view for %s failed", reader)
    return Snapshot(view, views, table.phone_puzzles.shown(), table.today())


class TableLink:
    """Made on the server's thread. The table's thread only ever leaves things for it, and never waits."""

    def __init__(self, station: Station, on_snapshot: Callable[[], None]) -> None:
        self.snapshot = Snapshot(station.view(), {}, {}, station.table.today())
        self._station, self._on_snapshot = station, on_snapshot
        self._loop = asyncio.get_running_loop()
        self._finished: list[Callable[[], None]] = []  # Only the table's thread touches these three.
        self._published = station.view()
        self._is_stale = True

    async def open(self) -> None:
        self.report(connected=frozenset())
        await self.run(lambda _table: self._start_publishing())

    def close(self) -> None:
        self._station.send(self._stop_publishing)

    def post(self, work: Callable[[Table], None]) -> None:
        """Without waiting for it."""

        def errand() -> None:
            self._is_stale = True
            work(self._station.table)

        self._station.send(errand)

    def report(self, **changes: object) -> None:
        """Fields of `PhonesView`."""
        self.post(lambda table: table.phones.report(**changes))

    async def run(self, work: Callable[[Table], T]) -> T:
        """Returns or raises what `work` does, once `snapshot` shows its effects."""
        results: list[T] = []
        await self.send(lambda table: results.append(work(table)))
        return results[0]

    async def think(self, question: Question) -> Any:
        return await asyncio.wrap_future(self._station.table.think.ask(question))

    async def send(self, make: Callable[[Table], Command | None]) -> None:
        """Has the table obey what `make` returns, with nothing between the two."""
        done = self._loop.create_future()

        def finish(error: Exception | None) -> None:
            if done.cancelled():
                return
            if error:
                done.set_exception(error)
            else:
                done.set_result(None)

        def errand() -> Command | None:
            command, problem = None, None
            try:
                command = make(self._station.table)
            except Exception as error:
                problem = error
                if not isinstance(error, Refusal):
                    log.exception("a phone's errand failed")
            if command is None:
                self._finished.append(lambda: finish(problem))
                return None

            def answer(refusal: Refusal | None) -> None:  # A command that has to think is answered later.
                command.answer(refusal)
                self._finished.append(lambda: finish(None))

            return replace(command, answer=answer)

        self._station.send(errand)
        await done

    def _start_publishing(self) -> None:
        self._station.on_event.append(self._note_event)
        self._station.on_work.append(self._publish)

    def _stop_publishing(self) -> None:
        if self._publish in self._station.on_work:
            self._station.on_event.remove(self._note_event)
            self._station.on_work.remove(self._publish)

    def _note_event(self, event: Event, _now: float) -> None:
        self._is_stale |= not isinstance(event, BoardSensed)

    def _publish(self) -> None:
        """Python runs one thread at a time, so the screen goes first, unless a phone awaits its answer.

        Each tilt brings a dozen readings and ticks. One that changes nothing at the table is no news.
        """
        view = self._station.view()
        has_news = self._is_stale or view != self._published
        if not self._finished and (not has_news or self._station.screen_is_behind()):
            return
        self._is_stale, self._published = False, view
        finished, self._finished = self._finished, []
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._receive, snapshot_of(self._station.table), finished)

    def _receive(self, snapshot: Snapshot, finished: list[Callable[[], None]]) -> None:
        before, self.snapshot = self.snapshot, snapshot
        for finish in finished:
            finish()
        if snapshot != before:
            self._on_snapshot()
