"""The units in which loggers write time, acceleration and rotation."""

from math import radians
from typing import NamedTuple

from companion.sensing.samples import GRAVITY


class Unit(NamedTuple):
    name: str
    in_si: float


SECOND = Unit("s", 1.0)
MILLISECOND = Unit("ms", 1e-3)
MICROSECOND = Unit("µs", 1e-6)
NANOSECOND = Unit("ns", 1e-9)
MINUTE = Unit("min", 60.0)

METRES_PER_S2 = Unit("m/s²", 1.0)
CENTIMETRES_PER_S2 = Unit("cm/s²", 0.01)
FEET_PER_S2 = Unit("ft/s²", 0.3048)
G = Unit("g", GRAVITY)
MILLI_G = Unit("mg", GRAVITY / 1000)

RADIANS_PER_S = Unit("rad/s", 1.0)
MILLIRADIANS_PER_S = Unit("mrad/s", 0.001)
DEGREES_PER_S = Unit("°/s", radians(1))
MILLIDEGREES_PER_S = Unit("m°/s", radians(0.001))
TURNS_PER_MINUTE = Unit("rpm", radians(6))

# What a sketch prints that does not convert: the chip's 16 bits, in each of its ranges.
ACCEL_COUNTS = tuple(Unit(f"counts at ±{top} g", GRAVITY * top / 2**15) for top in (2, 4, 8, 16))
GYRO_COUNTS = tuple(Unit(f"counts at ±{top} °/s", radians(top) / 2**15) for top in (250, 500, 1000, 2000))

UNIT_NAMES = {
    "time": "s, ms, us, ns or min",
    "acceleration": "m/s2, g, mg, cm/s2, ft/s2, or counts-2g, counts-4g, counts-8g or counts-16g",
    "rotation": "rad/s, deg/s, mrad/s, mdps, rpm, or counts-250, counts-500, counts-1000 or counts-2000",
}
