"""On our own park, from Red a6, Blue i4, Green c1 and the crook e5. East gives h6, i4, e1 and f5."""

import pytest

from companion.testing.fixtures import simulated_table  # noqa: F401


@pytest.fixture
def table(simulated_table):  # noqa: F811
    table = simulated_table("player Ada\nplayer Ben\nplayer Noor")
    table.run("put red a6", "put blue i4", "put green c1", "tap roll 3")
    return table


@pytest.mark.parametrize("mishap", ["sticks", "stops-on-a-line", "topples", "falls-off"])
def test_without_the_imu_a_tilt_with_a_mishap_still_counts(table, mishap):
    table.run("fault imu-unplugged 30", "wait 2", f"fault counter-{mishap} red", "press east", "wait 2")
    assert "Red" in table.sentence
    assert table.sentence.endswith("h6")
    table.run("put red h6", "expect agreement", "expect says '2 tilts left'")


def test_one_counter_pushed_part_of_the_way_is_no_tilt(table):
    table.run("fault imu-unplugged 30", "wait 2", "put red d6", "wait 2")
    assert table.sentence == "Nudge Red to a6"


def test_a_stray_magnet_does_not_hide_a_tilt(table):
    table.run("fault imu-unplugged 30", "fault stray-magnet b3 30", "wait 1", "press east", "wait 2")
    assert table.on_screen == table.on_board
    assert table.sentence == "Take whatever is on b3 off the board"


@pytest.mark.parametrize("seed", range(3))  # For magnets of both poles.
def test_a_stray_magnet_is_not_taken_for_the_detective_that_is_put_elsewhere(simulated_table, seed):  # noqa: F811
    table = simulated_table(f"seed {seed}\nplayer Ada\nplayer Ben\nplayer Noor")
    table.run("put red a6", "put blue i4", "put green f9", "tap roll 3", "press east", "press north")
    table.run("press west", "wait 3", "expect says elsewhere")
    caught = table.sentence.split()[2].lower()
    table.run("fault stray-magnet b3 30", "wait 0.5", f"lift {caught}", "wait 1", f"put {caught} i1")
    assert table.on_screen[caught] == "i1"


def test_a_counter_that_sticks_short_of_a_dead_sensor_is_nudged_and_not_taken_off(table):
    table.run("fault dead-sensor h6 30", "fault counter-sticks red", "press east", "wait 2")
    assert table.sentence == "Nudge Red to h6"


def test_accepting_the_board_keeps_the_order_in_a_lane_with_a_dead_sensor(table):
    table.run("put blue b6", "wait 2", "tap 'Accept the board as it lies'")
    table.run("fault dead-sensor d6 30", "fault counter-sticks blue", "press east", "wait 2")
    table.run("tap 'Accept the board as it lies'")
    assert (table.on_screen["red"], table.on_screen["blue"]) == ("d6", "e6")
    assert table.on_screen == table.on_board


def test_counters_that_stick_at_the_rim_are_not_taken_for_a_tilt_back(table):
    table.run("press west", "fault counter-topples crook", "press east", "wait 3", "expect pips 1")
    assert table.sentence == "Put the crook in the middle of f5"
