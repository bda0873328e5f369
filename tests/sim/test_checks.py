"""Each of the soak's checks fails on a bug that the simulated people would otherwise work around."""

import pytest

from companion.devices.panel import Panel
from companion.frozen import replace
from companion.games.highly_suspect.session import steps
from companion.sim.faults.harms import Harm
from companion.sim.people.remedies import Doubt, Remedy
from companion.sim.runs.excuses import Excuses
from companion.sim.scenarios.reader import parse_scenario
from companion.sim.scenarios.runner import Failed, run_scenario
from companion.station.square_feed import SquareFeed
from companion.station.tilt_feed import TiltFeed
from companion.storage import history
from companion.storage.journal import Step
from companion.table.events import Undo
from companion.table.session import Session

HEAD = "scenario 1\nplayer Ada\nplayer Ben\nplayer Noor"


def failure(*lines, build="screen"):
    with pytest.raises(Failed) as failed:
        run_scenario(parse_scenario("\n".join([HEAD, f"build {build}", *lines])))
    return str(failed.value)


def test_an_undo_that_goes_back_two_steps(monkeypatch):
    handle = Session.handle

    def twice_for_undo(session, event, now):
        for _time in range(2 if event == Undo() else 1):
            handle(session, event, now)

    monkeypatch.setattr(Session, "handle", twice_for_undo)
    assert "undo went from step" in failure("play 2 turns", "fault undo", "play 2 turns")


def test_a_roll_that_does_not_change(monkeypatch):
    monkeypatch.setattr(steps, "_change_roll", lambda turns, _roll: turns)
    assert "does not have that roll" in failure("fault mistyped-roll", "play 3 turns")


def test_a_late_roll_that_drops_the_held_tilt(monkeypatch):
    roll = steps._roll
    monkeypatch.setattr(steps, "_roll", lambda turns, entry: roll(replace(turns, held=()), entry))
    assert "the tilt that waited for it is not counted" in failure("fault forgotten-roll", "play 3 turns")


def test_a_restart_that_forgets_a_held_tilt(monkeypatch):
    read = Step.from_json
    monkeypatch.setattr(Step, "from_json", lambda text: Step((step := read(text)).what, step.lines))
    lines = ("play 0 turns", "tap east", "fault kill 1", "wait 3", "play 1 turn")
    assert "what survived a kill is not what was shown: it has counters" in failure(*lines)


def test_a_lost_tilt_while_another_kind_of_fault_is_excused(monkeypatch):
    monkeypatch.setattr(TiltFeed, "_sense", lambda *_args: None)
    found = failure("fault illegal-placement", "play 1 turn", build="tilt")
    assert "which no fault called for" in found


def test_a_reading_that_is_believed_without_the_pico(monkeypatch):
    tell = SquareFeed._tell
    monkeypatch.setattr(SquareFeed, "_tell", lambda feed, reading: reading and tell(feed, reading))
    lines = ("fault pico-unplugged 9", "play 3 turns")
    assert "relied on a Pico that is unplugged" in failure(*lines, build="full")


def test_a_dark_led(monkeypatch):
    monkeypatch.setattr(Panel, "show", lambda *_args: None)
    assert "the LED was not" in failure("play 3 turns", build="tilt")


def test_a_history_that_names_no_winner(monkeypatch):
    read = history.standing_of
    monkeypatch.setattr(history, "standing_of", lambda score, _won, *rest: read(score, 0, *rest))
    assert "the history has" in failure("no-park", "play to the end")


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
