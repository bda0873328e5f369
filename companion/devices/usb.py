"""Finding USB sticks. A udev rule mounts them on the appliance, and the desktop does elsewhere."""

import os
import re
from contextlib import suppress
from pathlib import Path

MOUNTS = Path("/proc/self/mounts")
PLACES = (Path("/media"), Path("/run/media"))
BOOT_LOADERS = {("2e8a", "0003"), ("2e8a", "000f")}  # A Pico and a Pico 2 without MicroPython.


def find_drives(mounts: Path = MOUNTS, places: tuple[Path, ...] = PLACES) -> list[Path]:
    """Only mount points count: a folder that a stick has left behind is on the Pi's own card."""
    try:
        lines = mounts.read_bytes().splitlines()
    except OSError:
        return []
    mounted = {Path(os.fsdecode(_unescaped(line.split()[1]))) for line in lines}
    return [folder for folder in sorted(mounted) if any(folder.is_relative_to(place) for place in places)]


def find_sticks(mounts: Path = MOUNTS, places: tuple[Path, ...] = PLACES) -> list[Path]:
    sticks = []
    for folder in find_drives(mounts, places):
        with suppress(OSError):
            # A Pico that waits for firmware poses as a stick, and forgets whatever it is given.
            if "INFO_UF2.TXT" not in {entry.name.upper() for entry in folder.iterdir()}:
                sticks.append(folder)
    return sticks


def has_blank_pico(root: Path = Path("/")) -> bool:
    """Asks the kernel, since looking for its drive would mount every stick."""
    for vendor in root.glob("sys/bus/usb/devices/*/idVendor"):
        with suppress(OSError):
            if (
                vendor.read_text().strip(),
                vendor.with_name("idProduct").read_text().strip(),
            ) in BOOT_LOADERS:
                return True
    return False


def _unescaped(field: bytes) -> bytes:
    return re.sub(rb"\\([0-7]{3})", lambda found: bytes([int(found[1], 8)]), field)
