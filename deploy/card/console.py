"""Large letters on the Pi's text console, for when the app cannot have the screen."""

import os
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

CONSOLE = 9  # Logins have 1 to 6, the desktop 7 and Raspberry Pi's user wizard 8.
GRAPHICS = Path("/sys/class/graphics")
WHITE, GREY, GREEN, YELLOW, RED = (f"\033[0;{code}m" for code in (97, 37, 92, 93, 91))
MARGIN = "  "
DEVICE = f"/dev/tty{CONSOLE}"

Lines = list[tuple[str, str]]  # Each with its colour.


def plain(text: str) -> str:
    """Another program's words must not steer the console."""
    return "".join(letter if " " <= letter <= "~" else " " for letter in text)


def keep_showing(lines: Callable[[int, int], Lines]) -> None:
    """`lines` gets columns and rows. Drawing every second also wipes out the kernel's messages."""
    Thread(target=_run, args=[lines], daemon=True).start()


def _run(lines: Callable[[int, int], Lines]) -> None:
    with suppress(OSError):
        subprocess.run(["chvt", str(CONSOLE)])
    while True:
        # The work goes on without a screen.
        with suppress(OSError), os.fdopen(os.open(DEVICE, os.O_WRONLY | os.O_NOCTTY), "w") as console:
            with suppress(OSError):
                _fit_the_display(os.get_terminal_size(console.fileno()).columns)
            shown = lines(*os.get_terminal_size(console.fileno()))
            text = "\r\n".join(f"{colour}{MARGIN}{line}\033[K" for colour, line in shown)
            console.write(f"\033[?25l\033[H{text}\033[J")  # No cursor; from the top; clear the rest.
        time.sleep(1)


def _fit_the_display(columns: int) -> None:
    """Again and again, because a display's driver that comes late brings back the small font."""
    width, height = map(int, (GRAPHICS / "fb0/virtual_size").read_text().split(","))
    letter_width = 16 if min(width, height) >= 720 else 12
    if columns == max(width, height) // letter_width:
        return
    subprocess.run(["setfont", "-C", DEVICE, f"Lat15-TerminusBold{2 * letter_width}x{letter_width}"])
    if height > width:
        (GRAPHICS / "fbcon/rotate").write_text("3")  # Onto the same side as the app lays it.
