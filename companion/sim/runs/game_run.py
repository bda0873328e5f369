"""One game: the simulated app, the real table, the people around it, their faults, and a checker."""

import math
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from companion.games.highly_suspect.rules.counters import CROOK, Position
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.rules.events import Event
from companion.rules.game import GameName
from companion.sim.app import SimulatedApp
from companion.sim.faults import Aim, Fault
from companion.sim.faults.fault import Scene
from companion.sim.faults.scheduler import FaultScheduler
from companion.sim.hardware import Build
from companion.sim.highly_suspect.world import World
from companion.sim.people import People
from companion.sim.people.fingers import Fingers
from companion.sim.runs.game_checker import GameChecker
from companion.table.events import ChangeSettings, StartGame
from companion.table.session import Session
from companion.table.view import View

LONGEST_GAME_SECONDS = 3600.0


class GameRun:
    """The game has just been started. People sit still except during `play`."""

    def __init__(self, data_dir: Path, build: Build, seed: int, game: str, setup: Any) -> None:
        self.setup, self._seed = setup, seed
        self.follows_board = game == HIGHLY_SUSPECT and setup.park is not None and not setup.options.app_board
        park = setup.park if self.follows_board else DEFAULT_PARK
        self.sim = sim = SimulatedApp(data_dir, build, seed=seed, size=(park.columns, park.rows))
        self.world = World(sim.hardware, park, seed)
        self.game_checker = checker = GameChecker(sim, self.world, follows_board=self.follows_board)
        self.people = People(
            self.screen,
            self.touch,
            self.world,
            seed=seed,
            game=game,
            setup=setup,
            observer=self.game_checker,
            record=self.record,
        )
        scene = Scene(sim, self.world, self.people, Random(f"faults {seed}"), Aim(), self.use_fingers)
        self.scheduler = checker.scheduler = FaultScheduler(scene, checker.fault_began, checker.fault_ended)
        self.fingers: Fingers | None = None
        self._playing = False
        self._game_seed: int | None = None
        sim.actors += [self.world, self.scheduler, self]
        if game == HIGHLY_SUSPECT:
            self.world.lay_out({CROOK: park.start})
        sim.tap(ChangeSettings({"park": park}))
        sim.tap(StartGame(GameName(game), setup))

    @property
    def wake_at(self) -> float:
        return self.people.wake_at if self._playing else math.inf

    def advance(self, now: float) -> None:
        self.game_checker.watch_app()
        self._notice_another_game()
        if self._playing:
            self.people.advance(now)

    def use_fingers(self) -> Fingers:
        if self.fingers is None:
            checker, chance = self.game_checker, Random(f"fingers {self._seed}")
            self.fingers = fingers = Fingers(self.sim, chance, checker.strayed, checker.see_page)
            self.people.use_fingers(fingers)
            self.scheduler.must_wait = lambda: fingers.is_busy and self.sim.running
            self.sim.actors.insert(self.sim.actors.index(self), fingers)
        return self.fingers

    def screen(self) -> View | None:
        return self.sim.view if self.sim.running else None

    def record(self) -> list[tuple[str, ...]]:
        session = self.sim.station.table.activity
        return session.journal.lines() if isinstance(session, Session) else []

    def touch(self, event: Event) -> None:
        self.sim.station.post(event)

    def drawn(self) -> Position:
        """Where the screen has the counters."""
        game = self.sim.view.game if self.sim.running else None
        return game.board.position if isinstance(game, HighlySuspectView) and game.board else {}

    def describe(self) -> str:
        if not self.sim.running:
            return "the app is not running"
        game = self.sim.view.game
        return f"the screen says “{game.sentence}” ({game.detail})" if game else "the screen shows no game"

    def can_have(self, fault: Fault) -> bool:
        return self.sim.hardware.build in fault.builds and (self.follows_board or not fault.needs_board)

    def play(self, until: Callable[[], object] = lambda: False) -> None:
        """People play until that moment, or until the game has ended or failed."""
        game_checker, self._playing = self.game_checker, True
        try:
            self.sim.wait(LONGEST_GAME_SECONDS, lambda: game_checker.ended or until())
        finally:
            self._playing = False
        if not (game_checker.ended or until()):
            game_checker.got_lost("the game is not over after an hour")
        if game_checker.over and not game_checker.divergence:
            game_checker.check_disk(self.people.real)

    def close(self) -> None:
        self.sim.close()

    def _notice_another_game(self) -> None:
        """If a full disk never took their game, a restart may bring back an earlier one."""
        session = self.sim.station.table.activity
        if isinstance(session, Session):
            if self._game_seed not in (None, session.journal.seed):
                self.people.look_afresh()
            self._game_seed = session.journal.seed
