import json
from pathlib import Path

import pytest

from companion.grid import Square
from companion.sensing.frames import Frame, size_problem
from companion.sensing.grid_calibration import GridCalibration, Layout

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/grid-calibration-v1.json").read_text())


def test_the_stored_sample_of_version_1():
    calibration = GridCalibration.from_dict(SAMPLE)
    assert calibration.layout == Layout(5, 6, turned=1, mirrored=True)
    assert (calibration.crook_polarity, calibration.dead) == (-1, {Square.named("c4")})
    assert calibration.to_dict() == SAMPLE
    assert calibration.fits(Frame(0, 0, 6, 5, ()))
    assert not calibration.fits(Frame(0, 0, 5, 6, ()))


@pytest.mark.parametrize(
    ("turned", "mirrored", "names"),
    [
        (0, False, "a1 b1 c1 a2 b2 c2"),
        (0, True, "c1 b1 a1 c2 b2 a2"),
        (1, False, "a2 a1 b2 b1 c2 c1"),
        (2, False, "c2 b2 a2 c1 b1 a1"),
        (3, True, "c2 c1 b2 b1 a2 a1"),
    ],
)
def test_the_square_above_each_sensor(turned, mirrored, names):
    assert " ".join(map(str, Layout(3, 2, turned, mirrored).squares)) == names


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("version", 2),
        ("columns", "5"),
        ("rows", 10**9),
        ("crook_polarity", 0),
        ("turned", 4),
        ("mirrored", None),
        ("zeros", [1, 2]),
        ("zeros", [float("nan")] * 30),
        ("dead", ["z9"]),
        ("dead", [[]]),
    ],
)
def test_a_damaged_calibration_names_the_cause(key, value):
    with pytest.raises(ValueError, match=key):
        GridCalibration.from_dict({**SAMPLE, key: value})


def test_a_grid_of_the_wrong_size_says_what_to_do():
    assert size_problem(Frame(0, 0, 9, 7, ()), 7, 9) is None
    assert "Settings, System" in str(size_problem(Frame(0, 0, 7, 7, ()), 9, 9))
