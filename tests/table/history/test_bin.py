from itertools import permutations

import pytest

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.listed import GAMES
from companion.sim.soaks.damage import stored_games
from companion.sim.tours.past_games import store
from companion.storage.records import parse_record
from companion.table.events import LeaveGame, StartPuzzle
from companion.table.history.events import (
    DeleteGame,
    DeletePlayer,
    MergePlayers,
    RenamePlayer,
    ShowBin,
    TakeBack,
    UndoEdit,
)
from tests.table.history.family import Family, from_sample, purrrlock, suspect, take_all_back


@pytest.mark.parametrize("edit", [DeletePlayer("Ada"), MergePlayers("Ada", "Ben"), DeleteGame(2)], ids=str)
def test_an_edit_is_taken_back_after_a_puzzle_and_a_restart(tmp_path, edit):
    family = Family(tmp_path, suspect(), purrrlock())
    family.read(
        lambda db: db.execute("""UPDATE players SET profile = '{"face": "fox"}' WHERE name = 'Ada'""")
    )
    before = family.rows()
    family.send(edit, StartPuzzle(HIGHLY_SUSPECT, 0, "Noor"), LeaveGame())
    family.restart()
    assert family.rows() != before
    take_all_back(family)
    assert family.rows() == before


@pytest.mark.parametrize("order", list(permutations((1, 2, 3))), ids=str)
def test_the_bin_can_be_emptied_in_any_order(tmp_path, order):
    family = Family(tmp_path, suspect(), purrrlock("Noor", "Ada"), suspect("Ben", "Noor"))
    before = stored_games(tmp_path)
    family.send(DeleteGame(2), MergePlayers("Ada", "Ben"), DeletePlayer("Ben"), *map(TakeBack, order))
    assert stored_games(tmp_path) == before
    assert family.send(ShowBin()).bin == ()


def test_a_game_comes_back_under_the_names_of_today(tmp_path):
    family = Family(tmp_path, suspect(), purrrlock())
    family.send(DeleteGame(2), RenamePlayer("Ada", "Eve"), TakeBack(1), TakeBack(1))
    assert [game.players for game in family.summaries] == [("Eve", "Ben")] * 2
    assert {name: career.games for name, career in family.careers.items()} == {"Eve": 2, "Ben": 2}


def test_a_deleted_player_who_has_played_again_is_one_person(tmp_path):
    family = Family(tmp_path, suspect("Ben", "Ada"))
    family.send(DeletePlayer("Ada"))
    family.read(
        lambda db: store(db, [parse_record(suspect("Noor", "Ada"), GAMES)])
    )  # Noor takes Ada's old id.
    take_all_back(family)
    assert {name: career.games for name, career in family.careers.items()} == {"Ada": 2, "Ben": 1, "Noor": 1}


def test_old_players_whose_names_look_alike_can_each_be_edited(tmp_path):
    family = from_sample(tmp_path, "look-alike-names-v1.sql")
    family.send(LeaveGame())
    names, before = list(family.careers), stored_games(tmp_path)
    for name in names:
        other = next(other for other in names if other != name)
        for edit in (DeletePlayer(name), MergePlayers(name, other), RenamePlayer(name, "Eve")):
            assert family.send(edit).undo
            assert name not in family.careers
            family.send(UndoEdit())
            assert [game[1:] for game in stored_games(tmp_path).values()] == [
                game[1:] for game in before.values()
            ]
            assert family.notices == []


def test_the_bin_of_version_2_opens_whole(tmp_path):
    family = from_sample(tmp_path, "data-v2/games.sql")
    assert [entry.kind for entry in family.send(ShowBin()).bin] == ["player", "merge", "game"]
    take_all_back(family)
    assert [game.players for game in family.summaries] == [("Ben", "Noor"), ("Noor", "Ada"), ("Ada", "Ben")]
