"""Hints, robots' moves, searches for puzzles and reviews, each without the screen."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import product
from typing import Any, TypeVar

from benchmarks.measuring import PI_IS_SLOWER, p95
from benchmarks.rows import Counted, Row
from benchmarks.run import Run
from companion.games.highly_suspect.coach.hints import advise_placement, hint
from companion.games.highly_suspect.coach.players import choose
from companion.games.purrrlock.robots.levels import computer_move
from companion.sim.app import SimulatedApp
from companion.sim.highly_suspect import match as in_parks
from companion.sim.highly_suspect.parks import random_park
from companion.sim.purrrlock import match as with_cards
from companion.table.history.events import ShowReview

T = TypeVar("T")

HINT_MS, MOVE_MS, PATH_MS, PUZZLE_MS, TAP_MS = 80, 1000, 1000, 100, 120


class Stopwatch:
    def __init__(self) -> None:
        self._times: dict[tuple[str, int], list[float]] = {}

    def time(self, name: str, budget_ms: int, work: Callable[..., T], *arguments: object) -> T:
        began = time.thread_time()
        result = work(*arguments)
        self._times.setdefault((name, budget_ms), []).append(
            1000 * PI_IS_SLOWER * (time.thread_time() - began)
        )
        return result

    def rows(self) -> Iterator[Row]:
        for (name, budget_ms), times in self._times.items():
            remark = f"95th percentile {p95(times):.0f} of {len(times)}"
            yield Row(f"{name}, slowest", max(times), budget_ms, "ms", Counted.CPU_TIMES_5, remark)


def measure(run: Run) -> Iterator[Row]:
    """What came with later releases is last, and imported only there."""
    gc.freeze()  # As the app does once it has started.
    for section in (_in_parks, _with_cards, _reviews, _practice, _endless, _paths):
        section(run, watch := Stopwatch())
        yield from watch.rows()


def _in_parks(run: Run, watch: Stopwatch) -> None:
    def advised(level: str, state: Any, chance: Any) -> Any:
        name, advise = ("advice on placing", advise_placement) if state.waiting else ("a hint", hint)
        watch.time(name, HINT_MS, advise, state)
        return watch.time("a move of `hard` in Highly Suspect!", MOVE_MS, choose, level, state, chance)

    chance = run.chance("parks")
    for game in range(run.times(12)):
        park = random_park(chance, *[(9, 9), (11, 11)][game % 2])
        in_parks.play_game(in_parks.computer_setup(["hard"] * (2 + game % 3), park), chance, advised)


def _with_cards(run: Run, watch: Stopwatch) -> None:
    """A move includes asking each rival about Paws."""
    chance = run.chance("cards")
    for game in range(run.times(12)):
        for state in with_cards.play_game(
            with_cards.computer_setup(["hard"] * (2 + game % 4)), chance
        ).states:
            if not (state.over or state.owed or state.chosen):
                watch.time("a move of `hard` in Purrrlock", MOVE_MS, computer_move, state, chance.random)


def _paths(run: Run, watch: Stopwatch) -> None:
    from companion.games.highly_suspect.coach.puzzle_path import path_on

    chance = run.chance("paths")
    for _park in range(run.times(10)):
        park = random_park(chance, chance.randint(7, 11), chance.randint(7, 11))
        watch.time("the search for a path of puzzles", PATH_MS, path_on, park, chance)


def _reviews(run: Run, watch: Stopwatch) -> None:
    with closing(SimulatedApp(run.store(len(run.records)))) as sim:
        for number in range(1, len(run.records) + 1):
            watch.time("make a game's review", TAP_MS, sim.tap, ShowReview(number))


def _practice(run: Run, watch: Stopwatch) -> None:
    from companion.table.events import StartPractice

    with closing(SimulatedApp(run.store(len(run.records)))) as sim:
        for number in range(1, run.times(40, 2) + 1):
            sim.tap(ShowReview(number))
            assert sim.view.history and sim.view.history.review  # noqa: PT018
            last = [moment for moment in sim.view.history.review.moments if moment.venues][-1]
            start = StartPractice(number, last.made, last.venues[0])
            watch.time("begin practice from a game's last move", TAP_MS, sim.tap, start)


def _endless(run: Run, watch: Stopwatch) -> None:
    from companion.games.highly_suspect.coach.endless import LONGEST, next_puzzle
    from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS
    from companion.sim.solving import solve
    from companion.table.events import StartPuzzle
    from companion.table.paths import ENDLESS

    chance = run.chance("endless")
    for shipped, tilts in product(SHIPPED_PARKS * run.times(5), range(1, LONGEST + 1)):
        watch.time(
            "find an endless puzzle", PUZZLE_MS, next_puzzle, shipped.park, chance.randrange(10**6), tilts
        )
    with closing(SimulatedApp(run.folder(), seed=run.seed)) as sim:
        for _case in range(run.times(60)):
            watch.time("open an endless case", PUZZLE_MS, sim.tap, StartPuzzle("purrrlock", ENDLESS, "Ada"))
            solve(sim)
