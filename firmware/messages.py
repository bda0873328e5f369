"""The lines that the Pico sends. docs/sensors.md describes them."""

from binascii import b2a_base64, crc32

VERSION = 2
PACKET = 64  # Bytes in a USB packet. host.py says why every line is a whole number of them.


def hello(columns: int, rows: int) -> bytes:
    return _line(f"H,{VERSION},{columns},{rows}".encode())


def frame(columns: int, rows: int, number: int, values: bytes) -> bytes:
    return _line(f"F,{VERSION},{columns},{rows},{number},".encode() + b2a_base64(values)[:-1])


def _line(body: bytes) -> bytes:
    line = b"$" + body + f"*{crc32(body):08x}".encode()
    return line + b" " * (-(len(line) + 1) % PACKET) + b"\n"
