"""Somebody leaves in mid-game, and the start passes on in a rematch."""

import pytest

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import KeepScoreOnly, ShowCards, Stop
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.purrrlock.rules.state import PURRRLOCK, Player, Setup
from companion.looks import Look
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.runs.report_replay import replay_report
from companion.storage.records import write_record
from companion.table.events import GiveUp, LeaveGame, Rematch, ReportProblem, StartGame
from companion.table.history.events import MergePlayers, ShowGames, ShowPlayers, ShowReview
from companion.table.player_events import ChooseLook, HandSeatTo, TakeSeatBack
from tests.games.highly_suspect.story import ADA, BEN, EAST, GREEN, NORTH, PLAYERS, RED, WEST


def test_the_computer_plays_on_for_somebody_until_she_is_back(story):
    told = story()
    told.tap(HandSeatTo(ADA, "Hard", "hard"))
    told.wait(1)
    assert told.game.looks[ADA] == Look("robot-hard", "red")
    assert told.prompt.by == ADA
    assert told.prompt.side is not None
    assert "Hard" in str(told.game.sentence)
    told.tap(TakeSeatBack(ADA))
    assert told.prompt == prompts.TiltBoard(ADA)
    assert [move.split()[0] for move in told.moves] == ["stand-in", "roll", "back"]


def test_a_change_of_seats_survives_a_restart_and_can_be_undone(story):
    told = story(Build.SCREEN)
    told.tap(ChooseLook("Cleo", "dragon", "pink"))
    told.tap(HandSeatTo(ADA, "Cleo"))
    told.sim.restart()
    assert (told.game.occupants[ADA].name, told.game.looks[ADA]) == ("Cleo", Look("dragon", "red"))
    assert str(told.game.undo) == "change of seats"
    told.undo()
    assert told.game.occupants == told.game.owners
    assert told.moves == []


def test_a_problem_report_replays_changes_of_seats(story):
    told = story(Build.SCREEN)
    for event in (
        HandSeatTo(ADA, "Easy", "easy"),
        HandSeatTo(BEN, "Cleo"),
        TakeSeatBack(ADA),
        ReportProblem(),
    ):
        told.tap(event)
    assert replay_report(told.sim.data_dir / "reports" / "report-1.zip") == []


def test_repairing_the_latest_tilt_unseats_nobody(story):
    told = story()
    told.roll(3)
    told.tilt(EAST, WEST)
    told.tap(HandSeatTo(BEN, "Cleo"))
    told.correct(GREEN, "a3")
    assert told.game.setup.players[BEN].name == "Cleo"
    told.tap(events.StrikeTilt())
    assert told.moves == ["roll 3", "tilt east", "stand-in Ben Cleo"]


def test_a_catch_that_waits_for_its_yes_outlasts_a_change_of_seats(story):
    told = story()
    told.roll(3)
    told.tilt(EAST, NORTH)
    asked = told.prompt
    told.tap(HandSeatTo(BEN, "Cleo"))
    assert told.prompt == asked
    told.tap(KeepScoreOnly())
    assert told.moves == ["roll 3", "tilt east", "stand-in Ben Cleo", "score-only"]


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (HandSeatTo(ADA, "ben"), "playing already"),
        (HandSeatTo(ADA, " "), "empty"),
        (HandSeatTo(-1, "Cleo"), "cannot change hands"),
        (HandSeatTo(ADA, "Easy", "easy"), "cannot change hands"),  # Only the score is kept.
        (TakeSeatBack(ADA), "cannot change hands"),
    ],
)
def test_an_impossible_change_is_refused(story, event, cause):
    told = story(Build.SCREEN, park=None)
    told.tap(event)
    assert cause in str(told.notices[0])
    assert told.moves == []


@pytest.mark.parametrize(("catches_before_leaving", "games"), [(0, 0), (2, 1)])
def test_a_win_counts_only_for_somebody_who_played_half_her_turns(story, catches_before_leaving, games):
    told = story(Build.SCREEN, park=None)
    for catch in range(3):
        if catch == catches_before_leaving:
            told.tap(HandSeatTo(ADA, "Cleo"))
        for event in (events.Caught(RED), events.Confirm(), *[Stop()] * 2 * (catch < 2)):
            told.tap(event)
            told.wait(0.5)
    told.tap(ShowCards(ADA, (1, 2, 3)))
    assert str(told.game.sentence) == "Cleo wins!"
    for event in (LeaveGame(), MergePlayers("Ada", "Cleo"), ShowPlayers(), ShowGames(None), ShowReview(1)):
        told.tap(event)
    history = told.sim.view.history
    totals = {career.name: career.at("highly-suspect") for career in history.careers}
    assert (totals["Cleo"].games, totals["Cleo"].wins, totals["Ben"].games) == (games, games, 1)
    assert history.games.summaries[0].standings[ADA].stood_in is not bool(games)
    assert "Cleo plays on for Cleo" in [str(moment.sentence) for moment in history.review.moments]


def test_a_rematch_passes_the_start_on_and_everybody_keeps_their_counter(story):
    told = story(Build.SCREEN)
    looks = told.game.looks
    told.tap(GiveUp())
    told.tap(Rematch())
    assert [player.name for player in told.game.setup.players] == ["Ben", "Noor", "Ada"]
    assert told.game.looks == (*looks[1:], looks[0])


def test_a_stand_in_plays_the_rematch_without_the_head_start_of_the_player_who_left(story):
    told = story(Build.SCREEN, players=tuple(replace(player, head_start=2) for player in PLAYERS))
    for event in (HandSeatTo(ADA, "Hard", "hard"), GiveUp(), Rematch()):
        told.tap(event)
    seats = [(player.name, player.computer, player.head_start) for player in told.game.setup.players]
    assert seats == [("Ben", None, 2), ("Noor", None, 2), ("Hard", "hard", 0)]


def test_in_purrrlock_a_person_stands_in_and_stays_for_the_rematch(tmp_path):
    sim = SimulatedApp(tmp_path, Build.SCREEN)
    for event in (StartGame(PURRRLOCK, Setup((Player("Ada"), Player("Ben")))), HandSeatTo(ADA, "Cleo")):
        sim.tap(event)
    assert "stand-in Ada Cleo" in write_record(sim.station.table.activity.play)
    assert not sim.view.game.allows(HandSeatTo(BEN, "Easy", "easy"))
    assert "Cleo" in str(sim.view.game.sentence)
    bens = sim.view.game.looks[BEN]
    for event in (GiveUp(), Rematch()):
        sim.tap(event)
    assert [player.name for player in sim.view.game.occupants] == ["Ben", "Cleo"]
    assert sim.view.game.looks[0] == bens
    assert bens.colour == "blue"
    sim.close()


def test_a_review_shows_the_faces_and_colours_that_were_chosen(tmp_path):
    sim = SimulatedApp(tmp_path, Build.SCREEN)
    for name, face, colour in (("Ada", "pig", "pink"), ("Ben", "lion", "orange"), ("Cleo", "panda", "red")):
        sim.tap(ChooseLook(name, face, colour))
    for event in (
        StartGame(PURRRLOCK, Setup((Player("Ada"), Player("Ben")))),
        HandSeatTo(BEN, "Cleo"),
        ShowReview(),
    ):
        sim.tap(event)
    first, change, _last = sim.view.history.review.moments
    assert first.looks == (Look("pig", "pink"), Look("lion", "orange"))
    assert (str(change.sentence), change.colour) == ("Cleo plays on for Ben", "orange")
    assert change.looks[BEN] == Look("panda", "orange")
    sim.close()
