import pytest

from companion.grid import Side
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.table.commands import Command
from companion.table.events import Inspect, Inspection, TiltSensed


@pytest.mark.parametrize("rest", [1.0, 1.01, 1.02, 1.03])
def test_a_resting_board_is_polled_rarely_and_a_slam_is_still_sensed_at_once(tmp_path, rest):
    sim, polls, sensed = SimulatedApp(tmp_path, Build.TILT), [], []
    sim.tap(Inspect(Inspection.LIVE))
    board, poll = sim.hardware.board, sim.devices.imu.poll
    sim.devices.imu.poll = lambda now: polls.append(now) or poll(now)
    sim.station.on_event.append(lambda event, now: isinstance(event, TiltSensed) and sensed.append(now))
    sim.wait(rest)
    assert len(polls) < 30
    board.press(Side.EAST, sim.now, "slam")
    sim.wait(0.5)
    assert sensed == [pytest.approx(board.last_press.steep, abs=0.016)]
    sim.close()


def test_after_a_tilt_the_screen_draws_before_the_phones_are_told(story):
    table, order = story(Build.TILT), []
    station = table.sim.station
    station.on_view.append(lambda _view: order.append("shown"))
    station.let_the_screen_draw = lambda: order.append("drawn")
    station.on_work.append(lambda: order.append("phones"))
    station.work(Command(TiltSensed(Side.EAST)), table.sim.now)
    assert order == ["shown", "drawn", "phones"]
