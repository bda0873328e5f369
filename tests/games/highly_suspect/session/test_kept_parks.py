"""The family's parks in settings.json and in backups, and the park on the real table."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.cli.main import main
from companion.cli.parks import find_park
from companion.frozen import replace
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.scenery import Scenery
from companion.games.highly_suspect.rules.settings import all_parks, shelf_changes, shelf_of, table_park
from companion.games.highly_suspect.rules.shelf import MOST_PARKS, Shelf
from companion.games.highly_suspect.rules.shipped_parks import GARDEN, SHIPPED_PARKS, NamedPark
from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.storage.settings_file import find_settings, read_settings
from companion.table.events import ChangeSettings, LeaveGame
from companion.table.system_events import BackUp, FindBackups, Restore
from tests.games.highly_suspect.story import CROOK, PARK, at

SAMPLES = Path(__file__).parents[3] / "samples"
SAMPLE = SAMPLES / "settings-parks-v1.json"
BEACH = SHIPPED_PARKS[2]
SNOWY = PARK.with_scenery(Scenery("snow").with_picture("duck", [at("e1"), at("f4")]))


def write(folder, stored):
    (folder / "settings.json").write_text(json.dumps(stored))


def kept(folder):
    return shelf_of(read_settings(folder, GAMES))


def change(folder, changes):
    sim = SimulatedApp(folder, Build.SCREEN)
    sim.tap(ChangeSettings(changes))
    sim.close()


@pytest.mark.parametrize(("welcomed", "park"), [(False, None), (True, DEFAULT_PARK)])
def test_an_earlier_release_without_a_park_had_the_garden_or_had_not_asked(tmp_path, welcomed, park):
    write(tmp_path, {"version": 1, "welcomed": welcomed, "park": None})
    settings = read_settings(tmp_path, GAMES)
    assert (table_park(settings), all_parks(settings)) == (park, SHIPPED_PARKS)


def test_an_earlier_release_s_park_is_the_one_on_the_table_and_stays_when_another_is_marked(tmp_path):
    shutil.copy(SAMPLES / "data-v1" / "settings.json", tmp_path)
    old = NamedPark("Park 1", PARK)
    assert (kept(tmp_path), find_settings(tmp_path, GAMES).notice) == (Shelf((old,), old), "")
    change(tmp_path, shelf_changes(replace(kept(tmp_path), on_table=BEACH)))
    assert kept(tmp_path) == Shelf((old,), BEACH)


def test_the_sample_opens_whole(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "settings.json")
    shelf = kept(tmp_path)
    assert [(one.name, one.park.scenery.ground) for one in shelf.own] == [
        ("Oma’s Brett", "garden"),
        ("Park 2", "moon"),
    ]
    assert shelf.on_table.park.scenery.squares_by_picture() == {"statue": ["b6", "f4"]}


def test_after_an_upgrade_was_taken_back_both_releases_parks_are_there(tmp_path):
    snowy = NamedPark("Winter", SNOWY)
    change(tmp_path, shelf_changes(Shelf((snowy,), BEACH)))
    stored = json.loads((tmp_path / "settings.json").read_text())
    assert (stored["version"], stored["park"]) == (1, BEACH.park.to_rows())
    # The earlier release mends a square, and leaves out the key that it does not know.
    del stored["parks"]
    mended = BEACH.park.with_square(at("a1"), raised=True)
    write(tmp_path, stored | {"park": mended.to_rows()})
    assert kept(tmp_path) == Shelf((snowy, NamedPark("Park 2", mended)), NamedPark("Park 2", mended))


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"ground": "lava"}, "'Park 2': "),
        ({"name": "OMA'S BRETT"}, "two parks have this name"),
        ({"pictures": {"duck": "a1"}}, "a1 has a picture"),
        ({"rows": ["..X..", ".XCX.", "..X..", ".....", "....."]}, "walled in"),
    ],
)
def test_a_wrong_park_is_named_and_the_table_keeps_its_squares(tmp_path, wrong, cause):
    stored = json.loads(SAMPLE.read_bytes())
    stored["parks"]["own"][1] |= wrong
    write(tmp_path, stored)
    found = find_settings(tmp_path, GAMES)
    assert (cause in str(found.notice), found.keep_file_as) == (True, "damaged")
    assert table_park(found.settings).to_rows() == stored["park"]


def test_a_full_shelf_comes_back_from_a_backup(story, tmp_path):
    sim = story(Build.SCREEN).sim
    moon = SHIPPED_PARKS[-1].park
    moon = moon.with_scenery(moon.scenery.with_picture("duck", moon.raised))
    own = tuple(NamedPark(f"Mond {number}", moon) for number in range(MOST_PARKS))
    sim.computer.plug_in(tmp_path / "stick")
    for event in (LeaveGame(), ChangeSettings(shelf_changes(Shelf(own, own[7]))), BackUp()):
        sim.tap(event)
    sim.wait(1)
    sim.tap(ChangeSettings(shelf_changes(Shelf())))
    sim.tap(FindBackups())
    sim.wait(1)
    sim.tap(Restore(next(one.path for one in sim.view.system.backups if "stick" in str(one.path))))
    sim.wait(1)
    assert shelf_of(sim.view.settings) == Shelf(own, own[7])


def mend(table, square):
    table.correct(CROOK, square)
    table.choose("Mend the park")
    return shelf_of(table.sim.view.settings)


def test_a_mended_square_goes_into_the_park_on_the_table_which_keeps_its_own_look(story):
    table, spare, ours = story(), NamedPark("Spare", PARK), NamedPark("Ours", SNOWY)
    table.tap(ChangeSettings(shelf_changes(Shelf((spare, ours), ours))))
    mended = NamedPark("Ours", SNOWY.with_square(at("f4"), raised=False))
    assert mend(table, "f4") == Shelf((spare, mended), mended)


def test_a_mended_shipped_park_becomes_the_family_s_even_on_a_full_shelf(story):
    table = story(park=BEACH.park, start={"red": "a2", "blue": "g2", "green": "b1"})
    own = tuple(NamedPark(f"Mine {number}", PARK) for number in range(MOST_PARKS))
    table.tap(ChangeSettings(shelf_changes(Shelf(own, BEACH))))
    mended = NamedPark("Park 201", BEACH.park.with_square(at("c6"), raised=False))
    assert mend(table, "c6") == Shelf((*own, mended), mended)


def test_a_game_on_another_park_leaves_the_table_s_alone(story):
    table = story()
    table.tap(ChangeSettings(shelf_changes(Shelf((), GARDEN))))
    assert mend(table, "f4") == Shelf((), GARDEN)


def test_a_game_resumes_in_its_look_and_its_plain_record_is_known_as_that_game(story, tmp_path):
    table = story(park=SNOWY)
    table.sim.restart()
    assert table.game.board.park == SNOWY
    folder = table.sim.station.table.data_dir
    table.sim.close()

    def run(*words):
        return CliRunner().invoke(main, [*words, "--data-dir", str(folder)])

    lines = run("export").output.splitlines()
    assert lines[-5:-3] == ["ground snow", "picture duck e1 f4"]
    (tmp_path / "plain.txt").write_text("\n".join(lines[:-5] + lines[-3:]))
    assert (run("import", str(tmp_path / "plain.txt")).exit_code, run("export", "2").exit_code) == (0, 2)


def test_commands_know_parks_by_name_and_a_file_comes_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SAMPLE, "settings.json")
    assert find_park("oma's  brett", tmp_path) == find_park("mine", tmp_path) == kept(tmp_path).own[0].park
    assert find_park("Beach", tmp_path) == find_park("strand", tmp_path) == BEACH.park
    Path("beach").write_text("\n".join(PARK.to_rows()))
    assert find_park("beach", tmp_path) == PARK
    match = ["match", "easy", "easy", "--games", "2", "--data-dir", ".", "--park"]
    assert CliRunner().invoke(main, [*match, "Park 2"]).exit_code == 0
    assert "moon, Oma’s Brett, Park 2" in CliRunner().invoke(main, [*match, "Park 3"]).output
