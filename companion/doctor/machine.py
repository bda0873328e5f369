"""The computer under examination. Tests give it a folder for a root, and simulated parts."""

import os
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from companion.devices.i2c import Bus, open_pi_bus
from companion.devices.link import SquareLink
from companion.devices.ports import ListPorts, OpenPort, list_serial_ports, open_serial_port
from companion.devices.protocol import Hello
from companion.devices.sound.mixer import Mixer
from companion.devices.sound.outputs import Output
from companion.devices.sound.voice_files import piper_is_installed
from companion.devices.status import read_status
from companion.health import Health
from companion.rules.catalogue import Catalogue
from companion.storage.settings import Settings
from companion.storage.settings_file import read_settings

LISTEN_SECONDS = 1.5


def output_of(command: Sequence[str]) -> str:
    """Empty if the command is missing or fails."""
    try:
        return subprocess.run(command, capture_output=True, text=True, timeout=5, check=True).stdout
    except (OSError, subprocess.SubprocessError):
        return ""


def open_and_close(output: Output) -> None:
    Mixer(output).close()


@dataclass
class Machine:
    data_dir: Path
    root: Path = Path("/")
    environment: Mapping[str, str] = field(default_factory=lambda: os.environ)
    may: Callable[[Path, int], bool] = os.access
    output_of: Callable[[Sequence[str]], str] = output_of
    open_bus: Callable[[], Bus] = open_pi_bus
    list_ports: ListPorts = list_serial_ports
    open_port: OpenPort = open_serial_port
    pin_factory: Any = None
    try_output: Callable[[Output], None] = open_and_close
    games: Catalogue = field(default_factory=dict)  # Whose settings are checked.
    has_piper: Callable[[], bool] = piper_is_installed
    clock: Callable[[], float] = time.monotonic
    sleep: Callable[[float], None] = time.sleep

    def find(self, pattern: str) -> list[Path]:
        return sorted(self.root.glob(pattern))

    def read(self, path: str | Path) -> str:
        """Empty if it cannot be read."""
        try:
            return (self.root / path).read_text(errors="replace").strip("\0\n ")
        except OSError:
            return ""

    @property
    def model(self) -> str:
        return self.read("proc/device-tree/model")

    @property
    def is_pi(self) -> bool:
        return "Raspberry Pi" in self.model

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self.data_dir, self.games)

    @cached_property
    def held_by_app(self) -> dict[str, Health]:
        """The running app's word on "imu", "squares" and "panel". Those must be left alone."""
        return read_status(self.data_dir, self.root / "proc")

    @cached_property
    def pico(self) -> tuple[Health, Hello | None]:
        if health := self.held_by_app.get("squares"):
            return health, None
        link, end = SquareLink(self.list_ports, self.open_port), self.clock() + LISTEN_SECONDS
        try:
            while self.clock() < end:
                link.poll(self.clock())
                self.sleep(0.02)
            return link.health, link.hello
        finally:
            link.close()
