import pytest

from companion.cues import Cue
from companion.games.highly_suspect.rules.counters import slide
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.view import (
    ClearSquare,
    IllegalSquare,
    Nudge,
    PutElsewhere,
    PutOnEdge,
    RollDie,
    TiltBoard,
    WhichDetective,
)
from companion.sim.hardware import Build
from companion.sim.parts.hall import Magnet
from tests.games.highly_suspect.story import (
    ADA,
    BEN,
    BLUE,
    CROOK,
    EAST,
    GREEN,
    NORTH,
    PARK,
    RED,
    SOUTH,
    WEST,
    at,
)


@pytest.fixture
def table(story):
    table = story(Build.FULL)
    table.roll(3)
    return table


def test_set_up_is_seen_and_a_corner_is_objected_to(story):
    table = story(Build.FULL, start={})
    table.move(RED, "a1")
    table.wait(1.5)
    assert table.prompt == IllegalSquare(RED, at("a1"))
    table.move(RED, "a2")
    assert table.prompt == PutOnEdge(BLUE, by=BEN)
    table.move(RED, "a3")
    assert (table.prompt, table.square(RED)) == (PutOnEdge(BLUE, by=BEN), "a3")


def test_detectives_that_stand_ready_before_the_game_are_asked_about(story):
    table = story(Build.FULL, start={})
    table.lay_out(table.real | {RED: at("a6"), BLUE: at("g2"), GREEN: at("b1")}, 2)
    for square, detective in (("a6", RED), ("b1", GREEN)):
        assert table.prompt.square == at(square)
        table.tap(events.Identify(detective, at(square)))
    assert (table.prompt, table.square(BLUE)) == (RollDie(ADA), "g2")


def test_a_catch_and_putting_elsewhere_need_no_touch(table):
    table.tilt(EAST, NORTH)
    assert table.prompt == PutElsewhere(GREEN, by=ADA)
    assert table.game.cue[1] is Cue.CATCH
    table.move(GREEN, "a1")
    assert (table.prompt, table.game.cards) == (TiltBoard(ADA), (0, 0, 1))


def test_a_square_next_to_the_crook_is_objected_to_but_can_be_accepted(table):
    table.tilt(EAST, NORTH)
    table.move(GREEN, "e6")
    table.wait(1.5)
    assert table.prompt == IllegalSquare(GREEN, at("e6"))
    table.choose("Accept the board as it lies")
    assert (table.moves[-1], table.game.cards) == ("place green e6 anyway", (0, 0, 1))


def test_two_catchers_are_told_apart_by_which_was_lifted(table):
    table.tilt(WEST, NORTH)
    table.move(BLUE, "g1")
    assert table.moves[-1] == "place blue g1"


def test_two_catchers_lifted_together_are_asked_about(table):
    table.tilt(WEST, NORTH)
    table.lay_out(table.real | {RED: at("g1"), BLUE: at("g7")}, 2)
    assert table.prompt == WhichDetective(at("g1"), (RED, BLUE))


def test_a_stuck_counter_gets_time_then_one_instruction_and_clears_by_itself(table):
    table.tilt(EAST, stuck={RED: "c6", GREEN: "b1"}, style="quick")
    assert table.prompt == TiltBoard(ADA)
    table.wait(1.6)
    assert (str(table.game.sentence), table.game.cue[1]) == ("Nudge Red to g6", Cue.MISMATCH)
    assert table.game.board.wrong == set(map(at, ["c6", "b1", "d1"]))
    assert table.game.board.suggested == {at("g6")}
    table.move(RED, "g6")
    assert table.prompt == Nudge(GREEN, at("d1"))
    table.move(GREEN, "d1")
    assert (table.prompt, table.game.checked) == (TiltBoard(ADA), True)


def test_a_counter_between_squares_is_named(table):
    table.move(CROOK, None)
    table.wait(1.5)
    assert str(table.game.sentence) == "Put the crook in the middle of d4"


def test_accepting_the_board_keeps_the_order_within_a_lane(table):
    table.tilt(EAST)
    table.tilt(NORTH, stuck={RED: "g6", BLUE: "g5", GREEN: "d1"})
    table.wait(1.5)
    table.choose("Accept the board as it lies")
    assert [table.square(d) for d in (RED, BLUE, GREEN)] == ["g6", "g5", "d1"]
    assert (table.prompt, table.game.cards) == (TiltBoard(ADA), (0, 0, 0))


def test_accepting_the_board_asks_where_identity_is_in_doubt(table):
    table.lay_out(table.real | {RED: at("b5"), BLUE: at("f6")}, 2)
    table.choose("Accept the board as it lies")
    assert table.prompt == WhichDetective(at("b5"), (RED, BLUE))
    table.tap(events.Identify(BLUE, at("b5")))
    assert (table.square(BLUE), table.square(RED)) == ("b5", "f6")


def test_two_quick_tilts_both_count_and_are_checked_together(table):
    board, sim = table.hardware.board, table.sim
    table.hardware.lay_out({})
    board.press(EAST, sim.now, "quick")
    table.wait(board.press(WEST, sim.now, "quick") - sim.now)
    table.lay_out(slide(PARK, slide(PARK, table.real, EAST), WEST))
    assert (table.moves, table.game.checked) == (["roll 3", "tilt east", "tilt west"], True)


def test_a_tilt_is_inferred_without_the_imu(table):
    table.hardware.chip.unplug()
    table.wait(2)
    table.tilt(EAST, SOUTH)
    assert table.moves == ["roll 3", "tilt east", "tilt south"]


def test_a_tilt_that_the_squares_see_first_counts_once(table):
    table.lay_out(slide(PARK, table.real, EAST), 0.3)
    table.tilt(EAST)
    assert table.moves == ["roll 3", "tilt east"]
    assert "Count the same side twice" not in table.offers


@pytest.mark.parametrize("restart", [False, True])
def test_nothing_is_inferred_after_an_undo_until_the_board_is_restored(table, restart):
    before = table.real
    table.tilt(EAST)
    table.undo()
    if restart:
        table.sim.restart()
    table.wait(3)
    assert (type(table.prompt), table.moves) == (Nudge, ["roll 3"])
    table.lay_out(before)
    assert table.prompt == TiltBoard(ADA)
    assert str(table.game.redo) == "the tilt"


def test_an_undo_that_only_swaps_detectives_is_not_taken_as_restored(table):
    table.correct(RED, "g2")
    table.undo()
    table.wait(1)
    assert table.prompt == Nudge(RED, at("a6"), instead_of=BLUE)


def test_a_resume_with_the_board_in_order_needs_no_touch(table):
    table.sim.restart()
    assert table.prompt == TiltBoard(ADA)


def test_a_dead_square_is_worked_around(table):
    table.hardware.grid.kill(at("e4"))
    table.tilt(EAST)
    table.wait(2)
    assert (table.prompt, table.game.checked) == (TiltBoard(ADA), True)


def test_a_stray_magnet_can_be_accepted_and_is_then_overlooked(table):
    lay_out = table.hardware.grid.set_magnets
    table.hardware.grid.set_magnets = lambda magnets: lay_out([*magnets, Magnet(2, 2)])
    table.lay_out(table.real, 2)
    assert table.prompt == ClearSquare(at("c3"))
    table.choose("Accept the board as it lies")
    table.tilt(EAST)
    table.wait(2)
    assert (table.prompt, table.game.checked) == (TiltBoard(ADA), True)


def test_taps_take_over_when_the_link_drops_and_sensing_rejoins(table):
    table.tilt(EAST)
    table.hardware.pico.unplug()
    table.tilt(NORTH)
    table.confirm()
    table.put(GREEN, "a1")
    table.hardware.pico.plug_in(new_name=True)
    table.wait(5)
    assert (table.prompt, table.game.sensing, table.notices) == (TiltBoard(ADA), True, [])


def test_a_tilt_too_soon_is_put_back_under_the_squares_eyes(table):
    table.tilt(EAST, NORTH)
    caught = table.real
    table.tilt(SOUTH)
    assert str(table.game.detail).startswith("That tilt came before")
    table.lay_out(caught, 1)
    assert table.prompt == PutElsewhere(GREEN, by=ADA)


def test_counters_that_are_slow_to_start_are_not_taken_for_a_tilt_back(table):
    table.tilt(WEST)
    table.hardware.board.press(EAST, table.sim.now, "held")
    table.wait(1.2)
    assert table.moves == ["roll 3", "tilt west", "tilt east"]


def test_the_board_does_not_count_as_checked_while_the_squares_differ(table):
    before = table.real
    table.lay_out(before | {RED: at("b6")}, 0.1)
    assert (table.prompt, table.game.checked) == (TiltBoard(ADA), False)
    table.lay_out(before, 0.1)
    assert table.game.checked


def test_the_same_side_counts_again_once_a_detective_has_been_put_down(table):
    table.tilt(EAST)
    table.lay_out(slide(PARK, table.real, NORTH), 0.3)  # Only the squares see this tilt.
    table.put(GREEN, "a1")
    table.tilt(NORTH, stuck={GREEN: "a1"}, style="quick")
    assert table.moves[-3:] == ["tilt north", "place green a1", "tilt north"]


def test_the_same_side_counts_again_once_that_tilt_has_been_undone(table):
    before = table.real
    table.lay_out(slide(PARK, before, EAST), 0.3)  # Only the squares see this tilt.
    table.undo()
    table.lay_out(before, 0.3)
    table.tilt(EAST, stuck={counter: str(square) for counter, square in before.items()}, style="quick")
    assert table.moves == ["roll 3", "tilt east"]
