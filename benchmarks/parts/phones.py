"""Every action and page of a phone at a Pi's pace, until the last of five phones has its page.

The phones know only their pages. They try whatever is offered and has not been timed, and
otherwise play on at full speed. A form is filled in at random, and a refusal is not counted.
"""

import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

from benchmarks.measuring import p95
from benchmarks.quota import Quota
from benchmarks.real_app import RealApp, real_app, standstill
from benchmarks.rows import Row
from benchmarks.run import Run, with_games
from benchmarks.watched import Busy
from companion.sim.phones.moves import Move, choose, filled_in, start_of
from companion.sim.phones.phone import Message, Phone, blocks_in
from companion.storage.text_files import BadFile
from companion.table.events import LeaveGame
from companion.web.lobby import START, TAKE_NAME

NAMES = ("Ada", "Ben", "Noor", "Mia", "Tom")
FIVE, FOUR = [f"player {name} notebook" for name in NAMES], [f"player {name}" for name in NAMES[:4]]
GAMES = (
    ("purrrlock", "option cards app", *FIVE),
    ("purrrlock", *FIVE),
    ("purrrlock", "option referee on", *FIVE),
    ("highly-suspect", *FOUR),
    ("highly-suspect", "option board app", *FOUR),
)
BUDGET_MS = 120
MOST_TRIES = 2  # Of an action that is refused.
MOST_STEPS, FIRST_STEPS = 300, 25  # Of a game. With the big store it is only begun.
MOST_SECONDS = 12  # Of a game.
REST_SECONDS = 0.15  # Before a timed step, for the table's screen to draw the step before.
STEP_SECONDS = 0.01  # The server cuts off a phone that is faster than any finger.

Step = Move | str  # An action, or a place to go to.


class Company:
    def __init__(self, app: RealApp, quota: Quota, chance: Random) -> None:
        self._quota, self._chance = quota, chance
        link = app.process.printed_line()
        self._phones = [Phone(urlsplit(link).netloc).join(link) for _name in NAMES]
        self._tries = Counter[str]()
        self.times: dict[str, float] = {}  # The slowest of each kind.
        self.spans: list[tuple[float, float]] = []  # In which the app was held.
        for phone, name in zip(self._phones, NAMES, strict=True):
            self._time(phone, Move({"name": TAKE_NAME, "arguments": {"name": name}}, {}))

    def play(self, steps: int) -> None:
        """Until nobody has anything left to do, a phone starts another game, or time is up."""
        self._tries, idle = Counter({kind: tries for kind, tries in self._tries.items() if "/" in kind}), 0
        end = time.monotonic() + MOST_SECONDS
        for _step in range(steps):
            if time.monotonic() > end:
                return
            for phone in self._phones:
                with suppress(TimeoutError):
                    while isinstance(phone.receive(0.001), dict):
                        pass
            offers = [(phone, step) for phone in self._phones for step in self._untimed(phone.page)]
            if offers:
                phone, step = self._chance.choice([one for one in offers if not _starts(one[1])] or offers)
                if self._time(phone, step) and _starts(step):
                    return
                continue
            chosen = ((phone, choose(phone.page, self._chance)) for phone in self._phones)
            if moves := [(phone, move) for phone, move in chosen if move is not None]:
                self._take(*self._chance.choice(moves))
                time.sleep(STEP_SECONDS)
                idle = 0
            elif (idle := idle + 1) > 10:
                return

    def _untimed(self, page: Message) -> Iterator[Step]:
        for part in blocks_in(page["blocks"]):
            step = filled_in(part, self._chance) if "action" in part else part.get("place")
            # A podium's places are numbers.
            if isinstance(step, str | Move) and self._tries[_kind(step)] < MOST_TRIES:
                yield step

    def _time(self, phone: Phone, step: Step) -> bool:
        self._tries[kind := _kind(step)] += 1
        time.sleep(REST_SECONDS)
        self._quota.limit(True)
        began = time.monotonic()
        if taken := self._take(phone, step):
            self.times[kind] = max(self.times.get(kind, 0), 1000 * (time.monotonic() - began))
            self._tries[kind] = MOST_TRIES
        self.spans.append((began, time.monotonic()))
        self._quota.limit(False)
        return taken

    def _take(self, phone: Phone, step: Step) -> bool:
        if isinstance(step, str):
            phone.go(step)
            return True
        message = phone.message(step.action["name"], **step.arguments) | {"then": step.action.get("then")}
        if phone.answer_to(message):
            return False
        for other in self._phones:
            while other.page["revision"] < phone.page["revision"]:
                other.until("page")
        return True


def _kind(step: Step) -> str:
    """Without the numbers of games, seats and moments."""
    name = f"open /{step}" if isinstance(step, str) else step.action["name"]
    return re.sub(r"/[^/]*\d.*", "/N", name)


def _starts(step: Step) -> bool:
    return _kind(step).startswith((START, "phone/rematch"))


def measure(run: Run) -> Iterator[Row]:
    for games in (0,) if run.brief else (0, run.games):
        with Quota() as quota, real_app(run.store(games), run.seed, phones=True) as app:
            quota.hold(app.pid)
            quota.limit(False)
            company = Company(app, quota, run.chance("phones"))
            company.play(run.times(MOST_STEPS, 3))
            for lines in GAMES[: run.times(len(GAMES))]:
                with suppress(BadFile):  # This checkout has no such game.
                    app.tap(start_of(*lines))
                    company.play(run.times(FIRST_STEPS if games else MOST_STEPS, 10))
                    app.tap(LeaveGame())
            app.look()
        store, held = with_games(games), quota.counted
        for kind, ms in company.times.items():
            yield Row(f"phone: {kind}, {store}", ms, BUDGET_MS, "ms", held)
        usual = p95(list(company.times.values()))
        yield Row(f"phone: 95th percentile of all, {store}", usual, BUDGET_MS, "ms", held)
        pieces = [one for one in app.noted(Busy) if any(a <= one.when <= b for a, b in company.spans)]
        yield standstill(f"phones' actions, {store}", pieces, held, lambda one: 1000 * one.seconds)
