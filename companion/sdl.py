"""The SDL libraries that Kivy uses, for what Kivy does not offer."""

from ctypes import CDLL
from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def sdl(library: str = "SDL2") -> CDLL:
    """From Kivy's wheel for Linux. A Kivy built from source uses the system's. Raises `OSError`."""
    kivy = find_spec("kivy")
    bundled = Path(kivy.origin).parent.with_name("Kivy.libs") if kivy and kivy.origin else Path()
    return CDLL(str(next(bundled.glob(f"lib{library}-2*"), f"lib{library}-2.0.so.0")))
