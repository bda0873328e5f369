"""From a tap to its frame: every tap of the tours, and the screens that look into a big store."""

import gc
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from typing import Any, NamedTuple
from unittest.mock import patch

from benchmarks.measuring import PI_IS_SLOWER, p95
from benchmarks.rows import Counted, Row
from benchmarks.run import Run, with_games
from companion.sim.app import SimulatedApp
from companion.table.computer import Computer
from companion.table.events import ContinueGame, LeaveGame, Redo, Undo
from companion.table.table import Table
from companion.ui.kivy_setup import prepare_kivy

SIZES = ((800, 480), (1280, 720))
USUAL_MS, SLOWEST_MS = 40, 120
# From Home, the buttons up to the one that is timed. Each is the first whose name begins so.
WALKS = {
    "open History": ("History",),
    "turn a page of History": ("History", "leap on"),
    "open a past game": ("History", "game "),
    "open a review": ("History", "game ", "Review"),
    "show a game's QR code": ("History", "game ", "BG Stats"),
    "open the bin": ("History", "Bin"),
    "open the players' chart": ("History", "Players"),
    "open a player": ("History", "Players", "player "),
    "open the albums": ("Albums",),
    "open an album": ("Albums", "Ada"),
    "open the family cup": ("Family cup",),
    "choose players for Highly Suspect!": ("new highly-suspect",),
    "choose players for Purrrlock": ("new purrrlock",),
    "open Puzzles": ("Puzzles",),
    "open Settings": ("Settings",),
}
NAMES = {"Korean": "지우", "Arabic": "نور", "Devanagari": "क्षितिज", "emoji": "🦊"}


class Tap(NamedTuple):
    ms: float
    screen: str  # That it led to.


class Stopwatch:
    """A user waits after each touch. That is where the table does its work, and the frame is drawn."""

    def __init__(self, window: Any, wait: Callable[[Any, float], None]) -> None:
        self._window, self._wait = window, wait
        self._began: float | None = None
        self.taps: list[Tap] = []
        window.bind(on_mouse_down=self.start)

    def start(self, *_touch: object) -> None:
        if self._began is None:
            self._window.dispatch("on_draw")  # What came before is on the screen already.
            self._began = time.thread_time()

    def in_background(self, work: Callable[[], None]) -> None:
        """The simulated app does it at once, and the real one on another thread or after the frame."""
        began = time.thread_time()
        work()
        if self._began is not None:
            self._began += time.thread_time() - began

    def wait(self, user: Any, seconds: float = 0) -> None:
        if self._began is not None:
            user.sim.wait(0)
            if user.sim.view is not user.display.navigator.view:  # Or the touch itself has drawn the page.
                user.display.show(user.sim.view)
                user.display.show_latest()
            self._window.dispatch("on_draw")
            ms, self._began = 1000 * PI_IS_SLOWER * (time.thread_time() - self._began), None
            self.taps.append(Tap(ms, type(user.display.navigator.screen).__name__))
        self._wait(user, seconds)


def measure(run: Run) -> Iterator[Row]:
    prepare_kivy(SIZES[-1])
    from kivy.core.window import Window

    from companion.sim.tours.all_tours import TOURS
    from companion.sim.tours.touch_user import TouchUser
    from companion.sim.tours.tours import take

    big_store, watch = run.store(run.games), Stopwatch(Window, TouchUser.wait)
    tick = Table.tick  # A robot's move or a search that follows a tap. `thinking.py` times those.
    gc.freeze()  # As the app does once it has started.
    with (
        patch.object(TouchUser, "wait", lambda user, seconds=0: watch.wait(user, seconds)),
        patch("companion.sim.parts.computer.Computer", partial(Computer, in_background=watch.in_background)),
        patch.object(Table, "tick", lambda *given: watch.in_background(partial(tick, *given))),
    ):
        for size in SIZES:
            watch.taps = []
            for tour in TOURS[: run.times(len(TOURS))]:
                gc.collect()  # The app of the tour before, which no real one has to clear away.
                list(take(tour, size, "en"))
            name, slowest = "tap of the tours at {} x {}".format(*size), max(watch.taps)
            usual, remark = p95([tap.ms for tap in watch.taps]), f"{len(watch.taps)} taps"
            yield Row(f"{name}, 95th percentile", usual, USUAL_MS, "ms", Counted.CPU_TIMES_5, remark)
            yield Row(f"{name}, slowest", slowest.ms, SLOWEST_MS, "ms", Counted.CPU_TIMES_5, slowest.screen)
        times: dict[str, list[float]] = {}
        for size in SIZES:
            with closing(SimulatedApp(big_store)) as sim, closing(TouchUser(sim, size)) as user:
                for what in _walk(user, watch, run.games):
                    times.setdefault(what, []).append(watch.taps[-1].ms)
    for what, ms in times.items():
        yield Row(f"tap: {what}, {with_games(run.games)}", max(ms), SLOWEST_MS, "ms", Counted.CPU_TIMES_5)
    yield from _other_scripts()


def _walk(user: Any, watch: Stopwatch, last_game: int) -> Iterator[str]:
    for what, beginnings in WALKS.items():
        with suppress(StopIteration):  # This checkout has no such button.
            for beginning in beginnings:
                user.tap(next(name for name in user.targets if name.startswith(beginning)))
            yield what
        user.display.navigator.start_over()
        user.wait(1)
    user.sim.tap(ContinueGame("highly-suspect", last_game - 1))
    user.sim.tap(Undo())
    for what, event in {"end a game": Redo(), "go Home": LeaveGame()}.items():
        user.wait(1)
        watch.start()
        user.display.navigator.send(event)
        user.wait()
        yield what


def _other_scripts() -> Iterator[Row]:
    """The tours have loaded the fonts, so this is what each further sentence costs."""
    from companion.ui import theme
    from companion.ui.text_lines import draw_line

    for script, name in NAMES.items():
        began = time.thread_time()
        for count in range(20):
            draw_line(f"{name}, tilt the board {count} times", theme.SENTENCE, True, theme.INK)
        ms = 1000 * PI_IS_SLOWER * (time.thread_time() - began) / 20
        yield Row(f"draw a sentence with a name in {script}", ms, USUAL_MS / 2, "ms", Counted.CPU_TIMES_5)
