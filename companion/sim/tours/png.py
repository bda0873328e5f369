"""Screenshots as PNG. SDL's writer tries five filters on each row, which flat colours have no use for."""

import struct
import zlib


def png(width: int, height: int, pixels: bytes) -> bytes:
    """From RGB pixels with the bottom row first, as OpenGL reads them."""
    row = 3 * width
    unfiltered = b"".join(b"\0" + pixels[at : at + row] for at in reversed(range(0, row * height, row)))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0),
        b"IDAT" + zlib.compress(unfiltered),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
