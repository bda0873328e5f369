from contextlib import closing

import pytest

from companion.devices.sound.synthesis import Synthesiser
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.storage.backup import read_backup
from companion.storage.database_file import DATABASE_NAME
from companion.table.events import ContinueGame, LeaveGame, ReportProblem
from companion.table.history.events import DeleteGame, DeletePlayer, MergePlayers, RenamePlayer, ShowBin
from companion.table.system_events import EmptyBin, Restore
from tests.table.history.family import Family, purrrlock, stood_in, suspect, traces


def act(family, *events):
    for event in events:
        family.send(event)
        family.settle()


@pytest.fixture
def family(tmp_path):
    """Zoëlle was renamed, had a twin merged into her, stood in, had a phone, was spoken and reported."""
    records = (suspect("Zoëlle"), purrrlock("Quirin", "Ada"), stood_in("zoëlle"), stood_in("Quirin"))
    family = Family(tmp_path, *records, suspect("Ada", "Quirin"))
    act(family, ContinueGame(HIGHLY_SUSPECT, 1), ReportProblem(), LeaveGame())
    family.table.phones.switch_on_for_this_run()
    for number, name in enumerate(("Zoëlle", "Ada"), start=1):
        family.table.phones.add(f"digest {number}", "en")
        family.table.phones.give_name(family.table.phones.view.phone(number), name, str)
    Synthesiser(tmp_path).synthesise("Zoëlle wins!", "en")
    act(family, Restore(next((tmp_path / "copies").iterdir())), LeaveGame())
    (tmp_path / "games.damaged-1.sqlite").write_bytes((tmp_path / DATABASE_NAME).read_bytes())
    act(family, MergePlayers("Quirin", "Zoëlle"), DeleteGame(5), RenamePlayer("Zoëlle", "Xaverl"))
    act(family, DeletePlayer("Xaverl"))
    family.table.phones.give_name(family.table.phones.view.phone(1), "Zoëlle", str)
    return family


def test_emptying_the_bin_leaves_no_trace_of_the_people_in_it(family):
    holders = {
        DATABASE_NAME,
        "copies",
        "before-restore",
        "reports",
        "phones.json",
        "spare",
        "games.damaged-1.sqlite",
    }
    assert traces(family.data_dir) >= holders
    assert list((family.data_dir / "spoken").iterdir())
    scores = [game.standings for game in family.summaries]
    act(family, EmptyBin())
    assert "out of the app’s reach" in str(family.table.view.system.outcome)
    assert traces(family.data_dir) == set()
    assert not (family.data_dir / "spoken").exists()
    assert family.table.phones.view.names == ("Ada",)
    family.restart()
    assert (family.send(ShowBin()).bin, family.notices) == ((), [])
    assert [(game.standings, game.obstacle) for game in family.summaries] == [(one, None) for one in scores]
    assert "stand-in Ada Guest" in family.export(3)


def test_what_a_restore_replaced_keeps_its_games_without_the_names(family):
    act(family, EmptyBin())
    (kept,) = (family.data_dir / "before-restore").iterdir()
    with closing(read_backup(kept)[0]) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (5,)
        assert {name for (name,) in db.execute("SELECT name FROM players")} == {"Ada", "Ben"}


def test_a_name_that_was_merged_away_becomes_its_heirs(tmp_path):
    family = Family(tmp_path, suspect("Noor"), stood_in("Quirin"))
    act(family, MergePlayers("Quirin", "Noor"), EmptyBin())
    assert traces(tmp_path) == set()
    assert "stand-in Ada Noor" in family.export(2)


def test_the_name_also_leaves_a_game_that_this_release_cannot_read(tmp_path):
    family = Family(tmp_path, suspect("Quirin"))
    family.read(lambda db: db.execute("UPDATE games SET rules_version = 9, seal = NULL"))
    act(family, DeletePlayer("Quirin"), EmptyBin())
    assert traces(tmp_path) == set()


def test_a_newcomer_who_has_the_name_by_now_stays(tmp_path):
    family = Family(tmp_path, suspect("Quirin"))
    act(family, DeletePlayer("Quirin"), RenamePlayer("Ben", "Quirin"), EmptyBin())
    assert family.summaries[0].players == ("Guest", "Quirin")


def test_on_a_full_disk_the_bin_stays_full(family, monkeypatch):
    def full(*_arguments):
        raise OSError("No space left on device")

    monkeypatch.setattr("companion.storage.backup.write_zip", full)
    act(family, EmptyBin())
    assert "not emptied" in str(family.table.view.system.outcome)
    assert len(family.send(ShowBin()).bin) == 3
