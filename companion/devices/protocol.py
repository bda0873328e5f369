"""Picks the Pico's messages out of whatever comes down the wire. docs/sensors.md has the format."""

import binascii
import re
import struct
from typing import NamedTuple

from companion.sensing.frames import Frame

VERSION = 2
# The link refuses version 1, where a broken wire may read as another sensor. Problem reports still hold it.
READABLE_VERSIONS = (1, 2)
HANDSHAKE = b"?"
RESTART = b"\x03\x02\x04"  # Ctrl-C, Ctrl-B, Ctrl-D: to MicroPython's ordinary prompt, then run main.py.
LONGEST_MESSAGE = 1024

# A message is whole with its checksum, so a lost newline costs nothing.
_MESSAGE = re.compile(rb"\$([^$*]{1,%d})\*([0-9a-f]{8})" % (LONGEST_MESSAGE - 10))
_HEADER = re.compile(rb"([A-Z]),(\d{1,4}),([1-9]\d?),([1-9]\d?)(?:,|\Z)")  # The same in every version.
_CRASH = re.compile(rb"Traceback \(most|>>> ")


class Hello(NamedTuple):
    version: int
    columns: int
    rows: int


class FrameParser:
    """Takes bytes in pieces of any size, and never keeps more than one message's worth."""

    def __init__(self) -> None:
        self.hello: Hello | None = None  # Every message starts with one.
        self.damaged = 0
        self.crashed = False  # A traceback or a prompt came after the latest message.
        self._pending = b""

    @property
    def buffered(self) -> int:
        return len(self._pending)

    def feed(self, now: float, data: bytes) -> list[Frame]:
        data = self._pending + data
        frames = []
        end = 0
        for found in _MESSAGE.finditer(data):
            self.damaged += data.count(b"$", end, found.start())
            end = found.end()
            try:
                frame = self._read(now, found[1], int(found[2], 16))
            except (ValueError, struct.error):
                self.damaged += 1
                continue
            self.crashed = False
            if frame:
                frames.append(frame)
        kept = max(end, len(data) - LONGEST_MESSAGE)
        self.damaged += data.count(b"$", end, kept)
        self.crashed = self.crashed or bool(_CRASH.search(data, end))
        self._pending = data[kept:]
        return frames

    def _read(self, now: float, body: bytes, checksum: int) -> Frame | None:
        header = _HEADER.match(body)
        if not header or binascii.crc32(body) != checksum:
            raise ValueError("damaged message")
        hello = self.hello = Hello(int(header[2]), int(header[3]), int(header[4]))
        if header[1] != b"F" or hello.version not in READABLE_VERSIONS:
            return None
        number, packed = body[header.end() :].split(b",")
        values = struct.unpack(f"<{hello.columns * hello.rows}H", binascii.a2b_base64(packed))
        return Frame(now, int(number), hello.columns, hello.rows, values)
