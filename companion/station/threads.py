"""Running a station in real time: one thread for the table, and one for each feed."""

import logging
import math
import time
from collections.abc import Callable
from threading import Event as Flag
from threading import Thread

from companion.rules.events import Event
from companion.station.feed import Feed
from companion.station.station import Station
from companion.table.commands import SOMETHING_WENT_WRONG, Command
from companion.table.events import Announce

log = logging.getLogger(__name__)

AFTER_A_FAULT_SECONDS = 1.0
STOP_SECONDS = 2.0
LONGEST_FRAME_SECONDS = 0.1


def in_background(work: Callable[[], None]) -> None:
    """For files on a stick. The app may stop meanwhile, since each appears whole or not at all."""
    Thread(target=work, name="background", daemon=True).start()


class Threads:
    def __init__(self, station: Station, clock: Callable[[], float] = time.monotonic) -> None:
        self._station, self._clock = station, clock
        self._stopping = Flag()
        self._threads: list[Thread] = []
        self._busy_since = math.inf

    @property
    def table_busy_for(self) -> float:
        """Seconds that the table has spent on its current piece of work or search, which shows a freeze."""
        return max(0.0, self._clock() - self._busy_since)

    def start_table(self) -> None:
        self._start("table", self._run_table)

    def start_feeds(self) -> None:
        for feed in self._station.feeds:
            self._start(type(feed).__name__, self._run_feed, feed)

    def stop(self) -> None:
        self._stopping.set()
        self._station.post(Event())  # Wakes the table's thread.
        for thread in self._threads:
            thread.join(STOP_SECONDS)

    def _start(self, name: str, run: Callable[..., None], *args: object) -> None:
        self._threads.append(Thread(target=run, args=args, name=name, daemon=True))
        self._threads[-1].start()

    def _run_table(self) -> None:
        station = self._station
        while True:
            stopping = self._stopping.is_set()
            command = station.next_command(0 if stopping else self._patience())
            if stopping and command is None:
                break
            event = command.event if isinstance(command, Command) else None
            now = self._clock()
            self._busy_since = min(self._busy_since, now)
            try:
                station.work(command, now)
            except Exception:
                # Steps are committed whole or not at all, so the game is still sound.
                log.exception("the table failed on %s", type(event).__name__)
                if not isinstance(event, Announce):
                    station.post(Announce(SOMETHING_WENT_WRONG))
                if command is None:
                    self._stopping.wait(AFTER_A_FAULT_SECONDS)
            self._busy_since = station.table.thinking_since
        station.table.close()

    def _patience(self) -> float:
        """How long to wait for a command. What has merely come due lets the screen draw first."""
        seconds = min(self._station.table.wake_at - self._clock(), 3600)
        return max(seconds, LONGEST_FRAME_SECONDS) if self._station.screen_is_behind() else seconds

    def _run_feed(self, feed: Feed) -> None:
        due = self._clock()
        while not self._stopping.is_set():
            now = self._clock()
            try:
                due = max(due, now - 0.005) + feed.poll(now)
            except Exception:
                log.exception("%s failed", type(feed).__name__)
                due = now + AFTER_A_FAULT_SECONDS
            # A plain sleep costs less than waiting for the flag, which matters at 100 Hz.
            (time.sleep if due - now < 0.1 else self._stopping.wait)(max(0.0, due - self._clock()))
        feed.close()
