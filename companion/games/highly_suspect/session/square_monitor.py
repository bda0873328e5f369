"""Follows the square sensors over time, and reports a finding once the reading has lasted long enough."""

import math

from companion.frozen import replace
from companion.games.highly_suspect.rules.counters import CROOK, Counter, Position
from companion.games.highly_suspect.session import findings
from companion.games.highly_suspect.session.comparison import Difference, by_lanes, compare, first_instruction
from companion.games.highly_suspect.session.findings import Finding, Matches, Mismatch, Placed, TiltSeen
from companion.games.highly_suspect.session.overruled import OverruledSensors
from companion.games.highly_suspect.session.turn_draft import TurnDraft
from companion.games.highly_suspect.session.view import IllegalSquare, Nudge, Objection, WhichDetective
from companion.grid import Square
from companion.language import _
from companion.rules.common import IllegalAction
from companion.sensing.square_reader import Reading

# Seconds for which a reading must stay the same before it counts as each kind of finding.
MATCH_WAIT = 0.06
TILT_WAIT = 0.15  # Also for a change to a mismatch that is already shown.
PLACE_WAIT = 0.35  # Longer than a hand takes to drag a counter across a square.
MISMATCH_WAIT = 1.5
RESTLESS_WAIT = 8.0  # A reading that keeps changing is objected to once it has not matched for this long.


class SquareMonitor:
    def __init__(self) -> None:
        self._reading: Reading | None = None
        self._steady: Reading | None = None  # The latest reading that lasted.
        self._changed = self._steady_since = self._expecting_since = -math.inf
        self._sliding_until = -math.inf
        self._differs_since = math.inf
        self._sensed_since: frozenset[Square] = frozenset()  # Held a detective since the latest move.
        self._known: dict[Square, Counter] = {}  # Which detective is where, until it is lifted.
        self._overruled = OverruledSensors()
        self._strays: set[Square] = set()  # Squares that sense something which cannot be a counter.
        self.mismatch: Mismatch | None = None
        self._announced = False  # A mismatch has been reported as new since the board last matched.
        self._question: WhichDetective | None = None  # Must be answered before the board is accepted.
        self._answers: dict[Square, Counter] = {}
        self._imu_works = False
        self._out_of_order = False  # Moves were taken back, or made unseen.

    @property
    def live(self) -> bool:
        return self._reading is not None

    @property
    def asking(self) -> bool:
        """Whether accepting the board waits for an answer."""
        return self._question is not None

    @property
    def to_show(self) -> Mismatch | None:
        if self._question and self.live:
            return Mismatch(self._question, frozenset([self._question.square]))
        return self.mismatch

    def see(self, reading: Reading | None, now: float, *, imu_works: bool) -> None:
        self._imu_works = imu_works
        if reading == self._reading:
            return
        if reading is None or self._reading is None:
            self.mismatch, self._steady, self._known, self._strays = None, None, {}, set()
        else:
            self._note_if_steady(now)
            self._strays &= reading.crooks | reading.detectives
            for square in self._reading.detectives - reading.detectives:
                self._known.pop(square, None)
        if not (reading and self._reading and reading.only_confirms(self._reading)):
            self._changed = now
        self._reading = reading
        self._sensed_since |= reading.detectives if reading else frozenset()

    def expect_change(self, now: float, real: Position | None = None) -> None:
        """Give the board time to follow the game. `real` is who stands where now; {} if nobody knows."""
        self._expecting_since, self._differs_since, self.mismatch = now, math.inf, None
        sensed = self._reading.detectives if self._reading else frozenset()
        lifted, self._sensed_since = self._sensed_since - sensed, sensed
        if real is not None:
            self._known = {
                at: counter for counter, at in real.items() if counter is not CROOK and at not in lifted
            }

    def expect_rearranging(self) -> None:
        """People once vouched for a counter that was not sensed, but not for its being put back."""
        self._out_of_order = True
        self._overruled.trust_those_that_missed_once()

    def expect_sliding(self, now: float) -> None:
        """A tilt that does not count has begun, so ignore that the board still matches for a moment."""
        self._sliding_until = now + MISMATCH_WAIT

    def difference(self, position: Position) -> Difference:
        """From the latest reading, even if it has not lasted yet."""
        return compare(position, self._trusted(self._reading)) if self._reading else Difference((), (), ())

    def next_look(self, now: float) -> float:
        moments = [self._changed + wait for wait in (MATCH_WAIT, TILT_WAIT, PLACE_WAIT, MISMATCH_WAIT)]
        moments += [self._expecting_since + wait for wait in (TILT_WAIT, PLACE_WAIT, MISMATCH_WAIT)]
        return min((at for at in (*moments, self._sliding_until) if at > now and self.live), default=math.inf)

    def finding(self, draft: TurnDraft, now: float, *, restoring: bool) -> Finding | None:
        """None until the reading has lasted long enough."""
        if self._reading is None or now < self._changed + MATCH_WAIT:
            return None
        self._note_if_steady(now)
        self._note_strays(draft, self._reading)
        finding = self._interpret(draft, self._reading, restoring)
        match finding:
            case TiltSeen(roughly=roughly):
                ready = max(self._changed, self._expecting_since) + (PLACE_WAIT if roughly else TILT_WAIT)
            case Placed() | Mismatch(IllegalSquare() | WhichDetective()):
                ready = self._changed + (PLACE_WAIT if isinstance(finding, Placed) else MISMATCH_WAIT)
            case Mismatch() if self.mismatch or restoring:
                ready = self._changed + TILT_WAIT
            case Mismatch():
                ready = max(self._changed, self._expecting_since) + MISMATCH_WAIT
            case Matches() if restoring:
                ready = self._sliding_until
            case _:
                ready = now
        self._differs_since = min(self._differs_since, now) if isinstance(finding, Mismatch) else math.inf
        if now >= self._differs_since + RESTLESS_WAIT:
            ready = min(ready, self._changed + TILT_WAIT)
        if now < ready:
            return None
        self.mismatch = finding if isinstance(finding, Mismatch) else None
        return self._mark_if_new(finding, restoring)

    def last_steady_finding(self, draft: TurnDraft, now: float, *, restoring: bool) -> Finding | None:
        """Judges the last steady reading without waiting, because a tilt is about to change the board."""
        self._note_if_steady(now)
        finding = self._interpret(draft, self._steady, restoring) if self._steady else None
        outdated = isinstance(finding, TiltSeen) and self._steady_since < self._expecting_since
        return None if isinstance(finding, Mismatch) or outdated else self._mark_if_new(finding, restoring)

    def take_answer(self, detective: Counter, square: Square) -> bool:
        """Note which detective is on a square. False if `locate_or_ask` has not asked."""
        if self._question:
            self._answers[square] = detective
        return self._question is not None

    def drop_question(self) -> None:
        self._question, self._answers = None, {}

    def locate_or_ask(self, draft: TurnDraft) -> dict[Counter, Square] | None:
        """Where the counters that have moved are sensed, or None if people must first say who is who."""
        assert self._reading is not None
        reading, expected = self._counters_only(self._reading), draft.position()
        if not self._answers and (found := self.locate_by_lanes(draft)):
            self.drop_question()
            return found
        known = self._known | self._answers
        difference = compare(expected, reading, known)
        found = {}
        if CROOK in difference.missing and difference.extra_crooks:
            if len(difference.extra_crooks) > 1:
                raise IllegalAction(_("Several squares sense a crook. Tap him, then his real square."))
            found[CROOK] = difference.extra_crooks[0]
        lost = [counter for counter in difference.missing if counter is not CROOK]
        lost += draft.off_the_board()
        found |= {
            known[square]: square for square in difference.extra_detectives if known.get(square) in lost
        }
        lost = [counter for counter in lost if counter not in found]
        unexplained = [square for square in difference.extra_detectives if square not in found.values()]
        if lost and unexplained:
            if len(lost) > 1 or len(unexplained) > 1:
                self._question = WhichDetective(unexplained[0], tuple(lost))
                return None
            found[lost[0]] = unexplained[0]
        self.drop_question()
        return found

    def locate_by_lanes(self, draft: TurnDraft) -> dict[Counter, Square] | None:
        """Who is where after an unconfirmed tilt in which some counters stuck."""
        tilt, park = draft.latest_tilt() if draft.unconfirmed else None, draft.state.park
        if not (tilt and park and self._reading):
            return None
        # A sensor that missed a counter once does not count as blind here,
        # because that counter's magnet may have been weak.
        reading, predicted = self._counters_only(self._reading), draft.position().values()
        doubted = self._overruled.missed_once.difference(predicted)
        return by_lanes(park, *tilt, replace(reading, blind=reading.blind - doubted | self._reading.blind))

    def overrule(self, position: Position, now: float) -> None:
        """People have accepted this position, so squares that still disagree are the ones that are wrong."""
        assert self._reading is not None
        self._known = {}
        difference = compare(position, self._trusted(self._reading))
        self._overruled.add(
            [*map(position.__getitem__, difference.missing), *difference.extras], self._reading
        )
        self.expect_change(now)

    def overrule_objection(self, objection: Objection, position: Position, now: float) -> None:
        """Ignore only the squares that led to it, so that whatever else is wrong is still noticed."""
        assert self._reading is not None
        elsewhere: tuple[Square, ...] = ()
        if isinstance(objection, Nudge):  # Where that counter seemed to be instead.
            difference = self.difference(position)
            elsewhere = difference.extra_crooks if objection.counter is CROOK else difference.extra_detectives
        self._overruled.add([objection.square, *elsewhere], self._reading)
        self._overruled.blame(objection.square)
        self.expect_change(now)

    def _mark_if_new(self, finding: Finding | None, restoring: bool) -> Finding | None:
        if isinstance(finding, Mismatch) and not restoring and not self._announced:
            self._announced = True
            return replace(finding, is_new=True)
        self._announced &= not isinstance(finding, Matches)
        return finding

    def _note_if_steady(self, now: float) -> None:
        if self._reading and now >= self._changed + MATCH_WAIT:
            self._steady, self._steady_since = self._reading, self._changed
            self._overruled.trust_those_that_changed(self._reading)

    def _trusted(self, reading: Reading) -> Reading:
        ignored = self._overruled.ignored
        return replace(reading, blind=reading.blind | ignored) if ignored else reading

    def _counters_only(self, reading: Reading) -> Reading:
        reading = self._trusted(reading)
        return replace(reading, blind=reading.blind | self._strays) if self._strays else reading

    def _note_strays(self, draft: TurnDraft, reading: Reading) -> None:
        """While every counter is accounted for, anything else that is sensed is a stray magnet."""
        reading, expected = self._trusted(reading), draft.position()
        difference = compare(expected, reading)
        unseen = [counter for counter in expected if expected[counter] in reading.blind]
        unseen += [*difference.missing, *draft.off_the_board()]
        if CROOK not in unseen:
            self._strays.update(difference.extra_crooks)
        if set(unseen) <= {CROOK}:
            self._strays.update(difference.extra_detectives)

    def _interpret(self, draft: TurnDraft, reading: Reading, restoring: bool) -> Finding | None:
        reading, expected, state = self._trusted(reading), draft.position(), draft.state
        assert state.park is not None
        known = self._known if restoring else {}
        difference = compare(expected, reading, known)
        if not difference:
            return Matches()
        counters = self._counters_only(reading)
        moved = None if restoring else compare(expected, counters)
        if moved and not findings.not_yet_carried(draft, moved, self._sensed_since):
            if state.waiting and not draft.unconfirmed and findings.only_waiting_ones_moved(draft, moved):
                return findings.placement(draft, moved, counters, out_of_order=self._out_of_order)
            # One counter that arrives may have been moved by hand, so it takes two to show a tilt.
            # Without a tilt sensor one must do, as nothing else could report it.
            arrivals = 2 if self._imu_works or self.mismatch else 1
            tilt = findings.unreported_tilt(draft, counters, arrivals)
            if finding := tilt or findings.placed_again(draft, moved, self._sensed_since):
                return finding
        wrong = frozenset([*difference.extras, *(expected[counter] for counter in difference.missing)])
        if not difference.missing and not restoring and (found := self.locate_by_lanes(draft)):
            for counter, square in expected.items():
                if found[counter] != square and square in reading.blind:  # It stuck short of a dead sensor.
                    return Mismatch(Nudge(counter, square), wrong | {square})
        return Mismatch(first_instruction(expected, difference, known), wrong)
