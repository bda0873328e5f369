"""A new family's way in: the park question, explanations and the grown-ups' lock."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from companion.games.highly_suspect.rules.actions import Place, Roll
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Player, Setup
from companion.games.highly_suspect.screens.places import Places
from companion.games.listed import GAMES
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.sim.hardware import Build
from companion.storage.records import parse_record
from companion.table.events import ChangeSettings, StartGame
from tests.games.highly_suspect.story import NORTH, PARK, PLAYERS, START, at
from tests.table.history.family import suspect

SAMPLES = Path(__file__).parents[1] / "samples"


def changed(user, **changes):
    user.sim.tap(ChangeSettings(changes))
    user.wait()
    return user


def begin(user, players=PLAYERS):
    changed(user, explain=True).sim.tap(StartGame(HIGHLY_SUSPECT, Setup(players, PARK)))
    user.wait()
    return user


def explained(user):
    """The title of the explanation that is up, which must also be spoken."""
    if "understood" not in user.targets:
        return None
    title, text = (line.text for line in user.display.stage.page.spoken)
    assert {title, text} <= set(user.texts)
    return title


def test_the_first_start_shows_the_games_and_asks_for_the_park_only_when_it_matters(visit):
    user = changed(visit(), welcomed=False)
    user.tap("new purrrlock")
    assert "Use our park" not in user.targets
    user.tap("back", "new highly-suspect", "Score only", "back", "Puzzles")
    assert "Score only" not in user.targets
    user.tap("Enter my board", "back", "Use our park", "back")
    user.restart()
    user.tap("new highly-suspect")
    assert "Use our park" not in user.targets


def test_how_to_play_is_on_home(visit):
    user = visit()
    cards = [target for target in user.display.stage.page.targets if target.name == "How to play"]
    titles = []
    for card in cards:
        user.touch(card.box.centre)
        titles.append(user.display.stage.page.spoken[0].text)
        user.tap("back")
    assert titles == ["A crook is in the park", "Find out your own card"]


def test_a_situation_is_explained_once_for_the_whole_table_and_again_for_a_newcomer(visit):
    user = begin(visit())
    assert explained(user) == "A crook is in the park"
    user.tap("understood")
    user.restart()
    assert explained(user) is None
    ada, ben, noor = PLAYERS
    assert explained(begin(user, (ben, ada, noor))) is None
    assert explained(begin(user, (Player("Mia", (Counter.RED,)), ben, noor))) == "A crook is in the park"


def test_a_robots_move_is_explained_to_the_people_and_the_robot_gets_no_profile(visit):
    user = begin(visit(), (Player("Robo", (Counter.RED,), computer="easy"), *PLAYERS[1:]))
    user.wait(5)
    for title in ("A crook is in the park", "The robot needs your help"):
        assert explained(user) == title
        user.tap("understood")
    assert "Robo says: put Red on the star" in user.texts
    assert "Robo" not in user.sim.view.roster.profiles


@pytest.mark.parametrize(("build", "told"), [(Build.SCREEN, True), (Build.TILT, False)])
def test_a_child_is_told_to_tap_the_arrow_unless_a_sensor_sees_the_tilt(visit, build, told):
    user = begin(visit(build))
    for event in (*(Place(detective, at(name)) for detective, name in START.items()), Roll(3)):
        user.sim.tap(event)
        user.wait()
    assert explained(user) == "Tilt the park"
    assert ("tap the arrow" in user.display.stage.page.spoken[1].text) == told


@pytest.mark.parametrize(("pause", "rolled"), [(0.6, 0), (1.5, 3)])
def test_a_slow_second_tap_on_the_tick_does_not_roll_the_die_beneath_it(visit, pause, rolled):
    user = begin(visit())
    for detective, name in START.items():
        user.sim.tap(Place(detective, at(name)))
        user.wait()
    spot = Places.on(user.display.stage.page.box).die.cut_right(48)[0].centre
    assert user.targets["understood"].box.holds(*spot)
    user.touch(spot, pause=pause)
    user.touch(spot, patient=False)
    assert user.sim.view.game.pips == rolled


def test_tapping_on_in_the_bottom_row_does_not_end_an_explanation(visit):
    user = begin(visit())
    for x in range(20, 800, 60):
        user.touch((x, 446), pause=2)
    assert explained(user) == "A crook is in the park"


def test_a_second_tap_on_giving_up_does_not_start_another_game(visit):
    user = changed(begin(visit()), explain=False)
    user.tap("menu")
    spot = user.targets["Give this game up"].box.cut_left(100)[0].centre
    user.touch(spot, pause=0.6)
    assert user.targets["Start again"].box.holds(*spot)
    user.touch(spot, patient=False)
    assert user.sim.view.game.given_up


def test_an_explanation_never_holds_up_the_real_table(visit):
    user = begin(visit(Build.TILT))
    for event in (*(Place(detective, at(name)) for detective, name in START.items()), Roll(3)):
        user.sim.tap(event)
        user.wait()
    assert explained(user) == "Tilt the park"
    user.sim.hardware.board.press(NORTH, user.sim.now)
    user.wait(3)
    user.wait()
    assert (user.sim.view.game.pips, explained(user)) == (2, "Stop next to him")


def test_a_family_that_knows_the_game_can_end_the_explanations(visit):
    user = begin(visit())
    user.tap("We know this game")
    for detective, name in START.items():
        user.sim.tap(Place(detective, at(name)))
    user.wait()
    assert "roll 1" in user.targets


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


def test_a_first_dealt_game_is_explained_while_it_waits_for_the_person(visit):
    record = "game purrrlock\nplayer Ada\nplayer Robo\noption cards app\ncomputer Robo easy"
    user = changed(visit(), explain=True)
    user.sim.tap(StartGame(PURRRLOCK, parse_record(record, GAMES).setup))
    user.wait(30)
    titles = []
    while title := explained(user):
        titles.append(title)
        user.tap("understood")
    assert titles == ["Find out your own card", "Leads and Dead Ends"]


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
            ["History", "Players", "player Ada", "Delete"],
            lambda user: len(user.sim.view.history.careers) == 1,
        ),
        (["History", "Players", "player Ada", "Merge"], lambda user: "Ben" in user.targets),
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
    user = changed(begin(visit()), explain=False, lock=True)
    user.tap("menu", "Settings")
    assert "unlock" in user.targets
