"""A grid of Hall sensors under the counters' magnets, wired by hand or on the circuit board."""

import math
import random
from collections.abc import Iterable
from functools import lru_cache
from operator import add
from typing import NamedTuple

from companion.grid import Square
from companion.sensing.frames import COUNTS_PER_MT, FLAT_CODES, FULL_SCALE, ZERO_RANGE_MT
from companion.sensing.grid_calibration import GridCalibration, Layout
from companion.sim.parts.magnet import upright_field_mt

CROOK_POLE, DETECTIVE_POLE = 1, -1
PITCH_MM = 30.0
NOISE_MV = 2.7
COUNTS_PER_MV = FULL_SCALE / 3300
OPEN_CHANNEL = round(0.23 / 3.3 * FULL_SCALE)  # The most that the firmware leaves on the line it has drained.
FLAT_REACH = 60  # Counts to either side of a flat code, which is up to 6 mV wide.
PLAY_MM = 2.5  # How far from the middle of its square a counter may come to rest.
NOISE_LENGTH = 4099

# What the app reads from a counter 0, 1, 2, ... mm off centre, in mT. Each gap is the widest to expect.
HAND_WIRED = (32.0, 30.0, 23.0, 15.0, 8.0, 4.0, 1.0, 0.0)  # A 49E at 4 mm.
CIRCUIT_BOARD_GAP_MM = 3.7
DRV5055A3_GAIN = 15 / 9  # It gives 15 mV/mT, and the app takes every sensor for a 49E with 9.
CIRCUIT_BOARD = tuple(DRV5055A3_GAIN * upright_field_mt(CIRCUIT_BOARD_GAP_MM, mm) for mm in range(16))


class Magnet(NamedTuple):
    x: float  # In squares: (2, 3) is the middle of c4, and (2.5, 3) the line between c4 and d4.
    y: float
    polarity: int = DETECTIVE_POLE
    strength: float = 1.0  # Times the usual field. A toppled counter has about 0.05.
    exact: bool = False  # Not off centre, for a field of a chosen size.


def field_mt(signal: tuple[float, ...], off_centre_mm: float) -> float:
    whole, part = int(off_centre_mm), off_centre_mm % 1
    if whole >= len(signal) - 1:
        return 0.0
    return signal[whole] * (1 - part) + signal[whole + 1] * part


@lru_cache(maxsize=8)
def _noise(counts: int) -> tuple[int, ...]:
    chance = random.Random(0)
    return tuple(round(chance.gauss(0, counts)) for _ in range(NOISE_LENGTH))


class HallGrid:
    """Sizes, squares and magnets are the board's; `turned` and `mirrored` say how it was wired.

    One thread may change it while another samples: every change swaps in a whole new list or dict.
    """

    def __init__(
        self,
        columns: int = 9,
        rows: int = 9,
        seed: int = 0,
        turned: int = 0,
        mirrored: bool = False,
        signal: tuple[float, ...] = HAND_WIRED,
    ) -> None:
        self.signal = signal
        self.layout = Layout(columns, rows, turned % 4, mirrored)
        self._sensors = {square: sensor for sensor, square in enumerate(self.layout.squares)}
        self._chance = random.Random(seed)
        self._noise_chance = random.Random(self._chance.random())
        spread = ZERO_RANGE_MT * COUNTS_PER_MT
        self._zeros = [round(FULL_SCALE / 2 + self._chance.uniform(-spread, spread)) for _ in self._sensors]
        self._levels = self._zeros
        self._magnets: list[tuple[Magnet, tuple[float, float]]] = []  # With mm off centre, east and north.
        self._fixed: dict[int, int] = {}
        self._numb: frozenset[int] = frozenset()
        self._flat: dict[int, int] = {}
        self.set_noise()

    def set_noise(self, millivolts: float = NOISE_MV, shared: float = 0.0) -> None:
        """In rms. The `shared` part of its power is a ripple, which each scan meets at a random phase."""
        counts = millivolts * COUNTS_PER_MV
        self._own_noise, self._ripple = (
            _noise(round(counts * math.sqrt(1 - shared))),
            counts * math.sqrt(2 * shared),
        )

    def set_magnets(self, magnets: Iterable[Magnet]) -> None:
        """A magnet that has not moved keeps its place within the square."""
        play = dict(self._magnets)
        self._magnets = [(magnet, play.get(magnet) or self._new_play(magnet)) for magnet in magnets]
        self._work_out_levels()

    def sample(self) -> list[int]:
        """One scan, in the order of the wiring."""
        levels = self._levels
        start = int(self._noise_chance.random() * (NOISE_LENGTH - len(levels)))
        values = list(map(add, levels, self._own_noise[start : start + len(levels)]))
        if self._ripple:
            ripple = round(self._ripple * math.sin(self._noise_chance.uniform(0, math.tau)))
            values = [value + ripple for value in values]
        for sensor, value in (self._flat | self._fixed).items():
            values[sensor] = value
        return values

    def calibration(self) -> GridCalibration:
        """What a perfect calibration would find now."""
        columns, rows, turned, mirrored = self.layout
        dead = frozenset(self.layout.squares[sensor] for sensor in (*self._fixed, *self._numb))
        return GridCalibration(columns, rows, tuple(self._zeros), CROOK_POLE, turned, mirrored, dead)

    def kill(self, square: Square) -> None:
        """The sensor reads 0 V."""
        self._fixed = {**self._fixed, self._sensors[square]: 0}

    def cut(self, square: Square) -> None:
        """Its signal wire breaks."""
        self._fixed = {**self._fixed, self._sensors[square]: OPEN_CHANNEL}

    def stick(self, square: Square, mt: float | None = None) -> None:
        """The sensor freezes at that field, or at what it reads now."""
        sensor = self._sensors[square]
        level = self._levels[sensor] if mt is None else self._zeros[sensor] + mt * COUNTS_PER_MT
        self._fixed = {**self._fixed, sensor: _within_range(level)}

    def numb(self, square: Square) -> None:
        """The sensor looks alive but feels no magnet. Only a sweep can find that."""
        self._numb |= {self._sensors[square]}
        self._work_out_levels()

    def mend(self, square: Square | None = None) -> None:
        """That sensor, or all of them."""
        mended = {self._sensors[square]} if square else set(self._sensors.values())
        self._fixed = {sensor: value for sensor, value in self._fixed.items() if sensor not in mended}
        self._numb -= mended
        self._work_out_levels()

    def drift(self, mt: float, square: Square | None = None) -> None:
        """Move that sensor's zero, or all of them."""
        self._zeros = [
            _within_range(zero + mt * COUNTS_PER_MT) if square in (None, above) else zero
            for above, zero in zip(self.layout.squares, self._zeros, strict=True)
        ]
        self._work_out_levels()

    def widen_zeros(self, chance: random.Random) -> None:
        """Every zero moves to an end of the data sheet's range: evenly, or nearly all to the same end."""
        share_high = chance.choice((0.05, 0.5, 0.95))
        ends = (1 if chance.random() < share_high else -1 for _sensor in self._zeros)
        reach = ZERO_RANGE_MT * COUNTS_PER_MT
        self._zeros = [round(FULL_SCALE / 2 + end * reach * chance.uniform(0.9, 1)) for end in ends]
        self._work_out_levels()

    def _new_play(self, magnet: Magnet) -> tuple[float, float]:
        distance = 0 if magnet.exact else PLAY_MM * math.sqrt(self._chance.random())
        angle = self._chance.uniform(0, math.tau)
        return distance * math.cos(angle), distance * math.sin(angle)

    def _work_out_levels(self) -> None:
        levels, felt = list(self._zeros), []
        for magnet, (east, north) in self._magnets:
            nearest = Square(round(magnet.x), round(magnet.y))  # No field reaches a second sensor.
            sensor = self._sensors.get(nearest)
            if sensor is None or sensor in self._numb:
                continue
            off_centre = math.hypot(
                (magnet.x - nearest.column) * PITCH_MM + east, (magnet.y - nearest.row) * PITCH_MM + north
            )
            field = magnet.polarity * magnet.strength * field_mt(self.signal, off_centre)
            levels[sensor] = _within_range(levels[sensor] + field * COUNTS_PER_MT)
            felt.append(sensor)
        self._levels = levels
        self._flat = {
            sensor: code for sensor in felt for code in FLAT_CODES if abs(levels[sensor] - code) <= FLAT_REACH
        }


def _within_range(level: float) -> int:
    """A sensor's output stops short of the rails, which also leaves room for the noise."""
    return round(min(max(level, 1000), FULL_SCALE - 1000))
