"""Watches the square sensors. It has each reading interpreted, and keeps what people are asked about it."""

from companion.games.highly_suspect.rules.counters import Counter, Position
from companion.games.highly_suspect.session import findings
from companion.games.highly_suspect.session.comparison import Difference, compare
from companion.games.highly_suspect.session.debouncer import Debouncer
from companion.games.highly_suspect.session.findings import Finding, Mismatch, TiltSeen
from companion.games.highly_suspect.session.tracker import Sensed, Tracker
from companion.games.highly_suspect.session.turns import Turns
from companion.games.highly_suspect.session.view import Nudge, Objection, WhichDetective
from companion.grid import Square
from companion.sensing.square_reader import Reading
from companion.table.activity import Surroundings


class SquareMonitor:
    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings = surroundings
        self.debouncer, self.tracker = Debouncer(), Tracker()
        self.mismatch: Mismatch | None = None
        self.question: WhichDetective | None = None  # It must be answered before the board is accepted.
        self.answers: dict[Square, Counter] = {}

    @property
    def live(self) -> bool:
        return self.debouncer.reading is not None

    @property
    def sensed(self) -> Sensed:
        """From the latest reading, even if it has not lasted yet."""
        return self.tracker.sensed(self._reading)

    @property
    def to_show(self) -> Mismatch | None:
        if self.question and self.live:
            return Mismatch(self.question, frozenset([self.question.square]))
        return self.mismatch

    def difference(self, position: Position) -> Difference:
        return compare(position, self.sensed.reading) if self.live else Difference((), (), ())

    def see(self, reading: Reading | None, now: float) -> None:
        if reading == self.debouncer.reading:
            return
        if reading is None:
            self.mismatch = None
        else:
            self._settle(now)
        self.tracker.follow(self.debouncer.reading, reading)
        self.debouncer.see(reading, now)

    def expect_change(self, now: float, real: Position | None = None) -> None:
        """Gives the board time to follow the game. `real` is who stands where now, and {} if nobody knows."""
        self.mismatch = None
        self.debouncer.expect_change(now)
        self.tracker.begin_move(self.debouncer.reading, real)

    def finding(self, turns: Turns, now: float, *, restoring: bool) -> Finding | None:
        """There is none until the reading has lasted long enough."""
        if not (reading := self._settle(now)):
            return None
        self.tracker.note_strays(turns, reading)
        finding = self._interpret(turns, reading, restoring)
        if not self.debouncer.believes(finding, now, restoring=restoring, objecting=bool(self.mismatch)):
            return None
        self.mismatch = finding if isinstance(finding, Mismatch) else None
        return finding

    def last_steady_finding(self, turns: Turns, now: float, *, restoring: bool) -> Finding | None:
        """Judges the last steady reading without waiting, because a tilt is about to change the board."""
        self._settle(now)
        steady = self.debouncer.steady
        finding = self._interpret(turns, steady, restoring) if steady else None
        outdated = isinstance(finding, TiltSeen) and self.debouncer.steady_is_outdated
        return None if isinstance(finding, Mismatch) or outdated else finding

    def locate_or_ask(self, turns: Turns) -> Position | None:
        """Where the counters that have moved are sensed, or None if people must first say who is who."""
        found = findings.located(turns, self.sensed, self.answers)
        if isinstance(found, WhichDetective):
            self.question = found
            return None
        self.drop_question()
        return found

    def drop_question(self) -> None:
        self.question, self.answers = None, {}

    def overrule_all(self, position: Position, now: float) -> None:
        """People have accepted this position, so the squares that still disagree are wrong."""
        difference = self.difference(position)
        empty = [position[counter] for counter in difference.missing]
        self.tracker.overrule([*empty, *difference.extras], self._reading)
        self.expect_change(now, {})

    def overrule(self, objection: Objection, position: Position, now: float) -> None:
        """Ignores only the squares that led to it, so that whatever else is wrong is still noticed."""
        squares = [objection.square]
        if isinstance(objection, Nudge):
            squares += self.difference(position).extras_like(objection.counter)
        self.tracker.overrule(squares, self._reading)
        self.tracker.blame(objection.square)
        self.expect_change(now)

    @property
    def _reading(self) -> Reading:
        assert self.debouncer.reading is not None
        return self.debouncer.reading

    def _settle(self, now: float) -> Reading | None:
        if reading := self.debouncer.settle(now):
            self.tracker.trust_those_that_changed(reading)
        return reading

    def _interpret(self, turns: Turns, reading: Reading, restoring: bool) -> Finding | None:
        sensed = self.tracker.sensed(reading)
        if restoring:
            return findings.while_restoring(turns, sensed)
        # One counter that arrives may have been moved by hand, so it takes two to show a tilt.
        # Without a tilt sensor one must do, as nothing else could report it.
        arrivals = 2 if self._surroundings.senses_tilts or self.mismatch else 1
        return findings.while_playing(turns, sensed, arrivals)
