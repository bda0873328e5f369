import json
import shutil

import pytest

from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.storage.settings import SETTINGS_NAME
from companion.storage.settings_file import read_settings
from companion.table.events import ChangeSettings, GiveUp
from tests.storage.evening import Evening


@pytest.fixture
def good(tmp_path):
    sim = SimulatedApp(tmp_path, Build.FULL)
    sim.tap(ChangeSettings({"lock": True, "dog_name": "Rex"}))
    sim.close()
    return sim.view.settings


def edit(folder, without=(), **changes):
    stored = json.loads((folder / SETTINGS_NAME).read_text()) | changes
    (folder / SETTINGS_NAME).write_text(
        json.dumps({key: stored[key] for key in stored if key not in without})
    )


@pytest.mark.parametrize("has_spare", [True, False])
def test_one_bad_value_resets_that_value_alone(tmp_path, good, has_spare):
    if not has_spare:
        shutil.rmtree(tmp_path / "spare")
    edit(tmp_path, volume=6)
    evening = Evening(tmp_path)
    assert (evening.table.view.settings, '"volume"' in evening.warnings) == (good, True)
    assert '"volume": 6' in (tmp_path / "settings.damaged-1.json").read_text()
    assert Evening(tmp_path).warnings == ""


@pytest.mark.parametrize("key", ["lock", "tilt_calibration", "grid_calibration", "dog_name", "version"])
@pytest.mark.parametrize("is_missing", [True, False])
def test_what_is_bad_or_missing_comes_from_the_last_good_settings(tmp_path, good, key, is_missing):
    edit(tmp_path, [key] if is_missing else [], **{key: ["?"]})
    evening = Evening(tmp_path)
    assert (evening.table.view.settings, key in evening.warnings) == (good, True)


def test_a_value_that_was_typed_in_is_the_last_good_one_from_then_on(tmp_path, good):
    edit(tmp_path, lock=False, dog_name=None)
    assert Evening(tmp_path).warnings == ""
    (tmp_path / SETTINGS_NAME).unlink()
    settings = Evening(tmp_path).table.view.settings
    assert (settings.lock, settings.of_games["dog_name"]) == (False, "")


def test_an_earlier_releases_automatic_copy_serves_as_the_spare(tmp_path, good):
    evening = Evening(tmp_path)
    evening.play(1)
    evening.send(GiveUp())
    evening.settle()
    evening.close()
    shutil.rmtree(tmp_path / "spare")
    (tmp_path / SETTINGS_NAME).unlink()
    evening = Evening(tmp_path)
    assert (evening.table.view.settings, "is missing" in evening.warnings) == (good, True)


def test_unknown_keys_are_kept(tmp_path, good):
    edit(tmp_path, hologram={"on": [1, 2]}, dog_name="\ud83d")
    Evening(tmp_path).send(ChangeSettings({"volume": 1}))
    stored = json.loads((tmp_path / SETTINGS_NAME).read_text())
    assert (stored["hologram"], stored["volume"]) == ({"on": [1, 2]}, 1)


def test_settings_of_a_later_version_are_used_as_far_as_they_are_understood(tmp_path, good):
    edit(tmp_path, version=2, volume="loud")
    newer = (tmp_path / SETTINGS_NAME).read_text()
    evening = Evening(tmp_path)
    assert (evening.table.view.settings, "newer version" in evening.warnings) == (good, True)
    assert (tmp_path / SETTINGS_NAME).read_text() == newer
    evening.send(ChangeSettings({"volume": 1}))
    assert (tmp_path / "settings.newer-1.json").read_text() == newer
    assert read_settings(tmp_path, GAMES).lock
