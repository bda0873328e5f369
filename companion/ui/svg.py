"""SVG as pixels, by ThorVG, which is three to five times as fast as the renderer in Kivy's wheel.

Its C functions are called directly. The Python classes beside it are slow to import, and each new size of
picture would leave a ctypes type behind.
"""

from ctypes import PyDLL, byref, c_char, c_void_p
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from companion.ui.bitmap import MARGIN, Bitmap

_PLAIN_CANVAS, _PREMULTIPLIED_RGBA = 0, 0  # From ThorVG's enumerations.


def draw_svg(source: str, width: int, height: int) -> Bitmap:
    """Stretched to that size, to which the margin is added."""
    size = f'width="{width}" height="{height}" preserveAspectRatio="none"'
    sized = source.replace("<svg ", f"<svg {size} ", 1).encode()
    across, down = width + 2 * MARGIN, height + 2 * MARGIN
    pixels = bytearray(4 * across * down)
    corner = c_char.from_buffer(pixels, 4 * MARGIN * (across + 1))
    c = _thorvg()
    canvas, picture = c_void_p(c.tvg_swcanvas_create(_PLAIN_CANVAS)), c_void_p(c.tvg_picture_new())
    errors = (
        c.tvg_swcanvas_set_target(canvas, byref(corner), across, width, height, _PREMULTIPLIED_RGBA),
        c.tvg_picture_load_data(picture, sized, len(sized), b"svg", None, True),
        c.tvg_canvas_add(canvas, picture),  # From here on, the canvas owns it.
        c.tvg_canvas_draw(canvas, False),
        c.tvg_canvas_sync(canvas),
        c.tvg_canvas_destroy(canvas),
    )
    if any(errors):
        raise ValueError(f"ThorVG answers {errors} to the picture that begins {source[:120]!r}")
    return Bitmap(across, down, pixels)


@cache
def _thorvg() -> PyDLL:
    package = find_spec("thorvg_python")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("thorvg-python is not installed")
    # PyDLL keeps Python's lock. Given up for each short call, it could take 5 ms to come back.
    c = PyDLL(str(next(Path(package.origin).parent.glob("*thorvg-1.*"))))
    c.tvg_swcanvas_create.restype = c.tvg_picture_new.restype = c_void_p
    c.tvg_engine_init(0)  # With no threads of its own.
    return c
