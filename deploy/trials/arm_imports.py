"""Fails unless this is aarch64, and the wheels in the given folder are built for it and can be imported."""

import platform
import sys
from importlib import import_module
from pathlib import Path

ELF_AARCH64 = 183
# What the app imports only with a Pi's parts, phones or Piper, so that no scenario or screen would.
MODULES = (
    "adafruit_blinka.microcontroller.generic_linux.i2c", "aiohttp._http_parser", "aiohttp.web", "gpiod",
    "gpiozero", "mpremote.main", "onnxruntime", "piper", "piper.espeakbridge", "serial.tools.list_ports",
)  # fmt: skip


def is_for_aarch64(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(20)
    return header[:4] == b"\x7fELF" and int.from_bytes(header[18:], "little") == ELF_AARCH64


def main(wheels: Path) -> None:
    if platform.machine() != "aarch64":
        sys.exit(f"This Python runs on {platform.machine()}.")
    compiled = [Path(sys.executable), *wheels.rglob("*.so"), *wheels.rglob("*.so.*")]
    if strangers := [str(path) for path in compiled if not is_for_aarch64(path)]:
        sys.exit(f"Not built for aarch64: {', '.join(strangers)}")
    for name in MODULES:
        import_module(name)
    print(f"   Python {platform.python_version()} on {platform.machine()}, {len(compiled)} compiled files")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
