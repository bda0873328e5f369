import sqlite3
from collections import Counter
from random import Random

import pytest

from companion.games.highly_suspect.rules.counters import next_to_crook
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.sim.app import SimulatedApp
from companion.sim.tours.past_games import family_games, highly_suspect_game
from companion.storage.history import Totals
from companion.storage.records import write_record
from companion.table.events import ContinueGame, GiveUp, LeaveGame
from companion.table.history.events import ShowGames, ShowPlayer, ShowReview
from tests.table.history.family import Family, purrrlock, suspect

UNFINISHED = "game highly-suspect\nplayer Ada\nplayer Ben\nno-park\nroll 1\ncatch red\n"


def test_games_come_latest_first_whatever_the_clock_said(tmp_path):
    family = Family(tmp_path, *[suspect(), purrrlock()] * 6)
    family.table.store.database.write(
        lambda db: db.execute("UPDATE games SET started = 1000 - id, seal = NULL")
    )

    def numbers(*wanted):
        return [summary.number for summary in family.send(ShowGames(*wanted)).games.summaries]

    assert numbers() == [12, 11, 10, 9, 8]
    assert numbers(None, 2) == numbers(None, 99) == [2, 1]
    assert numbers(HIGHLY_SUSPECT) == [11, 9, 7, 5, 3]
    assert numbers(PURRRLOCK, 1) == [2]


def test_statistics_count_finished_games_only(tmp_path):
    family = Family(tmp_path, suspect("Ada", "Ben"), suspect("Ben", "Ada"), purrrlock(), UNFINISHED)
    ada, ben = family.careers["Ada"], family.careers["Ben"]
    assert ada.at(HIGHLY_SUSPECT) == Totals(games=2, wins=1, catches=4, best_score=6)
    assert ada.at(PURRRLOCK) == Totals(games=1, wins=1, catches=1, guesses=4, right_guesses=4, best_score=9)
    assert ben.at(PURRRLOCK) == Totals(games=1, guesses=2, best_score=0)
    assert [one.score for one in family.send(ShowPlayer("Ada")).player.latest[HIGHLY_SUSPECT]] == [6, 1]


def test_an_older_unfinished_game_is_continued_and_given_up(tmp_path):
    family = Family(tmp_path, UNFINISHED, suspect())
    family.send(ContinueGame(HIGHLY_SUSPECT, 1))
    assert family.table.view.game.cards == (1, 0)
    family.send(GiveUp(), LeaveGame())
    assert [summary.status for summary in family.summaries] == ["finished", "given-up"]


def test_a_review_marks_missed_catches_with_lines_that_do_catch(tmp_path):
    plays = [highly_suspect_game(("Ada", "Ben"), Random(seed)) for seed in range(4)]
    family, marks = Family(tmp_path, *map(write_record, plays)), 0
    for number in range(1, 5):
        moments = family.send(ShowReview(number)).review.moments
        for index in (index for index, moment in enumerate(moments) if moment.mark):
            chance, ending, marks = moments[index], moments[index + 1], marks + 1
            assert chance.board.position == moments[index - 1].board.position
            assert 0 < len(chance.board.line) <= chance.rolled - chance.used
            assert set(next_to_crook(ending.board.position)) & set(
                chance.setup.players[chance.seat].detectives
            )
        assert "win" in str(moments[-1].sentence)
    assert marks >= 4


def test_any_game_can_be_reviewed_to_its_result(tmp_path):
    plays = family_games(("Ada", "Ben", "Noor", "Mia", "Tom"), 8, Random(1))
    family = Family(tmp_path, *map(write_record, plays))
    for number, play in enumerate(plays, start=1):
        last = family.send(ShowReview(number)).review.moments[-1]
        if play.game.name == PURRRLOCK:
            assert last.table.scores == play.state.scores
        else:
            assert last.board.position == play.state.position


def test_the_review_of_an_unfinished_game_does_not_depend_on_its_hidden_cards(tmp_path):
    record = (
        "game purrrlock\nplayer Ada\nplayer Ben\noption referee on\nhide Ada {}\nclue Ada goose 4 dead-end"
    )
    family = Family(tmp_path, record.format("crow 6"), record.format("toad 11"))
    one, other = (family.send(ShowReview(number)).review.moments for number in (1, 2))
    assert one == other
    assert [str(moment.sentence) for moment in one] == [
        "The game begins", "Ada shows Goose 4: Dead End", "The game got this far",
    ]  # fmt: skip


def start_up_work(folder):
    """Up to the first view: the statements, and the steps of SQLite's virtual machine."""
    work = Counter()

    def connect(path, **options):
        connection = sqlite3.connect(path, **options)
        connection.set_trace_callback(lambda _text: work.update(["statements"]))
        connection.set_progress_handler(lambda: work.update(["steps"]), 1)
        return connection

    SimulatedApp(folder, as_found=True, connect=connect).close()
    return work


@pytest.mark.parametrize("records", [1, 20])
def test_start_up_does_no_more_work_for_more_games(tmp_path, records):
    Family(tmp_path / "none").table.close()
    Family(tmp_path / "two", suspect(), purrrlock()).table.close()
    Family(tmp_path / "many", *[suspect(), purrrlock()] * (records + 1)).table.close()
    none, two, many = (start_up_work(tmp_path / name) for name in ("none", "two", "many"))
    assert many["statements"] == two["statements"] >= none["statements"] > 0
    assert many["steps"] == two["steps"] > 0
