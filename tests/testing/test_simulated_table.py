import re
import subprocess
import sys
from pathlib import Path

import pytest

from companion.sim.scenarios.reader import parse_scenario
from companion.sim.scenarios.runner import run_scenario
from companion.testing.fixtures import simulated_table  # noqa: F401

DOCS = Path(__file__).parents[2] / "docs"


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)[1]


def test_the_documented_test_passes_outside_the_project(tmp_path):
    (tmp_path / "test_example.py").write_text(example("harness.md", "python"))
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-p", "no:hypothesispytest"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "1 passed" in result.stdout


def test_the_documented_scenario_passes():
    run_scenario(parse_scenario(example("scenarios.md", "text")))


def test_bad_lines_and_failed_expectations_raise(simulated_table):  # noqa: F811
    table = simulated_table("build screen\nplayer Ada\nplayer Ben")
    with pytest.raises(ValueError, match=r"line 2: .*did you mean 'press'"):
        table.run("wait 1", "pres north")
    with pytest.raises(AssertionError, match="line 1: expected turn Ben"):
        table.run("expect turn Ben")


def test_a_line_that_the_screen_does_not_offer_cannot_be_entered(simulated_table):  # noqa: F811
    table = simulated_table("build screen\ngame purrrlock\nplayer Ada\nplayer Ben")
    with pytest.raises(AssertionError, match=r"line 2: .*the screen has none"):
        table.run("enter ready", "enter hide Ada crow 3")


def test_the_package_needs_neither_pytest_nor_kivy():
    code = "import sys, companion.testing; sys.exit('pytest' in sys.modules or 'kivy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
