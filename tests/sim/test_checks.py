"""Each of the soak's checks fails on a bug that the simulated people would otherwise work around."""

import pytest

from companion.devices.panel import Panel
from companion.grid import Side
from companion.sim.faults.harms import Harm
from companion.sim.hardware import Build
from companion.sim.highly_suspect.sliding import slid
from companion.sim.people.remedies import Doubt, Remedy
from companion.sim.runs.excuses import Excuses
from companion.sim.scenarios.reader import parse_scenario
from companion.sim.scenarios.runner import Failed, run_scenario
from companion.station.station import Station
from companion.table.events import TiltSensed

HEAD = "scenario 1\nplayer Ada\nplayer Ben\nplayer Noor"


def failure(*lines, build="screen"):
    with pytest.raises(Failed) as failed:
        run_scenario(parse_scenario("\n".join([HEAD, f"build {build}", *lines])))
    return str(failed.value)


@pytest.mark.parametrize(
    ("bug", "build", "lines", "complaint"),
    [
        (
            "undo-goes-back-two-steps",
            "screen",
            "play 2 turns; fault undo; play 2 turns",
            "undo went from step",
        ),
        (
            "changing-the-roll-does-nothing",
            "screen",
            "fault mistyped-roll; play 3 turns",
            "does not have that roll",
        ),
        (
            "late-roll-drops-held-tilts",
            "screen",
            "fault forgotten-roll; play 3 turns",
            "that waited for it is not counted",
        ),
        (
            "held-tilts-are-not-saved",
            "screen",
            "play 0 turns; tap east; fault kill 1; wait 3; play 1 turn",
            "what survived a kill is not what was shown: it has counters",
        ),
        (
            "last-reading-outlives-the-pico",
            "full",
            "fault pico-unplugged 9; play 3 turns",
            "a Pico that is unplugged",
        ),
        (
            "new-calibration-is-ignored",
            "full",
            "play 1 turn; fault wide-zeros; play 3 turns",
            "no fault called for",
        ),
        (
            "undo-is-not-saved",
            "screen",
            "play 1 turn; tap undo; fault kill 1; wait 3; play 1 turn",
            "survived a kill",
        ),
        (
            "only-new-steps-are-written-after-a-salvage",
            "screen",
            "no-park; play 1 turn; fault damaged-page; play to the end",
            "damaged",
        ),
        ("won-and-demoted-change-places", "screen", "no-park; play to the end", "the history has"),
    ],
)
def test_a_check_names_what_is_wrong(plant, bug, build, lines, complaint):
    plant(bug)
    assert complaint in failure(*lines.split("; "), build=build)


def test_a_lost_tilt_while_another_kind_of_fault_is_excused(plant):
    plant(Station, "post", lambda post, station, event: isinstance(event, TiltSensed) or post(station, event))
    found = failure("fault illegal-placement", "play 1 turn", build="tilt")
    assert "which no fault called for" in found


def test_the_bug_that_the_soaks_table_never_sets_off_does_count_a_tilt_twice(plant, story):
    plant("tilt-that-the-squares-saw-counts-twice")
    table = story(Build.FULL)
    table.roll(3)
    table.lay_out(slid(table.game.board.park, table.real, Side.EAST), 0.3)
    table.tilt(Side.EAST)
    assert table.moves == ["roll 3", "tilt east", "tilt east"]


def test_a_dark_led(plant):
    plant(Panel, "show", lambda *_args: None)
    assert "the LED was not" in failure("play 3 turns", build="tilt")


def test_an_excuse_covers_its_own_remedies_until_a_turn_closes_after_the_aftermath():
    excuses = Excuses(follows_board=True)
    excuses.harmed(Harm.ROLL_WRONG, 10.0)
    excuses.close_turn(11.0)
    assert excuses.current([]) == {Remedy.CHANGE_ROLL, Remedy.UNDO, Doubt.WHOSE_TILT}
    excuses.close_turn(12.5)
    assert excuses.current([]) == set()


def test_sensors_excuse_nothing_in_a_game_without_a_board():
    assert Excuses(follows_board=False).current([Harm.MISSED_TILT, Harm.FALSE_READING]) == set()


def test_people_plug_in_a_pico_that_crashed_before_a_restart():
    lines = ("build full", "fault traceback 3", "wait 1", "fault kill 1", "wait 13", "expect no notice")
    run_scenario(parse_scenario("\n".join([HEAD, *lines])))
