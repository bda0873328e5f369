"""Simulated parts in one process, and the app's real drivers in another.

The Pico is behind a pseudo-terminal. Each I2C transaction, and each button's contact, crosses a socket.
"""

import gc
import os
import signal
import socket
import struct
import time
import tty
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from select import select
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from companion.cli.launch import DeviceSource, launch
from companion.cues import Press
from companion.devices.imu import Imu
from companion.devices.link import SquareLink
from companion.devices.panel import Panel
from companion.devices.ports import MICROPYTHON_PICO, PortInfo
from companion.pins import PanelPins
from companion.sim.hardware import Build, Hardware
from companion.sim.panel import SimulatedPanel
from companion.station.devices import Devices
from companion.station.station import Station

if TYPE_CHECKING:
    from companion.ui.app import Display

PUMP_SECONDS = 1 / 60  # Twice the Pico's rate of frames.
PACKET_BYTES = 8192
_REQUEST = struct.Struct("BH")  # The address, and how many bytes to read. The bytes to write follow.
_BUTTONS = list(Press)


class Plug(NamedTuple):
    build: Build
    terminal: str
    descriptors: tuple[int, int]  # Of the bus and the buttons' contacts. The app's process must inherit them.


class Wires:
    """The parts' end. They outlive any number of apps, one at a time."""

    def __init__(self, hardware: Hardware) -> None:
        self._hardware, hardware.panel = hardware, cast(Any, self)
        self._pico = hardware.pico.open_port(hardware.pico.device)
        self._master, self._terminal = os.openpty()
        tty.setraw(self._terminal)
        os.set_blocking(self._master, False)
        self._pump_at = 0.0
        self._sockets: list[socket.socket] = []
        self.plug()

    def plug(self) -> Plug:
        """For a new app."""
        self._unplug()
        self._bus, apps_bus = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._contacts, apps_contacts = socket.socketpair(type=socket.SOCK_SEQPACKET)
        self._sockets = [self._bus, self._contacts, apps_bus, apps_contacts]
        return Plug(
            self._hardware.build, os.ttyname(self._terminal), (apps_bus.fileno(), apps_contacts.fileno())
        )

    def serve(self, seconds: float, also: Sequence[Any] = ()) -> list[Any]:
        """Answers the drivers for that long, or until some of `also` can be read, and returns those."""
        end = time.monotonic() + seconds
        watched: list[Any] = [self._bus, self._master, *also]
        while True:
            if (now := time.monotonic()) >= self._pump_at:
                self._pump_at = now + PUMP_SECONDS
                with suppress(BlockingIOError):  # Like USB, it drops what nobody reads.
                    os.write(self._master, self._pico.read(PACKET_BYTES))
            wait = max(0, min(end, self._pump_at) - now)
            ready = select(watched, [], [], wait)[0]
            if self._bus in ready:
                self._bus.send(self._transact(self._bus.recv(PACKET_BYTES)))
            if self._master in ready:
                self._pico.write(os.read(self._master, PACKET_BYTES))
            if (others := [one for one in also if one in ready]) or time.monotonic() >= end:
                return others

    def press(self, button: Press) -> None:
        self._contacts.send(bytes([_BUTTONS.index(button), True]))

    def release(self, button: Press) -> None:
        self._contacts.send(bytes([_BUTTONS.index(button), False]))

    def close(self) -> None:
        self._unplug()
        os.close(self._master)
        os.close(self._terminal)

    def _unplug(self) -> None:
        for end in self._sockets:
            end.close()

    def _transact(self, request: bytes) -> bytes:
        """The answer is an error number, or 0 and the bytes read."""
        address, count = _REQUEST.unpack_from(request)
        chip, answer = self._hardware.chip, bytearray(count)
        try:
            chip.writeto(address, request[_REQUEST.size :])
            if count:
                chip.readfrom_into(address, answer)
        except OSError as error:
            return bytes([error.errno or 255])
        return b"\0" + answer


class WiredApp(DeviceSource):
    """The app's end. Give its `run` to an `AppProcess`, whose connection then takes events as taps."""

    simulated = True

    def __init__(self, plug: Plug, phones: str | None = None) -> None:
        self._plug, self._phones = plug, phones

    def run(self, data_dir: Path, connection: Connection) -> None:
        gc.disable()  # As the command does, until the app has started.
        self._connection, self._telling = connection, Lock()
        launch(data_dir, self, size=(800, 480), phones=self._phones)

    def start(self, station: Station, display: "Display") -> Devices:
        self.station, self.display = station, display
        station.send(self.begin)
        if self._plug.build is Build.SCREEN:
            return Devices()
        bus, contacts = (socket.socket(fileno=descriptor) for descriptor in self._plug.descriptors)
        panel, pico = SimulatedPanel(), PortInfo(self._plug.terminal, *MICROPYTHON_PICO, "e661000000000001")
        Thread(target=_follow_contacts, args=(contacts, panel), name="contacts", daemon=True).start()
        return Devices(
            Imu(lambda: _Bus(bus)),
            SquareLink(lambda: [pico]) if self._plug.build is Build.FULL else None,
            Panel(PanelPins(), panel.pin_factory),
        )

    def begin(self) -> None:
        """On the table's thread, once the window is open."""
        Thread(target=self._listen, name="connection", daemon=True).start()

    def hear(self, message: Any) -> None:
        in_the_window(partial(self.display.navigator.send, message))

    def tell(self, message: object) -> None:
        """From any thread."""
        with self._telling:
            self._connection.send(message)

    def _listen(self) -> None:
        with suppress(EOFError, ConnectionError):
            while True:
                self.hear(self._connection.recv())
        os.kill(os.getpid(), signal.SIGKILL)  # Whoever started this process is gone, and cannot end it.


def in_the_window(work: Callable[[], None]) -> None:
    from kivy.clock import Clock

    Clock.schedule_once(lambda _seconds: work())


def _follow_contacts(contacts: socket.socket, panel: SimulatedPanel) -> None:
    while contact := contacts.recv(2):
        (panel.press if contact[1] else panel.release)(_BUTTONS[contact[0]])


class _Bus:
    def __init__(self, end: socket.socket) -> None:
        self._socket = end

    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass

    def deinit(self) -> None:
        pass

    def writeto(self, address: int, buffer: Any, *, start: int = 0, end: int | None = None) -> None:
        self.writeto_then_readfrom(address, buffer, bytearray(), out_start=start, out_end=end)

    def readfrom_into(self, address: int, buffer: Any, *, start: int = 0, end: int | None = None) -> None:
        self.writeto_then_readfrom(address, b"", buffer, in_start=start, in_end=end)

    def writeto_then_readfrom(
        self,
        address: int,
        buffer_out: Any,
        buffer_in: Any,
        *,
        out_start: int = 0,
        out_end: int | None = None,
        in_start: int = 0,
        in_end: int | None = None,
    ) -> None:
        count = len(buffer_in[in_start:in_end])
        self._socket.send(_REQUEST.pack(address, count) + bytes(buffer_out[out_start:out_end]))
        answer = self._socket.recv(1 + count)
        if not answer:
            raise OSError("the simulated parts' process has ended")
        if answer[0]:
            raise OSError(answer[0], os.strerror(answer[0]))
        buffer_in[in_start:in_end] = answer[1:]
