"""A computer whose USB sticks are folders, and which only counts how often it is shut down."""

from collections.abc import Callable, Sequence
from pathlib import Path

from companion.devices.updates import NO_UPDATE
from companion.language import Refusal, Text
from companion.progress import Progress
from companion.release import Release
from companion.table.computer import Computer


class SimulatedUpdater:
    """Finds what it has been told to offer, and installs nothing."""

    def __init__(self) -> None:
        self.found: Release | Text = NO_UPDATE
        self.installed: list[str] = []

    def offer(self, version: str, *changes: str) -> None:
        self.found = Release(Path("stick"), version, changes)

    def find(self, sticks: Sequence[Path], progress: Progress) -> Release:
        if not isinstance(self.found, Release):
            raise Refusal(self.found)
        return self.found

    def install(self, release: Release, progress: Progress) -> None:
        self.installed.append(release.version)
        progress(1)


class SimulatedComputer:
    def __init__(self, set_clock: Callable[[float], None]) -> None:
        self._set_wall_clock = set_clock
        self.sticks: list[Path] = []
        self.shutdowns = 0
        self.refuses = False
        self.updater = SimulatedUpdater()
        self.flashed: list[tuple[int, int]] = []

    def plug_in(self, folder: Path) -> Path:
        folder.mkdir(parents=True, exist_ok=True)
        self.sticks.append(folder)
        return folder

    def for_table(self) -> Computer:
        return Computer(
            lambda: self.sticks,
            self._shut_down,
            powers_off=True,
            set_clock=self._set_clock,
            updater=self.updater,
            set_up_pico=lambda columns, rows, _progress: self.flashed.append((columns, rows)),
        )

    def _shut_down(self) -> None:
        if self.refuses:
            raise OSError("Access denied")
        self.shutdowns += 1

    def _set_clock(self, seconds: float) -> None:
        if self.refuses:
            raise OSError("Access denied")
        self._set_wall_clock(seconds)
