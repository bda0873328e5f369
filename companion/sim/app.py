"""The whole app without its screen, on simulated hardware and simulated time."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from itertools import count
from pathlib import Path
from typing import Any, Protocol

from companion.devices.network_manager import NetworkManager
from companion.games.listed import GAMES
from companion.language import Refusal
from companion.rules.events import Event
from companion.sim.hardware import Build, Hardware
from companion.sim.parts.computer import SimulatedComputer
from companion.sim.parts.disk import Disk, PowerCut
from companion.sim.parts.network_manager import SimulatedNetworkManager
from companion.station.network_feed import NetworkFeed
from companion.station.station import Station
from companion.storage.database import Database
from companion.storage.database_file import Connect
from companion.table.commands import Command
from companion.table.events import ChangeSettings
from companion.table.readers import TABLE_SCREEN, Reader
from companion.table.table import Table
from companion.table.view import View
from companion.web.registration import Games

TAP_SECONDS = 0.35  # From one tap to the next.
START_UP_SECONDS = 1.5
MOST_TICKS_AT_ONCE = 1000
EPOCH = 1_750_000_000.0  # What the wall clock shows at first.


class Actor(Protocol):
    """Something outside the app that acts as time passes."""

    @property
    def wake_at(self) -> float: ...

    def advance(self, now: float) -> None: ...


class SimulatedApp:
    def __init__(
        self,
        data_dir: Path,
        build: Build = Build.SCREEN,
        *,
        seed: int = 0,
        size: tuple[int, int] = (9, 9),
        calibrated: bool = True,
        games: Games = GAMES,
        as_found: bool = False,
        connect: Connect | None = None,
        **table_options: Any,
    ) -> None:
        """Unless it starts `as_found`, its welcome and start-up are over. `Table` gets the options."""
        self.games, self._table_options = games, table_options
        self.data_dir, self.now = data_dir, 0.0
        self.hardware = Hardware(build, self.clock, seed, size)
        self.computer = SimulatedComputer(self._set_wall_clock)
        self.disk = Disk(data_dir)
        self._connect = connect or self.disk.connect
        self.wall_clock_ahead = 0.0
        self.actors: list[Actor] = []  # Whenever one is due, all advance, in this order.
        self._seeds = count(seed * 1000)
        self.switch_on()
        if as_found:
            return
        if calibrated and build is not Build.SCREEN:
            self.station.post(self.hardware.calibrated())
        self.tap(ChangeSettings({"welcomed": True, "explain": False}))
        self.wait(START_UP_SECONDS)

    def fit_radio(self, network: SimulatedNetworkManager, *, may_change: bool = True) -> None:
        """Until the next start. Without this the app is on no network, and cannot change that."""
        feed = NetworkFeed(
            self.station, may_change=may_change, manager=NetworkManager(network.run), find=network.interfaces
        )
        self.station.feeds.append(feed)
        self._due.append(self.now)
        self.wait(TAP_SECONDS)

    def clock(self) -> float:
        return self.now

    def wall_clock(self) -> float:
        return EPOCH + self.now + self.wall_clock_ahead

    @property
    def view(self) -> View:
        return self.station.view()

    @property
    def table(self) -> Table:
        return self.station.table

    @property
    def game(self) -> Any:
        """The view of whichever game is on the table."""
        return self.view.game

    @property
    def notices(self) -> list[str]:
        return [str(notice.text) for notice in self.view.notices]

    def tap(self, event: Event, sender: Reader = TABLE_SCREEN, revision: int | None = None) -> Refusal | None:
        """From somebody who has seen that revision, or else the latest."""
        answers: list[Refusal | None] = [None]
        seen = self.view.revision if revision is None else revision
        self.station.send(Command(event, sender, seen, answers.append))
        self.wait(TAP_SECONDS)
        return answers[-1]

    def send(self, *events: Event) -> None:
        """Taps them, and leaves undone whatever the app would do by itself meanwhile."""
        for event in events:
            self.station.work(Command(event), self.now)
            self.now += TAP_SECONDS

    def settle(self) -> None:
        """Until the table has nothing left to do by itself. The devices are not read meanwhile."""
        while self.table.wake_at < math.inf:
            self.now = max(self.now, self.table.wake_at)
            self.station.work(None, self.now)

    def wait(self, seconds: float, until: Callable[[], object] | None = None) -> None:
        """`until` is asked whenever the actors have acted."""
        end = self.now + seconds
        while True:
            try:
                with self._clock_of_the_libraries():
                    self._run_app(min([end, *(actor.wake_at for actor in self.actors)]))
            except PowerCut:
                self.kill()
            for actor in self.actors:
                actor.advance(self.now)
            if self.now >= end or (until and until()):
                return

    def restart(self) -> None:
        """As after a kill: the new app knows only what is on the disk."""
        self.close()
        self.switch_on()
        self.wait(START_UP_SECONDS)

    def kill(self) -> None:
        """The app stops where it is, and stays off until `switch_on`."""
        files = self.disk.snapshot()
        self.close()
        for path, content in files.items():
            path.write_bytes(content)

    def close(self) -> None:
        self.running = False
        for feed in self.station.feeds:
            feed.close()
        self.station.table.store.database.close()

    def switch_on(self) -> None:
        options: dict[str, Any] = {
            "database": Database(self.data_dir, self.games, self._connect),
            "new_seed": lambda: next(self._seeds),
            "wall_clock": self.wall_clock,
            "first_revision": int(self.now * 1000),
            "computer": self.computer.for_table(),
            "raise_faults": True,
        }
        table = Table(self.data_dir, self.games, now=self.now, **options | self._table_options)
        self.station, self.devices = Station(table), self.hardware.devices(self._sleep)
        self.station.connect(self.devices)
        self._due, self._slept = [self.now] * len(self.station.feeds), 0.0
        self.running = True

    def _run_app(self, end: float) -> None:
        if not self.running:
            self.now = max(self.now, end)
            return
        feeds, due = list(enumerate(self.station.feeds)), self._due
        wake_at = self._catch_up(self.now)
        while self.now < end:
            self.now = now = max(self.now, min(end, wake_at, *due))
            for index, feed in feeds:
                if due[index] <= now:
                    self._slept = 0.0
                    due[index] = now + feed.poll(now) + self._slept
            wake_at = self._catch_up(now)

    def _catch_up(self, now: float) -> float:
        """Returns when the table is next due. One that is never done would hang whoever waits for it."""
        station, pieces = self.station, 0
        while (command := station.next_command()) or now >= (wake_at := station.table.wake_at):
            station.work(command, now)
            pieces += command is None
            if pieces > MOST_TICKS_AT_ONCE:
                raise RuntimeError("the table is busy for ever")
        return wake_at

    def _clock_of_the_libraries(self) -> AbstractContextManager[object]:
        """Once the clock has jumped, all code that the app runs sees that, in Python or in C."""
        if not self.wall_clock_ahead:
            return nullcontext()
        import time_machine  # It imports pytest, if that is installed.

        return time_machine.travel(self.wall_clock(), tick=False)

    def _set_wall_clock(self, seconds: float) -> None:
        self.wall_clock_ahead += seconds - self.wall_clock()

    def _sleep(self, seconds: float) -> None:
        """A driver's sleep holds up its own thread alone."""
        self._slept += seconds
