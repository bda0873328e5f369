import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli.main import SUBCOMMANDS, main
from companion.sim.hardware import Build
from companion.storage.files import FolderLock
from tests.games.highly_suspect.story import EAST, Story

RECORD = Path(__file__).parents[1] / "samples" / "records" / "highly-suspect-1.txt"


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


def test_replay_prints_the_result_in_words_or_as_json():
    assert "winners: Jürgen" in run("replay", RECORD).output
    assert json.loads(run("replay", RECORD, "--json").output)["winners"] == ["Jürgen"]


def test_an_illegal_line_gives_status_2_with_its_number(tmp_path):
    (tmp_path / "bad.txt").write_text("game highly-suspect\nplayer Ada\nplayer Ben\nroll 2\n")
    done = run("replay", tmp_path / "bad.txt")
    assert done.exit_code == 2
    assert "line 4: Red must be put down first" in done.stderr


def test_export_works_beside_the_running_app_and_replays(tmp_path):
    table = Story(tmp_path / "data", Build.SCREEN)
    table.roll(2)
    table.tilt(EAST)
    assert run("--data-dir", tmp_path / "data", "export", "-o", tmp_path / "game.txt").exit_code == 0
    assert json.loads(run("replay", tmp_path / "game.txt", "--json").output)["counters"]["crook"] == "e4"
    assert "exists" in run("export", "--data-dir", tmp_path / "data", "-o", tmp_path / "game.txt").stderr
    assert "no game 7" in run("export", 7, "--data-dir", tmp_path / "data").stderr


def test_without_a_display_the_app_names_the_commands_that_need_none(monkeypatch, tmp_path):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    done = run("--data-dir", tmp_path)
    assert done.exit_code == 2
    assert "no display" in done.stderr
    assert all(name in done.stderr for name in SUBCOMMANDS)


def test_a_display_that_does_not_answer_is_reported_without_a_traceback(tmp_path):
    command = [sys.executable, "-m", "companion", "--data-dir", tmp_path]
    done = subprocess.run(
        command,
        env=os.environ | {"DISPLAY": "nonsense", "SDL_VIDEODRIVER": "x11"},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 2
    assert "no display" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_second_app_on_the_same_data_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("DISPLAY", "unused")
    lock = FolderLock(tmp_path)
    assert "already running" in run("--data-dir", tmp_path).stderr
    lock.release()


@pytest.mark.parametrize("words", [["--help"], ["replay", str(RECORD)]])
def test_commands_without_a_screen_never_import_kivy(words):
    script = f"from companion.cli.main import main; main({words}, standalone_mode=False); "
    script += "import sys; sys.exit('kivy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
