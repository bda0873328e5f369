"""The soak's loop: start the app, let people play, kill it, and check what is left."""

import math
import signal
import time
from contextlib import suppress
from pathlib import Path
from subprocess import TimeoutExpired

from companion.games.listed import GAMES
from companion.rules.events import Event
from companion.sim.process.wires import Wires
from companion.sim.soaks.real_process.account import Account, Failure
from companion.sim.soaks.real_process.kills import Kill, KillPlan
from companion.sim.soaks.real_process.life import HUNG_SECONDS, Life
from companion.sim.soaks.real_process.messages import Looked, Moment, Played, Shown
from companion.sim.soaks.real_process.real_table import RealTable
from companion.storage.backlog import Backlog
from companion.table.events import Undo
from companion.table.preferences import Preferences

LONGEST_WAIT_SECONDS = 0.1


class Soak:
    def __init__(self, folder: Path, plan: KillPlan, seed: int, planted: str | None = None) -> None:
        self._data_dir, self._log, self._planted = folder / "data", folder / "app.log", planted
        self.plan, self.account = plan, Account()
        self.table = RealTable(self.account, self._tap, seed)
        self._wires = Wires(self.table.hardware)
        self._kill: Kill | None = None  # The one that is coming.
        self._killed: Moment | None = None
        self._stopping = False
        settings = {**self.table.hardware.calibrated().changes, "welcomed": True, "explain": False}
        Preferences(self._data_dir, GAMES, Backlog()).change(**settings)

    def run(self) -> None:
        """Raises `Failure` at the first thing that is wrong."""
        try:
            while not self._stopping:
                self._live_once()
        finally:
            self._wires.close()

    def _live_once(self) -> None:
        """The last life ends as the service does, with SIGTERM."""
        table = self.table
        table.change_build_if_due()
        table.witness.did(f"start the {table.hardware.build} build")
        self._kill, self._killed = self.plan.for_a_start(time.monotonic()), None
        die_at = self._kill.moment if self._kill else None
        with Life(self._data_dir, self._log, self._wires, die_at, self._planted) as app:
            self._app = app
            app.look()
            while not app.ended:
                self._act()
                self._wait()
            with suppress(TimeoutExpired):
                app.wait(HUNG_SECONDS)
        status, table.screen_is_on = app.returncode, False
        app.check_log()
        was_stopped = self._stopping and status == 0
        if not (status == -signal.SIGKILL if self._killed else was_stopped):
            raise Failure(f"the app ended by itself, with status {status}")
        if self._killed:
            self.plan.done[self._killed] += 1
            table.witness.killed(self._killed)
            table.let_people_act()  # They see the screen go dark.
        self.account.check_files(self._data_dir)

    def _act(self) -> None:
        app, table, now = self._app, self.table, time.monotonic()
        table.world.advance(now)
        app.check_it_answers()
        if view := table.screen():
            if now >= table.people.wake_at:
                app.look()  # People act on a screen that has caught up, however busy this computer is.
            if not self._kill and (kill := self.plan.during_play(now, view)):
                self._prepare(kill)
            if self.plan.is_over(now) and not self._stopping:
                self._stopping = True
                app.send_signal(signal.SIGTERM)
        if self._kill and now >= self._kill.at and not self._killed:
            self._killed = self._kill.counts_as(is_up=table.screen_is_on)
            app.send_signal(signal.SIGKILL)

    def _prepare(self, kill: Kill) -> None:
        self._kill = kill
        self._app.send(kill.moment)
        if kill.moment is Moment.UNDO:
            self.table.witness.undone()
            self._app.send(Undo())

    def _wait(self) -> None:
        app, table = self._app, self.table
        glance_at = table.people.wake_at if app.asked_at is None else math.inf
        kill_at = self._kill.at if self._kill and not self._killed else math.inf
        seconds = min(table.world.wake_at, glance_at, kill_at) - time.monotonic()
        self._wires.serve(min(seconds, LONGEST_WAIT_SECONDS), [app.connection])
        for message in app.messages():
            self._hear(message)

    def _hear(self, message: object) -> None:
        table = self.table
        match message:
            case Played(record):
                self.account.played(record)
            case Shown(view):
                table.witness.saw(view)
                self.account.shown(message)
            case Moment():
                self._killed = message
            case Looked() if not (self._killed or self._stopping):
                if not table.screen_is_on:
                    table.screen_is_on = True
                    table.witness.restarted()
                    self.plan.started(time.monotonic())
                table.let_people_act()

    def _tap(self, event: Event) -> None:
        self._app.send(event)
        if self._kill:
            self.plan.tapped(self._kill, time.monotonic())
