from companion.games.highly_suspect.rules.settings import OWN_PARK
from companion.sim.hardware import Build
from companion.table.events import Inspect, Inspection
from tests.games.highly_suspect.story import CROOK, EAST, PARK, RED, WEST, at


def stop_short_three_times(table, put_right):
    for _turn in range(3):
        table.roll(2)
        table.tilt(EAST, stuck={RED: "c6"})
        put_right()
        if "Mend the park" not in table.offers:
            table.tilt(WEST)


def test_tap_corrections_lead_to_a_proposal_that_mends_game_and_settings(story):
    table = story()
    stop_short_three_times(table, lambda: table.correct(RED, "c6"))
    assert (
        str(table.game.detail)
        == "Counters keep stopping before the marked square. Is it raised on your board?"
    )
    table.choose("Mend the park")
    assert (
        table.game.board.park
        == OWN_PARK.of(table.sim.view.settings)
        == PARK.with_square(at("d6"), raised=True)
    )


def test_the_squares_give_the_same_evidence_and_no_means_no(story):
    table = story(Build.FULL)

    def accept():
        table.wait(1.5)
        if "Mend the park" not in table.offers:
            table.choose("Accept the board as it lies")

    stop_short_three_times(table, accept)
    assert "Accept the board as it lies" in table.offers
    table.choose("No")
    assert "Mend the park" not in table.offers
    assert OWN_PARK.of(table.sim.view.settings) == PARK


def test_a_counter_that_merely_sticks_now_and_then_proposes_nothing(story):
    table = story()
    for _turn in range(3):
        table.roll(2)
        table.tilt(EAST, stuck={RED: "c6"})
        table.correct(RED, "c6")
        table.tilt(WEST)
        table.roll(2)
        table.tilt(EAST, WEST)
        assert "Mend the park" not in table.offers


def test_crossing_a_raised_square_twice_proposes_to_flatten_it(story):
    table = story()
    table.roll(2)
    table.tilt(EAST)
    table.correct(CROOK, "g4")
    table.tilt(WEST)
    table.correct(CROOK, "a4")
    assert str(table.game.detail) == "The park has the marked square as raised. Is it flat on your board?"


def test_a_counter_on_a_raised_square_is_asked_about_at_once(story):
    table = story()
    table.correct(CROOK, "f4")
    table.choose("Mend the park")
    assert table.moves == ["square f4 flat", "correct crook f4"]


def test_a_sweep_collects_every_square_that_a_counter_passed(story):
    table = story(Build.FULL, start={})
    table.tap(Inspect(Inspection.LIVE))
    for square in sorted(PARK.free):
        table.lay_out({RED: square}, 0.08)
    assert table.sim.view.sensors.swept == PARK.free
