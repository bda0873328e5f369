import io
import sys
from pathlib import Path
from threading import Event

import pytest
from click.testing import CliRunner

from companion.cli import progress
from companion.cli.main import main
from companion.cli.progress import ProgressLine

TILTS = Path(__file__).parents[1] / "samples/tilts"


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.written = Event()

    def isatty(self):
        return True

    def write(self, text):
        length = super().write(text)
        self.written.set()
        return length

    def wait_for(self, text):
        while text not in self.lines[-1]:
            assert self.written.wait(10)
            self.written.clear()

    @property
    def lines(self):
        """What is left on it, where a carriage return lets later text cover earlier."""
        lines = []
        for line in self.getvalue().split("\n"):
            shown = ""
            for part in line.split("\r"):
                shown = part + shown[len(part) :]
            lines.append(shown.rstrip())
        return lines


@pytest.fixture
def use(monkeypatch):
    def as_output(stream, quiet_seconds=0):
        monkeypatch.setattr(progress, "QUIET_SECONDS", quiet_seconds)
        monkeypatch.setattr(sys, "stdout", stream)
        monkeypatch.setattr(sys, "stderr", stream)
        return stream

    return as_output


def test_a_terminal_shows_how_much_is_done_and_keeps_only_the_results(use):
    terminal = use(Terminal())
    with ProgressLine("Importing") as line:
        for file, shown in line.each([("a", "Importing ..."), ("b", "[##########----------]  50%")]):
            terminal.wait_for(shown)
            line.echo(file)
        terminal.wait_for("100%")
    assert terminal.lines == ["a", "b", ""]


@pytest.mark.parametrize(("kind", "quiet_seconds"), [(io.StringIO, 0), (Terminal, 10**6)])
def test_a_pipe_and_a_quick_command_get_only_the_results(use, kind, quiet_seconds):
    stream = use(kind(), quiet_seconds)
    with ProgressLine("Importing") as line:
        Event().wait(0.05)
        line.echo("done")
    assert stream.getvalue() == "done\n"


@pytest.mark.parametrize(
    "line",
    [
        "match easy greedy --games 4",
        "match easy greedy --games 4 --game purrrlock",
        "soak --games 1 --jobs 1",
        "record new.csv --simulate --seconds 2",
        f"tilts {TILTS}/rig106.csv.gz --calibration {TILTS}/calibration-v1.json",
    ],
    ids=lambda line: line.split()[0],
)
def test_a_long_command_tells_how_far_it_has_got(line, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ProgressLine, "report", lambda _line, done: shares.append(done))
    shares = []
    assert CliRunner().invoke(main, ["--data-dir", "data", *line.split()]).exit_code == 0
    assert shares == sorted(shares)
    assert 0.75 <= shares[-1] <= 1
