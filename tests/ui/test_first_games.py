"""A new family's way in: where to play, the lessons and the grown-ups' lock."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Setup
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.sim.hardware import Build
from companion.storage.records import parse_record
from companion.table.events import ChangeSettings, LeaveGame, StartGame
from companion.ui import theme
from tests.games.highly_suspect.story import PARK, PLAYERS
from tests.table.history.family import suspect

SAMPLES = Path(__file__).parents[1] / "samples"


def changed(user, **changes):
    user.sim.tap(ChangeSettings(changes))
    user.wait()
    return user


def begin(user):
    user.sim.tap(StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, PARK)))
    user.wait()
    return user


def follow_the_finger(user):
    from companion.sim.tours import first_games

    return first_games.follow_the_finger(user)


def new_family(visit):
    return changed(visit(), explain=True, welcomed=False)


def start_first_game(user, game):
    user.tap(f"new {game}")
    if game == HIGHLY_SUSPECT:
        user.tap("Here on the screen", "empty seat 2", "Done", "Start")
    else:
        user.tap("empty seat 1", "Done", "Computer", "Start")
    return user


def test_the_park_is_asked_for_only_when_the_real_board_is_first_used(visit):
    user = new_family(visit)
    user.tap("new highly-suspect", "Here on the screen", "back", "Puzzles")
    assert "Use our park" not in user.targets
    user.tap("back", "new highly-suspect", "On our real board", "Enter my board", "back", "Use our park")
    user.restart()
    user.tap("new highly-suspect", "On our real board")
    assert "Start" in user.texts


@pytest.mark.parametrize(
    ("build", "usual"), [(Build.SCREEN, "Here on the screen"), (Build.TILT, "On our real board")]
)
def test_with_a_sensor_the_real_board_is_the_usual_answer(visit, build, usual):
    user = visit(build)
    user.wait(3)
    user.tap("new highly-suspect")
    lit = [mark.box for mark in user.page.marks if getattr(mark, "colour", None) == theme.PRIMARY.face]
    assert [name for name, one in user.targets.items() if any(one.box.overlaps(box) for box in lit)] == [
        usual
    ]


def test_the_first_tilt_takes_eight_taps_at_most(visit):
    user, taps = new_family(visit), []
    press = user._press
    user._press = lambda *ends: (taps.append(ends), press(*ends))
    start_first_game(user, HIGHLY_SUSPECT)
    next(sentence for sentence in follow_the_finger(user) if sentence == "Tap this arrow")
    assert len(taps) <= 8


def test_how_to_play_is_on_home(visit):
    user = visit()
    cards = [target for target in user.display.stage.page.targets if target.name == "How to play"]
    titles = []
    for card in cards:
        user.touch(card.box.centre)
        titles.append(user.display.stage.page.spoken[0].text)
        user.tap("back")
    assert titles == ["A crook is in the park", "Find out your own card"]


@pytest.mark.parametrize("game", [HIGHLY_SUSPECT, PURRRLOCK])
def test_the_lesson_is_won_by_following_the_finger_and_leads_to_the_real_game(visit, game):
    user = start_first_game(new_family(visit), game)
    began = user.sim.now
    assert len(set(follow_the_finger(user))) >= 4
    assert user.sim.now - began < 150
    user.tap("after the lesson")
    assert (user.sim.view.game.game, user.sim.view.game.lesson) == (game, None)
    assert user.sim.table.activity.journal.id == 1, "the lesson is not stored"
    user.sim.tap(LeaveGame())
    user.restart()
    user.tap(f"new {game}", "Start")
    assert user.sim.view.game.lesson is None


@pytest.mark.parametrize("game", [HIGHLY_SUSPECT, PURRRLOCK])
def test_a_child_who_taps_anywhere_cannot_derail_the_lesson(visit, game):
    user, chance = start_first_game(new_family(visit), game), Random(1)
    for _sentence in follow_the_finger(user):
        for _tap in range(3):
            stray = [one for name, one in user.targets.items() if name not in ("menu", "We know this game")]
            user.touch(chance.choice(stray).box.centre)
        user.navigator.close_all()
        user.wait()
    assert "after the lesson" in user.targets


def test_a_family_that_knows_the_game_skips_the_lesson_and_a_newcomer_gets_it_again(visit):
    user = start_first_game(new_family(visit), HIGHLY_SUSPECT)
    user.tap("We know this game")
    assert user.sim.view.game.lesson is None
    user.tap("menu", "Home (the game is kept)", "new highly-suspect", "empty seat 3", "Done", "Start")
    assert user.sim.view.game.lesson


def test_a_lesson_can_be_tried_from_how_to_play_and_ends_on_home(visit):
    user = visit()
    user.tap("How to play", "Try it")
    list(follow_the_finger(user))
    user.tap("after the lesson")
    assert (user.sim.view.game, user.sim.view.unfinished) == (None, ())


def test_a_second_tap_on_giving_up_does_not_start_another_game(visit):
    user = begin(visit())
    user.tap("menu", "More")
    spot = user.targets["Give this game up"].box.centre
    user.touch(spot, pause=0.6)
    user.touch(spot, patient=False)
    assert user.sim.view.game.given_up


def test_whoever_finished_a_game_under_the_first_release_is_no_newcomer(visit, tmp_path):
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/games.sqlite")) as db:
        db.executescript((SAMPLES / "data-v1/games.sql").read_text("utf-8"))
        db.execute("PRAGMA user_version = 1")
        seats = (
            "SELECT name, game, max(status = 'finished') FROM players JOIN seats ON player_id = players.id"
        )
        played = db.execute(f"{seats} JOIN games ON games.id = game_id GROUP BY name, game").fetchall()
    roster = visit().sim.view.roster
    assert any(finished for _name, _game, finished in played)
    assert [(name, game, roster.number(name, f"knows {game}")) for name, game, _ in played] == played


def unlock(user, off_by=0):
    first, second = map(int, re.findall(r"\d+", next(text for text in user.texts if "×" in text))[:2])
    assert not any(str(first) in line.text for line in user.display.stage.page.spoken)
    user.tap(*str(first * second + off_by), "unlock")


@pytest.mark.parametrize(
    ("way", "done"),
    [
        (["Settings"], lambda user: "System" in user.targets),
        (
            ["History", "game 1", "Delete this game"],
            lambda user: not user.sim.view.history.games.summaries,
        ),
        (
            ["History", "Players", "player Ada", "Charts", "Delete"],
            lambda user: len(user.sim.view.history.careers) == 1,
        ),
        (["History", "Players", "player Ada", "Charts", "Merge"], lambda user: "Ben" in user.targets),
    ],
    ids=["settings", "game", "player", "merge"],
)
def test_the_lock_lets_only_the_right_answer_through(visit, way, done):
    from companion.sim.tours.history import remember

    user = visit()
    remember(user, [parse_record(suspect("Ada", "Ben"), GAMES)])
    changed(user, lock=True).tap(*way)
    unlock(user, off_by=1)
    assert not done(user)
    unlock(user)
    assert done(user)


def test_the_lock_also_guards_the_settings_in_a_games_menu(visit):
    user = changed(begin(visit()), lock=True)
    user.tap("menu", "More", "Settings")
    assert "unlock" in user.targets
