"""Writing our recordings, and reading any logger's: CSV, gzipped or not, or a zip of a file a sensor."""

import csv
import gzip
import io
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from operator import add, neg
from pathlib import Path, PureWindowsPath
from typing import TextIO
from zipfile import ZipFile

from companion.frozen import Frozen
from companion.sensing.samples import Sample
from companion.sensing.unit_inference import Doubt, find_units
from companion.sensing.units import RADIANS_PER_S, UNIT_NAMES, Unit
from companion.storage.archives import GZIP_MARK, ZIP_MARK, Archive, gunzip
from companion.storage.files import creating
from companion.storage.recordings.header import ACCEL, COLUMNS, GYRO, HEADER, ONE_SENSOR, Layout, find_layout
from companion.storage.recordings.rows import LONGEST_ROW, Columns, first_lines, read_columns
from companion.storage.text_files import MEGABYTE, BadFile, blaming, read_bytes

MOST_MEGABYTES = 64  # Unpacked: about three hours at 100 samples a second.
MOST_TABLES = 40  # In a zip.

_WORKBOOK = "this is a workbook: save it as CSV"


class Recording(Frozen):
    """Gives its samples in seconds, m/s² and rad/s."""

    columns: tuple[Sequence[float], ...]  # In the file's own units.
    units: tuple[Unit, Unit, Unit]  # Of the time, the accelerometer and the gyro.
    our_header: bool

    def __iter__(self) -> Iterator[Sample]:
        second, accel, gyro = (unit.in_si for unit in self.units)
        return (
            Sample(round(t * second, 6), ax * accel, ay * accel, az * accel, gx * gyro, gy * gyro, gz * gyro)
            for t, ax, ay, az, gx, gy, gz in zip(*self.columns, strict=True)
        )


@contextmanager
def create_recording(path: Path) -> Iterator[TextIO]:
    """A new file for `as_line`s. Raises FileExistsError rather than overwrite one."""
    with creating(path) as draft, draft.open("wb") as raw:
        packed = gzip.GzipFile(path.name, "wb", fileobj=raw) if path.suffix.lower() == ".gz" else raw
        with io.TextIOWrapper(packed, encoding="ascii", newline="") as file:
            file.write(HEADER + "\n")
            yield file


def as_line(sample: Sample) -> str:
    return "{:.4f},{:.4f},{:.4f},{:.4f},{:.5f},{:.5f},{:.5f}\n".format(*sample)


def unpacked(path: Path) -> bytes:
    limit = MOST_MEGABYTES * MEGABYTE
    raw = read_bytes(path, limit)
    return gunzip(raw, limit) if raw.startswith(GZIP_MARK) else raw


def read_recording(path: Path) -> Recording:
    return parse_recording(unpacked(path))


def parse_recording(raw: bytes, flags: Mapping[str, str] = {}, prefix: str = "") -> Recording:
    """Flags such as `--PREFIXtime-unit` outrank the header. Raises `BadFile`."""
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile(_WORKBOOK)
    layout, table = _read_zip(raw) if raw.startswith(ZIP_MARK) else _read_table(raw)
    stated = [layout.unit_of(quantity, flags.get(f"--{prefix}{quantity}-unit")) for quantity in UNIT_NAMES]
    columns, ours = tuple(table[name] for name in COLUMNS), set(COLUMNS) <= set(layout.header)
    try:
        return Recording(columns, find_units(columns, stated, ours), ours)
    except Doubt as doubt:
        quantity, cause = doubt.args
        advice = f"State the unit with --{prefix}{quantity}-unit: {UNIT_NAMES[quantity]}"
        raise BadFile(f"{cause}. {advice}") from None
    except ValueError as cause:
        raise BadFile(cause) from None


def _read_table(raw: bytes) -> tuple[Layout, Columns]:
    layout = find_layout(first_lines(raw))
    return layout, read_columns(raw, layout)


def _read_zip(raw: bytes) -> tuple[Layout, Columns]:
    archive = Archive(raw)
    if "[Content_Types].xml" in archive.names or "mimetype" in archive.names:
        raise BadFile(_WORKBOOK)
    names = [name for name in archive.names if name.lower().endswith((".csv", ".tsv", ".txt"))]
    starts = {name: _start_of(archive, name) for name in names[:MOST_TABLES]}
    accels, gyros = _tables(starts, ACCEL), _tables(starts, GYRO)
    if not (whole := names if len(names) == 1 else [name for name in accels if name in gyros]):
        accels, gyros = _likeliest(accels, "ax"), _likeliest(gyros, "gx")
    # The archive shows one file of each name, and so hides a second folder's.
    listed = [PureWindowsPath(path).name for path in ZipFile(io.BytesIO(raw)).namelist()]
    if any(sum(map(listed.count, tables)) > 1 for tables in (accels, gyros)):
        raise BadFile(f"it holds two devices or recordings, in {', '.join(accels | gyros)}: keep one's files")
    if whole:
        return _read_table(archive.read(whole[0], MOST_MEGABYTES * MEGABYTE))
    if not (accels and gyros):
        raise BadFile(ONE_SENSOR if accels or gyros else "it holds no CSV file with a sensor's readings")
    return _read_one_table_a_sensor(archive, starts, accels, gyros)


def _read_one_table_a_sensor(
    archive: Archive, starts: dict[str, list[str]], accels: dict[str, Layout], gyros: dict[str, Layout]
) -> tuple[Layout, Columns]:
    [(accel_name, layout)], [(gyro_name, gyro_layout)] = accels.items(), gyros.items()
    if layout.columns["t"].unit != gyro_layout.columns["t"].unit:
        raise BadFile(f"{accel_name} and {gyro_name} give their times in different units")
    accel = _read_member(archive, accel_name, layout)
    layout = layout._replace(columns=gyro_layout.columns | layout.columns)
    if "secondselapsed" in layout.header:  # Sensor Logger, whose manual gives the gyro's unit.
        layout.columns["gx"] = layout.columns["gx"]._replace(unit=RADIANS_PER_S)
        if accel_name == "Accelerometer.csv" and "Gravity.csv" in starts:
            _add_gravity(accel, archive, starts["Gravity.csv"])
    if _has_iphone_signs(starts.get("Metadata.csv", [])):
        accel |= {name: array("d", map(neg, accel[name])) for name in ACCEL}
    return layout, _joined(accel, _read_member(archive, gyro_name, gyro_layout))


def _start_of(archive: Archive, name: str) -> list[str]:
    """An export's files have their header at the top."""
    with blaming(name):
        return first_lines(b"\n".join(archive.start_of(name, LONGEST_ROW).splitlines()[:8]))


def _tables(starts: dict[str, list[str]], axes: Sequence[str]) -> dict[str, Layout]:
    found = {}
    for name, lines in starts.items():
        with suppress(BadFile):
            found[name] = find_layout([line[:500] for line in lines], ("t", *axes), sensor=Path(name).stem)
    return found


def _likeliest(tables: dict[str, Layout], column: str) -> dict[str, Layout]:
    best = min((layout.columns[column].rank for layout in tables.values()), default=0)
    return {name: layout for name, layout in tables.items() if layout.columns[column].rank == best}


def _read_member(archive: Archive, name: str, layout: Layout) -> Columns:
    raw = archive.read(name, MOST_MEGABYTES // 2 * MEGABYTE)
    with blaming(name):
        return read_columns(raw, layout)


def _add_gravity(accel: Columns, archive: Archive, start: list[str]) -> None:
    layout = find_layout(start, ("t", *GYRO), sensor="g")  # Its x, y and z become gx, gy and gz.
    both = _joined(accel, _read_member(archive, "Gravity.csv", layout))
    accel |= {f"a{axis}": array("d", map(add, both[f"a{axis}"], both[f"g{axis}"])) for axis in "xyz"}


def _has_iphone_signs(metadata: list[str]) -> bool:
    """iOS gives the acceleration the opposite sign, unless Sensor Logger is set to standardise it."""
    about = next(csv.DictReader(line.lower() for line in metadata), dict[str, str]())
    return about.get("platform") == "ios" and about.get("standardisation") != "true"


def _joined(accel: Columns, other: Columns) -> Columns:
    """Each acceleration with the other sensor's latest reading, for as long as both sensors ran."""
    times = other.pop("t")
    first, last = bisect_left(accel["t"], times[0]), bisect_right(accel["t"], times[-1])
    if first >= last:
        raise BadFile("the sensors' times do not overlap")
    for column in accel.values():
        del column[last:], column[:first]
    latest = array("l", (bisect_right(times, t) - 1 for t in accel["t"]))
    return accel | {name: array("d", map(column.__getitem__, latest)) for name, column in other.items()}
