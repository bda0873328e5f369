"""MicroPython's own images, and putting one on a Pico that waits for it as a USB drive."""

import hashlib
import os
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from companion.language import Refusal, _

FOLDER = "micropython"  # In the data folder.
SITE = "https://micropython.org/resources/firmware"
# By the Board-ID in the drive's INFO_UF2.TXT: the file, and its SHA-256.
# The checksums are those that other projects pin for the same files.
IMAGES = {
    "RPI-RP2": (
        "RPI_PICO-20260824-v1.29.0.uf2",
        "e1160e602e277d85920adb5fe741435edccba9ba6ecadc85fdab75252eeff4e9",
    ),
    "RP2350": (
        "RPI_PICO2-20260406-v1.28.0.uf2",
        "e65ad62ae886a4f56da8ef2c07904fe504b92de69e5ae6489acf881bcf30b6ae",
    ),
}
LARGEST_IMAGE = 4 * 2**20
STALLED_SECONDS = 20


def image(board: str, data_dir: Path) -> bytes:
    """From the data folder, or else fetched into it."""
    name, checksum = IMAGES[board]
    kept = data_dir / FOLDER / name
    with suppress(OSError):
        if hashlib.sha256(content := kept.read_bytes()).hexdigest() == checksum:
            return content
    try:
        site = os.environ.get("COMPANION_MICROPYTHON_SITE", SITE)
        with urlopen(f"{site}/{name}", timeout=STALLED_SECONDS) as answer:
            fetched: bytes = answer.read(LARGEST_IMAGE)
    except (OSError, HTTPException) as error:
        raise Refusal(
            _("MicroPython could not be fetched. Connect to the internet, and try again.")
        ) from error
    if hashlib.sha256(fetched).hexdigest() != checksum:
        raise Refusal(_("The MicroPython that was fetched has the wrong checksum, so it was not used."))
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(fetched)
    return fetched


def board_of(drive: Path) -> str | None:
    """None unless it is a Pico's."""
    with suppress(OSError):
        lines = (drive / "INFO_UF2.TXT").read_text(errors="replace").splitlines()
        return next((board for board in IMAGES if f"Board-ID: {board}" in lines), None)
    return None


def put_on(drive: Path, content: bytes) -> None:
    """The Pico restarts at the last block, so an error says nothing. Only its port shows success."""
    with suppress(OSError), (drive / "micropython.uf2").open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
