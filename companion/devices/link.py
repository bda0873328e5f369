"""The serial link to the Pico: finds it, reads its frames, and finds it again."""

import errno
import math
from collections.abc import Callable

from companion.devices.errors import ErrorLog
from companion.devices.ports import ListPorts, OpenPort, Port, PortInfo, list_serial_ports, open_serial_port
from companion.devices.protocol import HANDSHAKE, RESTART, VERSION, FrameParser, Hello
from companion.health import Condition, Health
from companion.language import Text, _
from companion.sensing.frames import Frame
from companion.sensing.grid_noise import NOISE_FRAMES, noise_mv

READ_SIZE = 8192
SEARCH_S = 2.0  # While no Pico was ever seen.
SEARCH_AGAIN_S = 0.5
SILENT_S = 1.0  # Then it counts as failed, and our own Pico is restarted.
NOISE_EVERY_S = 10.0
NOISE_STEP_MV = 2  # Smaller changes are not passed on, as each is written to the card.
GIVE_UP_S = 3.0  # Then the port is closed and looked up again.
STRANGER_EVERY_S = 8.0  # In between, a Pico that runs something else is left to whoever is using it.

UNPLUGGED = _("The square sensors are unplugged. Check the Pico’s USB cable.")
BUSY = _("Another program is using the square sensors’ Pico. Close it, or wait a moment.")
FORBIDDEN = _("The app may not use the Pico’s port. Add this user to the group “dialout”.")
SILENT = _("The square sensors are silent. Unplug the Pico and plug it in again.")
GARBLED = _("The square sensors send only noise. Try another USB cable for the Pico.")
NO_FIRMWARE = _("The Pico sends no squares. Set it up under Settings, System.")
CRASHED = _("The Pico’s program has stopped. If that lasts, set it up under Settings, System.")
WRONG_VERSION = _("The Pico’s program does not match this app. Set it up under Settings, System.")
BLANK = _("A new Pico is plugged in. Set it up under Settings, System.")

OUR_FAULT = _("The app failed to read the square sensors. Please report the problem.")

_OPEN_FAULTS = {errno.EBUSY: BUSY, errno.EAGAIN: BUSY, errno.EACCES: FORBIDDEN, errno.EPERM: FORBIDDEN}


class SquareLink:
    """Opens only MicroPython Picos, and writes to one only after it has spoken our protocol.

    Unplugging raises SerialException, OSError or termios.error, and listing ports while one vanishes
    raises TypeError. None of that may reach the game. Any other error is logged as a fault of the app.
    """

    def __init__(
        self,
        list_ports: ListPorts = list_serial_ports,
        open_port: OpenPort = open_serial_port,
        on_bytes: Callable[[float, bytes], None] | None = None,
        has_blank_pico: Callable[[], bool] = lambda: False,
    ) -> None:
        self.on_bytes, self._has_blank_pico = on_bytes, has_blank_pico
        self._list_ports, self._open_port = list_ports, open_port
        self._port: Port | None = None
        self._info = PortInfo("")
        self._ours: str | None = None  # Names change; the serial number does not.
        self._tried: dict[str, float] = {}
        self._parser = FrameParser()
        self._next_search = -math.inf
        self._last_frame = 0.0
        self._greeted = self._restarted = self._noisy = False
        self._condition = Condition.ABSENT
        self._fault: Text = ""
        self._errors = 0
        self._noise: int | None = None
        self._noise_due, self._noise_frames = -math.inf, list[Frame]()
        self._log = ErrorLog("square sensors")
        self._rate, self._rate_since, self._rate_frames = 0.0, 0.0, 0

    @property
    def hello(self) -> Hello | None:
        """The protocol version and grid size of the Pico that is connected now."""
        return self._parser.hello

    @property
    def health(self) -> Health:
        fault, errors = self._fault, self._errors + self._parser.damaged
        return Health(self._condition, fault, self._rate, errors, self._noise)

    def poll(self, now: float) -> list[Frame]:
        if self._port is None and now >= self._next_search:
            self._search(now)
        if self._port is None:
            return []
        try:
            data = self._port.read(READ_SIZE)
        except Exception as error:
            self._log.note("reading", error)
            self._fail(_fault_of(error))
            self._disconnect(now)
            self._tried.clear()  # Whatever comes back may have just been flashed.
            return []
        frames = self._take(now, data) if data else []
        if self.hello and self.hello.version != VERSION:
            self._fail(WRONG_VERSION)  # It stays connected until it is unplugged or this app is closed.
            return []
        if frames:
            self._count(now, len(frames))
            if now >= self._noise_due:
                self._measure_noise(now, frames)
        else:
            self._react_to_silence(now)
        return frames

    def let_go(self, now: float) -> None:
        """Leaves the Pico to somebody else until the next poll."""
        self._disconnect(now)
        self._tried.clear()

    def close(self) -> None:
        self._disconnect(math.inf)

    def _search(self, now: float) -> None:
        self._next_search = now + (SEARCH_S if self._condition is Condition.ABSENT else SEARCH_AGAIN_S)
        try:
            picos = [info for info in self._list_ports() if info.is_pico]
        except Exception as error:
            self._log.note("listing ports", error)
            return
        if not picos and self._has_blank_pico():
            self._fail(BLANK)
        elif not picos and self._condition is not Condition.ABSENT:
            self._fail(UNPLUGGED)
        self._tried = {_identity(info): self._tried.get(_identity(info), -math.inf) for info in picos}
        ours = [info for info in picos if _identity(info) == self._ours]
        rested = [info for info in picos if now - self._tried[_identity(info)] >= STRANGER_EVERY_S]
        for info in ours or sorted(rested, key=lambda info: self._tried[_identity(info)]):
            if self._open(info, now):
                return

    def _open(self, info: PortInfo, now: float) -> bool:
        try:
            self._port = self._open_port(info.device)
        except Exception as error:
            self._log.note("opening", error)
            self._fail(_fault_of(error))
            return False
        self._info, self._last_frame = info, now
        self._tried[_identity(info)] = now
        self._greeted = self._restarted = self._noisy = False
        return True

    def _take(self, now: float, data: bytes) -> list[Frame]:
        if self.on_bytes:
            self.on_bytes(now, data)
        frames = self._parser.feed(now, data)
        self._noisy = not frames and now - self._last_frame > SILENT_S / 2
        if self.hello and not self._greeted:
            self._greeted, self._ours = True, _identity(self._info)
            self._write(HANDSHAKE)
        return frames

    def _count(self, now: float, frames: int) -> None:
        self._last_frame, self._restarted = now, False
        if self._condition is not Condition.WORKING:
            self._condition, self._fault = Condition.WORKING, ""
            self._rate_since, self._rate_frames = now, 0
            return
        self._rate_frames += frames
        if now - self._rate_since >= 1:
            self._rate = self._rate_frames / (now - self._rate_since)
            self._rate_since, self._rate_frames = now, 0

    def _measure_noise(self, now: float, frames: list[Frame]) -> None:
        self._noise_frames += frames
        if len(self._noise_frames) >= NOISE_FRAMES:
            size = len(frames[-1].values)
            alike = [frame.values for frame in self._noise_frames if len(frame.values) == size]
            noise = round(noise_mv(alike)) if len(alike) > 1 else 0
            if self._noise is None or abs(noise - self._noise) >= NOISE_STEP_MV:
                self._noise = noise
            self._noise_due, self._noise_frames = now + NOISE_EVERY_S, []

    def _react_to_silence(self, now: float) -> None:
        silence = now - self._last_frame
        if self._parser.crashed or silence > SILENT_S:
            if _identity(self._info) != self._ours:
                self._fail(NO_FIRMWARE)
            elif not self._restarted:
                self._fail(CRASHED if self._parser.crashed else GARBLED if self._noisy else SILENT)
                self._restarted = True
                self._write(RESTART)
        if silence > GIVE_UP_S:
            self._disconnect(now)

    def _write(self, data: bytes) -> None:
        if self._port:
            with self._log.going_on_after("writing"):  # The next read tells what became of the port.
                self._port.write(data)

    def _fail(self, fault: Text) -> None:
        if self._condition is not Condition.FAILED:
            self._errors += 1
        self._condition, self._fault, self._rate = Condition.FAILED, fault, 0.0

    def _disconnect(self, now: float) -> None:
        """Close before searching: a Pico that returns while its old handle is open gets a new name."""
        port, self._port = self._port, None
        if port:
            with self._log.going_on_after("discarding output"):
                port.reset_output_buffer()  # Else closing waits up to 30 s for a hung Pico to take them.
            with self._log.going_on_after("closing"):
                port.close()
        self._errors += self._parser.damaged
        self._parser = FrameParser()
        self._next_search = now + SEARCH_AGAIN_S


def _fault_of(error: Exception) -> Text:
    if isinstance(error, OSError):  # SerialException is one.
        return _OPEN_FAULTS.get(error.errno or 0, UNPLUGGED)
    # By its name, because Windows has no termios to import.
    return UNPLUGGED if type(error).__module__ == "termios" else OUR_FAULT


def _identity(info: PortInfo) -> str:
    return info.serial_number or info.device
