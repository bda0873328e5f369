"""A player's look and numbers, through everything that can happen to the saved data."""

import sqlite3
from contextlib import closing

import pytest

from companion.looks import Look
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.storage.database_file import Unavailable
from companion.storage.profiles import Profile
from companion.table.events import GiveUp, LeaveGame
from companion.table.history import events as history
from companion.table.player_events import ChooseLook, SetNumber
from companion.table.profiles import Roster
from companion.table.system_events import BackUp, FindBackups, Restore

ADAS = (Look("unicorn", "pink"), 3, 1)
BENS = (Look("dragon", "green"), 1, 2)


@pytest.fixture
def sim(story):
    sim = story(Build.SCREEN).sim
    sim.tap(LeaveGame())
    for name, (look, first, second) in (("Ada", ADAS), ("Ben", BENS)):
        sim.tap(ChooseLook(name, look.face, look.colour))
        sim.tap(SetNumber(name, "puzzle 1", first))
        sim.tap(SetNumber(name.lower(), "puzzle 2", second))
    return sim


def profile(sim, name):
    roster = sim.view.roster
    return roster.look(name), roster.number(name, "puzzle 1"), roster.number(name, "puzzle 2")


def take_back(sim):
    sim.restart()
    sim.tap(history.ShowBin())
    sim.tap(history.TakeBack(sim.view.history.bin[0].id))


def test_it_follows_a_rename_and_a_restart(sim):
    sim.tap(history.RenamePlayer("Ada", "Adele"))
    assert profile(sim, "Adele") == ADAS
    sim.restart()
    assert profile(sim, "Adele") == ADAS
    assert "Ada" not in sim.view.roster.profiles


def test_a_merge_keeps_the_heirs_look_and_the_higher_numbers_until_it_is_taken_back(sim):
    sim.tap(history.MergePlayers("Ada", "Ben"))
    assert profile(sim, "Ben") == (BENS[0], 3, 2)
    take_back(sim)
    assert (profile(sim, "Ada"), profile(sim, "Ben")) == (ADAS, BENS)


def test_taking_a_merge_back_leaves_the_heir_only_what_he_has_earned_since(sim):
    sim.tap(history.MergePlayers("Ada", "Ben"))
    sim.tap(SetNumber("Ben", "puzzle 3", 2))
    take_back(sim)
    assert (profile(sim, "Ada"), profile(sim, "Ben")) == (ADAS, BENS)
    assert sim.view.roster.number("Ben", "puzzle 3") == 2


def test_two_merges_into_one_player_are_taken_back_in_the_order_made(sim):
    sim.tap(SetNumber("Cleo", "puzzle 1", 2))
    sim.tap(history.MergePlayers("Ada", "Ben"))
    sim.tap(history.MergePlayers("Cleo", "Ben"))
    sim.tap(history.ShowBin())
    sim.tap(history.TakeBack(sim.view.history.bin[-1].id))
    assert profile(sim, "Ben") == (BENS[0], 2, 2)
    take_back(sim)
    assert (profile(sim, "Ada"), profile(sim, "Ben")) == (ADAS, BENS)


def test_it_goes_with_a_deleted_player_and_comes_back_with_what_she_has_earned_since(sim):
    sim.tap(history.DeletePlayer("Ada"))
    assert "Ada" not in sim.view.roster.profiles
    sim.tap(SetNumber("Ada", "puzzle 2", 3))
    take_back(sim)
    assert profile(sim, "Ada") == (ADAS[0], 3, 3)


def test_a_restore_brings_back_the_profiles_of_the_backup(sim, tmp_path):
    sim.computer.plug_in(tmp_path / "stick")
    sim.tap(BackUp())
    sim.tap(ChooseLook("Ada", "pig", "red"))
    sim.tap(FindBackups())
    sim.tap(Restore(sim.view.system.backups[0].path))
    assert profile(sim, "Ada") == ADAS


def test_a_salvage_keeps_it_even_for_somebody_who_has_played_no_game(sim, tmp_path):
    sim.tap(ChooseLook("Cleo", "owl", "white"))
    (tmp_path / "damaged").mkdir()
    path = tmp_path / "damaged" / "games.sqlite"
    with closing(sqlite3.connect(path)) as copy:
        sim.station.table.store.database.read(lambda db: db.backup(copy))
        (size,) = copy.execute("PRAGMA page_size").fetchone()
        (root,) = copy.execute("SELECT rootpage FROM sqlite_master WHERE name = 'on_the_table'").fetchone()
    with path.open("r+b") as file:
        file.seek((root - 1) * size)
        file.write(bytes(size))
    with closing(SimulatedApp(path.parent, Build.SCREEN)) as salvaged:
        salvaged.wait(2)
        assert "damaged" in str(salvaged.view.notices[0].text)
        assert profile(salvaged, "Ada") == ADAS
        assert salvaged.view.roster.look("Cleo") == Look("owl", "white")


def test_on_a_full_disk_a_change_holds_at_once_and_is_written_later(sim, monkeypatch):
    def full(_work):
        raise Unavailable("database or disk is full")

    with monkeypatch.context() as broken:
        broken.setattr(sim.station.table.store.database, "write", full)
        sim.tap(SetNumber("Ada", "puzzle 2", 2))
        sim.tap(LeaveGame())
        assert profile(sim, "Ada") == (ADAS[0], 3, 2)
        assert "Not saving" in str(sim.view.notices[0].text)
    sim.wait(6)
    assert not sim.view.notices
    sim.restart()
    assert profile(sim, "Ada") == (ADAS[0], 3, 2)


@pytest.mark.parametrize(
    "event",
    [ChooseLook("Ada", "../crook", "red"), ChooseLook("Ada", "fox", "mauve"), SetNumber("Ada", "x" * 61, 1)],
)
def test_what_a_profile_cannot_hold_is_refused(sim, event):
    before = sim.view.roster
    sim.tap(event)
    assert sim.view.notices
    assert sim.view.roster == before


@pytest.mark.parametrize("text", ["", "[1]", "null", '{"face": [], "colour": {}, "numbers": {"a": "b"}}'])
def test_a_spoilt_profile_reads_as_an_empty_one(text):
    assert Profile.from_json(text) == Profile()


def test_people_who_never_chose_have_different_faces_in_one_past_game():
    names, roster = ("지우", "小雨"), Roster()
    assert len({roster.look(name).face for name in names}) == 1
    assert len({look.face for look in roster.looks_together(names).values()}) == 2
    assert len(roster.looks_together("abcdefghijklmnop")) == 16


def test_the_first_step_that_is_saved_again_ends_the_warning_about_profiles_too(story):
    sim = story(Build.SCREEN).sim
    sim.disk.full = True
    sim.tap(SetNumber("Ada", "puzzle 2", 2))
    assert "Not saving" in str(sim.view.notices[0].text)
    sim.disk.full = False
    sim.tap(GiveUp())
    assert not sim.view.notices
