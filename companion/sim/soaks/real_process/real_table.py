"""The simulated table and its people, who play one game after another and outlive every app."""

import time
from collections import Counter
from collections.abc import Callable
from itertools import cycle
from random import Random

from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.rules.events import Event
from companion.sim.hardware import Build, Hardware
from companion.sim.highly_suspect.world import World
from companion.sim.people import People
from companion.sim.people.person import TAP_SECONDS
from companion.sim.people.setups import random_dealt_setup
from companion.sim.soaks.real_process.account import Account, Failure
from companion.sim.soaks.real_process.witness import Witness
from companion.table.events import LeaveGame
from companion.table.view import View

# Each game of Purrrlock Holmes leaves time for a restart in the next build.
BUILDS = (Build.FULL, Build.TILT, Build.FULL, Build.SCREEN)


class RealTable:
    def __init__(self, account: Account, tap: Callable[[Event], None], seed: int) -> None:
        self._account, self._tap, self._chance = account, tap, Random(f"games {seed}")
        self._builds, self._app_deals = cycle(BUILDS), cycle((False, True))
        self._next_build = next(self._builds)
        self._results: set[float] = set()
        self.finished: Counter[str] = Counter()
        self.screen_is_on = False
        self.hardware = Hardware(self._next_build, time.monotonic, seed)
        self.world = World(self.hardware, seed=seed)
        self.world.lay_out({CROOK: self.world.park.start})
        self.witness = Witness(self._game_finished)
        self.people = People(
            self.screen, tap, self.world, seed=seed, observer=self.witness, record=account.lines
        )
        self.people.change_seats(True)

    def screen(self) -> View | None:
        return self._account.view if self.screen_is_on else None

    def let_people_act(self) -> None:
        now = time.monotonic()
        self.world.advance(now)
        view = self.screen()
        if not (view and view.result and view.result.started in self._results):
            self.people.advance(now)
        elif now >= self.people.wake_at:
            # Left to themselves, people would take a result that a kill has brought back for another game.
            self._tap(LeaveGame())
            self.people.look_afresh()
            self.people.wake_at = now + TAP_SECONDS

    def change_build_if_due(self) -> None:
        """While the app is off, and never during a game that needs the sensors."""
        view = self._account.view
        if view and view.game and view.game.game == self.people.game == PURRRLOCK:
            self.hardware.build = self._next_build

    def _game_finished(self) -> None:
        result = self._account.view and self._account.view.result
        if not result:
            raise Failure("people have seen the end of a game that has no result")
        self.people.game = PURRRLOCK if result.game == HIGHLY_SUSPECT else HIGHLY_SUSPECT
        self._results.add(result.started)
        if result.game == HIGHLY_SUSPECT:
            self.finished[f"Highly Suspect!, {self.hardware.build} build"] += 1
            self._next_build = next(self._builds)
            self.people.setup = random_dealt_setup(self._chance) if next(self._app_deals) else None
        else:
            self.finished[f"Purrrlock Holmes, {'dealt' if self.people.setup else 'real cards'}"] += 1
            self.people.setup = None
