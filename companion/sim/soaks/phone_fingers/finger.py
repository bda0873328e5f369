"""One person's finger on one page. Each touch carries its time, so a busy machine does not stretch it."""

import time
from collections import Counter
from collections.abc import Generator, Iterator
from random import Random
from typing import Any

from companion.sim.phones.browser import BrowserPhone
from companion.sim.phones.moves import Move, choose, words_of

SECOND_TAP, LATE_TAP = 0.5, 0.3  # Chances, for each tap.
QUICK_SECONDS = 0.4
FINGERTIP = {"radiusX": 12, "radiusY": 12}  # The browser moves a tap this far to find a target.

Aim = dict[str, Any]  # As witness.js gives it.
Steps = Iterator[float]  # Each number is the seconds until it goes on.


class Misread(Exception):
    """A tap did something that the person did not mean."""


class Finger:
    def __init__(self, phone: BrowserPhone, chance: Random, counts: Counter[str], *, quick: bool) -> None:
        self.phone, self._chance, self._counts, self._quick = phone, chance, counts, quick
        self.is_slow = False
        self.meant: list[str] | None = None  # The line that the table may now accept from this phone, once.
        self._tapped_at = 0.0

    def play(self) -> Steps:
        passed_over = None
        while True:
            page = self.phone.page.evaluate("settledPage()")
            wish = choose(page, self._chance) if page and page != passed_over else None
            if wish is None:
                passed_over = page or passed_over
                yield from self._fidget()
            else:
                yield from self._pursue(wish)

    def _pursue(self, wish: Move | str) -> Steps:
        """Until a tap has reached that move's button or that place's, or the page no longer has it."""
        while aim := self._aim(wish):
            if "point" not in aim:
                yield 0.2
                continue
            yield self._thinking_time()
            if "point" in (aim := self._aim(wish) or {}):
                if aim["isLast"] and isinstance(wish, Move):
                    self.meant = words_of(wish.action["name"], wish.arguments)
                is_late = not self._quick and self._chance.random() < LATE_TAP
                late = (yield from self._late_moment(aim, patience=1.5)) if is_late else None
                if (yield from self._tap(aim, late)) and aim["isLast"]:
                    return

    def _fidget(self) -> Steps:
        """While others play: a tap that is on its way just as the page changes."""
        wish = {"choice": self._chance.random(), "within": self._within()}
        if self._quick or not (aim := self.phone.page.evaluate("(wish) => idleTap(wish)", wish)):
            yield 0.1
        elif late := (yield from self._late_moment(aim, patience=1)):
            yield from self._tap(aim, late)

    def _thinking_time(self) -> float:
        if self._quick:
            return max(0.0, self._tapped_at + QUICK_SECONDS - time.time())
        return self._chance.uniform(1, 2.5) if self.is_slow else 0.1

    def _aim(self, wish: Move | str) -> Any:
        goal = wish._asdict() if isinstance(wish, Move) else {"place": wish}
        return self.phone.page.evaluate(
            "(wish) => nextTap(wish)", goal | {"within": self._within(), "hasty": self._quick}
        )

    def _within(self) -> list[float]:
        return [self._chance.uniform(0.25, 0.75) for _axis in "xy"]

    def _late_moment(self, aim: Aim, patience: float) -> Generator[float, None, float | None]:
        """Up to 0.6 s after the page has changed, if it does."""
        while time.time() < aim["at"] + patience:
            yield 0.2
            if changed_at := self.phone.page.evaluate("changedAt"):
                return float(changed_at / 1000 + self._chance.uniform(0, 0.59))
        aim["at"] = self.phone.page.evaluate("(changedAt || Date.now()) / 1000")
        return None

    def _tap(self, aim: Aim, late: float | None) -> Generator[float, None, bool]:
        """Returns whether it reached its target."""
        at = self._tapped_at = late or aim["at"]
        reached = yield from self._touch(aim, at, "late taps" if late else "plain taps")
        if self._quick or self._chance.random() >= SECOND_TAP:
            return reached
        again = yield from self._touch(aim, at + self._chance.uniform(0.1, 1.4), "second taps")
        if reached and again and " checkbox " in aim["meaning"]:
            raise Misread(f"a second tap took back the tick of {aim['meaning']}")
        return reached or again

    def _touch(self, aim: Aim, at: float, kind: str) -> Generator[float, None, bool]:
        yield max(0.0, at - time.time())
        self.phone.touch(aim["point"] | FINGERTIP, at, wait=False)
        reached = self.phone.page.evaluate("reached.splice(0)")
        self._counts[kind] += 1
        self._counts[f"{kind} that reached nothing"] += not reached
        if wrong := [one for one in reached if one != aim["meaning"]]:
            lag = f"{time.time() - at:.1f} s after its time"  # The guard allows a busy phone 1.5 s.
            raise Misread(f"one of the {kind} was meant for {aim['meaning']} and reached {wrong[0]}, {lag}")
        return bool(reached)
