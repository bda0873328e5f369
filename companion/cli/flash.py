"""`companion flash`: installs the firmware on a Pico that runs MicroPython."""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

import companion
from companion.cli.options import BadInput
from companion.devices.link import SquareLink
from companion.devices.ports import MICROPYTHON_PICO, PortInfo, list_serial_ports
from companion.devices.protocol import VERSION, Hello
from companion.games.highly_suspect.rules.park import LARGEST, SMALLEST

MPREMOTE_TIMEOUT_S = 60
START_TIMEOUT_S = 25  # ModemManager may hold a new port for 20 s.


@click.command()
@click.option("--port", metavar="DEVICE", help="The Pico's serial port.  [default: the only Pico]")
@click.option("--grid", default="9x9", show_default=True, metavar="COLUMNSxROWS", help="As it is wired.")
def command(port: str | None, grid: str) -> None:
    """Install the square sensors' firmware on a Pico. Close the app first.

    The Pico must already run MicroPython. Its main.py is replaced.
    """
    columns, rows = parse_grid(grid)
    pico = _named(port) if port else _only_pico()
    click.echo(f"Installing the firmware for {columns}x{rows} squares on {pico.device} ...")
    with tempfile.TemporaryDirectory() as folder:
        _copy_and_reset(pico.device, stage(Path(folder), columns, rows))
    _await_frames(pico, Hello(VERSION, columns, rows))
    click.echo("The Pico is sending its squares. Calibrate them on the app's service screen.")


def parse_grid(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,3})\s*[xX×]\s*(\d{1,3})\s*", text)
    if not found:
        raise BadInput(f"--grid {text!r} is not a size: write columns and rows, such as 9x9")
    columns, rows = int(found[1]), int(found[2])
    if not (SMALLEST <= columns <= LARGEST and SMALLEST <= rows <= LARGEST):
        raise BadInput(f"--grid {columns}x{rows}: each side must have {SMALLEST} to {LARGEST} squares")
    return columns, rows


def firmware_folder() -> Path:
    """Inside the package when installed from a wheel, and beside it in a checkout."""
    package = Path(companion.__file__).parent
    return package / "firmware" if (package / "firmware").is_dir() else package.parent / "firmware"


def stage(folder: Path, columns: int, rows: int) -> list[Path]:
    """Write the files as the Pico gets them. main.py is last, so a first install that breaks never starts."""
    staged = []
    for source in sorted(firmware_folder().glob("*.py"), key=lambda path: (path.name == "main.py", path)):
        text = source.read_text("utf-8")
        if source.name == "config.py":
            text = re.sub(r"(?m)^COLUMNS = \d+", f"COLUMNS = {columns}", text)
            text = re.sub(r"(?m)^ROWS = \d+", f"ROWS = {rows}", text)
        staged.append(folder / source.name)
        staged[-1].write_text(text, "utf-8")
    return staged


def _only_pico() -> PortInfo:
    picos = [info for info in list_serial_ports() if info.is_pico]
    if not picos:
        raise BadInput(
            "No Pico with MicroPython is plugged in. A new Pico needs MicroPython first: hold BOOTSEL while "
            "plugging it in, and copy the .uf2 file from micropython.org/download onto its drive."
        )
    if len(picos) > 1:
        devices = ", ".join(info.device for info in picos)
        raise BadInput(f"Several Picos are plugged in ({devices}). Choose one with --port.")
    return picos[0]


def _named(port: str) -> PortInfo:
    if not Path(port).is_char_device():
        raise BadInput(f"--port {port}: there is no such serial port")
    device = str(Path(port).resolve())
    return next((info for info in list_serial_ports() if info.device == device), PortInfo(device))


def _copy_and_reset(device: str, files: list[Path]) -> None:
    copies = [word for file in files for word in ("fs", "cp", str(file), f":{file.name}", "+")]
    steps = ["connect", f"port:{device}", *copies, "reset"]
    try:
        done = subprocess.run(
            [sys.executable, "-m", "mpremote", *steps],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=MPREMOTE_TIMEOUT_S,
        )
    except subprocess.TimeoutExpired:
        raise click.ClickException(f"{device} does not answer. Plug the Pico in again and retry.") from None
    if done.returncode:
        cause = (done.stderr.strip() or done.stdout.strip()).rpartition("\n")[2]
        raise click.ClickException(
            f"The firmware was not installed: {cause}\n"
            "Close the app and anything else that uses the Pico, and check that you are in the group dialout."
        )


def _await_frames(pico: PortInfo, wanted: Hello) -> None:
    def this_pico() -> list[PortInfo]:
        if pico.serial_number:  # After the reset it may have another name.
            listed = [info for info in list_serial_ports() if info.serial_number == pico.serial_number]
            return [PortInfo(info.device, *MICROPYTHON_PICO, info.serial_number) for info in listed]
        return [PortInfo(pico.device, *MICROPYTHON_PICO)]

    link = SquareLink(list_ports=this_pico)
    deadline = time.monotonic() + START_TIMEOUT_S
    try:
        while time.monotonic() < deadline:
            if link.poll(time.monotonic()) and link.hello == wanted:
                return
            time.sleep(0.02)
    finally:
        link.close()
    raise click.ClickException("The files were copied, but the Pico sends no squares. Plug it in again.")
