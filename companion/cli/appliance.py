"""What the app does for its computer: signs of life, the backlight, USB sticks, updates and switching off."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from companion import __version__
from companion.devices import systemd
from companion.devices.backlight import Backlight
from companion.devices.status import StatusFile
from companion.devices.touchscreens import find_touchscreens
from companion.devices.updates import Updates
from companion.devices.usb import find_sticks
from companion.language import _
from companion.progress import Progress
from companion.rules.events import Event
from companion.station.threads import in_background
from companion.table.computer import Computer
from companion.table.events import Announce
from companion.table.system_events import ComputerWarns
from companion.table.view import View

FROZEN_SECONDS = 15.0  # The unit's WatchdogSec comes on top, which leaves time to restore a long history.
NO_TOUCH = _("No touchscreen was found. Switch off, and check the display’s cable at both ends.")
UPDATE_FAILED = _("Version {version} did not start, so the earlier one is back. Your games are kept.")


class Appliance:
    """Only the installed service sets COMPANION_APPLIANCE. Other computers keep power, light and clock."""

    def __init__(self, data_dir: Path, *, simulate: bool, close_app: Callable[[], None]) -> None:
        self.installed = installed = os.environ.get("COMPANION_APPLIANCE") == "1" and not simulate
        # Simulated games must not replace the real history's spreadsheet on a real stick.
        sticks = partial(_simulated_sticks, data_dir) if simulate else find_sticks
        shut_down, set_clock = (systemd.power_off, systemd.set_clock) if installed else (close_app, None)
        # kiosk.sh names these.
        release, updates = os.environ.get("COMPANION_RELEASE"), os.environ.get("COMPANION_UPDATES")
        self._updates = (
            Updates(Path(release), Path(updates), close_app) if installed and release and updates else None
        )
        self._tally = os.environ.get("COMPANION_STARTS")
        self._needs_touch, self._lacks_touch = self._updates is not None, False
        self.computer = Computer(
            sticks,
            shut_down,
            installed,
            in_background,
            set_clock,
            updater=self._updates,
            set_up_pico=None if simulate else partial(_set_up_pico, data_dir),
        )
        self._backlight = Backlight() if installed else None
        self._status = StatusFile(data_dir)
        self._status.update({})

    def ready(self) -> None:
        self.dim(False)
        systemd.notify("READY=1")

    def started(self, post: Callable[[Event], None]) -> None:
        """Everything runs. Until now, this start would have counted as failed."""
        if self._tally:
            with suppress(OSError):
                Path(self._tally).unlink()
        if self._updates and self._updates.confirm():
            post(Announce(_("Version {version} is installed.").format(version=__version__)))
        if self._updates and (version := self._updates.take_failure()):
            post(ComputerWarns("update", UPDATE_FAILED.format(version=version)))

    def watch_touch(self, post: Callable[[Event], None]) -> None:
        if self._needs_touch and (lacks := not find_touchscreens()) != self._lacks_touch:
            self._lacks_touch = lacks
            post(ComputerWarns("touch", NO_TOUCH if lacks else None))

    def feed_watchdog(self, table_busy_for: float) -> None:
        """Call this from the UI loop, so that it stops when either thread freezes."""
        if table_busy_for < FROZEN_SECONDS:
            systemd.notify("WATCHDOG=1")

    def dim(self, dimmed: bool) -> None:
        if self._backlight:
            self._backlight.dim(dimmed)

    def note(self, view: View) -> None:
        sensors = view.sensors
        self._status.update({"imu": sensors.imu, "squares": sensors.squares, "panel": sensors.panel})


def _set_up_pico(data_dir: Path, columns: int, rows: int, progress: Progress) -> None:
    from companion.devices.flashing import set_up_pico  # The first frame need not wait for it.

    set_up_pico(data_dir, columns, rows, progress)


def _simulated_sticks(data_dir: Path) -> list[Path]:
    return [data_dir / "stick"]
