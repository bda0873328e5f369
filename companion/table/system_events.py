"""What the System screen asks of the table, and what it is told."""

from enum import Enum, auto
from pathlib import Path

from companion.frozen import frozen
from companion.language import Text
from companion.table.events import Event

CLOCK_YEARS = range(2025, 2100)  # Those that the screen offers.


@frozen
class ShutDown(Event):
    pass


@frozen
class BackUp(Event):
    pass


@frozen
class FindBackups(Event):
    pass


@frozen
class Restore(Event):
    path: Path


@frozen
class EmptyBin(Event):
    pass


@frozen
class ReadClock(Event):
    pass


@frozen
class SetClock(Event):
    seconds: float  # Unix time.


class Origin(Enum):
    STICK = auto()
    BEFORE_RESTORE = auto()  # What a restore replaced.
    AUTOMATIC = auto()
    BEFORE_LOSS = auto()  # An automatic copy that was needed and could not be used.


@frozen
class BackupView:
    path: Path
    number: int
    made: float
    games: int
    problem: Text
    origin: Origin


@frozen
class SystemView:
    powers_off: bool = False  # Else shutting down only closes the app.
    sets_clock: bool = False
    clock: float = 0.0  # Unix time, when it was last asked for.
    jobs: int = 0  # Goes up when a job has ended: a backup, a search, a restore or setting the clock.
    outcome: Text = ""  # Of that job.
    succeeded: bool = False
    backups: tuple[BackupView, ...] = ()
