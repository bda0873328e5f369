import sqlite3

import pytest

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.storage.journal import Obstacle
from companion.table.events import ContinueGame, LeaveGame, Redo, Undo
from companion.table.history.events import (
    DeleteGame,
    DeletePlayer,
    MergePlayers,
    RenamePlayer,
    ShowGames,
    ShowReview,
    UndoEdit,
)
from tests.table.history.family import Family, purrrlock, suspect, tidy

EDITS = [RenamePlayer("Ada", "Eve"), MergePlayers("Ada", "Ben"), DeletePlayer("Ada"), DeleteGame(2)]


@pytest.mark.parametrize("name", ["Ada", "red", "crow", "right", 'Zoë "Z" \\'])
def test_exports_follow_a_rename_even_if_the_name_is_a_word_of_the_game(tmp_path, name):
    family = Family(tmp_path, suspect(name), purrrlock(name))
    family.send(RenamePlayer(name, " Mary  Ann "))
    assert "Mary Ann" in family.table.view.names
    assert name not in family.table.view.names
    family.restart()
    assert family.export(1) == tidy(suspect("Mary Ann"))
    assert family.export(2) == tidy(purrrlock("Mary Ann"))


def test_steps_that_were_undone_follow_a_rename_too(tmp_path):
    family = Family(tmp_path, suspect())
    family.send(ContinueGame(HIGHLY_SUSPECT), Undo(), LeaveGame(), RenamePlayer("Ben", "Tom"))
    family.send(ContinueGame(HIGHLY_SUSPECT), Redo())
    assert family.export(1) == tidy(suspect("Ada", "Tom"))


def test_a_name_that_is_taken_is_refused(tmp_path):
    family = Family(tmp_path, suspect())
    assert family.send(RenamePlayer("Ada", "BEN")).undo is None
    assert family.notices == ["Ben exists already. You can merge the two."]
    family.send(RenamePlayer("Ada", "ADA"))
    assert set(family.careers) == {"ADA", "Ben"}


def test_merging_adds_the_games_up(tmp_path):
    family = Family(tmp_path, suspect("Ada"), suspect("Adda"), purrrlock("Adda"))
    assert family.send(MergePlayers("Adda", "Ada")).player.career.name == "Ada"
    assert set(family.careers) == {"Ada", "Ben"}
    assert family.careers["Ada"].at(HIGHLY_SUSPECT).wins == 2
    assert family.export(3) == tidy(purrrlock("Ada"))


def test_merged_players_who_sat_in_one_game_keep_both_seats_and_count_it_once(tmp_path):
    long = "Konstantinos Angelos"
    family = Family(tmp_path, suspect(long, "Ben"), purrrlock("Ben", long))
    family.send(MergePlayers("Ben", long))
    assert family.export(1) == tidy(suspect(long, "Konstantinos Angel 2"))
    assert (family.careers[long].games, family.careers[long].at(PURRRLOCK).wins) == (2, 1)
    family.send(RenamePlayer(long, "Kos"))
    assert family.export(2) == tidy(purrrlock("Kos", "Kos 2"))


def test_a_deleted_player_leaves_a_guest_and_no_name_outside_the_bin(tmp_path):
    family = Family(tmp_path, suspect("Ada", "Ben"), purrrlock("Ada", "Guest"))
    family.send(DeletePlayer("Ada"))
    assert [summary.players for summary in family.summaries] == [("Guest 2", "Guest"), ("Guest", "Ben")]
    assert family.careers["Ben"].games == family.careers["Guest"].games == 1
    assert not any("Ada" in row for row in family.rows() if not row.startswith('INSERT INTO "bin"'))


def test_a_deleted_game_leaves_the_list_the_statistics_and_the_home_screen(tmp_path):
    family = Family(tmp_path, suspect(), purrrlock())
    history = family.send(ShowGames(), DeleteGame(2))
    assert [summary.number for summary in history.games.summaries] == [1]
    assert [career.games for career in history.careers] == [1, 1]
    assert [latest.game for latest in family.table.view.latest] == [HIGHLY_SUSPECT]
    assert str(history.undo) == "deleting game 2"


def test_undo_walks_back_through_every_edit(tmp_path):
    family = Family(tmp_path, suspect(), purrrlock(), suspect("Noor", "Ada"))
    earlier = []
    for edit in (DeleteGame(1), MergePlayers("Ben", "Ada"), RenamePlayer("Ada", "Ben"), DeletePlayer("Ben")):
        earlier.append(family.rows())
        family.send(edit)
        assert family.rows() != earlier[-1]
    while earlier:
        family.send(UndoEdit())
        assert family.rows() == earlier.pop()
    assert family.send(UndoEdit()).undo is None


@pytest.mark.parametrize("edit", EDITS)
def test_a_read_only_disk_gives_a_notice_and_changes_nothing(tmp_path, edit):
    def read_only(path, **options):
        return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, **options)

    family = Family(tmp_path, suspect(), purrrlock(), connect=read_only)
    before = family.rows()
    assert family.send(edit).undo is None
    assert family.notices == ["Nothing was changed: the disk is full or read-only."]
    assert family.rows() == before
    assert len(family.summaries) == 2


def test_a_disk_that_fills_half_way_through_a_rename_keeps_every_game_whole(tmp_path):
    def never_grows(path, **options):
        connection = sqlite3.connect(path, **options)
        connection.execute("PRAGMA max_page_count = 1").fetchall()
        return connection

    family = Family(tmp_path, *[purrrlock()] * 30, connect=never_grows)
    before = family.rows()
    family.send(RenamePlayer("Ada", "Ж" * 20))
    assert family.notices == ["Nothing was changed: the disk is full or read-only."]
    assert family.rows() == before


@pytest.mark.parametrize("event", [ShowReview(1), RenamePlayer("Ada", "Eve")])
def test_a_damaged_game_is_salvaged_with_a_notice(tmp_path, event):
    family = Family(tmp_path, suspect(), suspect())
    damage = """UPDATE steps SET step = '["Ada"' WHERE game_id = 1 AND number = 3"""
    family.table.store.database.write(lambda db: db.execute(damage))
    family.send(event)
    family.settle()
    assert "damaged" in family.notices[0]
    assert [(game.finished, game.obstacle) for game in family.summaries] == [
        (True, None),
        (True, Obstacle.STEPS_LOST),
    ]


def test_games_from_a_later_release_are_left_alone(tmp_path):
    family = Family(tmp_path, suspect())
    family.read(lambda db: db.execute("PRAGMA user_version = 99"))
    family.restart()
    assert family.send(ShowGames()).games is None
    assert "The saved games cannot be read just now." in family.notices
