import pytest

from companion.grid import Side
from companion.sensing.tilt_detector import LOOK_AHEAD
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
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
    assert sensed == [pytest.approx(board.last_press.steep - LOOK_AHEAD, abs=0.016)]
    sim.close()
