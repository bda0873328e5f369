from itertools import pairwise

import pytest

from companion.frozen import replace
from companion.grid import Square
from companion.sensing.frames import COUNTS_PER_MT, Frame
from companion.sensing.square_reader import ARRIVES_MT, LEAVES_MT, Reading, SquareReader
from companion.sim.parts.hall import CROOK_POLE, HAND_WIRED, HallGrid, Magnet

B1, C4, E5 = map(Square.named, ("b1", "c4", "e5"))


def watch(grid, reader, seconds=0.04):
    """Every reading in that time."""
    size = grid.layout.wired_size
    return [reader.update(Frame(0, 0, *size, tuple(grid.sample()))) for _ in range(round(seconds * 30))]


def set_zero(grid, square, mt):
    zero = grid.calibration().zeros[grid.layout.squares.index(square)]
    grid.drift((32768 - zero) / COUNTS_PER_MT + mt, square)


def field_of(mt):
    return Magnet(*C4, strength=mt / HAND_WIRED[0], exact=True)


@pytest.fixture
def grid():
    return HallGrid(seed=3)


@pytest.fixture
def reader(grid):
    return SquareReader(grid.calibration())


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("turned", range(4))
def test_counters_are_read_however_the_grid_lies(turned, mirrored):
    grid = HallGrid(7, 9, turned, turned, mirrored)
    grid.set_magnets([Magnet(*E5, CROOK_POLE), Magnet(*B1), Magnet(*C4)])
    readings = watch(grid, SquareReader(grid.calibration()), 2)
    assert readings[0].crooks | readings[0].detectives | readings[0].blind == {E5, B1, C4}
    assert set(readings[15:]) == {Reading(frozenset({E5}), frozenset({B1, C4}))}


def test_the_crook_may_have_either_pole(grid):
    grid.set_magnets([Magnet(*E5, -1)])
    reader = SquareReader(replace(grid.calibration(), crook_polarity=-1))
    assert watch(grid, reader) == [Reading(crooks={E5})]
    assert reader.strengths()[E5] > 15
    assert abs(reader.strengths()[C4]) < 2


@pytest.mark.parametrize("magnet", [Magnet(2.5, 3), Magnet(*C4, strength=0.05), Magnet(-1, 3)])
def test_a_counter_on_a_line_toppled_or_fallen_off_is_not_seen(grid, reader, magnet):
    grid.set_magnets([magnet])
    assert set(watch(grid, reader, 1)) == {Reading()}


@pytest.mark.parametrize("mt", [ARRIVES_MT, LEAVES_MT])
@pytest.mark.parametrize("before", [0, 30])
def test_a_weak_magnet_at_a_threshold_does_not_flicker(grid, reader, before, mt):
    grid.set_magnets([field_of(before)])
    readings = watch(grid, reader)
    grid.set_magnets([field_of(mt)])
    readings += watch(grid, reader, 30)
    assert sum(one != other for one, other in pairwise(readings)) <= 1


def test_slow_drift_is_followed_and_survives_a_checkpoint(grid, reader):
    for _ in range(20):
        grid.drift(0.5, C4)
        assert set(watch(grid, reader, 10)) == {Reading()}
    assert watch(grid, SquareReader(reader.calibration())) == [Reading()]


def test_a_resting_counter_never_becomes_the_zero(grid, reader):
    grid.set_magnets([field_of(9)])
    assert set(watch(grid, reader, 200)) == {Reading(detectives=frozenset({C4}))}
    assert reader.strengths()[C4] == pytest.approx(-9, abs=1.2)


def test_a_supply_that_changed_since_calibration_is_allowed_for(grid, reader):
    grid.drift(12)
    grid.set_magnets([Magnet(*C4)])
    assert watch(grid, reader) == [Reading(detectives={C4})]
    grid.drift(-12)
    assert watch(grid, reader, 1.1)[-1] == Reading(detectives={C4})


def test_a_sensor_that_dies_is_blind_at_once_and_comes_back(grid, reader):
    grid.set_magnets([Magnet(*C4)])
    grid.kill(C4)
    assert set(watch(grid, reader, 5)) == {Reading(blind=frozenset({C4}))}
    grid.mend()
    assert watch(grid, reader) == [Reading(detectives={C4})]


@pytest.mark.parametrize("mt", [None, 25])
def test_a_stuck_sensor_is_blind_within_a_second_and_comes_back(grid, reader, mt):
    grid.stick(C4, mt)
    assert watch(grid, reader, 1)[-1] == Reading(blind={C4})
    grid.mend()
    assert watch(grid, reader) == [Reading()]


def test_sensors_without_power_are_all_blind_and_keep_their_zeros(grid, reader):
    for square in grid.layout.squares:
        grid.kill(square)
    assert len(watch(grid, reader, 3)[-1].blind) == 81
    grid.mend()
    assert watch(grid, reader) == [Reading()]


@pytest.mark.parametrize("fault", [HallGrid.kill, HallGrid.stick, HallGrid.numb])
def test_a_sensor_that_was_dead_at_calibration_is_believed_once_it_has_felt_a_counter(grid, fault):
    set_zero(grid, C4, -12)
    fault(grid, C4)
    reader = SquareReader(grid.calibration())
    watch(grid, reader, 1)
    grid.set_magnets([Magnet(*C4)])
    assert set(watch(grid, reader, 1)) == {Reading(blind=frozenset({C4}))}
    grid.mend()
    watch(grid, reader, 1)
    grid.set_magnets([])
    assert watch(grid, reader, 1)[-1] == Reading()
    assert not reader.calibration().dead
    grid.set_magnets([Magnet(*C4)])
    assert watch(grid, reader) == [Reading(detectives={C4})]


def test_a_mended_sensor_stays_blind_while_either_level_could_be_its_zero(grid):
    set_zero(grid, C4, 17)
    grid.kill(C4)
    reader = SquareReader(grid.calibration())
    grid.mend()
    for magnets in ([], [field_of(25)], []):
        grid.set_magnets(magnets)
        assert set(watch(grid, reader, 1)) == {Reading(blind=frozenset({C4}))}


def test_a_counter_on_a_code_without_noise_is_no_stuck_sensor(grid):
    set_zero(grid, C4, -15)
    grid.set_magnets([field_of((32768 - 24565) / COUNTS_PER_MT - 15)])
    assert {grid.sample()[grid.layout.squares.index(C4)] for _ in range(30)} == {24565}
    assert set(watch(grid, SquareReader(grid.calibration()), 2)) == {Reading(detectives=frozenset({C4}))}


def test_a_frame_of_another_size_is_refused(reader):
    with pytest.raises(ValueError, match="7 x 7"):
        watch(HallGrid(7, 7), reader)
