"""Wrapping, shrinking and shortening text until it fits its box."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from companion.rules.names import letters
from companion.ui import theme
from companion.ui.direction import CLOSE, OPEN
from companion.ui.text_lines import line_width

Fits = Callable[[str], bool]
_SHORTEST_NAME = 5  # In letters, with its "…".
_ROUNDING = (
    1.05  # A line may be narrower by this than its size suggests, since letters are whole pixels wide.
)


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    pixels: int
    whole: bool


@lru_cache(maxsize=512)
def fit_text(
    text: str, width: float, height: float, size: int, least: int, bold: bool, scale: float
) -> Fitted:
    """Wrap at the largest size that fits the box; failing that, shorten its names, and then its end."""
    largest = round(max(size, least) * scale)
    for points, pixels in _sizes(size, least, scale):
        most = max(1, int((height + 1) / (points * theme.LINE_HEIGHT)))
        if least < points < size:
            # Each size that is measured opens a font, so the largest rules out those that cannot fit.
            may_fit = partial(
                _fits, room=width * scale * _ROUNDING * largest / pixels, pixels=largest, bold=bold
            )
            if not _all_fit(_wrap(text, may_fit), most, may_fit):
                continue
        fits = partial(_fits, room=width * scale, pixels=pixels, bold=bold)
        lines = _wrap(text, fits)
        if points <= height and _all_fit(lines, most, fits):
            return Fitted(_reopened(lines), pixels, whole=True)
    if shorter := _with_a_shorter_name(text):
        return fit_text(shorter, width, height, least, least, bold, scale)
    kept = [*lines[: most - 1], "".join(lines[most - 1 :])]
    return Fitted(_reopened([_shortened(line, fits) for line in kept if line]), pixels, whole=False)


def _sizes(size: int, least: int, scale: float) -> Iterator[tuple[int, int]]:
    """In units of the page and in pixels, from the largest."""
    for points in range(max(size, least), least - 1, -1):
        yield points, round(points * scale)
    # Letters are whole pixels wide, so what just fits at 800 x 480 may need a little less in a larger window.
    for pixels in (round(least * scale) - 1, round(least * scale) - 2):
        if pixels >= least:
            yield least, pixels


def _fits(line: str, room: float, pixels: int, bold: bool) -> bool:
    return line_width(line.rstrip(), pixels, bold) <= room


def _all_fit(lines: list[str], most: int, fits: Fits) -> bool:
    return len(lines) <= most and all(map(fits, lines))


def _wrap(text: str, fits: Fits) -> list[str]:
    """Lines keep the space at their end, so that they can be joined again."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        if fits(paragraph):
            lines.append(f"{paragraph} ")
            continue
        line = ""
        for piece in _pieces(paragraph, fits):
            if line and not fits(line + piece):
                lines.append(line)
                line = ""
            line += piece
        lines.append(f"{line} ")
    return lines


def _pieces(paragraph: str, fits: Fits) -> Iterator[str]:
    """Words. One of Chinese, Japanese, Korean or emoji that no line can hold may break between letters."""
    for word in re.split("(?<=[ -])", paragraph):
        if word.isascii() or not any(map(_is_wide, word)) or fits(word):
            yield word
            continue
        piece = ""
        for letter in letters(word):
            if _is_wide(letter[0]) and piece.strip(OPEN):
                yield piece
                piece = ""
            piece += letter
        yield piece


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) == "W"


def _with_a_shorter_name(sentence: str) -> str | None:
    names = re.findall(f"{OPEN}(.*?){CLOSE}", sentence)
    longest = max(map(letters, names), key=len, default=[])
    name = f"{OPEN}{''.join(longest)}{CLOSE}"
    if len(longest) <= _SHORTEST_NAME or name == sentence:
        return None
    return sentence.replace(name, f"{OPEN}{''.join(longest[: len(longest) * 2 // 3]).rstrip()}…{CLOSE}")


def _shortened(line: str, fits: Fits) -> str:
    if fits(line):
        return line
    kept = letters(line)
    while kept and not fits(f"{''.join(kept)}…"):
        kept.pop()
    return "".join(kept).rstrip(" " + OPEN) + "…"


def _reopened(lines: list[str]) -> tuple[str, ...]:
    """Each line is drawn by itself, so a name that runs on from the last must be isolated again."""
    whole: list[str] = []
    for line in lines:
        runs_on = whole and whole[-1].count(OPEN) > whole[-1].count(CLOSE)
        whole.append((OPEN if runs_on else "") + line.rstrip())
    return tuple(whole)
