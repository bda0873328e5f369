"""The strength of the `adaptive` robot, through everything that can happen to the stored games."""

from pathlib import Path
from random import Random

import pytest

from companion.frozen import replace
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.game import GAME
from companion.games.highly_suspect.rules.state import (
    HIGHLY_SUSPECT,
    Options,
    Player,
    Setup,
    usual_detectives,
)
from companion.games.listed import GAMES
from companion.games.purrrlock.rules import state as cards
from companion.rules.play import Play
from companion.rules.strength import FOR_A_NEWCOMER, STRONGEST, Meeting, fitted, level_after
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.highly_suspect import match
from companion.sim.match_memory import Memory
from companion.sim.purrrlock import match as card_match
from companion.storage.game_rows import write_journal
from companion.storage.journal import Journal
from companion.storage.records import parse_record, write_record
from companion.storage.text_files import BadFile
from companion.table.events import ContinueGame, LeaveGame, Rematch, StartGame, Undo
from companion.table.history import events as history
from companion.table.player_events import HandSeatTo
from companion.table.system_events import BackUp, FindBackups, Restore

SAMPLE = (Path(__file__).parents[1] / "samples" / "record-1-adaptive.txt").read_text("utf-8")


def with_echo(*people):
    seats = [*((name, None) for name in people), ("Echo", "adaptive")]
    players = (
        Player(name, usual_detectives(seat, len(seats)), level) for seat, (name, level) in enumerate(seats)
    )
    return Setup(tuple(players), DEFAULT_PARK, Options(app_board=True))


def store_a_win(sim, name, *, practice=False):
    """They play as `greedy` does against the weakest robot, and take three cards to none."""
    setup = replace(fitted(with_echo(name), lambda _seat: 0), options=Options())
    as_robots = replace(setup, players=(replace(setup.players[0], computer="greedy"), setup.players[1]))
    games = (match.play_game(as_robots, Random(seed)) for seed in range(50))
    won = next(game for game in games if [one.catches for one in game.standings] == [3, 0])
    journal = replace(Journal.begin(Play(GAME, setup, won.actions), 1, 0), practice=practice)
    return sim.table.store.database.write(lambda db: write_journal(db, journal))


def strength(sim, *people):
    sim.tap(StartGame(HIGHLY_SUSPECT, with_echo(*people)))
    found = sim.table.activity.play.setup.players[-1].strength
    sim.tap(LeaveGame())
    return found


@pytest.fixture
def sim(story) -> SimulatedApp:
    sim = story(Build.SCREEN).sim
    sim.tap(LeaveGame())
    return sim


def test_a_win_raises_it_for_that_person_and_game_alone(sim):
    store_a_win(sim, "Noor")
    level = strength(sim, "noor")
    assert level > FOR_A_NEWCOMER == strength(sim, "Kim") == strength(sim, "Noor", "Kim")
    players = (cards.Player("Noor"), cards.Player("Echo", computer="adaptive"))
    sim.tap(StartGame(cards.PURRRLOCK, cards.Setup(players, cards.Options(dealt=True))))
    assert sim.table.activity.state.players[1].strength == FOR_A_NEWCOMER
    sim.tap(StartGame(HIGHLY_SUSPECT, with_echo("Noor", "Kim")))
    sim.tap(HandSeatTo(0, "Domino", "adaptive"))
    assert sim.table.activity.state.setup.players[0].strength == level


def test_it_survives_a_restart_a_backup_and_a_merge_and_goes_with_the_person(sim, tmp_path):
    store_a_win(sim, "Noor")
    store_a_win(sim, "Kim")
    level = strength(sim, "Noor")
    sim.restart()
    assert strength(sim, "Noor") == level > FOR_A_NEWCOMER
    sim.computer.plug_in(tmp_path / "stick")
    sim.tap(BackUp())
    sim.tap(history.MergePlayers("Noor", "Kim"))
    assert strength(sim, "Kim") > level
    sim.tap(history.DeletePlayer("Kim"))
    assert strength(sim, "Kim") == strength(sim, "Noor") == FOR_A_NEWCOMER
    sim.tap(FindBackups())
    sim.tap(Restore(sim.view.system.backups[0].path))
    assert strength(sim, "Noor") == level


def test_practice_and_games_that_are_deleted_or_reopened_do_not_count(sim):
    store_a_win(sim, "Noor", practice=True)
    sim.tap(history.DeleteGame(store_a_win(sim, "Noor")))
    assert strength(sim, "Noor") == FOR_A_NEWCOMER
    number = store_a_win(sim, "Noor")
    sim.tap(ContinueGame(HIGHLY_SUSPECT, number))
    sim.tap(Rematch())
    assert sim.table.activity.play.setup.players[0].strength > FOR_A_NEWCOMER
    sim.tap(ContinueGame(HIGHLY_SUSPECT, number))
    sim.tap(Undo())
    assert sim.table.activity.play.setup.players[1].strength == 0  # A game keeps the one that it began with.
    assert strength(sim, "Noor") == FOR_A_NEWCOMER


def test_a_record_holds_the_strengths():
    play = parse_record(SAMPLE, GAMES)
    assert [one.strength for one in play.state.setup.players] == [40, 62]
    assert parse_record(write_record(play), GAMES).state == play.state
    for good, bad in (("62", "101"), ("adaptive 62", "easy 62"), ("adaptive 40", "hard 40")):
        with pytest.raises(BadFile):
            parse_record(SAMPLE.replace(good, bad), GAMES)


def test_the_level_spans_the_whole_range_and_an_expected_loss_hardly_moves_it():
    assert level_after([[Meeting(STRONGEST, 0.5)]] * 5) == STRONGEST
    assert level_after([[Meeting(0, -0.5)]] * 5) == 0
    assert FOR_A_NEWCOMER - 10 <= level_after([[Meeting(STRONGEST, -1)]]) <= FOR_A_NEWCOMER


@pytest.mark.parametrize("first_seat", [0, 1])
def test_a_match_carries_what_it_learns_from_game_to_game(first_seat):
    found = {}
    for rival in ("easy", "greedy"):
        levels = (rival, "adaptive") if first_seat else ("adaptive", rival)
        card_match.play_match(*levels, 8, 1, memory=(memory := Memory()))
        found[rival] = memory.games[1 - first_seat][-1][0].strength
    assert found["easy"] < 45 < 55 < found["greedy"]
