"""What the app does for its computer: signs of life, the backlight, USB sticks and switching off."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.devices import systemd
from companion.devices.backlight import Backlight
from companion.devices.status import StatusFile
from companion.devices.usb import find_sticks
from companion.station.threads import in_background
from companion.table.computer import Computer
from companion.table.view import View

FROZEN_SECONDS = 15.0  # The unit's WatchdogSec comes on top, which leaves time to restore a long history.


class Appliance:
    """Only the installed service sets COMPANION_APPLIANCE. Other computers keep power, light and clock."""

    def __init__(self, data_dir: Path, *, simulate: bool, close_app: Callable[[], None]) -> None:
        self.installed = installed = os.environ.get("COMPANION_APPLIANCE") == "1" and not simulate
        # Simulated games must not replace the real history's spreadsheet on a real stick.
        sticks = partial(_simulated_sticks, data_dir) if simulate else find_sticks
        shut_down, set_clock = (systemd.power_off, systemd.set_clock) if installed else (close_app, None)
        self.computer = Computer(sticks, shut_down, installed, in_background, set_clock)
        self._backlight = Backlight() if installed else None
        self._status = StatusFile(data_dir)
        self._status.update({})

    def ready(self) -> None:
        self.dim(False)
        systemd.notify("READY=1")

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


def _simulated_sticks(data_dir: Path) -> list[Path]:
    return [data_dir / "stick"]
