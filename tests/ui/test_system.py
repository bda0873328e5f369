import re
import tomllib
from pathlib import Path

from companion.table.events import ChangeSettings


def test_backing_up_and_restoring_by_touch(visit, tmp_path):
    user = visit()
    user.sim.computer.plug_in(tmp_path / "stick")
    user.tap("Settings", "15 minutes", "System", "Back up to a USB stick")
    assert "Backup 1 is on the stick, with 0 games." in user.texts
    user.tap("back", "Never", "System", "Restore a backup")
    assert "Restore this one" not in user.targets
    user.tap("Backup 1", "Restore this one")
    assert user.sim.view.settings.dim_after == 900
    user.tap("Look again", "Before restore 1", "Restore this one")
    assert user.sim.view.settings.dim_after == 0
    user.tap("back", "Shut down")
    assert user.sim.computer.shutdowns == 1


def test_the_touch_that_wakes_the_screen_does_nothing_else(visit):
    user = visit()
    user.sim.tap(ChangeSettings({"dim_after": 60}))
    for seconds, dimmed in ((50, False), (15, True)):
        user.wait(seconds)
        user.display.dim_if_idle()
        assert user.display.dimmed is dimmed
    user.tap("Settings")
    assert not user.display.dimmed
    assert "System" not in user.targets
    user.tap("Settings", "Never")
    user.wait(3600)
    user.display.dim_if_idle()
    assert not user.display.dimmed


def test_the_licences_name_every_library(visit):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    names = [re.split("[<>=]", line)[0] for line in project["dependencies"]]
    user = visit()
    user.tap("Settings", "System", "Version and licences")
    shown = " ".join(user.texts).lower()
    assert "kivy" in names
    # Adafruit's are named together, and its drivers as CircuitPython.
    assert [name for name in names if re.sub(r"adafruit-(\w+).*", r"\1", name) not in shown] == []
