"""`companion tilts`: the app's own detector, over a recording."""

import json
from codecs import BOM_UTF8
from pathlib import Path

import click

from companion.cli.options import BadInput
from companion.cli.progress import ProgressLine
from companion.sensing.tilt_calibration import TiltCalibration
from companion.sensing.tilt_calibrator import ANTICLOCKWISE, TiltCalibrator
from companion.sensing.tilt_detector import TiltDetector
from companion.sensing.units import UNIT_NAMES
from companion.sensing.vectors import cross, dot
from companion.storage.recordings.files import MOST_MEGABYTES, Recording, parse_recording, unpacked
from companion.storage.text_files import LARGEST_FILE, BadFile, blaming, decode, parse_json

CALIBRATION_SAMPLES = 60_000  # Ten minutes at 100 a second.

_FILE = click.Path(dir_okay=False, path_type=Path)
_FORMAT = (
    f"A recording is CSV such as t,ax,ay,az,gx,gy,gz, also gzipped or zipped, of up to {MOST_MEGABYTES} MB."
)
_SIGNS = "If the logger has an iPhone's signs, put a minus before the unit, as in --{}acceleration-unit=-g"
_UNIT_FLAGS: list[click.Parameter] = [
    click.Option([f"--{prefix}{quantity}-unit"], metavar="UNIT", help=f"In the {file}: {names}.")
    for prefix, file in (("", "recording"), ("calibration-", "calibration"))
    for quantity, names in UNIT_NAMES.items()
]


@click.command(epilog=_FORMAT, params=_UNIT_FLAGS)
@click.argument("recording", type=_FILE)
@click.option(
    "--calibration",
    type=_FILE,
    required=True,
    help="A recording of 2 s of rest, then north, east, south and west held down; or settings.json.",
)
def command(recording: Path, calibration: Path, **flags: str | None) -> None:
    """Print the tilts in a recording, as one JSON object a line."""
    given = {f"--{name.replace('_', '-')}": text for name, text in flags.items() if text}
    try:
        with ProgressLine("Calibrating"), blaming(calibration):
            board = _calibration(calibration, given, "" if calibration == recording else "calibration-")
        with ProgressLine("Reading"), blaming(recording):
            samples = parse_recording(unpacked(recording), given)
            if not samples.our_header and _is_upside_down(samples, board):
                raise BadFile(
                    f"the sensor lies the other way up than in the calibration. {_SIGNS.format('')}"
                )
    except BadFile as refusal:
        raise BadInput(str(refusal)) from None
    detector, tilts = TiltDetector(board), 0
    with ProgressLine("Looking for tilts") as progress:
        for sample in progress.each(samples, len(samples.columns[0])):
            if side := detector.update(sample):
                progress.echo(json.dumps({"t": sample.t, "side": side}))
                tilts += 1
    if not tilts or any(unit.in_si != 1 for unit in samples.units):
        found = f"{tilts or 'no'} tilts in {len(samples.columns[0])} samples"
        click.echo(
            f"{recording}: {found}, read in {', '.join(unit.name for unit in samples.units)}.", err=True
        )


def _is_upside_down(recording: Recording, board: TiltCalibration) -> bool:
    x, y, z = (sum(column) * recording.units[1].in_si for column in recording.columns[1:4])
    return dot((x, y, z), cross(board.east, board.north)) < 0


def _calibration(path: Path, given: dict[str, str], prefix: str) -> TiltCalibration:
    raw = unpacked(path)
    if len(raw) <= LARGEST_FILE and raw.removeprefix(BOM_UTF8).lstrip().startswith(b"{"):
        return _stored_calibration(decode(raw))
    calibrator = TiltCalibrator()
    for count, sample in enumerate(parse_recording(raw, given, prefix)):
        calibrator.update(sample)
        if calibrator.result:
            return calibrator.result
        if problem := calibrator.problem:
            advice = f" {_SIGNS.format(prefix)}" if problem == ANTICLOCKWISE else ""
            raise ValueError(f"refused as a calibration at {sample.t:g} s. {problem}{advice}")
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
