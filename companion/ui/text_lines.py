"""One line of text as a texture. Kivy draws what our own font holds, and Pango all other scripts."""

import io
import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from kivy.core.image import Image as CoreImage
from kivy.core.text import Label as CoreLabel

from companion.rules.names import letters
from companion.ui import theme
from companion.ui.direction import with_names_isolated

if TYPE_CHECKING:
    from companion.ui.pango import Pango

# A test holds this to what the files in fonts/ contain.
NOT_IN_OWN_FONT = re.compile(
    "[^ -~\xa0-\u024f\u0370-\u0377\u037a-\u037e\u0384-\u038a\u038c\u038e-\u03a1\u03a3-\u03e1\u03f0-\u0463"
    "\u046e-\u0481\u0483-\u0486\u048a-\u04a7\u04aa-\u04ff\u1e00-\u1eff"
    "\u2009\u2010-\u2027\u202f\u20ac\u2190-\u2193\u2212]"
)
PLACEHOLDERS = "□?"  # The first that can be drawn stands for a letter that no font has.


class Line(NamedTuple):
    texture: Any
    tint: tuple[float, float, float, float]
    width: int  # The texture may reach a little beyond it.
    left: int  # Of the texture, from where the line starts.
    descent: int  # Of the texture, below the baseline.
    complete: bool = True  # False if it holds a placeholder.
    label: Any = None  # Kivy's label must outlive its texture's first drawing.


def line_width(text: str, pixels: int, bold: bool) -> int:
    if NOT_IN_OWN_FONT.search(text):
        text = _with_placeholders(text)
        if pango := _pango():
            return pango.width(with_names_isolated(text), pixels, bold)
    return int(_font(pixels, bold).get_extents(text)[0])


def draw_line(text: str, pixels: int, bold: bool, colour: str) -> Line:
    if NOT_IN_OWN_FONT.search(text):
        return _in_system_fonts(text, pixels, bold, colour)
    return _in_own_font(text, pixels, bold)._replace(tint=theme.rgba(colour))


@lru_cache(maxsize=256)
def _in_own_font(text: str, pixels: int, bold: bool) -> Line:
    """In white, so that one texture serves every colour."""
    label = _label(text or " ", pixels, bold)
    label.refresh()
    width, height = label.texture.size
    return Line(label.texture, (1, 1, 1, 1), width, 0, height - _font(pixels, bold).get_ascent(), label=label)


@lru_cache(maxsize=64)
def _in_system_fonts(text: str, pixels: int, bold: bool, colour: str) -> Line:
    shown, pango = _with_placeholders(text), _pango()
    if pango is None:
        return draw_line(shown, pixels, bold, colour)._replace(complete=False)
    red, green, blue, alpha = theme.rgba(colour)
    png, left, descent = pango.draw(with_names_isolated(shown), pixels, bold, (red, green, blue))
    texture = CoreImage(io.BytesIO(png), ext="png", nocache=True).texture
    return Line(texture, (1, 1, 1, alpha), line_width(text, pixels, bold), left, descent, shown == text)


def _with_placeholders(text: str) -> str:
    return "".join(map(_letter_or_placeholder, letters(text)))


@lru_cache(maxsize=1024)
def _letter_or_placeholder(letter: str) -> str:
    pango = _pango()
    if pango is None and not letter[0].isprintable() and letter < "\ue000":
        return ""  # A mark of direction, which only Pango could obey.
    return next(
        shown
        for shown in (letter, *PLACEHOLDERS)
        if not NOT_IN_OWN_FONT.search(shown) or (pango and pango.has_font_for(shown))
    )


def _pango() -> "Pango | None":
    from companion.ui.pango import system_pango  # Most tables never need it.

    return system_pango()


def _label(text: str, pixels: int, bold: bool) -> Any:
    return CoreLabel(text=text, font_size=pixels, font_name=str(theme.BOLD_FONT if bold else theme.FONT))


@lru_cache(maxsize=32)
def _font(pixels: int, bold: bool) -> Any:
    return _label("", pixels, bold)
