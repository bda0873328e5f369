"""Says when a reading of the squares has lasted long enough to be believed."""

import math

from companion.games.highly_suspect.rules.actions import Place
from companion.games.highly_suspect.session.findings import Finding, Matches, Mismatch, TiltSeen
from companion.games.highly_suspect.session.view import IllegalSquare, WhichDetective
from companion.sensing.square_reader import Reading

# Seconds for which a reading must stay the same before it counts as each kind of finding.
MATCH_WAIT = 0.06
TILT_WAIT = 0.15  # Also for a change to a mismatch that is already shown.
PLACE_WAIT = 0.35  # Longer than a hand takes to drag a counter across a square.
MISMATCH_WAIT = 1.5
RESTLESS_WAIT = 8.0  # A reading that keeps changing is objected to once it has not matched for this long.


class Debouncer:
    def __init__(self) -> None:
        self.reading: Reading | None = None
        self.steady: Reading | None = None  # The latest reading that lasted.
        self._changed = self._steady_since = self._expecting_since = self._sliding_until = -math.inf
        self._differs_since = math.inf

    @property
    def steady_is_outdated(self) -> bool:
        """Whether the game has moved since the steady reading began."""
        return self._steady_since < self._expecting_since

    def see(self, reading: Reading | None, now: float) -> None:
        if reading is None:
            self.steady = None
        self.reading, self._changed = reading, now

    def settle(self, now: float) -> Reading | None:
        """Returns the present reading if it has lasted, which makes it the steady one."""
        if self.reading is None or now < self._changed + MATCH_WAIT:
            return None
        self.steady, self._steady_since = self.reading, self._changed
        return self.steady

    def expect_change(self, now: float) -> None:
        self._expecting_since, self._differs_since = now, math.inf

    def expect_sliding(self, now: float) -> None:
        """A tilt that does not count has begun, so a board that still matches proves nothing yet."""
        self._sliding_until = now + MISMATCH_WAIT

    def believes(self, finding: Finding | None, now: float, *, restoring: bool, objecting: bool) -> bool:
        """`objecting` says that a mismatch is shown already."""
        self._differs_since = min(self._differs_since, now) if isinstance(finding, Mismatch) else math.inf
        if now >= self._differs_since + RESTLESS_WAIT:
            return now >= self._changed + TILT_WAIT
        quiet_since = max(self._changed, self._expecting_since)
        match finding:
            case TiltSeen(roughly=roughly):
                return now >= quiet_since + (PLACE_WAIT if roughly else TILT_WAIT)
            case Place():
                return now >= self._changed + PLACE_WAIT
            case Mismatch(IllegalSquare() | WhichDetective()):
                return now >= self._changed + MISMATCH_WAIT
            case Mismatch() if objecting or restoring:
                return now >= self._changed + TILT_WAIT
            case Mismatch():
                return now >= quiet_since + MISMATCH_WAIT
            case Matches() if restoring:
                return now >= self._sliding_until
        return True

    def next_look(self, now: float) -> float:
        """When `believes` may next change its mind."""
        moments = [self._changed + wait for wait in (MATCH_WAIT, TILT_WAIT, PLACE_WAIT, MISMATCH_WAIT)]
        moments += [self._expecting_since + wait for wait in (TILT_WAIT, PLACE_WAIT, MISMATCH_WAIT)]
        later = [at for at in (*moments, self._sliding_until) if at > now]
        return min(later) if later and self.reading else math.inf
