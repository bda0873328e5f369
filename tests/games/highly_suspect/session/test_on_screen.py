"""Highly Suspect! with no board. The soak judges whole games of it."""

import pytest

from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import Roll, Stop, Tilt
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.listed import GAMES
from companion.sim.hardware import Build
from companion.sim.user import first_page
from companion.storage.records import parse_record
from companion.storage.text_files import BadFile
from companion.table.events import ChangeSettings, Pause, Undo
from tests.games.highly_suspect.story import EAST, GREEN, NORTH, PLAYERS, RED, WEST, at

WITH_A_ROBOT = (PLAYERS[0], replace(PLAYERS[1], computer="easy"), PLAYERS[2])
RECORD = "game highly-suspect\nplayer Ada\nplayer Ben\noption board app\nplace red a6\n"


def test_one_tap_sets_a_detective_up_and_the_robot_does_its_own(story):
    table = story(Build.SCREEN, players=WITH_A_ROBOT, start={}, app_board=True)
    table.choose("Anywhere")
    table.wait(2)
    table.choose("Anywhere")
    assert (len(table.game.board.position), table.offers) == (4, ["Roll the die"])


def test_nobody_chooses_a_roll_or_moves_a_counter(story):
    table = story(Build.SCREEN, app_board=True)
    position = table.game.board.position
    for event in (Roll(3), events.ReallyAt(RED, at("d5")), Tilt(EAST)):
        table.tap(event)
    assert (table.moves, table.game.board.position) == ([], position)
    with pytest.raises(BadFile, match="nothing to put right"):
        parse_record(RECORD + "correct red a5\n", GAMES)


def test_undo_cannot_win_another_roll(story):
    table, rolls = story(Build.SCREEN, app_board=True), set()
    for _try in range(6):
        table.tap(events.ThrowDie())
        rolls.add(table.game.pips)
        table.undo()
    assert len(rolls) == 1
    assert table.game.pips == 0


@pytest.mark.parametrize(("pace", "has_rolled"), [("slow", False), ("quick", True)])
def test_a_robot_moves_by_itself_at_the_pace_that_is_set(story, pace, has_rolled):
    table = story(Build.SCREEN, players=WITH_A_ROBOT, start={}, app_board=True)
    table.tap(ChangeSettings({"robot_pace": pace}))
    table.put(RED, "a6")
    table.wait(3)
    table.put(GREEN, "a2")
    for event in (events.ThrowDie(), Tilt(WEST), Stop()):
        table.tap(event)
    assert table.prompt == prompts.RollDie(1)
    moves = table.moves
    table.wait(1)
    assert (table.moves != moves) == has_rolled
    table.tap(Pause(True))
    moves = table.moves
    table.wait(20)
    assert table.moves == moves
    table.tap(Pause(False))
    table.wait(20)
    assert table.game.acting != 1


def test_sensors_neither_play_nor_warn(story):
    table = story(Build.FULL, app_board=True)
    table.tap(events.ThrowDie())
    table.tilt(NORTH)
    table.hardware.chip.plugged = False
    table.wait(10)
    assert len(table.moves) == 1
    assert not {"notice", "warning"} & {target.name for target in first_page(table.sim.view).targets}


def test_a_restart_asks_nothing_and_the_end_cannot_be_undone(story):
    table = story(Build.SCREEN, app_board=True, cards_to_end=3)
    table.sim.restart()
    assert table.prompt == prompts.RollDie(0)
    while not table.game.over:
        game = table.game
        if game.arrows and game.allows(events.AskHint()):
            table.tap(events.AskHint())
        elif game.arrows or game.main:
            table.tap(Tilt(game.board.side) if game.arrows else game.main.event)
        table.wait(3)
    assert not table.game.allows(Undo())
    while not isinstance(table.prompt, prompts.Result):
        table.tap(events.TurnUpCard())
    assert table.sim.view.result.finished
