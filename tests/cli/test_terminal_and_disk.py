"""Real processes whose output cannot take what they write."""

import os
import resource
import subprocess
import sys

import pytest
from click.testing import CliRunner

from companion.cli.main import main

RECORD = "game highly-suspect\nplayer 민준\nplayer Zoë\n"


@pytest.fixture
def data(tmp_path):
    (tmp_path / "game.txt").write_text(RECORD, "utf-8")
    CliRunner().invoke(main, ["import", str(tmp_path / "game.txt"), "--data-dir", str(tmp_path / "data")])
    return tmp_path / "data"


def companion(data, *words, encoding="utf-8", **how):
    environment = os.environ | {"COMPANION_DATA_DIR": str(data), "PYTHONIOENCODING": encoding}
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "env": environment} | how
    return subprocess.run([sys.executable, "-m", "companion", *words], **how)


def test_a_typed_folder_beats_the_environments_on_either_side_of_the_command(data):
    for words in (("--data-dir", data, "history"), ("history", "--data-dir", data)):
        assert "Zoë" in companion(data.parent / "other", *words).stdout.decode()


def test_letters_that_the_terminal_lacks_are_escaped(data):
    done = companion(data, "history", encoding="iso-8859-1")
    assert done.returncode == 0
    assert rb"\ubbfc\uc900, Zo" + b"\xeb" in done.stdout


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda: os.close(1), "Bad file descriptor"),
        (lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10)), "File too large"),
    ],
    ids=["closed", "full"],
)
def test_output_that_cannot_be_written_is_one_line_and_status_2(data, spoil, cause):
    with (data / "output").open("wb") as output:
        done = companion(data, "replay", data.parent / "game.txt", stdout=output, preexec_fn=spoil)
    assert (done.returncode, done.stderr.decode()) == (2, f"Error: the output cannot be written: {cause}\n")


@pytest.mark.parametrize(
    "words", ["export -o", "history --csv", "template default -o", "record --simulate --seconds 1"]
)
def test_a_full_disk_leaves_no_part_of_a_file(data, monkeypatch, words):
    def full(_handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    (folder := data / "out").mkdir()
    done = CliRunner().invoke(main, ["--data-dir", str(data), *words.split(), str(folder / "file")])
    assert done.exit_code == 2
    assert "No space left" in done.stderr
    assert not list(folder.iterdir())
