"""The app's process sends itself SIGKILL at moments that are too brief to be hit from outside."""

import os
import signal
import sqlite3
import sys
import time
from collections.abc import Callable
from random import Random
from threading import Timer
from typing import Any

from companion.sim.soaks.real_process.messages import Moment

SLOW_CARD_SECONDS = 0.3  # Long enough for the screen to show whatever it has been given too early.
COMMIT_SECONDS, OPENING_SECONDS, COPY_SECONDS = 0.001, 0.01, 0.004  # About how long each takes.
FILE_EVENTS = ("open", "os.link", "os.remove", "os.rename")


class Traps:
    """Give `connect` to the Database."""

    def __init__(self, last_word: Callable[[Moment], None]) -> None:
        self.armed: Moment | None = None
        self.before_commit: Callable[[], None] = lambda: None
        self._last_word, self._chance = last_word, Random()
        sys.addaudithook(self._on_audit)

    def connect(self, *args: Any, **kwargs: Any) -> sqlite3.Connection:
        self.spring(Moment.OPENING, within=OPENING_SECONDS)
        connection = sqlite3.connect(*args, **kwargs, factory=_Connection)
        assert isinstance(connection, _Connection)
        connection.traps = self
        return connection

    def spring(self, moment: Moment, within: float = 0.0) -> None:
        if self.armed is moment:
            self.armed = None
            self._last_word(moment)
            if within:
                Timer(self._chance.uniform(0, within), _die).start()
            else:
                _die()

    def _on_audit(self, event: str, args: tuple[Any, ...]) -> None:
        if self.armed is Moment.COPY and event in FILE_EVENTS and "-backup-" in str(args[0]):
            self.spring(Moment.COPY, within=COPY_SECONDS)


class _Connection(sqlite3.Connection):
    traps: Traps

    def __exit__(self, *outcome: Any) -> Any:
        if not self.in_transaction:
            return super().__exit__(*outcome)
        self.traps.before_commit()
        if self.traps.armed is Moment.BEFORE_COMMIT:
            time.sleep(SLOW_CARD_SECONDS)
            self.traps.spring(Moment.BEFORE_COMMIT)
        self.traps.spring(Moment.COMMIT, within=COMMIT_SECONDS)
        suppressed = super().__exit__(*outcome)
        self.traps.spring(Moment.AFTER_COMMIT)
        return suppressed


def _die() -> None:
    os.kill(os.getpid(), signal.SIGKILL)
