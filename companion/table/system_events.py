"""What the System screen asks of the table, and what it is told."""

from enum import Enum, auto
from pathlib import Path

from companion.frozen import Frozen
from companion.language import Text
from companion.release import Release
from companion.rules.events import Event

CLOCK_YEARS = range(2025, 2100)  # Those that the screen offers.
PICO_SIDES = range(5, 12)  # The columns and rows that the firmware can scan.


class SystemEvent(Event):
    """About the saved games as a whole, or the computer."""


class ShutDown(SystemEvent):
    pass


class BackUp(SystemEvent):
    pass


class FindBackups(SystemEvent):
    pass


class Restore(SystemEvent):
    path: Path


class EmptyBin(SystemEvent):
    pass


class ReadClock(SystemEvent):
    pass


class SetClock(SystemEvent):
    seconds: float  # Unix time.


class FindUpdate(SystemEvent):
    pass


class InstallUpdate(SystemEvent):
    """The one that was found last."""


class SetUpPico(SystemEvent):
    columns: int
    rows: int


class ComputerWarns(SystemEvent):
    topic: str
    text: Text | None  # None: no longer.


class Origin(Enum):
    STICK = auto()
    BEFORE_RESTORE = auto()  # What a restore replaced.
    AUTOMATIC = auto()
    BEFORE_LOSS = auto()  # An automatic copy that was needed and could not be used.


class BackupView(Frozen):
    path: Path
    number: int
    made: float
    games: int
    problem: Text
    origin: Origin


class SystemView(Frozen):
    powers_off: bool = False  # Else shutting down only closes the app.
    sets_clock: bool = False
    clock: float = 0.0  # Unix time, when it was last asked for.
    jobs: int = 0  # Goes up when a job has ended: a backup, a search, a restore or setting the clock.
    outcome: Text = ""  # Of that job.
    succeeded: bool = False
    backups: tuple[BackupView, ...] = ()
    progress: float = 0.0  # Of the current job, from 0 to 1.
    updates: bool = False
    release: Release | None = None  # Found, and fit to be installed.
    flashes: bool = False
    flashing: bool = False  # The link must leave the Pico alone.
