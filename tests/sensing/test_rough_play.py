"""Children on a flimsy rig. Each test but the last has one cause of lost or invented tilts."""

import json
from math import dist, radians
from pathlib import Path
from random import Random

import pytest

from companion.grid import SIDES
from companion.sensing.samples import Sample
from companion.sensing.tilt_calibration import TiltCalibration
from companion.sensing.tilt_calibrator import TiltCalibrator
from companion.sensing.tilt_detector import TiltDetector
from companion.sensing.vectors import cross, dot, plus, times
from companion.sim.highly_suspect.rough_board import RoughBoard
from companion.sim.highly_suspect.rough_play import rough_game
from companion.storage.recordings.files import read_recording

NORTH, EAST, SOUTH, WEST = SIDES
SAMPLES = Path(__file__).parents[1] / "samples/tilts"


class Play:
    """A flawless sensor on a level table, unless a test spoils one."""

    def __init__(self, seed=0, travel=12, slope=0.0):
        self.board = RoughBoard(seed, stays_down=True, travel=travel)
        self.board.slope, self.board.accel_offset, self.board.gyro_bias = slope, (0, 0, 0), (0, 0, 0)
        self.detector = TiltDetector(self.board.calibration())
        self.now, self.gap, self.gyro_range = 0.0, (0, 0), 20
        self.tilts, self.was_carried = [], False
        self.noise = Random(seed)  # Without any, a resting chip looks frozen.
        self.until(2)

    def until(self, end):
        while self.now < end:
            self.now += 0.01
            if not self.gap[0] < self.now < self.gap[1]:
                motion = [value + self.noise.gauss(0, 0.001) for value in self.board.motion(self.now)]
                rates = (max(-self.gyro_range, min(self.gyro_range, rate)) for rate in motion[3:])
                if side := self.detector.update(Sample(self.now, *motion[:3], *rates)):
                    self.tilts.append(side)
                self.was_carried |= self.detector.carried
        return self

    def bang(self, *sides, falling=0.12, holding=0.25):
        for side in sides:
            self.until(self.board.bang(side, self.now, falling, holding).let_go)
        return self


@pytest.mark.parametrize("seed", range(3))
def test_drumming_on_the_table_is_not_carrying(seed):
    play = Play(seed).bang(NORTH)
    for _thump in range(20):
        play.board.thump(play.now)
        play.until(play.now + 0.15)
    assert play.bang(EAST, SOUTH).tilts == [NORTH, EAST, SOUTH]
    assert not play.was_carried


def test_play_that_begins_as_the_board_is_put_down_ends_the_carrying():
    play = Play()
    play.until(play.board.lift_and_put_back(play.now) - 0.5)
    assert play.detector.carried
    play.board.still_at = play.now
    assert play.bang(*SIDES, holding=0.28).tilts == [EAST, SOUTH, WEST]


@pytest.mark.parametrize("seed", range(4))
def test_a_short_press_that_falls_within_a_gap_is_found(seed):
    play = Play(seed).bang(WEST)
    play.gap = play.now, play.now + 0.15
    assert play.bang(EAST, WEST, holding=0.22).tilts == [WEST, EAST, WEST]


@pytest.mark.parametrize("seed", range(4))
def test_a_thump_at_the_end_of_a_gap_is_no_tilt(seed):
    play = Play(seed, travel=8).bang(WEST, holding=1)
    play.gap = play.now, play.now + 0.15
    play.board.thump(play.now + 0.145)
    play.board.thump(play.now + 0.3)
    assert play.until(play.now + 1).tilts == [WEST]


def test_a_slam_beyond_the_range_of_the_gyro_is_found_while_it_is_held():
    play = Play(travel=24).bang(WEST, holding=1)
    play.gyro_range = radians(500)
    assert play.bang(EAST, falling=0.08, holding=0.2).tilts == [WEST, EAST]
    assert play.detector.lean[0] > 17.5  # The gyro alone says 16°.


def test_a_side_that_hits_its_stop_counts_although_level_is_far_off():
    play = Play(travel=8)
    play.board.slope, play.board._downhill = 2.5, radians(180)
    assert play.until(6).bang(EAST, holding=0.4).tilts == [EAST]


def test_a_gap_while_the_box_is_pushed_is_no_tilt():
    for seed in range(4):
        play = Play(seed)
        play.gap = play.now - 0.01, play.now + 0.15
        assert play.until(play.board.move_box(play.now + 0.1, 0.6, metres=0.15) + 1).tilts == []


@pytest.mark.parametrize("seed", range(4))
def test_a_gap_while_the_box_is_slid_does_not_repeat_the_side_that_is_down(seed):
    play = Play(seed, travel=9).bang(EAST, holding=1)
    play.gap = play.now + 0.3, play.now + 0.42
    assert play.until(play.board.move_box(play.now, 0.8, metres=0.22, smooth=True) + 2).tilts == [EAST]


def test_a_turn_that_the_gyro_takes_for_rocking_leaves_the_lean_alone():
    play = Play()
    calibration, motion = play.board.calibration(), play.board.motion
    up = cross(calibration.east, calibration.north)

    def with_crosstalk(now):
        rate = motion(now)[3:]
        return *motion(now)[:3], *plus(rate, times(calibration.east, 0.06 * dot(rate, up)))

    play.board.motion = with_crosstalk
    play.until(play.board.move_box(play.now, 1, degrees=90, smooth=True) + 0.1)
    assert dist(play.detector.lean, (0, 0)) < 1  # The gyro alone says 5.4°.


RECORDED = {
    "slid-box": "west east north",
    "turned-box": "east south north east west north south east south west north north east south east west "
    "south east",
}


@pytest.mark.parametrize("name", RECORDED)
def test_recordings_of_a_box_that_is_moved_while_readings_are_lost(name):
    stored = json.loads((SAMPLES / f"{name}.calibration.json").read_text())
    detector = TiltDetector(TiltCalibration.from_dict(stored))
    found = [
        side for sample in read_recording(SAMPLES / f"{name}.csv.gz") if (side := detector.update(sample))
    ]
    assert found == RECORDED[name].split()


def test_a_falling_side_is_judged_by_where_it_is_about_to_be():
    play = Play()
    play.board.bang(EAST, play.now, 0.15, 0.3)
    while not play.tilts and play.now < 3:
        play.until(play.now + 0.001)
    assert 0.5 < play.detector.lean[0] / play.board.travel < 0.73


def test_turning_the_box_shows_the_slope_before_any_press():
    play = Play(slope=2.2)
    before = play.detector.lean
    play.until(play.board.move_box(play.now, 1.5, degrees=90) + 1)
    assert dist(play.detector.lean, before) < 1.6  # Level has moved by 3.1°.


@pytest.mark.parametrize("seed", range(3))
def test_a_minute_of_everything_at_once(seed):
    game, calibrator = rough_game(seed, 60), TiltCalibrator()
    for sample in game.calibration:
        calibrator.update(sample)
    detector = TiltDetector(calibrator.result)
    assert [side for s in game.play if (side := detector.update(s))] == [side for side, _ in game.tilts]
