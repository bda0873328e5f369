"""Each reader with some good input. On any bytes it must return, or raise `BadFile`."""

import binascii
import gzip
import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from logging.handlers import BufferingHandler
from typing import NamedTuple

from companion.cli.parks import parse_park
from companion.devices.protocol import LONGEST_MESSAGE, FrameParser
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.listed import GAMES
from companion.sensing.frames import Frame
from companion.sensing.samples import Sample
from companion.sensing.square_reader import SquareReader
from companion.sensing.tilt_calibration import TiltCalibration
from companion.sensing.tilt_calibrator import TiltCalibrator
from companion.sensing.tilt_detector import TiltDetector
from companion.sim.runs.report_replay import replay
from companion.sim.scenarios import SHIPPED
from companion.sim.scenarios.reader import parse_scenario
from companion.station.report_file import parse_report
from companion.storage.archives import GZIP_MARK, Archive, gunzip
from companion.storage.recordings.files import parse_recording
from companion.storage.records import parse_record, write_record
from companion.storage.settings import for_games, settings_from_dict, settings_to_dict
from companion.storage.text_files import MEGABYTE, BadFile, decode, parse_json
from fuzz import backups
from fuzz.samples import NEXT_MEMBER, SAMPLES, in_a_row, unzipped, zipped, zipped_again
from wiring import checks, pinmap

_CALIBRATION = TiltCalibration.from_dict(json.loads((SAMPLES / "tilts/calibration-v1.json").read_bytes()))
_REPORT = unzipped("report-v1.zip")
_EVENTS = b""""change-roll", 3
"tilt-sensed", "north"
"board", [["e7"], ["d7", "f1"], ["a1"]], [7, 7]
"accept"
"identify", "red", "d7"
"board", null, [0, 0]
"correct", "crook", "b2"
"strike"
"hand-over"
"undo"
"redo"
"count"
"pause"
"confirm"
"health", "imu", ["failed", "text"]
"roll", 1
"hint"
"tilt", "south"
"button", "undo"
"answer", true
"put", "blue", "a2"
"inspect", "none"
"settings", {"version": 1, "board_turn": 1}
"score-only"
"caught", "red"
"end-turn"
"cards", 0, [3]
"give-up\""""


class Reader(NamedTuple):
    read: Callable[[bytes], object]
    seeds: Callable[[], list[bytes]]


def _samples(*patterns: str) -> Callable[[], list[bytes]]:
    return lambda: [path.read_bytes() for pattern in patterns for path in sorted(SAMPLES.glob(pattern))]


def _record(data: bytes) -> None:
    play = parse_record(decode(data), GAMES)
    json.dumps(play.game.result(play.state))
    written = write_record(play)
    try:
        assert write_record(parse_record(decode(written.encode()), GAMES)) == written
    except BadFile as refusal:
        raise AssertionError(f"our own export is refused: {refusal}") from None


def _settings(data: bytes) -> None:
    settings = for_games(settings_from_dict(parse_json(decode(data))), GAMES)
    stored = json.dumps(settings_to_dict(settings), ensure_ascii=False, allow_nan=False).encode()
    assert for_games(settings_from_dict(json.loads(stored)), GAMES) == settings
    if tilt := settings.tilt_calibration:
        detector = TiltDetector(tilt)
        for step in range(20):
            detector.update(Sample(step / 100, 0, step / 10, 9.8, 0.1, 0, 0))
    if grid := settings.grid_calibration:
        SquareReader(grid).update(Frame(0.0, 1, *grid.layout.wired_size, (30_000,) * len(grid.zeros)))


def _recording(data: bytes) -> None:
    detector, calibrator = TiltDetector(_CALIBRATION), TiltCalibrator()
    for sample in islice(parse_recording(zipped_again(data) if NEXT_MEMBER in data else data), 100):
        detector.update(sample)
        calibrator.update(sample)


def _recordings() -> list[bytes]:
    lines = gzip.decompress((SAMPLES / "tilts/rig106.cal.csv.gz").read_bytes()).split(b"\n")
    rows = b"\n".join(lines[200:700:8])
    clocked = b"".join(b'"10:00:00:%03d";0,0;0,1;1;0;0;0;a\n' % (step * 10) for step in range(30))
    by_sensor = {
        "Accelerometer.csv": b"seconds_elapsed,z,y,x\n0,0,0,0\n0.01,0,0,1\n0.02,0,0,1\n",
        "Gravity.csv": b"seconds_elapsed,z,y,x\n0,-9.8,0,0\n0.02,-9.8,0,0\n",
        "Gyroscope.csv": b"seconds_elapsed,z,y,x\n0,0,0,0\n0.02,0,0.1,0\n",
        "Metadata.csv": b"platform,standardisation\nios,false",
    }
    return [
        lines[0] + b"\n" + rows,
        b"Time (s),Accelerometer X (m/s^2),accY,acc_z,gyro_x_rads,GyY,wz\n" + rows,
        b"# title\ntime;gFx;gFy;gFz;wx (dps);wy;wz;device\n" + clocked,
        in_a_row(by_sensor),
    ]


def _reports() -> list[bytes]:
    members = unzipped("report-v1.zip")
    members["imu.csv"] = b"\n".join(members["imu.csv"].split(b"\n")[:5])
    members["serial.json"] = json.dumps(json.loads(members["serial.json"])[:2]).encode()
    return [in_a_row(members)]


def _replayed_events(data: bytes) -> None:
    """Each line is an event, which comes a second after the last one of a real report."""
    about = json.loads(_REPORT["report.json"])
    entries = about["entries"]
    entries += [
        [entries[-1][0] + t, *parse_json(f"[{line}]")] for t, line in enumerate(decode(data).split("\n")[:60])
    ]
    members = {"report.json": json.dumps(about).encode(), "imu.csv": b"", "serial.json": b"[]"}
    with _no_logged_errors():
        replay(parse_report(zipped(_REPORT | members), GAMES))


@contextmanager
def _no_logged_errors() -> Iterator[None]:
    """The table survives its own faults, but they are findings all the same."""
    handler, root = BufferingHandler(1000), logging.getLogger()
    root.addHandler(handler)
    try:
        yield
    finally:
        root.removeHandler(handler)
    for record in handler.buffer:
        if record.exc_info:
            raise AssertionError(record.getMessage()) from record.exc_info[1]


def _archive(data: bytes) -> None:
    if data.startswith(GZIP_MARK):
        gunzip(data, MEGABYTE)
        return
    archive = Archive(data)
    for name in archive.names:
        archive.read(name, MEGABYTE)


def _pin_map(data: bytes) -> None:
    try:
        checks.mistakes(pinmap.parse(decode(data)))
    except ValueError as mistake:
        raise BadFile(mistake) from None


def _serial_line(data: bytes) -> None:
    """Each line also goes down the wire with a right checksum, which changed bytes would never hit."""
    bodies = [line.lstrip(b"$").partition(b"*")[0] for line in data.split(b"\n")]
    wire = data + b"".join(b"$%s*%08x\n" % (body, binascii.crc32(body)) for body in bodies)
    parser, frames = FrameParser(), []
    for at in range(0, len(wire), 97):
        frames += parser.feed(0.0, wire[at : at + 97])
        assert parser.buffered <= LONGEST_MESSAGE
    assert frames == FrameParser().feed(0.0, wire)
    assert all(len(frame.values) == frame.columns * frame.rows for frame in frames)


READERS = {
    "record": Reader(_record, _samples("records/*.txt", "purrrlock-record-*.txt", "record-1-scenery.txt")),
    "park": Reader(
        lambda data: parse_park(decode(data)), lambda: ["\n".join(DEFAULT_PARK.to_rows()).encode()]
    ),
    "scenario": Reader(
        lambda data: parse_scenario(decode(data)),
        lambda: [path.read_bytes() for path in (SAMPLES / "scenario-v1.txt", *sorted(SHIPPED.glob("*.txt")))],
    ),
    "recording": Reader(_recording, _recordings),
    "settings": Reader(_settings, _samples("data-v*/settings.json", "settings-parks-*.json")),
    "report": Reader(lambda data: parse_report(zipped_again(data), GAMES), _reports),
    "report-replay": Reader(_replayed_events, lambda: [_EVENTS, _EVENTS[_EVENTS.index(b'"score-only"') :]]),
    "backup-texts": Reader(backups.read_with_texts, lambda: [in_a_row(backups.texts())]),
    "backup-rows": Reader(backups.read_with_rows, backups.rows_seeds),
    "backup-pages": Reader(backups.read_with_pages, lambda: [b"", b"\3\1\2\3", b"\7\3\4\0\1\0\7\7"]),
    "zip-and-gzip": Reader(
        _archive,
        lambda: [zipped({"a/b.txt": b"text" * 9, "c": b""}), gzip.compress(b"text" * 9, mtime=0) * 2],
    ),
    "pin-map": Reader(_pin_map, lambda: [pinmap.SOURCE.read_bytes()]),
    "serial-line": Reader(_serial_line, _samples("pico-v1.txt")),
}
