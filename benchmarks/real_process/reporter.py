"""Inside the app's process: passes taps in, and tells the soak what is played and what is shown."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from benchmarks.real_process.messages import DieAt, Look, Looked, Played, Record, Shown, Tap
from benchmarks.real_process.traps import Traps
from benchmarks.real_process.wires import WiredDevices
from companion.station.station import Station
from companion.table.session import Session
from companion.table.view import View

if TYPE_CHECKING:
    from companion.station.devices import Devices
    from companion.ui.app import Display


class Reporter(WiredDevices):
    def __init__(self, soak: Connection, tell: Callable[[object], None], traps: Traps, *wires: str) -> None:
        super().__init__(*wires)
        self._soak, self._tell, self._traps = soak, tell, traps
        self._played: tuple[int, Played | None] = (-1, None)
        self._published: deque[Shown] = deque()  # Views that are on their way to the screen.
        self._polled_at: dict[str, float] = {}

    def start(self, station: Station, display: "Display") -> "Devices":
        self._station, self._display = station, display
        devices = super().start(station, display)
        for name, device in asdict(devices).items():
            if device:
                device.poll = partial(self._poll, name, device.poll)
        display.navigator.show = partial(self._show, display.navigator.show)
        station.send(self._begin)
        return devices

    # On the table's thread

    def _begin(self) -> None:
        self._traps.before_commit = self._note_play
        self._station.on_view.insert(0, self._note_view)
        self._note_view(view := self._station.view())
        self._display.show(view)
        threading.Thread(target=self._listen, name="soak", daemon=True).start()

    def _note_play(self) -> None:
        session, record = self._station.table.activity, None
        if isinstance(session, Session):
            journal = session.journal
            record = Record(journal.seed, journal.cursor, tuple(step.to_json() for step in journal.steps))
        number, latest = self._played
        if Played(record) != latest:
            self._played = number + 1, Played(record)
            self._tell(Played(record))

    def _note_view(self, view: View) -> None:
        self._note_play()
        self._published.append(Shown(view, self._played[0]))

    # On the window's thread

    def _show(self, show: Callable[[View], None], view: View) -> None:
        """A view counts as shown from just before it is drawn, which errs on the strict side."""
        if any(shown.view is view for shown in list(self._published)):
            while (shown := self._published.popleft()).view is not view:
                pass
            self._tell(shown)
        show(view)

    def _look(self) -> None:
        self._station.send(lambda: _in_the_window(self._answer_look))

    def _answer_look(self) -> None:
        now, threads = time.monotonic(), frozenset(thread.name for thread in threading.enumerate())
        self._tell(Looked(threads, {name: now - then for name, then in list(self._polled_at.items())}))

    # On other threads

    def _poll(self, name: str, poll: Callable[[float], Any], now: float) -> Any:
        self._polled_at[name] = now
        return poll(now)

    def _listen(self) -> None:
        while True:
            try:
                message = self._soak.recv()
            except (EOFError, OSError):  # The soak is gone, so nobody else would end this process.
                os.kill(os.getpid(), signal.SIGKILL)
            match message:
                case Tap(event):
                    _in_the_window(partial(self._display.navigator.send, event))
                case Look():
                    _in_the_window(self._look)
                case DieAt(moment):
                    self._traps.armed = moment


def _in_the_window(work: Callable[[], None]) -> None:
    from kivy.clock import Clock

    Clock.schedule_once(lambda _seconds: work())
