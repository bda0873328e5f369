"""Inside the app's process: tells the soak what is played and what is shown."""

import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from companion.sim.bugs.planting import Bug
from companion.sim.process.wires import Plug, WiredApp, in_the_window
from companion.sim.soaks.real_process.messages import Look, Looked, Moment, Played, Record, Shown
from companion.sim.soaks.real_process.traps import Traps
from companion.station.devices import Devices
from companion.station.station import Station
from companion.table import table
from companion.table.session import Session
from companion.table.view import View

if TYPE_CHECKING:
    from companion.ui.app import Display


class Reporter(WiredApp):
    def __init__(self, plug: Plug, die_at: Moment | None) -> None:
        super().__init__(plug)
        self._die_at = die_at
        self._played: tuple[int, Played | None] = (-1, None)
        self._published: deque[Shown] = deque()  # Views that are on their way to the screen.
        self._polled_at: dict[str, float] = {}

    def run(self, data_dir: Path, connection: Connection) -> None:
        self._traps = traps = Traps(self.tell)
        traps.armed = self._die_at
        with Bug(table, "Database", lambda database, *args: database(*args, traps.connect)).planted():
            super().run(data_dir, connection)

    def start(self, station: Station, display: "Display") -> Devices:
        display.navigator.show = partial(self._show, display.navigator.show)  # type: ignore[method-assign]
        devices = super().start(station, display)
        for name, device in asdict(devices).items():
            if device:
                device.poll = partial(self._poll, name, device.poll)
        return devices

    def hear(self, message: object) -> None:
        if isinstance(message, Moment):
            self._traps.armed = message
        elif isinstance(message, Look):
            in_the_window(self._look)
        else:
            super().hear(message)

    # On the table's thread

    def begin(self) -> None:
        self._traps.before_commit = self._note_play
        self.station.on_view.insert(0, self._note_view)
        self._note_view(view := self.station.view())
        self.display.show(view)
        super().begin()

    def _note_play(self) -> None:
        session, record = self.station.table.activity, None
        if isinstance(session, Session):
            journal = session.journal
            record = Record(journal.seed, journal.cursor, tuple(step.to_json() for step in journal.steps))
        number, latest = self._played
        if Played(record) != latest:
            self._played = number + 1, Played(record)
            self.tell(Played(record))

    def _note_view(self, view: View) -> None:
        self._note_play()
        self._published.append(Shown(view, self._played[0]))

    # On the window's thread

    def _show(self, show: Callable[[View], None], view: View) -> None:
        """A view counts as shown from just before it is drawn, which errs on the strict side."""
        if any(shown.view is view for shown in list(self._published)):
            while (shown := self._published.popleft()).view is not view:
                pass
            self.tell(shown)
        show(view)

    def _look(self) -> None:
        self.station.send(lambda: in_the_window(self._answer_look))

    def _answer_look(self) -> None:
        now, threads = time.monotonic(), frozenset(thread.name for thread in threading.enumerate())
        self.tell(Looked(threads, {name: now - then for name, then in list(self._polled_at.items())}))

    # On the devices' threads

    def _poll(self, name: str, poll: Callable[[float], Any], now: float) -> Any:
        self._polled_at[name] = now
        return poll(now)
