"""Square sensors that people have said are wrong."""

from collections import Counter
from collections.abc import Iterable

from companion.grid import Square
from companion.sensing.square_reader import Reading

BLAMES_TO_GIVE_UP = 2


class OverruledSensors:
    """Each is ignored until its reading changes. One that is blamed twice is ignored for the whole game."""

    def __init__(self) -> None:
        self._sensed: dict[Square, bool] = {}  # Whether it sensed anything when it was overruled.
        self._blames: Counter[Square] = Counter()

    @property
    def ignored(self) -> set[Square]:
        return {*self._sensed, *self._given_up}

    @property
    def missed_once(self) -> set[Square]:
        """Those that did not sense a counter, and may yet be in order."""
        return {square for square, sensed in self._sensed.items() if not sensed} - self._given_up

    def add(self, squares: Iterable[Square], reading: Reading) -> None:
        self._sensed |= {square: _senses(reading, square) for square in squares}

    def blame(self, square: Square) -> None:
        self._blames[square] += 1

    def trust_those_that_missed_once(self) -> None:
        self._sensed = {square: sensed for square, sensed in self._sensed.items() if sensed}

    def trust_those_that_changed(self, reading: Reading) -> None:
        self._sensed = {s: sensed for s, sensed in self._sensed.items() if _senses(reading, s) == sensed}

    @property
    def _given_up(self) -> set[Square]:
        return {square for square, blames in self._blames.items() if blames >= BLAMES_TO_GIVE_UP}


def _senses(reading: Reading, square: Square) -> bool:
    return square in reading.crooks or square in reading.detectives
