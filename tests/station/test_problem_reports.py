import json
import zipfile
from pathlib import Path

import pytest

from companion.games.highly_suspect.session import events
from companion.games.listed import GAMES
from companion.sensing import tilt_detector
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.runs.report_replay import replay_report
from companion.station.report_file import parse_report, read_report
from companion.storage.journal import Journal
from companion.storage.records import parse_record
from companion.storage.text_files import BadFile
from companion.table.events import ChangeSettings, ContinueGame, ReportProblem
from fuzz.samples import unzipped, zipped
from tests.games.highly_suspect.story import EAST, GREEN, NORTH, RED, SOUTH, WEST, Story

SAMPLES = Path(__file__).parents[1] / "samples"


def report_of(sim):
    sim.tap(ReportProblem())
    assert "report-1.zip" in str(sim.view.notices[0].text)
    return sim.data_dir / "reports" / "report-1.zip"


def untidy_game(folder, build):
    table = Story(folder, build)
    table.wait(6)
    table.roll(3)
    table.tilt(EAST, stuck={RED: "c6"})
    table.wait(2)
    table.move(RED, "g6")
    table.tap(ChangeSettings({"board_turn": 1}))
    table.hardware.pico.flip_bits(3)
    table.tilt(NORTH)
    table.tap(events.Confirm())
    table.hardware.pico.unplug(seconds=2)
    table.put(GREEN, "a1")
    table.wait(4)
    table.tilt(SOUTH, WEST)
    table.undo()
    return table


@pytest.mark.parametrize("build", list(Build))
def test_a_report_replays_to_the_same_state(tmp_path, build):
    path = report_of(untidy_game(tmp_path, build).sim)
    assert "tilt north" in read_report(path, GAMES).state["record"]
    assert replay_report(path) == []


def test_a_replay_runs_the_raw_samples_through_todays_detector(tmp_path, plant):
    path = report_of(untidy_game(tmp_path, Build.TILT).sim)
    plant(tilt_detector.TiltDetector, "update", lambda *_args: None)
    assert "of the record: the app had" in replay_report(path)[0]


def test_only_the_last_two_minutes_are_raw_and_a_resumed_game_replays_too(tmp_path):
    table = Story(tmp_path, Build.FULL)
    table.roll(3)
    table.sim.restart()
    table.tilt(EAST)
    table.wait(130)
    table.tilt(WEST)
    path = report_of(table.sim)
    report = read_report(path, GAMES)
    for times in ([sample.t for sample in report.samples], [t for t, _data in report.serial]):
        assert 119 < times[-1] - times[0] <= 120
    assert replay_report(path) == []


def test_a_report_names_the_software_and_holds_the_calibration(tmp_path):
    with zipfile.ZipFile(report_of(Story(tmp_path, Build.TILT).sim)) as archive:
        assert {"table-companion", "python", "kivy"} <= set(
            json.loads(archive.read("report.json"))["software"]
        )
        assert json.loads(archive.read("settings.json"))["tilt_calibration"]


def test_a_report_gives_no_hidden_card_away(tmp_path):
    sim = SimulatedApp(tmp_path)
    play = parse_record("game purrrlock\nplayer Ada\nplayer Ben\noption referee on\nhide Ada toad 9\n", GAMES)
    sim.station.table.store.keep(Journal.begin(play, 1, 0))
    sim.tap(ContinueGame("purrrlock"))
    path = report_of(sim)
    with zipfile.ZipFile(path) as archive:
        assert not [name for name in archive.namelist() if b"toad" in archive.read(name)]
    assert replay_report(path) == []


def test_a_report_of_version_1_replays():
    assert replay_report(SAMPLES / "report-v1.zip") == []


def test_a_broken_report_is_refused_with_the_cause(tmp_path):
    (tmp_path / "cut.zip").write_bytes((SAMPLES / "report-v1.zip").read_bytes()[:5000])
    with pytest.raises(BadFile, match="not a whole problem report"):
        replay_report(tmp_path / "cut.zip")


@pytest.mark.parametrize(
    ("member", "old", "new", "cause"),
    [
        ("report.json", b"]]}", b"], [1e9]]}", "ends at 1e.09 s"),
        ("report.json", b"]]}", b"], [NaN]]}", "`float` >= -1"),
        ("report.json", b"]]}", b"]" + b", [1]" * 20_000 + b"]}", "length <= 20001.*entries"),
        ("report.json", b"]]}", b'], [9, "put", null, null]]}', "not a whole"),
        ("report.json", b'"entries": [', b'"entries": [[1], ', "do not begin"),
        ("report.json", b"{", b"[" * 100_000, "nested too deeply"),
        ("imu.csv", b"\n", b"\n-1e9,0,0,9,0,0,0\n", "sensor data from -1e.09 s"),
    ],
    ids=range(7),
)
def test_a_report_that_would_crash_or_never_end_is_refused(member, old, new, cause):
    members = unzipped("report-v1.zip")
    members[member] = members[member].replace(old, new, 1)
    with pytest.raises(BadFile, match=cause):
        parse_report(zipped(members), GAMES)
