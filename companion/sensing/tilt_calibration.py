"""How the sensor sits under one board, and how far that board rocks."""

from math import asin, cos, degrees, hypot, radians
from typing import Any

from msgspec.structs import asdict

from companion.frozen import Frozen
from companion.sensing.samples import GRAVITY
from companion.sensing.vectors import Vector, cross, dot, minus, plus, times, towards, unit
from companion.stored import versioned

VERSION = 1
LEAST_TRAVEL = 5.0
MOST_TRAVEL = 60.0


class TiltCalibration(Frozen):
    east: Vector  # Unit vectors along the board, in the sensor's axes.
    north: Vector
    travel: tuple[float, float]  # Degrees from level to a stop: east or west, and north or south.
    accel_offset: Vector
    gyro_bias: Vector  # Only a first guess: it changes with temperature.

    def __post_init__(self) -> None:
        errors = hypot(*self.east) - 1, hypot(*self.north) - 1, dot(self.east, self.north)
        if not all(abs(error) < 0.02 for error in errors):
            raise ValueError("'east' and 'north' must be unit vectors at right angles")
        if not all(LEAST_TRAVEL <= travel <= MOST_TRAVEL for travel in self.travel):
            raise ValueError(f"'travel' must be from {LEAST_TRAVEL:g} to {MOST_TRAVEL:g} degrees")
        if not hypot(*self.accel_offset) < GRAVITY / 2:
            raise ValueError("'accel_offset' must be less than half of gravity")
        if not hypot(*self.gyro_bias) < 2:
            raise ValueError("'gyro_bias' must be less than 2 rad/s")

    @classmethod
    def from_presses(
        cls, north: Vector, east: Vector, south: Vector, west: Vector, gyro_bias: Vector
    ) -> "TiltCalibration":
        """From what the accelerometer read with each side down.

        Level is halfway between the stops, because where a board rests depends on its counters.
        Differences between opposite sides are free of the accelerometer's offset, and so reveal it.
        """
        eastward, northward = minus(west, east), minus(south, north)
        up = unit(cross(eastward, northward))
        # Hands press a little askew, so the heading is the mean of north-south and east-west.
        east_axis = unit(plus(unit(eastward), cross(unit(northward), up)))
        north_axis = cross(up, east_axis)
        travel = _travel(dot(eastward, east_axis)), _travel(dot(northward, north_axis))
        between_east_west, between_north_south = towards(east, west, 0.5), towards(north, south, 0.5)
        height = dot(towards(between_east_west, between_north_south, 0.5), up)
        offset = plus(
            times(up, height - GRAVITY * cos(radians(sum(travel) / 2))),
            plus(
                times(east_axis, dot(between_east_west, east_axis)),
                times(north_axis, dot(between_north_south, north_axis)),
            ),
        )
        return cls(east_axis, north_axis, travel, offset, gyro_bias)

    def to_dict(self) -> dict[str, Any]:
        return {"version": VERSION} | {name: list(numbers) for name, numbers in asdict(self).items()}

    @classmethod
    def from_dict(cls, stored: object) -> "TiltCalibration":
        return versioned(stored, cls, VERSION)


def _travel(chord: float) -> float:
    return degrees(asin(min(1.0, abs(chord) / (2 * GRAVITY))))
