"""One person's finger on one page. Each touch carries its time, so a busy machine does not stretch it."""

import asyncio
import time
from collections import Counter
from random import Random
from typing import Any

from playwright.async_api import CDPSession, Page

from benchmarks.phone_fingers.games import Move

SECOND_TAP, LATE_TAP = 0.5, 0.3  # Chances, for each tap.
QUICK_SECONDS = 0.4
FINGERTIP = {"radiusX": 12, "radiusY": 12}  # The browser moves a tap this far to find a target.

Aim = dict[str, Any]  # As witness.js gives it.


class MisreadError(Exception):
    """A tap did something that the person did not mean."""


class Finger:
    def __init__(
        self, page: Page, screen: CDPSession, chance: Random, counts: Counter[str], *, quick: bool
    ) -> None:
        self.page, self._screen, self._chance, self._counts, self._quick = page, screen, chance, counts, quick
        self.is_slow = False
        self._tapped_at = 0.0

    async def tap_towards(self, move: Move) -> None:
        """One deliberate tap, if the page offers one now."""
        if self._quick:
            await self._tap_quickly(move)
        elif not await self._aim(move):
            await asyncio.sleep(0.2)
        else:
            await asyncio.sleep(self._chance.uniform(1, 2.5) if self.is_slow else 0.1)
            if aim := await self._aim(move):
                late = self._chance.random() < LATE_TAP and await self._late_moment(aim, patience=1.5)
                await self._tap(aim, late or aim["at"], is_late=bool(late))

    async def fidget(self) -> None:
        """While others play: a tap that is on its way just as the page changes."""
        aim = not self._quick and await self.page.evaluate(
            "(wish) => idleTap(wish)", {"choice": self._chance.random(), "within": self._within()}
        )
        if not aim:
            await asyncio.sleep(0.1)
        elif late := await self._late_moment(aim, patience=1):
            await self._tap(aim, late, is_late=True)

    async def _aim(self, move: Move) -> Aim | None:
        wish = {"send": move.send, "ticks": move.ticks, "opener": move.opener}
        return await self.page.evaluate(
            "(wish) => nextTap(wish)", wish | {"within": self._within(), "hasty": self._quick}
        )

    def _within(self) -> list[float]:
        return [self._chance.uniform(0.25, 0.75) for _axis in "xy"]

    async def _late_moment(self, aim: Aim, patience: float) -> float | None:
        """Up to 0.6 s after the page has changed, if it does."""
        while time.time() < aim["at"] + patience:
            await asyncio.sleep(0.2)
            if changed_at := await self.page.evaluate("changedAt"):
                return changed_at / 1000 + self._chance.uniform(0, 0.59)
        aim["at"] = await self.page.evaluate("(changedAt || Date.now()) / 1000")
        return None

    async def _tap(self, aim: Aim, at: float, *, is_late: bool) -> None:
        reached = await self._touch(aim, at, "late taps" if is_late else "plain taps")
        if self._chance.random() < SECOND_TAP:
            again = await self._touch(aim, at + self._chance.uniform(0.1, 1.4), "second taps")
            if reached and again and " checkbox " in aim["meaning"]:
                raise MisreadError(f"a second tap took back the tick of {aim['meaning']}")

    async def _tap_quickly(self, move: Move) -> None:
        """On the beat, or else one beat after the page has come to offer it, and with no regard for veils."""
        if not await self._aim(move):
            await asyncio.sleep(0.02)
            self._tapped_at = time.time()
            return
        await asyncio.sleep(self._tapped_at + QUICK_SECONDS - time.time())
        if aim := await self._aim(move):
            self._tapped_at = aim["at"]
            await self._touch(
                aim, aim["at"], "quick taps in a plain turn" if move.plain else "other quick taps"
            )

    async def _touch(self, aim: Aim, at: float, kind: str) -> bool:
        await asyncio.sleep(at - time.time())
        for step, points in (("touchStart", [aim["point"] | FINGERTIP]), ("touchEnd", [])):
            await self._screen.send(
                "Input.dispatchTouchEvent", {"type": step, "touchPoints": points, "timestamp": at}
            )
        reached = await self.page.evaluate("new Promise(requestAnimationFrame).then(() => reached.splice(0))")
        self._counts[kind] += 1
        self._counts[f"{kind} that reached nothing"] += not reached
        if wrong := [one for one in reached if one != aim["meaning"]]:
            raise MisreadError(f"one of the {kind} was meant for {aim['meaning']} and reached {wrong[0]}")
        return bool(reached)
