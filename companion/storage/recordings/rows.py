"""A recording's lines as columns of numbers.

Many lines are converted at once, so that a mistake at the end of the largest file is found in a moment.
Only a block that fails is read line by line, to name the mistake.
"""

import csv
import re
from array import array
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from itertools import chain, islice
from math import inf, isfinite
from operator import itemgetter
from unicodedata import normalize

from companion.storage.recordings.header import HEADER_WITHIN, Layout
from companion.storage.text_files import MEGABYTE, BadFile, decode

MOST_LINES = 2_000_000
LONGEST_ROW = 64 * 1024
MOST_REMARKS = MEGABYTE  # Characters in lines without a sample.
MOST_IRREGULAR_LINES = 20_000

Numbers = list[float]
Columns = dict[str, "array[float]"]

_BLOCK = re.compile(rb"(?s).{1,%d}([^\r\n]{0,%d})(?:\r?\n|\r)?" % (LONGEST_ROW // 2, LONGEST_ROW))
_MONITOR_STAMP = re.compile(r"^\d\d:\d\d:\d\d\.\d{3} -> ", re.MULTILINE)  # The Arduino IDE's serial monitor.
_CLOCK = re.compile(r"^ *+(?:[\d./-]++[ T])?(\d\d?:\d\d?(?::\d\d)?)(?:[.,:](\d{1,9}))? *$", re.MULTILINE)
_DEVICE = re.compile("(?:device|dev|sensor|imu|node|board|mac)(?:id|name|no|number|address)?|addr(?:ess)?")
_REMARK = re.compile(r'[ \t"]*#(?!N/A|[A-Z/0]+[!?])')  # But not a spreadsheet's error, such as #DIV/0!
_SIGNS = {"−": "-", "–": "-", " ": "", "\t": "", "'": "", "’": "", "\xa0": "", "\u202f": "", "\u2009": ""}


def first_lines(raw: bytes) -> list[str]:
    lines = chain.from_iterable(block.removesuffix("\n").split("\n") for _number, block in _blocks(raw))
    return list(islice(lines, HEADER_WITHIN + 1))


def read_columns(raw: bytes, layout: Layout) -> Columns:
    """The numbers as they stand, in the file's own units."""
    if raw.count(b"\n") + raw.count(b"\r") - raw.count(b"\r\n") > MOST_LINES:
        raise BadFile(f"has more than the limit of {MOST_LINES:,} lines")
    reader = _Reader(layout)
    for number, block in _blocks(raw):
        *lines, unended = block.split("\n")
        if unended and not reader.is_broken_off(unended):
            lines.append(unended)
        skipped = max(0, layout.lines_before + 1 - number)
        reader.add(lines[skipped:], number + skipped)
    if not reader.columns["t"]:
        raise BadFile("it holds no samples")
    return reader.columns


def _blocks(raw: bytes) -> Iterator[tuple[int, str]]:
    """Whole lines, and the first one's number. As one string, a file could take four times its size."""
    number = 1
    for found in _BLOCK.finditer(raw, 0, len(raw.rstrip(b"\0"))):
        if len(found[1]) == LONGEST_ROW:
            raise BadFile(f"a line holds more than the limit of {LONGEST_ROW:,} characters")
        block = decode(found[0], number).replace("\r\n", "\n").replace("\r", "\n")
        yield number, _MONITOR_STAMP.sub("", block) if " -> " in block else block
        number += block.count("\n")


class _Reader:
    def __init__(self, layout: Layout) -> None:
        self.columns = {name: array("d") for name in layout.columns}
        self._layout = layout
        self._places = [column.place for column in layout.columns.values()]
        self._remarks = self._irregular = 0
        self._devices = {at: set[str]() for at, name in enumerate(layout.header) if _DEVICE.fullmatch(name)}
        gap = re.escape(layout.separator)
        self._holds_number = re.compile(
            rf"(?:^|{gap})[^\w{gap}]*+\d(?:[eE]|[^\w{gap}]|\d)*+(?:{gap}|$)"
        ).search

    def is_broken_off(self, line: str) -> bool:
        """As a power cut leaves the last line."""
        cells, last = self._cells(line), max(self._places)
        return len(cells) <= last or (len(cells) == last + 1 and cells[last].strip() in ("", "-"))

    def add(self, lines: list[str], first_number: int) -> None:
        separator = self._layout.separator
        for place, names in self._devices.items():
            rows = csv.reader(filter(self._is_sample, lines), delimiter=separator, skipinitialspace=True)
            names.update(row[place].strip() for row in rows if place < len(row))
            if len(names - {""}) > 1:
                raise BadFile(f"its column {place + 1} names two devices: keep only one device's rows")
        with suppress(ValueError):
            return self._add_at_once(list(filter(None, lines)))
        kept = list(filter(self._is_sample, lines))
        self._remarks += sum(map(len, lines)) - sum(map(len, kept))
        if self._remarks > MOST_REMARKS:
            raise BadFile("more than 1 MB of lines hold no sample", first_number)
        with suppress(ValueError):
            return self._add_at_once(kept)
        self._irregular += len(kept)
        for number, line in enumerate(lines, start=first_number):
            try:
                if self._is_sample(line):
                    self._add_line(line)
            except ValueError as error:
                raise BadFile(error, number) from None
        if self._irregular > MOST_IRREGULAR_LINES:
            raise BadFile("too many lines differ in their quotes or in how they write numbers", first_number)
        return None

    def _is_sample(self, line: str) -> bool:
        """Not blank, a remark, the units, or the header again."""
        return bool(self._holds_number(line)) and not _REMARK.match(line)

    def _add_at_once(self, lines: list[str]) -> None:
        if not lines:
            return
        if "#" in "".join(lines) and any(map(_REMARK.match, lines)):
            raise ValueError("a remark")
        times, *readings = self._cells_by_column(lines)
        self._append([_times(times), *map(_numbers, readings)])

    def _cells_by_column(self, lines: list[str]) -> Sequence[Sequence[str]]:
        separator, width = self._layout.separator, len(self._layout.header)
        text = f"{separator}\n{separator}".join(lines)
        if '"' not in text:  # Splitting is three times as quick as the csv module.
            cells = text.split(separator)
            line_ends = cells[width :: width + 1]
            if len(cells) + 1 == len(lines) * (width + 1) and line_ends.count("\n") == len(lines) - 1:
                return [cells[place :: width + 1] for place in self._places]
        try:
            rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
            surplus = "".join(chain.from_iterable(map(itemgetter(slice(width, None)), rows)))
            if len(rows) == len(lines) and not surplus.strip():
                return [list(map(itemgetter(place), rows)) for place in self._places]
        except (csv.Error, IndexError):
            pass
        raise ValueError("the lines differ")

    def _add_line(self, line: str) -> None:
        cells, values = self._cells(line), []
        if "".join(cells[len(self._layout.header) :]).strip():
            raise ValueError("more values than columns: with decimal commas, separate columns with ;")
        for name, place in zip(self.columns, self._places, strict=True):
            cell = cells[place].strip() if place < len(cells) else ""
            try:
                values.append((_times if name == "t" else _numbers)([normalize("NFKC", cell[:100])]))
            except ValueError:
                cause = f"{name} is {cell[:30]!r}, not a number" if cell else f"{name} is missing"
                raise ValueError(cause) from None
        self._append(values)

    def _cells(self, line: str) -> list[str]:
        return next(csv.reader([line[:LONGEST_ROW]], delimiter=self._layout.separator, skipinitialspace=True))

    def _append(self, columns: list[Numbers]) -> None:
        if not isfinite(sum(map(sum, columns))):
            raise ValueError("every value must be a finite number")
        times, before = columns[0], self.columns["t"][-1] if self.columns["t"] else -inf
        if times[0] < before or times != sorted(times):
            raise ValueError(f"the time goes back to {times[0]}: sort the rows, or keep one of two devices")
        for column, values in zip(self.columns.values(), columns, strict=True):
            column.fromlist(values)


def _numbers(cells: Sequence[str]) -> Numbers:
    """Also with a decimal comma, grouped thousands or a typographic minus."""
    with suppress(ValueError):
        return list(map(float, cells))
    text = "\n".join(cells)
    for sign, plain in _SIGNS.items():
        text = text.replace(sign, plain)
    if re.search(r",\d{3}[.,]", text):
        text = text.replace(",", "")
    elif re.search(r"\.\d{3}[.,]", text):
        text = text.replace(".", "")
    return list(map(float, text.replace(",", ".").split("\n")))


def _times(cells: Sequence[str]) -> Numbers:
    if ":" not in cells[0]:
        return _numbers(cells)
    with suppress(ValueError, TypeError):
        moments = list(map(datetime.fromisoformat, map(str.strip, cells)))
        epoch = datetime(1970, 1, 1, tzinfo=UTC if moments[0].tzinfo else None)
        return [(moment - epoch).total_seconds() for moment in moments]
    clocks = _CLOCK.findall("\n".join(cells))
    if len(clocks) != len(cells):
        raise ValueError("no time of day")
    return [float(_whole_seconds(clock) + fraction) for clock, fraction in clocks]


@lru_cache(maxsize=1)
def _whole_seconds(clock: str) -> str:
    """`1:02:03` is `3723.`"""
    return f"{sum(int(part) * 60**power for power, part in enumerate(reversed(clock.split(':'))))}."
