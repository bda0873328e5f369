"""`companion tilts`: the app's own detector, over a recording."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from companion.cli.options import BadInput
from companion.sensing.tilt_calibration import TiltCalibration
from companion.sensing.tilt_calibrator import NOT_GRAVITY, TiltCalibrator
from companion.sensing.tilt_detector import TiltDetector
from companion.storage.recordings.files import (
    MOST_MEGABYTES,
    Recording,
    parse_recording,
    read_recording,
    unpacked,
)
from companion.storage.text_files import LARGEST_FILE, decode, parse_json

CALIBRATION_SAMPLES = 60_000  # Ten minutes at 100 a second.

_FILE = click.Path(dir_okay=False, path_type=Path)
_FORMAT = (
    "A recording is CSV with columns such as t,ax,ay,az,gx,gy,gz, under the usual names, in the usual units. "
    f"It may be gzipped or zipped, and up to {MOST_MEGABYTES} MB."
)


@click.command(epilog=_FORMAT)
@click.argument("recording", type=_FILE)
@click.option(
    "--calibration",
    type=_FILE,
    required=True,
    help="A recording of 2 s of rest, then north, east, south and west held down; or settings.json.",
)
def command(recording: Path, calibration: Path) -> None:
    """Print the tilts in a recording, as one JSON object a line."""
    with _blaming(calibration):
        detector = TiltDetector(_calibration(calibration))
    with _blaming(recording):
        samples = _announced(read_recording(recording), recording)
    tilts, furthest = 0, 0.0
    for sample in samples:
        if side := detector.update(sample):
            click.echo(json.dumps({"t": sample.t, "side": side}))
            tilts += 1
        if not tilts:
            furthest = max(furthest, *map(abs, detector.lean))
    if not tilts:
        units = ", ".join(unit.name for unit in samples.units)
        found = f"no tilts in {len(samples.columns[0])} samples, read in {units}"
        click.echo(f"{recording}: {found}. The board leaned {furthest:.0f}° at most.", err=True)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from error


def _announced(recording: Recording, path: Path) -> Recording:
    if recording.inferred:
        click.echo(f"{path}: going by the numbers, it has {', '.join(recording.inferred)}.", err=True)
    return recording


def _calibration(path: Path) -> TiltCalibration:
    raw = unpacked(path)
    if len(raw) <= LARGEST_FILE and raw.removeprefix(BOM_UTF8).lstrip().startswith(b"{"):
        return _stored_calibration(decode(raw))
    calibrator = TiltCalibrator()
    for count, sample in enumerate(_announced(parse_recording(raw), path)):
        calibrator.update(sample)
        if calibrator.result:
            return calibrator.result
        if (
            calibrator.problem == NOT_GRAVITY
        ):  # The screen's advice, to check the cable, is no use for a file.
            raise ValueError(
                f"refused as a calibration at {sample.t:g} s: ax, ay and az do not add up to gravity. "
                "Name their unit in the header, such as: ax (g)"
            )
        if calibrator.problem:
            raise ValueError(f"refused as a calibration at {sample.t:g} s. {calibrator.problem}")
        if count == CALIBRATION_SAMPLES:
            raise ValueError(f"no calibration is complete within the first {count:,} samples")
    missing = f"{calibrator.asking} is held down" if calibrator.asking else "the board has rested for 2 s"
    raise ValueError(f"the calibration ends before {missing}")


def _stored_calibration(text: str) -> TiltCalibration:
    data = parse_json(text)
    stored = data if "east" in data or "travel" in data else data.get("tilt_calibration")
    if stored is None:
        raise ValueError("it holds no 'tilt_calibration': calibrate the board in the app first")
    return TiltCalibration.from_dict(stored)
