import subprocess
import sys

import pytest

from companion.testing.fixtures import simulated_table  # noqa: F401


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
