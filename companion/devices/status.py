"""status.json: what the running app knows of the devices that it holds, for `companion doctor`."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from companion.frozen import Frozen
from companion.health import Condition, Health
from companion.stored import versioned

STATUS_NAME = "status.json"
STATUS_VERSION = 1
LARGEST_STATUS = 10_000


class _Status(Frozen):
    pid: int
    devices: dict[str, tuple[Condition, str]]


class StatusFile:
    """Written only when a condition changes, and not at all on a computer without devices."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / STATUS_NAME
        self._written: dict[str, list[str]] | None = None

    def update(self, healths: Mapping[str, Health]) -> None:
        devices = {
            name: [health.condition.value, str(health.message)]
            for name, health in healths.items()
            if health.condition is not Condition.ABSENT
        }
        if devices != self._written:
            self._written = devices
            with suppress(OSError):
                self._path.unlink(missing_ok=True)
                if devices:
                    status = {"version": STATUS_VERSION, "pid": os.getpid(), "devices": devices}
                    draft = self._path.with_name(f".{STATUS_NAME}.new")
                    draft.write_text(json.dumps(status))
                    draft.replace(self._path)


def read_status(data_dir: Path, processes: Path = Path("/proc")) -> dict[str, Health]:
    """Empty unless the app that wrote it still runs."""
    try:
        with (data_dir / STATUS_NAME).open() as file:
            status = versioned(json.loads(file.read(LARGEST_STATUS)), _Status, STATUS_VERSION)
        command = (processes / str(status.pid) / "cmdline").read_bytes()
    except (OSError, ValueError, RecursionError):
        return {}
    if b"companion" not in command or b"doctor" in command:
        return {}
    return {name: Health(*health) for name, health in status.devices.items()}
