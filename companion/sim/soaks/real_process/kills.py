"""When the kills come: spread at random over the run, and aimed at the moments that matter."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from companion.cli.failed_starts import MOST_FAILED_STARTS
from companion.sim.soaks.real_process.messages import Moment
from companion.table.events import Undo
from companion.table.view import View

# How often each moment comes in one round.
DURING_PLAY = {
    Moment.ANY: 3, Moment.TAP: 3, Moment.UNDO: 1,
    Moment.BEFORE_COMMIT: 3, Moment.COMMIT: 3, Moment.AFTER_COMMIT: 2,
}  # fmt: skip
AT_A_START = {Moment.START_UP: 3, Moment.OPENING: 2}
STARTS_KILLED = 0.2
AFTER_TAP_SECONDS = 0.08
PATIENCE_SECONDS = 15.0  # If the moment has not come by then, the kill comes anyway.


@dataclass
class Kill:
    moment: Moment
    at: float  # When it is sent from outside, unless the app has run into a trap before.
    is_timed: bool = False  # `at` is the very moment, and not just the end of the wait for it.

    def counts_as(self, *, is_up: bool) -> Moment:
        if not is_up:
            return Moment.START_UP
        return self.moment if self.is_timed and self.moment is not Moment.START_UP else Moment.ANY


class KillPlan:
    def __init__(self, kills: int, seconds: float, seed: int) -> None:
        self.done: Counter[Moment] = Counter()
        self._kills, self._ends, self._chance = kills, time.monotonic() + seconds, Random(f"kills {seed}")
        self._due = math.inf
        self._at_a_start, self._during_play = self._shuffled(AT_A_START), self._shuffled(DURING_PLAY)
        self._start_began, self._start_seconds, self._failed_starts = 0.0, 1.0, 0
        self._games_ended: set[float] = set()

    @property
    def left(self) -> int:
        return self._kills - self.done.total()

    def is_over(self, now: float) -> bool:
        return now >= self._ends and not self.left

    def for_a_start(self, now: float) -> Kill | None:
        chance, self._start_began = self._chance, now
        # After one more the app would put its game aside, as it should.
        may_fail = self.left and self._failed_starts < MOST_FAILED_STARTS - 1
        if not (may_fail and chance.random() < STARTS_KILLED):
            return None
        self._failed_starts += 1
        if next(self._at_a_start) is Moment.OPENING:
            return Kill(Moment.OPENING, now + PATIENCE_SECONDS)
        return Kill(Moment.START_UP, now + chance.uniform(0.2, 1) * self._start_seconds, is_timed=True)

    def started(self, now: float) -> None:
        self._start_seconds, self._failed_starts = now - self._start_began, 0
        lives = self.left * (1 - STARTS_KILLED) + 1
        playing_time = max(0, (self._ends - now) / lives - self._start_seconds)
        self._due = now + self._chance.uniform(0, 2) * playing_time

    def during_play(self, now: float, view: View) -> Kill | None:
        if not self.left:
            return None
        if view.result and view.result.started not in self._games_ended:
            self._games_ended.add(view.result.started)  # A copy is made now, and when people leave the game.
            return Kill(Moment.COPY, now + PATIENCE_SECONDS)
        if now < self._due:
            return None
        moment = next(self._during_play)
        if moment is Moment.UNDO and view.game and view.game.allows(Undo()) and not view.result:
            return Kill(moment, now + self._chance.uniform(0, 3 * AFTER_TAP_SECONDS), is_timed=True)
        if moment in (Moment.ANY, Moment.UNDO):
            return Kill(Moment.ANY, now, is_timed=True)
        return Kill(moment, now + PATIENCE_SECONDS)

    def tapped(self, kill: Kill, now: float) -> None:
        if kill.moment is Moment.TAP and not kill.is_timed:
            kill.at, kill.is_timed = now + self._chance.uniform(0, AFTER_TAP_SECONDS), True

    def _shuffled(self, counts: dict[Moment, int]) -> Iterator[Moment]:
        """In rounds, so that even a short run has every kind."""
        while True:
            yield from self._chance.sample(list(counts), sum(counts.values()), counts=counts.values())
