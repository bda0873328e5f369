import json
from pathlib import Path

import pytest

from companion.grid import SIDES
from companion.sensing import tilt_calibrator as reasons
from companion.sensing.tilt_calibration import TiltCalibration
from companion.sensing.tilt_calibrator import TiltCalibrator
from companion.sensing.vectors import degrees_between
from tests.sensing.tilt_rig import Rig

NORTH, EAST, SOUTH, WEST = SIDES
STORED = json.loads((Path(__file__).parents[1] / "samples/tilts/calibration-v1.json").read_text())


def calibrated(rig):
    calibrator = TiltCalibrator()
    for sample in rig.samples:
        calibrator.update(sample)
    return calibrator


@pytest.mark.parametrize("stays_down", [False, True])
@pytest.mark.parametrize(("seed", "style"), list(enumerate(["plain", "slam", "slow", "jiggled", "held"])))
def test_any_mounting_and_pivot_is_found(seed, style, stays_down):
    rig = Rig(seed, stays_down=stays_down).wait(2.5).press(*SIDES, style=style)
    found, true = calibrated(rig).result, rig.board.calibration()
    assert degrees_between(found.north, true.north) < 4
    assert degrees_between(found.east, true.east) < 4
    assert found.travel == pytest.approx(true.travel, abs=1)
    assert found.accel_offset == pytest.approx(true.accel_offset, abs=0.2)


def test_it_leads_through_the_steps_with_a_live_level():
    rig = Rig(stays_down=True, travel=20).wait(1.2)
    assert calibrated(rig).asking is None
    assert 0.2 < calibrated(rig).progress < 0.8
    assert calibrated(rig.wait(1.2)).asking == NORTH
    assert calibrated(rig.press(NORTH)).asking == EAST
    assert calibrated(rig.press(EAST)).lean == pytest.approx((20, 0), abs=2.5)


def test_a_knock_and_a_half_press_do_not_spoil_it():
    rig = Rig().wait(2.5).press(NORTH)
    rig.until(rig.board.knock(rig.now))
    rig.until(rig.board.half_press(WEST, rig.now))
    assert calibrated(rig.press(EAST, SOUTH, WEST)).result


@pytest.mark.parametrize(
    ("sides", "reason"),
    [
        ([NORTH, NORTH], reasons.SAME_SIDE),
        ([NORTH, EAST, NORTH], reasons.SAME_SIDE),
        ([NORTH, WEST, SOUTH, EAST], reasons.ANTICLOCKWISE),
        ([NORTH, SOUTH], reasons.SKIPPED),
    ],
)
def test_a_wrong_order_is_refused(sides, reason):
    calibrator = calibrated(Rig().wait(2.5).press(*sides))
    assert (calibrator.problem, calibrator.result) == (reason, None)


@pytest.mark.parametrize("stays_down", [False, True])
def test_too_little_travel_is_refused(stays_down):
    rig = Rig(travel=20, stays_down=stays_down)
    rig.board.travel = 4
    assert calibrated(rig.wait(2.5).press(*SIDES)).problem == reasons.TOO_LITTLE


def test_a_board_that_never_rests_is_refused():
    assert calibrated(Rig().press(*SIDES * 15, style="quick")).problem == reasons.NOT_STILL


def test_sides_that_are_not_opposite_are_refused():
    rig = Rig(travel=15).wait(2.5).press(NORTH, EAST)
    rig.board.travel = 40
    rig.press(SOUTH).board.travel = 15
    assert calibrated(rig.press(WEST)).problem == reasons.NOT_OPPOSITE


def test_a_stored_calibration_is_read_and_written_unchanged():
    assert json.loads(json.dumps(TiltCalibration.from_dict(STORED).to_dict())) == STORED


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "has version 2"),
        ({"east": None}, "array.*east"),
        ({"east": STORED["north"]}, "right angles"),
        ({"travel": [0, 20]}, "'travel' must be from"),
        ({"gyro_bias": [0, 0, float("nan")]}, "'gyro_bias'"),
        ({"accel_offset": [10**400, 0, "1"]}, "range.*accel_offset"),
    ],
)
def test_a_bad_stored_calibration_names_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        TiltCalibration.from_dict(STORED | change)
