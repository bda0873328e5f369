"""Which touchscreens the kernel knows."""

import re
from pathlib import Path

INPUT_PROP_DIRECT = 0b10  # Set for a touchscreen, and not for a touchpad.


def find_touchscreens(root: Path = Path("/")) -> list[str]:
    try:
        listed = (root / "proc/bus/input/devices").read_text(errors="replace")
    except OSError:
        return []
    devices = re.findall(r'(?s)N: Name="(.*?)"\n.*?B: PROP=(\w+)', listed)
    return [name for name, properties in devices if int(properties, 16) & INPUT_PROP_DIRECT]
