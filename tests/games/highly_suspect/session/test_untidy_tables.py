import pytest

from companion.games.highly_suspect.rules.actions import Place, Tilt
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.view import (
    ConfirmCatch,
    Paused,
    PutElsewhere,
    Restore,
    RestoreReason,
    RollDie,
    TiltBoard,
    WhoseTilt,
)
from companion.sim.hardware import Build
from companion.table.events import ContinueGame, Inspect, Inspection, LeaveGame
from companion.table.player_events import HandSeatTo
from tests.games.highly_suspect.story import ADA, BEN, BLUE, CROOK, EAST, GREEN, NORTH, RED, SOUTH, WEST, at


def test_a_tilt_with_no_pips_left_is_kept_for_the_next_player(story):
    table = story()
    table.roll(1)
    table.tilt(EAST, WEST)
    assert (table.prompt, table.square(CROOK)) == (WhoseTilt(BEN), "a4")
    table.roll(2)
    assert table.moves == ["roll 1", "tilt east", "roll 2", "tilt west"]


def test_a_kept_tilt_survives_a_restart_with_its_correction(story):
    table = story()
    table.tilt(EAST)
    table.correct(RED, "c6")
    table.sim.restart()
    table.choose("They are in place")
    assert table.prompt == WhoseTilt(ADA)
    table.roll(2)
    assert table.moves == ["roll 2", "tilt east", "correct red c6"]


def test_one_tilt_too_many_shows_the_position_to_restore(story):
    table = story()
    table.roll(1)
    table.tilt(EAST, WEST)
    table.choose("One too many")
    assert (table.prompt, table.square(CROOK)) == (Restore(RestoreReason.STRUCK), "e4")
    table.choose("They are in place")
    assert table.prompt == RollDie(BEN)


def test_a_mistyped_roll_is_changed_after_the_tilts(story):
    table = story()
    table.roll(1)
    table.tilt(EAST, WEST)
    table.tap(events.ChangeRoll(3))
    assert table.moves == ["roll 3", "tilt east", "tilt west"]
    table.tap(events.ChangeRoll(1))
    assert table.prompt == WhoseTilt(BEN)


def test_one_tap_hands_a_tilt_to_the_next_player(story):
    table = story()
    table.roll(3)
    table.tilt(EAST, WEST)
    table.roll(2)
    table.choose("That was the next player's tilt")
    assert table.moves == ["roll 3", "tilt east", "stop", "roll 2", "tilt west"]
    table.undo()
    assert table.moves == ["roll 3", "tilt east", "tilt west", "stop", "roll 2"]


def test_a_catch_that_is_handed_over_is_the_next_players_to_settle(story):
    table = story()
    table.roll(3)
    table.tilt(EAST, NORTH)
    table.choose("That was the next player's tilt")
    table.roll(1)
    table.confirm()
    assert table.prompt == PutElsewhere(GREEN, by=BEN)


def test_the_same_side_again_is_free_unless_counted(story):
    table = story()
    table.roll(3)
    table.tilt(EAST, EAST)
    assert table.game.pips == 2
    table.choose("Count the same side twice")
    assert table.game.pips == 1


def test_the_same_side_after_a_new_roll_costs_a_pip(story):
    table = story()
    table.roll(1)
    table.tilt(EAST)
    table.roll(2)
    table.tilt(EAST)
    assert table.game.pips == 1


def test_a_tilt_before_a_catch_is_settled_does_not_count(story):
    table = story()
    table.roll(3)
    table.tilt(EAST, NORTH, NORTH)
    assert table.prompt == ConfirmCatch((GREEN,))
    table.tilt(SOUTH)
    assert (table.prompt, table.square(CROOK)) == (Restore(RestoreReason.TILTED_TOO_SOON), "e7")
    table.choose("They are in place")
    assert (table.prompt, table.game.pips) == (ConfirmCatch((GREEN,)), 1)


def test_kept_tilts_that_turn_out_to_follow_a_catch_are_put_back(story):
    table = story()
    table.tilt(WEST, NORTH, EAST)
    assert table.prompt == Restore(RestoreReason.TILTED_TOO_SOON)
    table.choose("They are in place")
    table.roll(3)
    assert table.prompt == ConfirmCatch((RED, BLUE))


def test_an_accident_gives_the_pip_back(story):
    table = story()
    table.roll(1)
    table.tilt(EAST)
    table.choose("That tilt was an accident")
    table.choose("They are in place")
    assert (table.prompt, table.square(CROOK)) == (TiltBoard(ADA), "d4")


def test_nothing_counts_during_a_pause(story):
    table = story()
    table.roll(2)
    table.tap(events.Pause())
    table.tilt(EAST, NORTH, WEST)
    assert table.prompt == Paused()
    table.choose("Play on")
    assert (table.prompt, table.moves) == (Restore(RestoreReason.RESUMED), ["roll 2"])


def test_nothing_counts_while_the_sensors_are_inspected(story):
    table = story()
    table.roll(2)
    table.tap(Inspect(Inspection.LIVE))
    table.tilt(EAST)
    table.tap(Inspect(Inspection.NONE))
    assert (table.prompt, table.moves) == (Restore(RestoreReason.RESUMED), ["roll 2"])


def test_undo_and_redo_work_across_restarts(story):
    table = story()
    table.roll(3)
    table.tilt(EAST, WEST)
    table.undo()
    assert (table.prompt, str(table.game.undo), str(table.game.redo)) == (
        Restore(RestoreReason.UNDONE),
        "the tilt",
        "the tilt",
    )
    table.sim.restart()
    assert table.prompt == Restore(RestoreReason.RESUMED)
    table.redo()
    assert table.moves == ["roll 3", "tilt east", "tilt west"]


def test_undoing_a_roll_moves_no_counter(story):
    table = story()
    table.roll(3)
    table.undo()
    assert table.prompt == RollDie(ADA)


def test_a_game_left_for_the_home_screen_goes_on_later(story):
    table = story(Build.SCREEN)
    table.roll(3)
    table.tap(LeaveGame())
    table.sim.restart()
    assert table.game is None
    table.tap(ContinueGame("highly-suspect"))
    assert table.game.pips == 3


def test_taps_take_over_from_an_unplugged_sensor_until_it_is_back(story):
    table = story()
    table.roll(3)
    table.hardware.chip.unplug()
    table.wait(2)
    assert table.game.arrows
    assert "tilt sensor" in table.notices[0].lower()
    table.tap(Tilt(EAST))
    table.hardware.chip.plug()
    table.wait(5)
    assert (table.game.arrows, table.notices) == (False, [])
    table.tilt(WEST)
    assert table.moves == ["roll 3", "tilt east", "tilt west"]


def test_a_pause_outlasts_a_restart_and_no_swipe_ends_it(story):
    table = story()
    table.roll(2)
    table.tap(events.Pause())
    table.sim.restart()
    table.tilt(EAST)
    table.tap(Tilt(EAST))
    assert (table.prompt, table.moves) == (Paused(), ["roll 2"])
    table.choose("Play on")
    table.sim.restart()
    assert table.prompt == Restore(RestoreReason.RESUMED)


@pytest.mark.parametrize("level", [None, "easy"])
def test_a_change_of_seats_does_not_keep_a_correction_from_making_a_catch(story, level):
    table = story()
    table.roll(1)
    table.tilt(EAST)
    table.roll(3)
    table.tap(HandSeatTo(BEN, "Cleo", level))
    table.correct(RED, "e5")
    table.put(RED, "a1")
    assert (table.game.cards, table.game.rolled, table.game.occupants[BEN].name) == ((1, 0, 0), 3, "Cleo")


def test_the_same_side_after_a_roll_counts_also_after_a_change_of_seats(story):
    table = story()
    table.roll(1)
    table.tilt(EAST)
    table.roll(3)
    table.tap(HandSeatTo(BEN, "Cleo"))
    table.tilt(EAST)
    assert table.game.pips == 2


def test_a_detective_that_is_tapped_in_before_it_is_moved_is_not_taken_for_a_tilt(story):
    table = story(Build.FULL)
    table.roll(3)
    table.tilt(EAST, NORTH)
    table.tap(Place(GREEN, at("d2")))  # From there, a tilt north would lead to where it stands.
    table.wait(2)
    assert (str(table.game.sentence), table.game.pips) == ("Nudge Green to d2", 1)
    table.move(GREEN, "d2")
    assert table.moves == ["roll 3", "tilt east", "tilt north", "place green d2"]
    assert isinstance(table.prompt, TiltBoard)


def test_a_counter_that_no_square_senses_is_still_asked_back_after_an_undo(story):
    table = story(Build.FULL)
    table.roll(3)
    table.move(RED, None)  # To the squares, a weak magnet is the same.
    table.wait(2)
    table.tap(events.AcceptBoard())
    before = table.real
    table.tilt(EAST)
    table.undo()
    table.lay_out(before, 2)
    assert str(table.game.sentence) == "Put Red in the middle of a6"


def test_accepting_a_board_with_a_detective_put_down_and_others_moved_is_one_step(story):
    table = story(Build.FULL)
    table.roll(3)
    table.tilt(EAST, NORTH)
    before = table.moves
    table.lay_out(table.real | {GREEN: at("a1"), CROOK: at("c4")}, 2)
    table.tap(events.AcceptBoard())
    assert table.moves == [*before, "place green a1", "correct crook c4"]
    table.undo()
    assert table.moves == before
