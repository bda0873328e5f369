"""Finding a recording's columns and their units under the names that loggers give them."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from companion.sensing import units
from companion.sensing.samples import Sample
from companion.sensing.units import Unit
from companion.storage.text_files import LONGEST_LINE, BadFile

COLUMNS = Sample._fields
ACCEL, GYRO = COLUMNS[1:4], COLUMNS[4:]
HEADER = ",".join(COLUMNS)
HEADER_WITHIN = 50  # Lines.
LONGEST_HEADER = 4 * LONGEST_LINE
_SEPARATORS = ",;\t| "

# Names and units are compared in lower case, with nothing but letters and digits.
_TIME_UNITS = {
    "s|secs?|seconds?(?:elapsed)?|sekunden": units.SECOND,
    "ms|msecs?|millis|milliseconds?": units.MILLISECOND,
    "us|usecs?|micros|microseconds?": units.MICROSECOND,
    "ns|nsecs?|nanos|nanoseconds?": units.NANOSECOND,
    "min|minutes?": units.MINUTE,
}
_ACCEL_UNITS = {
    "m(?:p|per)?s(?:ec)?[2s]": units.METRES_PER_S2,
    "gs?": units.G,
    "mg|millig": units.MILLI_G,
    "cms2": units.CENTIMETRES_PER_S2,
    "fts2": units.FEET_PER_S2,
    **dict(zip(("counts2g", "counts4g", "counts8g", "counts16g"), units.ACCEL_COUNTS, strict=True)),
}
_GYRO_UNITS = {
    "rad(?:ians?)?(?:(?:p|per)?(?:s|sec|second)1?)?": units.RADIANS_PER_S,
    "dps|deg(?:rees?)?(?:(?:p|per)?(?:s|sec|second)1?)?": units.DEGREES_PER_S,
    "mdps|mdegs?": units.MILLIDEGREES_PER_S,
    "mrads": units.MILLIRADIANS_PER_S,
    "rpm": units.TURNS_PER_MINUTE,
    **dict(zip(("counts250", "counts500", "counts1000", "counts2000"), units.GYRO_COUNTS, strict=True)),
}
_UNITS = {"t": _TIME_UNITS, "a": _ACCEL_UNITS, "g": _GYRO_UNITS}

# Where a file offers several, the earlier name wins. Phones log the acceleration with and without gravity.
_TIME_NAMES = (
    "t",
    "secondselapsed",
    "time",
    "",  # Only a unit, such as millis.
    "(?:elapsed|relative|rel|sample|sensor|up|run)(?:time)?|time(?:elapsed|rel|sincestart)|zeit|temps|tiempo",
    "(?:unix|epoch|host|system|logging|rtc|chip|date)?time(?:stamp)?|ts|stamp|epoch|unix|sampletimefine|zeitstempel",
)
_SENSOR_NAMES = {
    "a": (
        "gf|gforce|totalacc(?:el|eleration)?|accelerationincludinggravity",
        "(?:accelerometer|acceleration)uncalibrated",
        "a",
        "ac|acc|accl|acce|accel|acceleration|accelerometer|accelerometeracceleration|beschleunigung",
        "lin(?:ear)?acc(?:el|eleration)?",  # With gravity in ROS, without it on phones.
    ),
    "g": (
        "g",
        "gy|gyr|gyro|gyros|gyroscope|gyrorotation|gyroskop|drehrate|winkelgeschwindigkeit",
        "w|omega|as|ang(?:ular)?(?:vel|velocity|rate|speed)|(?:motion)?rot(?:ation)?rate|rate",
        "gyroscopeuncalibrated",
    ),
}
_PREFIX = r"(?:field|raw|(?:sensor|imu|device)\d?|(?:mpu|icm|bmi|bno)\d+)?"
_LABELLED = re.compile(r"""[a-zA-Z)\]]["']?\s*[=:]\s*[-+]?\d""")
ONE_SENSOR = (
    f"it holds one sensor, but tilts need two: columns such as {HEADER}, or a zip with a file for each"
)


def _patterns(quantity: str) -> list[re.Pattern[str]]:
    unit = rf"(?:raw|lsb|counts|(?:in)?(?P<unit>{'|'.join(_UNITS[quantity])}))?"
    if quantity == "t":
        return [re.compile(rf"(?:field)?(?:{name}){unit}") for name in _TIME_NAMES]
    after, before = r"(?P<after>[xyz])(?:axis|\d)?", "(?P<before>[xyz])(?:axis)?"
    return [
        re.compile(rf"{_PREFIX}(?:(?:{name})(?:raw|rss|\d)?{after}|{before}(?:{name})){unit}")
        for name in _SENSOR_NAMES[quantity]
    ]


_PATTERNS = {quantity: _patterns(quantity) for quantity in _UNITS}


class Column(NamedTuple):
    place: int
    unit: Unit | None = None
    rank: int = 0  # 0 is the name that is surest to mean this column.


class Layout(NamedTuple):
    separator: str
    columns: dict[str, Column]  # By our own names.
    header: list[str]  # Its plain names.
    lines_before: int

    def unit_of(self, quantity: str, flag: str | None) -> Unit | None:
        """As the flag or else the header states it."""
        names = {"time": ("t",), "acceleration": ACCEL, "rotation": GYRO}[quantity]
        if flag:
            if not (unit := _unit(names[0][0], flag)):
                raise BadFile(f"{flag!r} is no unit of {quantity}: choose {units.UNIT_NAMES[quantity]}")
            return Unit(f"-{unit.name}", -unit.in_si) if flag.startswith("-") and names == ACCEL else unit
        if len(named := {self.columns[name].unit for name in names} - {None}) > 1:
            raise BadFile(f"the header gives {', '.join(names)} different units: convert them to one")
        return next(iter(named), None)


def find_layout(first_lines: Sequence[str], wanted: Sequence[str] = COLUMNS, sensor: str = "") -> Layout:
    """`sensor` names what bare x, y and z belong to, in a file that holds one sensor."""
    refusal = BadFile(f"no header such as {HEADER} was found" if any(first_lines) else "it is empty")
    most = 2  # Columns in the likeliest header so far.
    for number, line in enumerate(first_lines[:HEADER_WITHIN], start=1):
        if len(_LABELLED.findall(line)) >= 3:
            cause = "each value follows its name, as in AcX = 622: print the names once, then only numbers"
            refusal = refusal if most > 2 else BadFile(cause)
            continue
        for separator in filter(line.count, _SEPARATORS):
            cells = _cells(line, separator)
            columns = _columns(cells, wanted, sensor)
            if len(columns) == len(wanted):
                below = _cells("".join(first_lines[number : number + 1]), separator)
                return Layout(separator, _with_units_below(columns, below), [*map(_plain, cells)], number)
            if len(columns := max(columns, _columns(cells, ("t", *ACCEL), "a"), key=len)) > most:
                most, refusal = len(columns), BadFile(_lack(columns), number)
    for separator in _SEPARATORS:
        cells = _cells("".join(first_lines[:1]), separator)
        if len(cells) in (3, 4, 7) and all(re.fullmatch(r"[-−+\d.,eE\s]+", cell) for cell in cells):
            if len(cells) < len(wanted) or sensor:
                raise BadFile(ONE_SENSOR)
            return Layout(separator, {name: Column(COLUMNS.index(name)) for name in wanted}, [""] * 7, 0)
    raise refusal


def _lack(found: dict[str, Column]) -> str:
    if set(found) - {"t"} in (set(ACCEL), set(GYRO)):
        return ONE_SENSOR
    missing = ", ".join(name for name in COLUMNS if name not in found)
    return f"the header lacks {missing}; it needs columns such as {HEADER}"


def _cells(line: str, separator: str) -> list[str]:
    line = line[:LONGEST_HEADER].lstrip("#%/ ")
    if separator == " ":
        line = re.sub(r" (?=[(\[])", "", line)  # A unit stays with its name.
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])[:300]


def _columns(cells: Sequence[str], wanted: Sequence[str], sensor: str) -> dict[str, Column]:
    found: dict[str, list[Column]] = {name: [] for name in wanted}
    for place, cell in enumerate(cells):
        if (named := _column(cell[:100], place, sensor)) and named[0] in found:
            found[named[0]].append(named[1])
    chosen = {name: min(rivals, key=lambda rival: rival.rank) for name, rivals in found.items() if rivals}
    if len(chosen) == len(wanted):
        for name, column in chosen.items():
            # Two clocks tell the same time, unless they have one name: then each sensor has its own.
            equals = [
                cells[rival.place].strip().lower() for rival in found[name] if rival.rank == column.rank
            ]
            if len(equals) > (len(set(equals)) if name == "t" else 1):
                raise BadFile(f"the header has the column {name} twice, as if for two devices: keep one")
    return chosen


def _column(cell: str, place: int, sensor: str) -> tuple[str, Column] | None:
    """`A_x (m/s²)` is ax, in m/s²."""
    name, *bracketed = re.split(r"[(\[{]", cell, maxsplit=1)
    name = _plain(name)
    if not name[:1].isalpha():
        return None
    if re.fullmatch("[xyz](?:axis)?", name):
        name = _plain(sensor) + name
    for quantity, patterns in _PATTERNS.items():
        for rank, pattern in enumerate(patterns):
            if found := pattern.fullmatch(name):
                axis = "" if quantity == "t" else found["after"] or found["before"]
                unit = _unit(quantity, "".join(bracketed)) or _unit(quantity, found["unit"] or name)
                return quantity + axis, Column(place, unit, rank)
    return None


def _with_units_below(columns: dict[str, Column], below: Sequence[str]) -> dict[str, Column]:
    return {
        name: column._replace(unit=column.unit or _unit(name[0], "".join(below[column.place :][:1])))
        for name, column in columns.items()
    }


def _unit(quantity: str, text: str) -> Unit | None:
    plain = _plain(text[:100]).removeprefix("in")
    return next((unit for names, unit in _UNITS[quantity].items() if re.fullmatch(names, plain)), None)


def _plain(text: str) -> str:
    text = normalize("NFKC", text.replace("º", "°")).lower()
    return re.sub("[^a-z0-9]", "", text.replace("°", "deg").replace("μ", "u").replace("ω", "w"))
