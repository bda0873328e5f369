"""A table with its devices. `Threads` runs it in the app, and the simulator runs it on simulated time."""

from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue
from threading import Lock
from typing import TYPE_CHECKING

from companion.language import _
from companion.rules.events import Event
from companion.station.feed import Feed
from companion.station.recorder import FlightRecorder
from companion.station.report import Report
from companion.station.report_file import write_report
from companion.storage.files import REPORTS_FOLDER
from companion.table.commands import Command, NotAccepted
from companion.table.events import Announce, ReportProblem
from companion.table.readers import TABLE_SCREEN
from companion.table.table import Table
from companion.table.view import View

if TYPE_CHECKING:
    from companion.station.devices import Devices

# Work that another thread has for the table's, such as letting a phone join. It may end in a command.
Errand = Callable[[], Command | None]


class Station:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.feeds: list[Feed] = []
        self.recorder = FlightRecorder(table)
        self.on_view: list[Callable[[View], None]] = []  # Called on the table's thread, after saving.
        self.on_event: list[Callable[[Event, float], None]] = []  # Likewise, before the table gets it.
        self.on_work: list[Callable[[], None]] = []  # Likewise, after any work: a seat's view may be new.
        self.screen_is_behind: Callable[[], bool] = lambda: False  # A screen calls `wake` when it has drawn.
        self.unasked = False  # For `on_view`: no tap on the table's screen made that view.
        self._queue: SimpleQueue[Command | Errand] = SimpleQueue()
        self._published, self._numbering_reports = table.view, Lock()
        table.think.on_answer = self.wake

    def view(self) -> View:
        return self.table.view

    def send(self, command: Command | Errand) -> None:
        """From any thread."""
        self._queue.put(command)

    def wake(self) -> None:
        """From any thread, when something that the table's thread was waiting for has come."""
        self.send(lambda: None)

    def post(self, event: Event) -> None:
        """For the table's own sensors and buttons, which have seen no view."""
        self.send(Command(event))

    def connect(self, devices: "Devices") -> None:
        self.feeds += devices.feeds(self.view, self.post, self.recorder)

    def next_command(self, wait: float = 0) -> Command | Errand | None:
        if command := self.table.put_off.ready:
            return command
        try:
            return self._queue.get(timeout=wait) if wait > 0 else self._queue.get_nowait()
        except Empty:
            return None

    def work(self, command: Command | Errand | None, now: float) -> None:
        """One piece of the table's work: that command, or else what has come due."""
        if callable(command):
            command = command()
            self.table.follow_reports(now)
        if command is not None:
            event, refusal = command.event, None
            for listener in self.on_event:
                listener(event, now)
            if isinstance(event, ReportProblem) and command.sender == TABLE_SCREEN:
                self.table.in_background(partial(self._save_report, self.recorder.report(now)))
            try:
                refusal = self.table.obey(command, now)
            finally:
                # What never reached the game must not be in a replay either.
                if not (isinstance(refusal, NotAccepted) or self.table.put_off.holds(command)):
                    self.recorder.after(event, now)
        elif now >= self.table.wake_at:
            self.table.tick(now)
            if not self.table.tick_is_put_off:
                self.recorder.after(None, now)
        if self.table.view != self._published:
            self._published = self.table.view
            self.unasked = command is None or command.sender != TABLE_SCREEN or command.revision is None
            for show in self.on_view:
                show(self._published)
        for done in self.on_work:
            done()

    def _save_report(self, report: Callable[[], Report]) -> None:
        try:
            with self._numbering_reports:
                path = write_report(self.table.data_dir / REPORTS_FOLDER, report(), self.table.games)
        except OSError:
            self.post(Announce(_("The report could not be saved: the disk is full or read-only.")))
        else:
            self.post(
                Announce(_("Saved as {file}. A backup copies it to a USB stick.").format(file=path.name))
            )

    def catch_up(self, now: float) -> None:
        """All the work there is at this moment."""
        while (command := self.next_command()) or now >= self.table.wake_at:
            self.work(command, now)
