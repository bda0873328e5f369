"""One line of text as a bitmap. Kivy draws what our own font holds, and Pango all other scripts."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from kivy.core.text import Label as CoreLabel

from companion.rules.names import letters
from companion.ui import theme
from companion.ui.bitmap import MARGIN, Bitmap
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
    bitmap: Bitmap
    tint: tuple[float, float, float, float]
    width: int  # The bitmap may reach a little beyond it.
    left: int  # Of the bitmap, from where the line starts.
    descent: int  # Of the bitmap, below the baseline.
    complete: bool = True  # False if it holds a placeholder.


class _Font(CoreLabel):  # type: ignore[misc]
    """Kivy's label, through the methods of its text provider. Its own way always ends in a new texture."""

    def draw(self, text: str) -> Bitmap:
        width, height = self.get_extents(text)
        self._size = width + 2 * MARGIN, height + 2 * MARGIN
        self._render_begin()
        self._render_text(text, MARGIN, MARGIN)
        return Bitmap(*self._size, self._render_end().data)


@lru_cache(maxsize=1024)
def line_width(text: str, pixels: int, bold: bool) -> int:
    if NOT_IN_OWN_FONT.search(text):
        text = _with_placeholders(text)
        if pango := _pango():
            return pango.width(with_names_isolated(text), pixels, bold)
    return int(_font(pixels, bold).get_extents(text)[0])


def draw_line(text: str, pixels: int, bold: bool, colour: str) -> Line:
    if NOT_IN_OWN_FONT.search(text):
        return _in_system_fonts(text, pixels, bold, colour)
    bitmap, descent = _in_own_font(text, pixels, bold)
    return Line(bitmap, theme.rgba(colour), bitmap.inner_size[0], 0, descent)


@lru_cache(maxsize=256)
def _in_own_font(text: str, pixels: int, bold: bool) -> tuple[Bitmap, int]:
    """In white, so that one bitmap serves every colour. With its descent."""
    font = _font(pixels, bold)
    bitmap = font.draw(text or " ")
    return bitmap, bitmap.inner_size[1] - font.get_ascent()


@lru_cache(maxsize=64)
def _in_system_fonts(text: str, pixels: int, bold: bool, colour: str) -> Line:
    shown, pango = _with_placeholders(text), _pango()
    if pango is None:
        return draw_line(shown, pixels, bold, colour)._replace(complete=False)
    red, green, blue, alpha = theme.rgba(colour)
    bitmap, left, descent = pango.draw(with_names_isolated(shown), pixels, bold, (red, green, blue))
    return Line(bitmap, (1, 1, 1, alpha), line_width(text, pixels, bold), left, descent, shown == text)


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


@lru_cache(maxsize=32)
def _font(pixels: int, bold: bool) -> _Font:
    return _Font(font_size=pixels, font_name=str(theme.BOLD_FONT if bold else theme.FONT))
