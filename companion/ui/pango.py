"""One line of text in any script, drawn by the system's Pango with the system's fonts.

The SDL_ttf in Kivy's wheel shapes one run in one font, but neither picks fonts nor orders mixed directions.
Pango comes from apt. It is called through ctypes because its Python bindings would need a compiler.
"""

import logging
import re
from ctypes import CDLL, Structure, byref, c_char_p, c_double, c_int, c_uint, c_void_p, string_at
from functools import cache
from typing import Any, NamedTuple

from companion.ui import theme
from companion.ui.bitmap import MARGIN, Bitmap

# Our own font leads, so that a sentence looks the same around a name. Any other font may follow these.
FAMILIES = "Rounded Mplus 1c,Noto Sans,Noto Sans Arabic,Noto Sans Hebrew,Noto Sans Thai,Noto Sans CJK JP,sans"
_UNITS = 1024  # Of Pango's, in a pixel.
_ARGB32, _GREY_EDGES, _SLIGHT_HINTING = 0, 2, 2  # From Cairo's enumerations.
_MOST_REACH = 1.4  # From the baseline, in font sizes. A tower of accents is cut off there.

_Rectangle = c_int * 4


class _Attribute(Structure):
    _fields_ = (("kind", c_void_p), ("start", c_uint), ("end", c_uint))  # Offsets in UTF-8.


class Drawing(NamedTuple):
    bitmap: Bitmap
    left: int  # Of the picture, from where the line starts.
    descent: int  # Of the picture, below the baseline.


class Pango:
    """For the screen's thread alone. Raises `OSError` where Pango is not installed."""

    def __init__(self) -> None:
        # Its handle also finds the functions of the libraries it needs: Pango, Cairo and Fontconfig.
        self._c = c = CDLL("libpangocairo-1.0.so.0")
        for font in (theme.FONT, theme.BOLD_FONT):
            c.FcConfigAppFontAddFile(None, bytes(font))
        context = self._new(c.pango_font_map_create_context, self._new(c.pango_cairo_font_map_new))
        options = self._new(c.cairo_font_options_create)
        c.cairo_font_options_set_antialias(options, _GREY_EDGES)
        c.cairo_font_options_set_hint_style(options, _SLIGHT_HINTING)
        c.pango_cairo_context_set_font_options(context, options)
        c.pango_context_set_base_dir(context, 0)  # Our sentences run left to right, whatever name leads.
        self._layout = self._new(c.pango_layout_new, context)
        c.pango_layout_set_auto_dir(self._layout, False)

    def has_font_for(self, text: str) -> bool:
        self._lay_out(text, theme.BODY, bold=False)
        return not self._c.pango_layout_get_unknown_glyphs_count(self._layout)

    def width(self, text: str, pixels: int, bold: bool) -> int:
        _ink, (_x, _y, width, _height) = self._lay_out(text, pixels, bold)
        return width

    def draw(self, text: str, pixels: int, bold: bool, colour: tuple[float, float, float]) -> Drawing:
        """Emoji keep their own colours."""
        c = self._c
        (left, top, width, height), _line = self._lay_out(text, pixels, bold)
        baseline, reach = round(c.pango_layout_get_baseline(self._layout) / _UNITS), int(pixels * _MOST_REACH)
        top, bottom = max(top - 1, baseline - reach), min(top + height + 1, baseline + reach)
        across, down = width + 2 + 2 * MARGIN, max(bottom - top, 1) + 2 * MARGIN
        surface = self._new(c.cairo_image_surface_create, _ARGB32, across, down)
        pen = self._new(c.cairo_create, surface)
        c.cairo_set_source_rgb(pen, *map(c_double, colour))
        c.cairo_move_to(pen, c_double(MARGIN + 1 - left), c_double(MARGIN - top))
        c.pango_cairo_show_layout(pen, self._layout)
        c.cairo_surface_flush(surface)
        drawn = bytearray(string_at(self._new(c.cairo_image_surface_get_data, surface), 4 * across * down))
        drawn[0::4], drawn[2::4] = drawn[2::4], drawn[0::4]  # Cairo puts blue first.
        c.cairo_destroy(pen)
        c.cairo_surface_destroy(surface)
        return Drawing(Bitmap(across, down, drawn), left - 1, bottom - baseline)

    def _lay_out(self, text: str, pixels: int, bold: bool) -> tuple[list[int], list[int]]:
        """The rectangles of the ink and of the line, each as x, y, width and height."""
        c, weight = self._c, "Ultra-Bold" if bold else "Medium"
        font = self._new(c.pango_font_description_from_string, f"{FAMILIES} {weight} {pixels}px".encode())
        c.pango_layout_set_font_description(self._layout, font)
        c.pango_font_description_free(font)
        c.pango_layout_set_text(self._layout, c_char_p(text.encode(errors="replace")), -1)
        self._choose_font_for_loose_accents(text)
        ink, line = _Rectangle(), _Rectangle()
        c.pango_layout_get_pixel_extents(self._layout, byref(ink), byref(line))
        return list(ink), list(line)

    def _choose_font_for_loose_accents(self, text: str) -> None:
        """Our font has none, as in Ọ̀ṣun, and one from another font would not sit on its letter."""
        c = self._c
        attributes = self._new(c.pango_attr_list_new)
        for word in re.finditer(r"\S+", text):
            if re.search(r"[\u0300-\u036f]", word[0]):
                family = self._new(c.pango_attr_family_new, b"Noto Sans")
                span = _Attribute.from_address(family.value or 0)
                span.start, span.end = (len(text[:at].encode(errors="replace")) for at in word.span())
                c.pango_attr_list_insert(attributes, family)
        c.pango_layout_set_attributes(self._layout, attributes)
        c.pango_attr_list_unref(attributes)

    @staticmethod
    def _new(function: Any, *arguments: object) -> c_void_p:
        """Call a function that returns a pointer, which ctypes would otherwise cut to 32 bits."""
        function.restype = c_void_p
        return c_void_p(function(*arguments))


@cache
def system_pango() -> Pango | None:
    try:
        return Pango()
    except OSError as error:
        logging.getLogger(__name__).warning("only Latin, Greek and Cyrillic can be drawn: %s", error)
        return None
