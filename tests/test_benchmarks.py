"""The benchmark still runs. No time is judged here."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from companion.cli.main import SUBCOMMANDS

ROOT = Path(__file__).parents[1]


def python(*words, **environment):
    command = [sys.executable, *map(str, words)]
    return subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True)


def brief_table(stores, display, *parts):
    only = [word for part in parts for word in ("--only", part)]
    done = python("-m", "benchmarks", "--brief", "--games", 200, "--stores", stores, *only, DISPLAY=display)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    assert "failed !" not in done.stdout
    return done.stdout


def test_every_module_imports_and_every_command_has_a_row():
    done = python(
        "-c",
        """import importlib, pkgutil, benchmarks
for module in pkgutil.walk_packages(benchmarks.__path__, "benchmarks."):
    importlib.import_module(module.name)
print(*(command.line.split()[0] for command in benchmarks.parts.commands.COMMANDS))""",
    )
    assert set(done.stdout.split()) == {*SUBCOMMANDS, "--help", "--version"}, done.stderr


def test_the_table_puts_the_widest_gap_first_and_marks_misses_and_gaps_in_other_checkouts():
    done = python(
        "-c",
        """from benchmarks.rows import Counted, Row, table
quick, slow = Row("quick", 900, 1000, "ms", Counted.CPU), Row("slow", 30, 10, "ms", Counted.CPU)
unheld = Row("unheld", 20, 10, "ms", Counted.NOT_HELD)
print(*table([quick, unheld, slow], {"old": [quick._replace(value=2000)]}), sep="\\n")""",
    )
    assert [" ".join(line.split()) for line in done.stdout.splitlines()[1:4]] == [
        "slow 30 ! - 10 3.00 ms CPU",
        "unheld 20 - 10 ms not held",
        "quick 900 2,000 ! 1,000 0.90 ms CPU",
    ]


def test_a_brief_run_of_the_real_process_gives_its_rows(tmp_path, x_display):
    table = brief_table(tmp_path, x_display, "chores", "testing")
    assert "the table's thread stands still: delete a game, 200 games" in table
    assert "companion.testing: import it" in table


@pytest.mark.long_window
def test_every_part_runs(tmp_path, x_display):
    assert "a side down to every phone" in brief_table(tmp_path, x_display)
