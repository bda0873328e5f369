"""What is known beyond one reading: which detective is where, and which squares are not to be believed."""

from collections.abc import Iterable, Mapping, Set

from companion.frozen import Frozen, replace
from companion.games.highly_suspect.rules.counters import CROOK, Counter, Position
from companion.games.highly_suspect.session.comparison import compare
from companion.games.highly_suspect.session.turns import Turns
from companion.grid import Square
from companion.sensing.square_reader import Reading


class Sensed(Frozen):
    """A reading, together with what the tracker knows."""

    reading: Reading  # Squares that people have overruled are blind.
    counters: Reading  # Squares with a stray magnet are blind as well.
    missed_once: frozenset[Square]  # Of the overruled, those that may only have had a weak magnet on them.
    known: Mapping[Square, Counter]  # Detectives that have not been lifted since they were last known.
    visited: frozenset[Square]  # Squares that have held a detective since the latest move.
    out_of_order: bool  # Moves were taken back or made unseen, so detectives may be there before their turn.


class Tracker:
    """An overruled sensor is ignored until its reading changes, or for good once it was blamed twice."""

    def __init__(self) -> None:
        self._known: dict[Square, Counter] = {}
        self._visited: frozenset[Square] = frozenset()
        self._out_of_order = False
        self._strays: set[Square] = set()
        self._overruled: dict[Square, bool] = {}  # With whether it sensed anything then.
        self._blamed: set[Square] = set()
        self._given_up: set[Square] = set()

    def sensed(self, reading: Reading) -> Sensed:
        trusted = _blinded(reading, self._given_up.union(self._overruled))
        missed = frozenset(square for square, sensed in self._overruled.items() if not sensed)
        return Sensed(
            trusted,
            _blinded(trusted, self._strays),
            missed - self._given_up - reading.blind,
            dict(self._known),
            self._visited,
            self._out_of_order,
        )

    def follow(self, before: Reading | None, reading: Reading | None) -> None:
        if before and reading:
            self._strays &= reading.crooks | reading.detectives
            for square in before.detectives - reading.detectives:
                self._known.pop(square, None)
        else:
            self._known, self._strays = {}, set()
        if reading:
            self._visited |= reading.detectives

    def begin_move(self, reading: Reading | None, real: Position | None) -> None:
        """`real` replaces what is known of who stands where."""
        standing = reading.detectives if reading else frozenset()
        lifted, self._visited = self._visited - standing, standing
        if real is not None:
            self._known = {at: one for one, at in real.items() if one is not CROOK and at not in lifted}

    def expect_rearranging(self) -> None:
        """People once vouched for a counter that was not sensed, but not for its being put back."""
        self._out_of_order = True
        self._overruled = {square: sensed for square, sensed in self._overruled.items() if sensed}

    def note_strays(self, turns: Turns, reading: Reading) -> None:
        """While every counter is accounted for, anything else that is sensed is a stray magnet."""
        reading, expected = self.sensed(reading).reading, turns.position
        difference = compare(expected, reading)
        unseen = {counter for counter in expected if expected[counter] in reading.blind}
        unseen.update(difference.missing, turns.off_the_board)
        if CROOK not in unseen:
            self._strays.update(difference.extra_crooks)
        if unseen <= {CROOK}:
            self._strays.update(difference.extra_detectives)

    def overrule(self, squares: Iterable[Square], reading: Reading) -> None:
        self._overruled |= {square: _senses(reading, square) for square in squares}

    def blame(self, square: Square) -> None:
        (self._given_up if square in self._blamed else self._blamed).add(square)

    def trust_those_that_changed(self, reading: Reading) -> None:
        self._overruled = {s: was for s, was in self._overruled.items() if _senses(reading, s) == was}


def _blinded(reading: Reading, squares: Set[Square]) -> Reading:
    return replace(reading, blind=reading.blind | squares)


def _senses(reading: Reading, square: Square) -> bool:
    return square in reading.crooks or square in reading.detectives
