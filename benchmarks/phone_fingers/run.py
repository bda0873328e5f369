"""One game. The table must get exactly the moves that were meant, and no tap may reach anything else."""

import asyncio
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.async_api import Browser

from benchmarks.phone_fingers.finger import Finger, MisreadError
from benchmarks.phone_fingers.games import KINDS, Move
from companion.language import Refusal
from companion.rules.events import Event
from companion.sim.phones import relay
from companion.sim.phones.browser import LARGE, SMALL
from companion.sim.phones.served import Served
from companion.table.commands import Command
from companion.table.readers import Seat

NAMES = ("Ada", "Ben", "Noor")
PATIENCE = 240  # Seconds for one list of moves.
SLOW_FOR = 7  # Lists of moves, before the next player is the slow one.
NO_GUARD = "export function change(draw) { draw(); }"


class Conditions(NamedTuple):
    delayed: bool = False
    sockets: str = "working"
    guarded: bool = True
    quick: bool = False


class Run:
    def __init__(self, kind: str, seed: int, conditions: Conditions, counts: Counter[str]) -> None:
        self._kind, self._seed, self._conditions, self._counts = kind, seed, conditions, counts
        self._chance = Random(f"{kind} {seed}")
        self._names = NAMES[: self._chance.choice((2, 2, 3))]
        self._meant: dict[int, list[Event]] = defaultdict(list)
        self._accepted: dict[int, list[Event]] = defaultdict(list)
        self._errors: list[str] = []

    async def fault(self, browser: Browser) -> str | None:
        network, fingers = Random(self._seed), list[Finger]()
        with TemporaryDirectory() as folder:
            served = Served.in_folder(Path(folder), seed=self._seed)
            self._listen_to(served)
            try:
                with relay.Relay(
                    served.port,
                    self._conditions.sockets,
                    lambda: network.uniform(0.1, 3) * self._conditions.delayed,
                ) as between:
                    for name in self._names:
                        fingers.append(await self._join(browser, served, name))
                    await self._play(served, fingers)
                    self._counts.update({"requests for a socket": between.upgrades, "polls": between.polls})
            except MisreadError as error:
                return str(error)
            except TimeoutError:
                return f"stuck before {[meant[-1:] for meant in self._meant.values()]}"
            finally:
                for finger in fingers:
                    await finger.page.context.close()
                served.close()
        return next(iter(self._errors), None)

    def _listen_to(self, served: Served) -> None:
        obey = served.table.obey

        def noting(command: Command, now: float) -> Refusal | None:
            refusal = obey(command, now)
            if refusal is None and isinstance(command.sender, Seat):
                self._accepted[command.sender.number].append(command.event)
            return refusal

        served.table.obey = noting

    async def _join(self, browser: Browser, served: Served, name: str) -> Finger:
        width, height = self._chance.choice((SMALL, LARGE))
        context = await browser.new_context(
            viewport={"width": width, "height": height},
            locale=self._chance.choice(("en", "de")),
            has_touch=True,
            is_mobile=True,
        )
        context.set_default_timeout(PATIENCE * 1000)
        await context.add_init_script(path=Path(__file__).with_name("witness.js"))
        if not self._conditions.guarded:
            await context.route(
                "**/guard.js", lambda route: route.fulfill(body=NO_GUARD, content_type="text/javascript")
            )
        page = await context.new_page()
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        await page.goto(served.link.replace("127.0.0.1", relay.HOST))
        await page.get_by_role("textbox").fill(name)
        await page.keyboard.press("Enter")
        await page.wait_for_selector("nav")
        await page.evaluate("reached.splice(0)")
        screen, chance = await context.new_cdp_session(page), Random(self._chance.random())
        return Finger(page, screen, chance, self._counts, quick=self._conditions.quick)

    async def _play(self, served: Served, fingers: list[Finger]) -> None:
        due: dict[int, list[Move]] = defaultdict(list)
        people = [asyncio.create_task(self._be(seat, one, due[seat])) for seat, one in enumerate(fingers)]
        try:
            for number, moves in enumerate(KINDS[self._kind](served, self._names, self._chance)):
                for seat, finger in enumerate(fingers):
                    finger.is_slow = number // SLOW_FOR % len(fingers) == seat
                for move in moves:
                    due[move.seat].append(move)
                    self._meant[move.seat].append(move.event)
                self._counts["moves"] += len(moves)
                async with asyncio.timeout(PATIENCE):
                    while not (await asyncio.wait(people, timeout=0.05 if moves else 0.3))[0] and any(
                        due.values()
                    ):
                        pass
                for person in filter(asyncio.Task.done, people):
                    person.result()
        finally:
            for person in people:
                person.cancel()
        await self._check_the_end(served, fingers)

    async def _be(self, seat: int, finger: Finger, due: list[Move]) -> None:
        while True:
            meant, accepted = self._meant[seat], self._accepted[seat][:]
            if accepted != meant[: len(accepted)]:
                raise MisreadError(f"the table got {accepted[-2:]} where {meant[-2:]} was meant")
            del due[: len(due) - (len(meant) - len(accepted))]
            await (finger.tap_towards(due[0]) if due else finger.fidget())

    async def _check_the_end(self, served: Served, fingers: list[Finger]) -> None:
        scores = sorted(standing.score for standing in served.view.result.standings)
        for finger in fingers:
            await finger.page.goto(finger.page.url.partition("#")[0])
            await finger.page.wait_for_selector(".podium")
            shown = await finger.page.locator(".podium b").all_inner_texts()
            if sorted(int(score.replace("−", "-")) for score in shown) != scores:
                raise MisreadError(f"a podium shows {shown} for {scores}")
        if any(self._accepted[seat] != self._meant[seat] for seat in range(len(fingers))):
            raise MisreadError("the table got a move after the last that was meant")
