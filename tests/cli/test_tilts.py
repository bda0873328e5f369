import json
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.devices import i2c
from companion.sensing.units import UNIT_NAMES
from companion.sim.highly_suspect.rocking import RockingBoard
from companion.storage.recordings.files import read_recording
from companion.storage.recordings.header import HEADER, find_layout

SAMPLES = Path(__file__).parents[1] / "samples/tilts"
CALIBRATION = SAMPLES / "rig106.cal.csv.gz"
ROUND = ["north", "east", "south", "west"]


def companion(*words):
    return CliRunner().invoke(main, [str(word) for word in words])


def tilts(recording, calibration):
    done = companion("tilts", recording, "--calibration", calibration)
    assert done.exit_code == 0, done.output
    return [json.loads(line) for line in done.stdout.splitlines()]


def recorded(path, seconds):
    assert companion("record", path, "--simulate", "--seconds", seconds).exit_code == 0
    return path


def test_a_shallow_board_turned_on_a_sloping_table():
    found = tilts(SAMPLES / "rig106.csv.gz", SAMPLES / "rig106.cal.csv.gz")
    truth = json.loads((SAMPLES / "rig106.truth.json").read_text())["tilts"]
    assert [tilt["side"] for tilt in found] == [tilt["side"] for tilt in truth]
    assert all(
        true["start"] < tilt["t"] < true["down"] + 0.1 for tilt, true in zip(found, truth, strict=True)
    )


@pytest.mark.parametrize("name", ["play.csv", "play.csv.gz"])
def test_a_recording_is_its_own_calibration(tmp_path, name):
    play = recorded(tmp_path / name, 13)
    assert [tilt["side"] for tilt in tilts(play, play)][:4] == ["north", "east", "south", "west"]


@pytest.mark.parametrize(
    "wrap", [lambda stored: stored, lambda stored: {"version": 1, "tilt_calibration": stored}]
)
def test_a_stored_calibration_serves_too(tmp_path, wrap):
    (tmp_path / "settings.json").write_text(json.dumps(wrap(RockingBoard().calibration().to_dict())))
    found = tilts(recorded(tmp_path / "play.csv", 5), tmp_path / "settings.json")
    assert [tilt["side"] for tilt in found] == ["north"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"tilt_calibration": null}', "calibrate the board"), ("{", "not valid JSON"), (None, "before east")],
)
def test_a_bad_calibration_names_the_cause(tmp_path, text, cause):
    calibration = play = recorded(tmp_path / "play.csv", 5)
    if text:
        (calibration := tmp_path / "settings.json").write_text(text)
    done = companion("tilts", play, "--calibration", calibration)
    assert done.exit_code == 2
    assert cause in done.stderr


def converted(path, time=1, accel=1, gyro=1):
    """The four presses by another logger. The numbers say how many of its units make the SI one."""
    rows = (
        ",".join(map(str, [t * time, *(a * accel for a in rest[:3]), *(g * gyro for g in rest[3:])]))
        for t, *rest in read_recording(CALIBRATION)
    )
    path.write_text("\n".join(["time,accX,accY,accZ,gyroX,gyroY,gyroZ", *rows]))
    return path


def sides(done):
    assert done.exit_code == 0, done.output
    return [json.loads(line)["side"] for line in done.stdout.splitlines()]


def test_a_recording_in_other_units_serves_as_play_and_as_calibration(tmp_path):
    other = converted(tmp_path / "other.csv", 1000, 1 / 9.81, 57.3)
    done = companion("tilts", other, "--calibration", other)
    assert sides(done) == ROUND
    assert 2 < json.loads(done.stdout.splitlines()[0])["t"] < 5
    assert "read in ms, g, °/s" in done.stderr


@pytest.mark.parametrize(
    ("factors", "flag", "unit"),
    [
        ({"time": 1 / 60}, "time-unit", "min"),
        ({"accel": 3.28}, "acceleration-unit", "ft/s2"),
        ({"accel": -1 / 9.81}, "acceleration-unit", "-g"),
        ({"gyro": 9.55}, "rotation-unit", "rpm"),
    ],
    ids=["minutes", "feet", "an iPhone's signs", "rpm"],
)
def test_a_refusal_names_the_flag_for_that_file_and_the_flag_cures_it(tmp_path, factors, flag, unit):
    other = converted(tmp_path / "other.csv", **factors)
    for recording, calibration, needed in [
        (other, CALIBRATION, f"--{flag}"),
        (CALIBRATION, other, f"--calibration-{flag}"),
        (other, other, f"--{flag}"),
    ]:
        done = companion("tilts", recording, "--calibration", calibration)
        assert (done.exit_code, done.stdout) == (2, "")
        assert needed in done.stderr
        assert sides(companion("tilts", recording, "--calibration", calibration, f"{needed}={unit}")) == ROUND


def test_every_unit_in_the_help_is_understood_and_no_other():
    layout = find_layout([HEADER])
    for quantity, names in UNIT_NAMES.items():
        listed = re.split(",? or |, ", names)
        assert len({layout.unit_of(quantity, name) for name in listed}) == len(listed)
    done = companion("tilts", CALIBRATION, "--calibration", CALIBRATION, "--time-unit", "ticks")
    assert done.exit_code == 2
    assert "'ticks' is no unit of time: choose s, ms" in done.stderr


def test_finding_no_tilts_says_how_the_file_was_read(tmp_path):
    done = companion(
        "tilts", recorded(tmp_path / "rest.csv", 2), "--calibration", SAMPLES / "calibration-v1.json"
    )
    assert (done.exit_code, done.stdout) == (0, "")
    assert "read in s, m/s², rad/s" in done.stderr


def test_record_never_overwrites(tmp_path):
    (tmp_path / "mine.csv").write_text("precious")
    assert companion("record", tmp_path / "mine.csv", "--simulate", "--seconds", 1).exit_code == 2
    assert (tmp_path / "mine.csv").read_text() == "precious"


def test_record_without_a_sensor_says_why_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.setattr(i2c, "MODEL", tmp_path / "missing")
    done = companion("record", tmp_path / "play.csv")
    assert done.exit_code == 2
    assert "not a Raspberry Pi" in done.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stopping_keeps_what_was_recorded(tmp_path, stop):
    play = tmp_path / "play.csv.gz"
    words = [sys.executable, "-m", "companion", "record", play, "--simulate"]
    with subprocess.Popen(words, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        process.stderr.readline()
        time.sleep(0.3)
        process.send_signal(stop)
        assert process.wait(30) == 0
    assert list(read_recording(play))
