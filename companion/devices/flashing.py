"""Installing our firmware on a Pico, and MicroPython before it if the Pico is blank."""

import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import companion
from companion.devices import micropython
from companion.devices.link import SquareLink
from companion.devices.ports import MICROPYTHON_PICO, PortInfo, list_serial_ports, open_serial_port
from companion.devices.protocol import VERSION, Hello
from companion.devices.usb import find_drives
from companion.language import Refusal, _
from companion.progress import Progress

MPREMOTE_TIMEOUT_S = 60
START_TIMEOUT_S = 25  # ModemManager may hold a new port for 20 s.


class NoSinglePico(Refusal):
    pass


def set_up_pico(data_dir: Path, columns: int, rows: int, progress: Progress) -> None:
    """For the screen. Raises `Refusal`."""
    pico = only_pico(data_dir)
    progress(0.3)
    _comes_true(lambda: _is_free(pico))  # The app's own link is letting go of it.
    flash(pico, columns, rows, progress)


def only_pico(data_dir: Path) -> PortInfo:
    """A blank one gets MicroPython first."""
    blank = {drive: board for drive in find_drives() if (board := micropython.board_of(drive))}
    found = [*map(str, blank), *(info.device for info in _picos())]
    if not found:
        raise NoSinglePico(
            _("No Pico was found. Hold its BOOTSEL button while you plug it in, and try again.")
        )
    if len(found) > 1:
        several = _("Several Picos are plugged in ({devices}). Unplug all but one.")
        raise NoSinglePico(several.format(devices=", ".join(found)))
    for drive, board in blank.items():
        micropython.put_on(drive, micropython.image(board, data_dir))
    if not _comes_true(_picos):
        raise Refusal(_("The Pico did not take MicroPython. Plug it in again, and try once more."))
    return _picos()[0]


def flash(pico: PortInfo, columns: int, rows: int, progress: Progress = lambda _share: None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        _copy_and_reset(pico.device, stage(Path(folder), columns, rows))
    progress(0.8)
    _await_frames(pico, Hello(VERSION, columns, rows))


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


def _picos() -> list[PortInfo]:
    return [info for info in list_serial_ports() if info.is_pico]


def _is_free(pico: PortInfo) -> bool:
    with suppress(OSError):
        open_serial_port(pico.device).close()
        return True
    return False


def _comes_true(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + START_TIMEOUT_S
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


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
        raise Refusal(
            _("The Pico does not answer. Hold its BOOTSEL button while you plug it in again.")
        ) from None
    if done.returncode:
        cause = (done.stderr.strip() or done.stdout.strip()).rpartition("\n")[2]
        raise Refusal(_("The Pico’s program was not installed: {cause}").format(cause=cause[:100]))


def _await_frames(pico: PortInfo, wanted: Hello) -> None:
    def this_pico() -> list[PortInfo]:
        if pico.serial_number:  # After the reset it may have another name.
            listed = [info for info in list_serial_ports() if info.serial_number == pico.serial_number]
            return [PortInfo(info.device, *MICROPYTHON_PICO, info.serial_number) for info in listed]
        return [PortInfo(pico.device, *MICROPYTHON_PICO)]

    with closing(SquareLink(list_ports=this_pico)) as link:
        if not _comes_true(lambda: link.poll(time.monotonic()) and link.hello == wanted):
            raise Refusal(_("The files were copied, but the Pico sends no squares. Plug it in again."))
