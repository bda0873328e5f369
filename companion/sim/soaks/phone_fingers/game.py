"""One game. The table must accept only the moves that were meant, and no tap may reach anything else."""

import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser

from companion.cast import ROBOT_LEVELS
from companion.language import LANGUAGES
from companion.rules.events import GameEvent, seat_numbers
from companion.sim.bugs.planting import Bug, Right
from companion.sim.phones import relay
from companion.sim.phones.browser import LARGE, SMALL, BrowserPhone, chromium
from companion.sim.phones.moves import start_of
from companion.sim.phones.served import Served
from companion.sim.soaks.phone_fingers.finger import Finger, Misread
from companion.table.commands import Command, is_between_games
from companion.table.readers import Seat
from companion.table.table import Table

NAMES = ("Ada", "Ben", "Noor")
PATIENCE = 240  # Seconds without a move.
SLOW_FOR = 7  # Moves, before the next player is the slow one.
NO_GUARD = "export function change(draw) { draw(); }"


class Game:
    def __init__(
        self, kind: str, seed: int, *, delayed: bool, sockets: str, guard: bool, quick: bool
    ) -> None:
        self._kind, self._seed, self._chance = kind, seed, Random(f"{kind} {seed}")
        self._delayed, self._sockets, self._guard, self._quick = delayed, sockets, guard, quick
        self._names = NAMES[: self._chance.choice((2, 2, 3))]
        self._counts: Counter[str] = Counter()
        self._fingers: list[Finger] = []
        self._unmeant: list[str] = []

    def play(self) -> tuple[str | None, Counter[str]]:
        """Returns its fault, if any, and what was counted."""
        network = Random(self._seed)
        with (
            TemporaryDirectory() as folder,
            Bug(Table, "obey", self._check_command).planted(),
            closing(Served.in_folder(Path(folder), seed=self._seed)) as served,
            relay.Relay(
                served.port, self._sockets, lambda: network.uniform(0.1, 3) * self._delayed
            ) as between,
            chromium() as browser,
        ):
            self._fingers = [self._join(browser, served, name) for name in self._names]
            try:
                self._start(served)
                self._play_to_the_end(served)
                self._check_podiums(served)
            except Misread as error:
                return str(error), self._counts
            self._counts.update({"requests for a socket": between.upgrades, "polls": between.polls})
        errors = [error for finger in self._fingers for error in finger.phone.errors]
        return next(iter(self._unmeant + errors), None), self._counts

    def _check_command(self, obey: Right, table: Table, command: Command, now: float) -> Any:
        refusal = obey(table, command, now)
        if refusal is None and isinstance(command.sender, Seat) and isinstance(command.event, GameEvent):
            finger, words = (
                self._fingers[command.sender.number],
                command.event.words(seat_numbers(len(NAMES) + 1)),
            )
            if words != finger.meant:
                self._unmeant.append(f"the table got {words} where {finger.meant} was meant")
            finger.meant = None
            self._counts["moves"] += 1
        return refusal

    def _join(self, browser: Browser, served: Served, name: str) -> Finger:
        size, language = self._chance.choice((SMALL, LARGE)), self._chance.choice(LANGUAGES)
        phone = BrowserPhone(browser, size=size, language=language, motion="no-preference")
        phone.context.set_default_timeout(PATIENCE * 1000)
        phone.context.add_init_script(path=Path(__file__).with_name("witness.js"))
        if not self._guard:
            phone.context.route(
                "**/guard.js", lambda route: route.fulfill(body=NO_GUARD, content_type="text/javascript")
            )
        phone.scan(served.link, name, relay.HOST).page.evaluate("reached.splice(0)")
        return Finger(phone, Random(self._chance.random()), self._counts, quick=self._quick)

    def _start(self, served: Served) -> None:
        """In a dealt game a computer plays too, so that pages also change by its moves and by timers."""
        pick, game = self._chance.choice, "purrrlock"
        lines = [f"player {name} notebook" for name in self._names]
        if self._kind == "highly-suspect":
            game, lines = self._kind, [f"player {name}" for name in self._names]
            lines += [f"option {what} {pick(('real', 'app'))}" for what in ("die", "cards")]
        elif self._kind == "dealt":
            lines += [
                "player Robot",
                f"computer Robot {pick(ROBOT_LEVELS)}",
                "option cards app",
            ]
        else:
            lines += ["option referee on", f"option tokens {pick(('real', 'app'))}"]
        refusal = served.tap(start_of(game, *lines))
        assert refusal is None, refusal

    def _play_to_the_end(self, served: Served) -> None:
        """The fingers take turns on this one thread, each when it is due."""
        due = {finger.play(): 0.0 for finger in self._fingers}
        moves, moved_at = 0, time.time()
        while not (is_between_games(served.view.game) or self._unmeant):
            steps = min(due, key=due.__getitem__)
            time.sleep(max(0.0, due[steps] - time.time()))
            due[steps] = next(steps) + time.time()
            if moves != self._counts["moves"]:
                moves, moved_at = self._counts["moves"], time.time()
                for seat, finger in enumerate(self._fingers):
                    finger.is_slow = moves // SLOW_FOR % len(self._fingers) == seat
            elif time.time() > moved_at + PATIENCE:
                raise Misread(f"they are stuck at “{served.sim.game.sentence}”")

    def _check_podiums(self, served: Served) -> None:
        if result := served.view.result:
            scores = sorted(standing.score or 0 for standing in result.standings)
            for page in (finger.phone.page for finger in self._fingers):
                page.goto(page.url.partition("#")[0])
                page.wait_for_selector(".podium")
                shown = page.locator(".podium b").all_inner_texts()
                if sorted(int(score.replace("−", "-")) for score in shown) != scores:
                    raise Misread(f"a podium shows {shown} for {scores}")
