"""One child sets a puzzle or a case for another."""

import json
from contextlib import closing
from pathlib import Path

import pytest

from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.settings import shelf_changes
from companion.games.highly_suspect.rules.shelf import Shelf
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session.puzzle_setting import LeaveBlueOut, TakeCounter, TapSquare
from companion.games.purrrlock.rules.cards import Card, Suspect
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.session.solo.setting import FillRow, PickCard
from companion.games.purrrlock.session.solo.view import AskHint
from companion.grid import Square
from companion.sim.app import SimulatedApp
from companion.sim.highly_suspect.solvers import shortest_line
from companion.sim.solving import solve
from companion.table.events import ChangeSettings, LeaveGame, StartPuzzle
from companion.table.history.events import MergePlayers
from companion.table.paths import ENDLESS, FOR_YOU, OVERVIEW, SETTING, all_stars, waiting_key
from companion.table.player_events import ChooseLook, SetNumber
from companion.table.setting import GiveTo

CROW, DOG, GOOSE, RAT, TOAD = Suspect
SAMPLE = Path(__file__).parents[1] / "samples/profile-puzzles-v1.json"


@pytest.fixture
def sim(tmp_path):
    with closing(SimulatedApp(tmp_path)) as app:
        app.send(
            ChooseLook("Ada", "fox", None), ChooseLook("Ben", "owl", None), ChooseLook("Noor", "cat", None)
        )
        yield app


def waiting_from(sim, game, player):
    sim.send(StartPuzzle(game, OVERVIEW, player))
    return [door.face for door in sim.game.doors if door.stop == FOR_YOU]


def test_the_app_checks_every_square_for_red_and_takes_only_what_can_be_solved(sim):
    sim.send(StartPuzzle(HIGHLY_SUSPECT, SETTING, "Ada"), LeaveBlueOut(), TapSquare(Square(0, 0)))
    sim.send(TakeCounter(Counter.RED))
    verdicts = set()
    for square in sorted(sim.game.board.park.free - {sim.game.board.position[CROOK]})[:25]:
        sim.send(TapSquare(square))
        assert sim.game.board.position[Counter.RED] == square
        assert sim.game.tilts == len(shortest_line(sim.game.board.park, sim.game.board.position))
        verdicts.add(bool(sim.game.tilts))
        assert sim.game.tilts or sim.tap(GiveTo("Ben"))
    assert verdicts == {True, False}
    assert not waiting_from(sim, HIGHLY_SUSPECT, "Ben")


def test_a_puzzle_waits_through_a_restart_a_merge_and_a_change_of_park_until_it_is_solved(sim):
    sim.send(StartPuzzle(HIGHLY_SUSPECT, SETTING, "Ada"))
    board = sim.game.board
    assert sim.tap(GiveTo("ada"))
    sim.send(GiveTo("Ben"), LeaveGame(), MergePlayers("Ben", "Noor"))
    sim.send(ChangeSettings(shelf_changes(Shelf(on_table=SHIPPED_PARKS[0]))))
    sim.restart()
    assert waiting_from(sim, HIGHLY_SUSPECT, "Noor") == ["fox"]
    sim.send(StartPuzzle(HIGHLY_SUSPECT, FOR_YOU, "Noor"))
    assert (sim.game.board.park, sim.game.board.position) == (board.park, board.position)
    solve(sim)
    assert all_stars(sim.view.roster, HIGHLY_SUSPECT, "Noor") == 3
    assert not waiting_from(sim, HIGHLY_SUSPECT, "Noor")


def test_a_case_is_taken_once_its_clues_tell_all_cards_apart(sim):
    cards = (Card(CROW, 3), Card(GOOSE, 11), Card(TOAD, 12))
    sim.send(
        StartPuzzle(PURRRLOCK, SETTING, "Ada"), *map(PickCard, cards), FillRow(True), PickCard(Card(RAT, 4))
    )
    assert str(sim.game.detail) == "No clue tells Goose 11 from Toad 12."
    assert sim.tap(GiveTo("Ben"))
    sim.send(AskHint())
    hand = sim.game.hand
    assert str(sim.game.detail) == "It works! It takes 2 clues."
    sim.send(GiveTo("Ben"))
    sim.restart()
    sim.send(StartPuzzle(PURRRLOCK, FOR_YOU, "Ben"))
    assert (sim.game.case.cards, set(sim.game.case.hand)) == (cards, set(hand))
    solve(sim)
    assert not waiting_from(sim, PURRRLOCK, "Ben")


def test_a_puzzle_whose_park_is_gone_is_dropped_with_a_word(sim):
    lawn = Shelf().new(Park.empty(5, 5))
    sim.send(ChangeSettings(shelf_changes(Shelf((lawn,), lawn))), StartPuzzle(HIGHLY_SUSPECT, SETTING, "Ada"))
    sim.send(GiveTo("Ben"), ChangeSettings(shelf_changes(Shelf(on_table=SHIPPED_PARKS[0]))))
    assert "no longer" in str(sim.tap(StartPuzzle(HIGHLY_SUSPECT, FOR_YOU, "Ben")).reason)
    assert not waiting_from(sim, HIGHLY_SUSPECT, "Ben")


def test_what_waits_in_a_stored_profile_keeps_its_meaning(sim):
    for key, value in json.loads(SAMPLE.read_text())["numbers"].items():
        sim.send(SetNumber("Ben", key, value))
    sim.send(StartPuzzle(HIGHLY_SUSPECT, FOR_YOU, "Ben"))
    assert (list(map(str, sim.game.board.position.values())), sim.game.tilts) == (["a1", "f2"], 3)
    sim.send(StartPuzzle(PURRRLOCK, FOR_YOU, "Ben"))
    assert (sim.game.case.cards, sim.game.case.hand) == ((Card(CROW, 3), Card(TOAD, 12)), (Card(RAT, 4),))
    sim.send(StartPuzzle(HIGHLY_SUSPECT, ENDLESS, "Ben"))
    assert (sim.game.tilts, all_stars(sim.view.roster, HIGHLY_SUSPECT, "Ben")) == (3, 31)


@pytest.mark.parametrize("game", [HIGHLY_SUSPECT, PURRRLOCK])
def test_a_spoilt_number_is_no_puzzle(sim, game):
    for code in (-1, 1, 2**62):
        sim.send(SetNumber("Ben", waiting_key(game, "fox"), code))
        assert sim.tap(StartPuzzle(game, FOR_YOU, "Ben"))
