"""`companion flash`: installs the firmware on a Pico."""

import re
from pathlib import Path

import click

from companion.cli.options import BadInput, data_dir_option
from companion.cli.progress import ProgressLine
from companion.devices import flashing, micropython
from companion.devices.ports import PortInfo, list_serial_ports
from companion.games.highly_suspect.rules.park import LARGEST, SMALLEST
from companion.language import Refusal

IN_USE = "Close the app and anything else that uses the Pico, and check that you are in the group dialout."


@click.command()
@data_dir_option
@click.option("--port", metavar="DEVICE", help="The Pico's serial port.  [default: the only Pico]")
@click.option("--grid", default="9x9", show_default=True, metavar="COLUMNSxROWS", help="As it is wired.")
@click.option("--fetch-only", is_flag=True, help="Only download MicroPython, for use without internet.")
def command(data_dir: Path, port: str | None, grid: str, fetch_only: bool) -> None:
    """Install the square sensors' firmware on a Pico. Close the app first.

    Its main.py is replaced. On Linux, a blank Pico whose drive is mounted gets MicroPython first.
    """
    columns, rows = parse_grid(grid)
    pico = None
    try:
        if fetch_only:
            with ProgressLine("Fetching") as progress:
                for board in progress.each(micropython.IMAGES):
                    micropython.image(board, data_dir)
            return
        with ProgressLine("Looking for the Pico"):
            pico = _named(port) if port else flashing.only_pico(data_dir)
        click.echo(f"Installing the firmware for {columns}x{rows} squares on {pico.device} ...")
        with ProgressLine("Installing") as progress:
            flashing.flash(pico, columns, rows, progress.report)
    except flashing.NoSinglePico as refusal:
        raise BadInput(f"{refusal.reason!s} Or name its port with --port.") from None
    except Refusal as refusal:
        raise click.ClickException(str(refusal.reason) + (f"\n{IN_USE}" if pico else "")) from None
    click.echo("The Pico is sending its squares. Calibrate them under Settings, Sensors.")


def parse_grid(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,3})\s*[xX×]\s*(\d{1,3})\s*", text)
    if not found:
        raise BadInput(f"--grid {text!r} is not a size: write columns and rows, such as 9x9")
    columns, rows = int(found[1]), int(found[2])
    if not (SMALLEST <= columns <= LARGEST and SMALLEST <= rows <= LARGEST):
        raise BadInput(f"--grid {columns}x{rows}: each side must have {SMALLEST} to {LARGEST} squares")
    return columns, rows


def _named(port: str) -> PortInfo:
    if not Path(port).is_char_device():
        raise BadInput(f"--port {port}: there is no such serial port")
    device = str(Path(port).resolve())
    return next((info for info in list_serial_ports() if info.device == device), PortInfo(device))
