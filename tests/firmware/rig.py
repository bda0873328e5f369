"""The unchanged firmware in a real interpreter, behind a pseudo-terminal, over a simulated HallGrid.

with FirmwareRig(grid) as rig:
    link = SquareLink(list_ports=rig.list_ports)  # Real pyserial, real time.
"""

import os
import signal
import struct
import subprocess
import sys
import tempfile
import threading
import tty
import warnings
from pathlib import Path

from companion.devices.flashing import stage
from companion.devices.ports import MICROPYTHON_PICO, PortInfo
from companion.sim.parts.hall import OPEN_CHANNEL

OPEN = 0xFFFF  # As in board/machine.py.
HERE = Path(__file__).parent
MICROPYTHON = HERE.parents[1] / ".tools/micropython/bin/micropython"


def interpreter():
    if MICROPYTHON.exists():
        return [str(MICROPYTHON)]
    if os.environ.get("CI") == "true":
        raise RuntimeError("CI must run the firmware on MicroPython: see scripts/get-micropython.sh")
    warnings.warn("MicroPython is not installed, so the firmware ran under CPython.", stacklevel=1)
    return [sys.executable, "-B"]


class FirmwareRig:
    def __init__(self, grid, files=None, terminal=None):
        """By default it has the files that `companion flash` would install, and a new pseudo-terminal."""
        self.grid = grid
        self.scans = self.watchdog_feeds = 0
        self.watchdog_running = self._crashing = False
        command = interpreter()
        self._folder = tempfile.TemporaryDirectory()
        if files is None:
            files = Path(self._folder.name)
            stage(files, *grid.layout.wired_size)
        self.pico_end, self.host_end = terminal or os.openpty()
        tty.setraw(self.host_end)
        self.device = os.ttyname(self.host_end)
        events, to_rig = os.pipe()
        from_rig, voltages = os.pipe()
        self._process = subprocess.Popen(
            [*command, HERE / "board/boot.py", str(from_rig), str(to_rig), str(len(grid.layout.squares))],
            cwd=files,
            stdin=self.pico_end,
            stdout=self.pico_end,
            stderr=self.pico_end,
            pass_fds=(from_rig, to_rig),
            # A background job inherits an ignored SIGINT, and CPython would then never see Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(from_rig)
        os.close(to_rig)
        self._sensors = threading.Thread(target=self._serve, args=(events, voltages), daemon=True)
        self._sensors.start()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.unplug()

    def list_ports(self):
        return [PortInfo(self.device, *MICROPYTHON_PICO, "rig")] if self.device else []

    def press_ctrl_c(self):
        """On a Pico the USB driver turns byte 3 into this interrupt."""
        self._process.send_signal(signal.SIGINT)
        self._wait_for_end()

    def crash(self):
        """The ADC raises in the next scan."""
        self._crashing = True
        self._wait_for_end()

    def _wait_for_end(self):
        self._process.wait(20)
        self._sensors.join(20)

    def unplug(self):
        if self.device:
            self.device = None
            self._process.kill()
            self._wait_for_end()
            os.close(self.pico_end)
            os.close(self.host_end)
            self._folder.cleanup()

    def _serve(self, events, voltages):
        try:
            while event := os.read(events, 1):
                if event == b"s":
                    values = [OPEN if value == OPEN_CHANNEL else value for value in self.grid.sample()]
                    os.write(voltages, struct.pack(f"<?{len(values)}H", self._crashing, *values))
                    self.scans += 1
                elif event == b"f":
                    self.watchdog_feeds += 1
                else:
                    self.watchdog_running = event == b"+"
        except BrokenPipeError:
            pass  # Unplugged in the middle of a scan.
        finally:
            os.close(events)
            os.close(voltages)
