"""A catch: its scene, and how it is confirmed. Also what a hint and a stuck counter show."""

from random import Random

import pytest

from companion.cast import Mood
from companion.cues import Cue
from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import ShowCards
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.view import ConfirmCatch, Nudge, PutElsewhere, TiltBoard
from companion.sim.hardware import Build
from companion.table.player_events import HandSeatTo
from companion.testing import SimulatedTable
from tests.games.highly_suspect.happenings import some_move
from tests.games.highly_suspect.story import (
    ADA,
    BLUE,
    CROOK,
    EAST,
    GREEN,
    NORTH,
    PARK,
    PLAYERS,
    RED,
    SOUTH,
    WEST,
    at,
)


@pytest.mark.parametrize("build", list(Build))
def test_a_catch_gets_one_scene_and_one_sound(story, build):
    table = story(build)
    table.roll(3)
    table.tilt(EAST, NORTH)
    cue = table.game.cue
    assert (table.game.scene.detectives, cue[1]) == ((GREEN,), Cue.CATCH)
    table.wait(3)
    assert table.game.scene is None
    table.put(GREEN, "a1")
    assert (table.game.scene, table.game.cue, table.game.cards) == (None, cue, (0, 0, 1))


@pytest.mark.parametrize("build", list(Build))
def test_play_does_not_wait_for_the_scene(story, build):
    table = story(build)
    table.roll(3)
    table.tilt(EAST, NORTH, style="quick")
    table.put(GREEN, "a1")
    assert (table.game.scene, table.prompt) == (None, TiltBoard(ADA))


def test_two_catchers_share_the_scene_and_redo_brings_none(story):
    table = story()
    table.roll(2)
    table.tilt(WEST, NORTH)
    assert table.game.scene.detectives == (RED, BLUE)
    table.undo()
    assert table.game.scene is None
    table.redo()
    table.confirm()
    assert (table.game.scene, table.prompt) == (None, ConfirmCatch((RED, BLUE)))


def test_the_squares_allow_no_scene_for_a_catcher_that_stuck(story):
    table = story(Build.FULL)
    table.roll(3)
    table.tilt(EAST)
    start, end = table.real[GREEN], "d7"
    table.tilt(NORTH, stuck={GREEN: str(start)})
    table.wait(2)
    assert (table.game.scene, table.prompt) == (None, Nudge(GREEN, at(end)))
    assert (table.game.board.side, table.game.board.carry) == (NORTH, ((start, at(end)),))
    assert "Keep pressing" in str(table.game.detail)
    assert table.game.main is None
    table.move(GREEN, end)
    assert table.game.scene.detectives == (GREEN,)


def test_after_a_catch_nobody_is_asked_and_play_goes_on(story):
    table = story()
    table.roll(3)
    table.tilt(EAST, NORTH)
    game = table.game
    assert (game.colour, game.placing, game.main) == ("red", PutElsewhere(GREEN, ADA), None)
    assert game.board.lit


def test_a_computer_player_chooses_its_square_while_the_question_stands(story):
    table = story(players=(*PLAYERS[:2], replace(PLAYERS[2], computer="easy")))
    table.roll(3)
    table.tilt(EAST, SOUTH, EAST)
    assert isinstance(table.prompt, ConfirmCatch)
    table.choose("It is there")
    assert (table.game.cards, table.game.waiting) == ((1, 0, 0), ())


@pytest.mark.parametrize("pips", [1, 2, 3])
def test_a_hint_always_ends_with_a_side(story, pips):
    table = story()
    table.roll(pips)
    while table.game.allows(events.AskHint()):
        table.tap(events.AskHint())
    assert table.game.board.side is not None


def test_a_scenario_can_tap_and_expect_only_what_the_screen_shows():
    head = "build screen\nplayer Ada\nplayer Ben\nplayer Noor\n" + "row .......\n" * 3
    with SimulatedTable(head + "row ...C.X.\nrow .......\nrow .......\nrow ....X..") as table:
        table.run("tap red a6", "tap blue g2", "tap b1", "tap roll 3", "tap hint", "tap hint")
        table.run('expect says "Start with the lit side"', "tap east")
        with pytest.raises(AssertionError, match="yes, caught"):
            table.run('tap "Yes, caught!"')
        with pytest.raises(AssertionError, match="the screen says “Noor caught him!”"):
            table.run("tap north", 'expect says "Ada, put Green elsewhere"')
        table.run("wait 3", 'expect says "Ada, put Green elsewhere"', "tap green a1", "expect cards Noor 0")
        table.run("tap undo", 'tap "They are in place"', "tap a5", "expect cards Noor 1")


@pytest.mark.parametrize("app_cards", [False, True])
def test_the_last_catch_can_be_corrected_until_cards_are_turned_up(story, app_cards):
    table, chosen = story(Build.SCREEN, app_cards=app_cards), Random(1)
    while not table.game.over:
        table.tap(some_move(table.game, chosen))
    game = table.game
    assert (game.values, str(game.detail).endswith("caught him!")) == ((None,) * 3, True)
    far = max(PARK.free - set(game.board.position.values()), key=game.board.position[CROOK].distance)
    correction = events.ReallyAt(game.board.catchers[0], far)
    table.tap(correction)
    assert (table.game.over, sum(table.game.cards)) == (False, sum(game.cards) - 1)
    table.undo()
    table.choose("They are in place")
    assert table.game.allows(correction)
    seat = game.prompt.by
    table.tap(events.TurnUpCard() if app_cards else ShowCards(seat, (1,) * game.cards[seat]))
    assert table.game.values[seat] is not None
    assert not table.game.allows(correction)


@pytest.mark.parametrize(
    ("robots", "moods", "cue"),
    [
        ((1,), [None, Mood.AMAZED, None], Cue.ROBOT_AMAZED),
        ((0, 1), [Mood.OOPS, Mood.AMAZED, None], Cue.ROBOT_OOPS),
        ((0, 2), [Mood.OOPS, None, Mood.GLAD], Cue.ROBOT_GLAD),
    ],
)
def test_robots_react_when_the_first_seat_gives_the_third_a_catch(story, robots, moods, cue):
    table = story(Build.SCREEN)
    table.roll(3)
    table.tilt(EAST)
    for seat in robots:
        table.tap(HandSeatTo(seat, f"Robot {seat}", "adaptive"))
    table.tilt(NORTH)
    assert ([look.mood for look in table.game.looks], table.game.cue[-1]) == (moods, cue)
    table.wait(3)
    assert not any(look.mood for look in table.game.looks)
