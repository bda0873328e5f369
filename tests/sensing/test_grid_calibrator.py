import re
from random import Random

import pytest

from companion.grid import Square
from companion.sensing.frames import COUNTS_PER_MT, Frame
from companion.sensing.grid_calibrator import GridCalibrator, Step
from companion.sim.parts.hall import CIRCUIT_BOARD, HAND_WIRED, HallGrid, Magnet

A1, B1, C4, I1 = map(Square.named, ("a1", "b1", "c4", "i1"))


def zero_of(grid, square):
    return grid.calibration().zeros[grid.layout.squares.index(square)]


class Bench:
    def __init__(self, grid=None, **park):
        self.grid = grid or HallGrid(seed=5, turned=3)
        self.calibrator = GridCalibrator(**park)
        self.now = 0.0

    def put(self, *magnets, seconds=0.7):
        self.grid.set_magnets(magnets)
        for _ in range(round(seconds * 30)):
            self.now += 1 / 30
            self.calibrator.update(
                Frame(self.now, 0, *self.grid.layout.wired_size, tuple(self.grid.sample()))
            )

    def clear(self):
        self.put(seconds=1.6)

    def follow_instructions(self, crook_pole=1):
        self.clear()
        for step, pole in ((Step.CROOK, crook_pole), (Step.DETECTIVE, -crook_pole)):
            for _ in range(60):
                if self.calibrator.step is step:
                    self.put(Magnet(*self.calibrator.target, pole))
        assert self.calibrator.step is Step.SWEEP

    def sweep(self, squares):
        for square in squares:
            self.put(Magnet(*square), seconds=0.04)

    def finish(self):
        self.calibrator.finish()
        assert self.calibrator.result.layout == self.grid.layout
        return self.calibrator.result


@pytest.mark.parametrize("size", [(9, 9), (5, 7)])
@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("turned", range(4))
def test_two_corners_tell_how_the_grid_lies(size, turned, mirrored):
    bench = Bench(HallGrid(*size, turned, turned, mirrored, CIRCUIT_BOARD if turned % 2 else HAND_WIRED))
    assert str(bench.calibrator.instruction) == "Take every counter off the board."
    bench.clear()
    assert str(bench.calibrator.instruction) == "Put the crook on the south-west corner."
    bench.put(Magnet(0, 0, -1))
    assert str(bench.calibrator.instruction) == "Put a detective on the south-east corner."
    bench.put(Magnet(0, 0, -1), Magnet(size[0] - 1, 0, 1))
    result = bench.finish()
    assert (result.crook_polarity, result.dead) == (-1, set())
    assert result.zeros == pytest.approx(bench.grid.calibration().zeros, abs=0.3 * COUNTS_PER_MT)
    assert (bench.calibrator.step, bench.calibrator.progress) == (Step.DONE, 1)


@pytest.mark.parametrize("size", [(9, 9), (5, 5), (7, 5)])
@pytest.mark.parametrize("fault", [HallGrid.kill, HallGrid.numb])
def test_dead_corners_are_worked_around(size, fault):
    bench = Bench(HallGrid(*size, turned=1, mirrored=True))
    for corner in (A1, Square(size[0] - 1, 0)):
        fault(bench.grid, corner)
    bench.follow_instructions()
    bench.finish()


def test_raised_squares_are_never_asked_for():
    bench = Bench(size=(9, 9), raised={A1, B1, I1})
    bench.clear()
    assert str(bench.calibrator.instruction) == "Put the crook on c1."
    bench.follow_instructions()
    bench.sweep(set(bench.grid.layout.squares) - {A1, B1, I1})
    assert bench.calibrator.step is Step.DONE
    assert not bench.finish().dead


def test_a_raised_corner_that_it_was_not_told_about_is_skipped():
    bench = Bench()
    bench.clear()
    bench.calibrator.skip()
    assert bench.calibrator.target == B1
    bench.follow_instructions()
    bench.finish()


def test_a_counter_that_comes_late_to_the_first_square_still_counts():
    bench = Bench()
    bench.put(seconds=16)
    assert bench.calibrator.target == B1
    bench.put(Magnet(*A1, 1))
    bench.follow_instructions()
    bench.finish()


def test_dead_stuck_and_numb_sensors_are_found():
    bench = Bench()
    faulty = list(map(Square.named, ("c4", "d7", "h2")))
    bench.grid.kill(faulty[0])
    bench.grid.stick(faulty[1], 25)
    bench.grid.numb(faulty[2])
    bench.follow_instructions()
    bench.sweep(bench.grid.layout.squares)
    assert bench.calibrator.unswept == {faulty[2]}
    assert bench.finish().dead == set(faulty)


def test_a_sweep_that_was_given_up_condemns_nothing():
    bench = Bench()
    bench.follow_instructions()
    bench.sweep(bench.grid.layout.squares[:30])
    assert not bench.finish().dead


def test_a_magnet_left_on_the_board_holds_it_up_until_taken_off():
    bench = Bench()
    bench.put(Magnet(*C4, 1 if zero_of(bench.grid, C4) > 32768 else -1), seconds=3)
    assert (bench.calibrator.step, str(bench.calibrator.problem)) == (
        Step.EMPTY,
        "There is still a magnet on or near the board.",
    )
    bench.follow_instructions()
    assert not bench.finish().dead


@pytest.mark.parametrize("lifted_for", [Step.CROOK, Step.DETECTIVE])
def test_a_counter_that_was_taken_for_a_zero_is_found_out_when_it_is_used(lifted_for):
    bench = Bench()
    bench.grid.drift((32768 - zero_of(bench.grid, C4)) / COUNTS_PER_MT + 15, C4)
    bench.put(Magnet(*C4), seconds=1.6)
    assert bench.calibrator.step is Step.CROOK
    if lifted_for is Step.DETECTIVE:
        bench.put(Magnet(*C4), Magnet(*A1, 1))
    else:
        bench.put(Magnet(*A1, 1))
    bench.put(Magnet(*A1, 1), Magnet(*I1))
    sensor = bench.grid.layout.squares.index(C4)
    assert bench.finish().zeros[sensor] == pytest.approx(zero_of(bench.grid, C4), abs=COUNTS_PER_MT)


@pytest.mark.parametrize("seed", range(6))
def test_zeros_anywhere_in_the_data_sheets_range_calibrate(seed):
    bench = Bench(HallGrid(seed=seed, turned=seed))
    bench.grid.widen_zeros(Random(seed))
    bench.follow_instructions()
    bench.sweep(bench.grid.layout.squares)
    assert (bench.calibrator.step, bench.calibrator.problem) == (Step.DONE, None)
    assert bench.finish().zeros == pytest.approx(bench.grid.calibration().zeros, abs=60)


@pytest.mark.parametrize("name", ["c4", "a1", "i1", "a9", "h3"])
@pytest.mark.parametrize("when", ["before", "during"])
def test_a_broken_wire_is_named_without_a_sweep(name, when):
    bench, square = Bench(), Square.named(name)
    if when == "during":
        bench.follow_instructions()
    bench.grid.cut(square)
    if when == "before":
        bench.follow_instructions()
    bench.put(seconds=2.2)
    assert bench.finish().dead == {square}
    assert f"No signal from {name}." in str(bench.calibrator.problem)


def test_a_sensor_that_always_reads_a_magnet_can_be_overruled():
    bench = Bench()
    bench.grid.drift(40, C4)
    bench.clear()
    bench.calibrator.skip()
    bench.follow_instructions()
    assert bench.finish().dead == {C4}


@pytest.mark.parametrize(
    ("magnets", "reason"),
    [
        ([Magnet(*I1, 1)], "same way up"),
        ([Magnet(*C4)], "another square"),
        ([Magnet(8, 8)], "another square"),
        ([Magnet(*I1), Magnet(*C4)], "too many"),
        ([Magnet(*I1, strength=0.265, exact=True)], "weak"),
    ],
)
def test_a_wrong_detective_is_refused_with_the_reason_until_put_right(magnets, reason):
    bench = Bench()
    bench.clear()
    bench.put(Magnet(*A1, 1))
    bench.put(Magnet(*A1, 1), *magnets, seconds=2)
    assert reason in str(bench.calibrator.problem)
    bench.calibrator.finish()
    assert bench.calibrator.result is None
    bench.put(Magnet(*I1))
    assert bench.calibrator.problem is None
    bench.finish()


def test_a_counter_on_its_way_does_not_count():
    bench = Bench()
    bench.clear()
    bench.put(Magnet(*I1, 1), seconds=0.3)
    bench.follow_instructions()
    bench.finish()


def test_sensors_without_power_are_refused():
    bench = Bench()
    for square in bench.grid.layout.squares:
        bench.grid.kill(square)
    bench.clear()
    bench.calibrator.skip()
    assert "power" in str(bench.calibrator.problem)


def test_a_grid_that_does_not_fit_the_park_is_refused():
    bench = Bench(size=(7, 7))
    bench.clear()
    assert "the park has 7x7" in str(bench.calibrator.problem)
    assert bench.calibrator.step is Step.EMPTY


@pytest.mark.parametrize("shared", [0, 0.5, 0.95])
def test_a_noisy_board_calibrates_and_a_magnet_on_it_is_still_found(shared):
    bench = Bench()
    bench.grid.set_noise(10, shared)
    for _pass in range(4):
        bench.put(Magnet(*C4, strength=0.3), seconds=0.3)  # Too weak to be no zero, but it comes and goes.
        bench.put(seconds=0.3)
    assert "still a magnet" in str(bench.calibrator.problem)
    bench.put(seconds=0.2)
    bench.follow_instructions()
    assert bench.finish().dead == set()


def test_too_much_noise_is_named_as_noise():
    bench = Bench()
    bench.grid.set_noise(25)
    bench.clear()
    assert bench.calibrator.step is Step.EMPTY
    assert re.match(r"The square sensors have 2[3-7] mV of noise", str(bench.calibrator.problem))
