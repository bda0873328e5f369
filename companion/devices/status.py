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
    noise_mv: int | None = None


class StatusFile:
    """Written only when a condition or the noise changes, and not at all on a computer without devices."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / STATUS_NAME
        self._written: object = None

    def update(self, healths: Mapping[str, Health]) -> None:
        devices = {
            name: [health.condition.value, str(health.message)]
            for name, health in healths.items()
            if health.condition is not Condition.ABSENT
        }
        noise = next((one.noise_mv for one in healths.values() if one.noise_mv is not None), None)
        if (devices, noise) != self._written:
            self._written = devices, noise
            with suppress(OSError):
                self._path.unlink(missing_ok=True)
                if devices:
                    status = {
                        "version": STATUS_VERSION,
                        "pid": os.getpid(),
                        "devices": devices,
                        "noise_mv": noise,
                    }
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
    return {name: Health(*health, noise_mv=status.noise_mv) for name, health in status.devices.items()}
