"""Checking a recording's units against its numbers, and telling those that the numbers settle.

A board feels gravity, and its gyro must account for each turn that its accelerometer shows.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from math import degrees, dist, hypot
from statistics import median
from typing import NamedTuple

from companion.sensing import units
from companion.sensing.samples import GRAVITY
from companion.sensing.units import Unit
from companion.sensing.vectors import (
    ZERO,
    Vector,
    cross,
    degrees_between,
    dot,
    minus,
    plus,
    times,
    towards,
    unit,
)

Column = Sequence[float]

SHORTEST_STEP, LONGEST_STEP = 1e-4, 0.21  # Seconds between samples.
USUAL_STEPS = 0.0024, 0.055  # Any other may as well be a count of rows or ticks.
BLOCK_SECONDS = 0.1
MOST_BLOCKS = 36_000  # The gyro is judged by the first hour.
STEADY_DEGREES = 1.5
TURN_DEGREES = 4.0
LONGEST_TURN = 20  # Blocks.
LONG_REST = 4  # Blocks.
FEWEST_DISAGREEING = 3
HIGHEST_BIAS = 0.7  # rad/s: the MPU6050's 20 °/s on each axis.

_TIME_UNITS = (units.SECOND, units.MILLISECOND, units.MICROSECOND, units.NANOSECOND)
_ACCEL_UNITS = (units.METRES_PER_S2, units.G, units.MILLI_G, *units.ACCEL_COUNTS)
_GYRO_UNITS = (units.RADIANS_PER_S, units.DEGREES_PER_S, *units.GYRO_COUNTS, units.MILLIDEGREES_PER_S)


class Doubt(ValueError):
    """Its arguments are the quantity whose unit should be stated, and the cause."""


def find_units(
    columns: Sequence[Column], stated: Sequence[Unit | None], ours: bool
) -> tuple[Unit, Unit, Unit]:
    """Of t, ax, ay, az, gx, gy and gz. `ours` is for our own header, which stands for SI."""
    stated_time, stated_accel, stated_gyro = stated
    stamps, accel, gyro = columns[0], columns[1:4], columns[4:]
    second, step = _time_unit(stamps, stated_time)
    if _is_from_two_devices(accel, step):
        raise ValueError("its rows jump between the readings of two devices: keep only one device's rows")
    # Gravity is what remains of a third of a second, in which rattling has cancelled out.
    weight = _accel_unit(accel, round(0.3 / step) + 1, stated_accel)
    blocks = list(_blocks(stamps, second, columns[1:]))
    turns = list(_turns(blocks))
    if turns and not any(map(any, gyro)):
        raise ValueError("gx, gy and gz are zero throughout, so it holds one sensor, but tilts need two")
    shown = _unit_shown(turns, stated_gyro)
    usual = step > USUAL_STEPS[0] and (step < USUAL_STEPS[1] or second == units.SECOND)
    if not (stated_time or usual or shown):
        raise Doubt("time", f"the numbers do not settle whether t is in {second.name}")
    if shown and stated_gyro in (None, shown):
        return second, weight, shown
    if shown:
        raise Doubt("rotation", f"the unit of gx, gy and gz seems to be {shown.name}")
    rate = stated_gyro or units.RADIANS_PER_S
    if step < USUAL_STEPS[1] and _mostly_disagree(turns, rate):
        cause = "gx, gy and gz do not fit the turns that the accelerometer shows"
        raise Doubt("rotation", f"{cause}. Check that both have the same axes, and the unit of time")
    in_si = ours and second.in_si == weight.in_si == 1 and not _is_too_noisy_for_si(columns[1:])
    if not (stated_gyro or in_si):
        raise Doubt("rotation", "the board turns too little to settle the unit of gx, gy and gz")
    if _is_too_large(rate, list(filter(None, blocks))):
        raise Doubt("rotation", f"read in {rate.name}, gx, gy and gz show turns that the board did not make")
    return second, weight, rate


def _is_from_two_devices(accel: Sequence[Column], step: float) -> bool:
    return sum(_jumps_between_poses(rows, step) for length in (40, 120) for rows in _runs(accel, length)) >= 3


def _mostly_disagree(turns: Sequence["_Turn"], rate: Unit) -> bool:
    """Whether the gyro, read in that unit, misses the turns that the accelerometer is sure of."""
    agree = [0.72 < turn.ratio * rate.in_si < 1.39 for turn in turns if turn.certain]
    return len(agree) >= FEWEST_DISAGREEING and sum(agree) <= len(agree) / 4


def _time_unit(stamps: Column, stated: Unit | None) -> tuple[Unit, float]:
    """Also the seconds from one sample to the next."""
    if len(stamps) == 1:
        return stated or units.SECOND, 0.01
    span = min(16, len(stamps) - 1)  # Some loggers get their rows in bursts.
    starts = range(0, len(stamps) - span, len(stamps) // 2000 + 1)
    if not (step := median(stamps[at + span] - stamps[at] for at in starts) / span):
        raise ValueError("many samples in a row have the same time: log it more finely, such as in ms")
    found = stated or next((each for each in _TIME_UNITS if step * each.in_si < LONGEST_STEP), units.SECOND)
    if not SHORTEST_STEP <= (seconds := step * found.in_si) <= LONGEST_STEP:
        cause = f"read in {found.name}, the samples are {seconds:.3g} s apart"
        raise Doubt("time", f"{cause}, but tilts need 5 to 10,000 a second")
    return found, seconds


def _accel_unit(accel: Sequence[Column], run: int, stated: Unit | None) -> Unit:
    weights = [hypot(*map(sum, zip(*rows, strict=True))) / len(rows) for rows in _runs(accel, run)]
    if not weights:
        raise ValueError("ax, ay and az are zero throughout, so it holds one sensor, but tilts need two")
    weight = median(weights)
    expected = stated or units.METRES_PER_S2
    if 0.65 < weight * abs(expected.in_si) / GRAVITY < 1.35:  # As far off as a calibration allows.
        return expected
    fitting = next((each for each in _ACCEL_UNITS if 0.8 < weight * each.in_si / GRAVITY < 1.25), None)
    if fitting and not stated:
        return fitting
    if fitting:
        raise Doubt("acceleration", f"the unit of ax, ay and az seems to be {fitting.name}")
    cause = f"ax, ay and az add up to {weight:.3g}, not to gravity"
    raise Doubt("acceleration", f"{cause}. Log the acceleration with gravity, not the linear one")


def _runs(columns: Sequence[Column], length: int) -> Iterator[list[tuple[float, ...]]]:
    """Up to 200 runs of rows from all over the file, without the zeros of a chip that has reset."""
    for at in range(0, len(columns[0]), max(length, len(columns[0]) // 200)):
        if rows := list(filter(any, zip(*(column[at : at + length] for column in columns), strict=True))):
            yield rows


def _jumps_between_poses(rows: Sequence[Sequence[float]], step: float) -> bool:
    """Between two or three that are over 4° apart, with nothing in between, and faster than hands could."""
    if (spread := _spread(rows, slice(3))) < 0.07 * hypot(*rows[0]):
        return False
    poses: list[int] = []
    for row in rows:
        poses.append(next(at for at, first in enumerate(rows) if dist(first, row) <= spread / 6))
        if len(set(poses)) > 3:
            return False
    if min(map(poses.count, set(poses))) < len(rows) / 8:
        return False
    jumps = sum(before != after for before, after in pairwise(poses))
    return jumps >= max(4, 8 * len(rows) * step)


def _unit_shown(turns: Sequence["_Turn"], stated: Unit | None) -> Unit | None:
    """The one in which the gyro accounts for most turns, and for at least two."""
    for voters in (turns, [turn for turn in turns if turn.certain]):
        for each in filter(None, (stated, *_GYRO_UNITS)):
            if sum(0.8 < turn.ratio * each.in_si < 1.25 for turn in voters) > max(1, len(voters) / 2):
                return each
    return None


def _is_too_large(rate: Unit, blocks: Sequence["_Block"]) -> bool:
    """Whether the readings are more than a gyro's bias and the accelerometer's movement explain."""
    if not blocks:
        return False
    bias = min((block.rate for block in blocks), key=lambda mean: hypot(*mean))
    swing = max(hypot(*cross(block.up, minus(block.rate, bias))) * block.seconds for block in blocks)
    lean = max(degrees_between(blocks[0].up, block.up) for block in blocks)
    return hypot(*bias) * rate.in_si > HIGHEST_BIAS or degrees(swing * rate.in_si) > 2 * lean + TURN_DEGREES


def _is_too_noisy_for_si(readings: Sequence[Column]) -> bool:
    """The board mostly rests, and yet the gyro always wavers by what would be over 3 °/s."""
    runs = [rows for rows in _runs(readings, 20) if len(rows) == 20]
    resting = sum(_spread(rows, slice(3)) < 0.4 for rows in runs) > 0.8 * len(runs)
    return resting and all(_spread(rows, slice(3, 6)) > 0.06 for rows in runs)


def _spread(rows: Sequence[Sequence[float]], axes: slice) -> float:
    return max(dist(rows[0][axes], row[axes]) for row in rows)


class _Block(NamedTuple):
    seconds: float
    up: Vector
    rate: Vector


def _blocks(stamps: Column, second: Unit, readings: Sequence[Column]) -> Iterator[_Block | None]:
    """Means over a tenth of a second, in which vibration has cancelled out. None is a gap."""
    start, length = 0, BLOCK_SECONDS / second.in_si
    for _block in range(MOST_BLOCKS):
        end = bisect_left(stamps, stamps[start] + 0.95 * length, start + 1)
        if end == len(stamps):
            return
        ax, ay, az, gx, gy, gz = (sum(column[start:end]) / (end - start) for column in readings)
        seconds, up = (stamps[end] - stamps[start]) * second.in_si, unit((ax, ay, az))
        yield _Block(seconds, up, (gx, gy, gz)) if seconds < 2.2 * BLOCK_SECONDS and up != ZERO else None
        start = end


class _Turn(NamedTuple):
    """From one steady pose to the next."""

    ratio: float  # How many of the gyro's units made a radian.
    rested: int  # Blocks, in the shorter of the two poses.

    @property
    def certain(self) -> bool:
        """A push or a swing of the hand can look like a turn, but not between two long rests."""
        return self.rested >= LONG_REST


def _turns(blocks: Sequence[_Block | None]) -> Iterator[_Turn]:
    since_pose: list[_Block] = []
    arrived: _Turn | None = None  # Waits until it is known how long its last pose lasts.
    steady = rested = 0
    for before, block in pairwise(chain(blocks, [None])):
        if before and block and degrees_between(before.up, block.up) < STEADY_DEGREES:
            if since_pose and degrees_between(since_pose[0].up, block.up) > TURN_DEGREES:
                arrived = _Turn(_ratio([*since_pose, block]), rested)
            since_pose, steady = [before, block], steady + 1
            continue
        if arrived:
            yield arrived._replace(rested=min(arrived.rested, steady))
        arrived, rested, steady = None, steady or rested, 0
        since_pose = [*since_pose, block] if block and 0 < len(since_pose) < LONGEST_TURN else []


def _ratio(turn: Sequence[_Block]) -> float:
    first, last = turn[0], turn[-1]
    bias, rotation = towards(first.rate, last.rate, 0.5), ZERO
    for block in turn:
        rotation = plus(rotation, times(minus(block.rate, bias), block.seconds))
    seen = minus(last.up, first.up)
    return dot(cross(towards(first.up, last.up, 0.5), rotation), seen) / dot(seen, seen)
