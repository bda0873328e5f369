"""The start, the memory and the waiting app's CPU, beside an empty Kivy app."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median
from threading import Event, Thread

from benchmarks.measuring import PATIENCE_SECONDS, while_waiting
from benchmarks.real_app import real_app
from benchmarks.rows import Counted, Row
from benchmarks.run import Run, with_games
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build, Hardware
from companion.sim.process import AppProcess
from companion.table.events import ChangeSettings, ContinueGame, LeaveGame, Undo

STARTS, SETTLE_SECONDS, IDLE_SECONDS = 5, 6, 10
BARE, TUNED = "Kivy as it comes", "Kivy with our settings"


def measure(run: Run) -> Iterator[Row]:
    yield from _starts(run)
    yield from _waiting(run)


@contextmanager
def _window(what: str | Path, environment: dict[str, str] = {}) -> Iterator[int]:  # noqa: B006
    """An empty one, or the app's in that data folder. Gives its process."""
    if isinstance(what, Path):
        with AppProcess(what, environment=environment) as app:
            yield app.pid
        return
    command = [sys.executable, "-m", "benchmarks.empty_window", "tuned" if what == TUNED else "bare"]
    with subprocess.Popen(command, env=os.environ | environment) as process:
        try:
            yield process.pid
        finally:
            process.kill()


def _seconds_to_start(what: str | Path) -> float:
    """Each window reports its first frame as it would to systemd."""
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        Path("notify").unlink(missing_ok=True)
        listener.bind("notify")
        listener.settimeout(PATIENCE_SECONDS)
        began = time.monotonic()
        with _window(what, {"NOTIFY_SOCKET": str(Path("notify").resolve())}):
            while b"READY" not in listener.recv(99):
                pass
            return time.monotonic() - began


def _starts(run: Run) -> Iterator[Row]:
    """Medians of alternating starts. The app resumes a game."""
    with closing(SimulatedApp(big_store := run.store(run.games))) as sim:
        sim.tap(ContinueGame("highly-suspect", 1))
        sim.tap(Undo())
    windows: dict[int | None, str | Path] = {None: BARE, 0: run.game_in_play(), run.games: big_store}
    rounds = [[_seconds_to_start(what) for what in windows.values()] for _round in range(run.times(STARTS))]
    bare, *apps = map(median, zip(*rounds, strict=True))
    for games, seconds in zip((0, run.games), apps, strict=True):
        name, remark = f"start, {with_games(games)}, against {BARE}", f"{seconds:.2f} and {bare:.2f} s"
        yield Row(name, seconds / bare, 1.25, "times", Counted.CLOCK, remark)


@contextmanager
def _with_sensors(run: Run, build: Build, *, dimmed: bool = False) -> Iterator[int]:
    """The real drivers, whose parts are simulated on a thread here."""
    hardware, ended = Hardware(build, time.monotonic, run.seed), Event()
    with closing(SimulatedApp(data_dir := run.game_in_play())) as sim:
        hardware.lay_out(sim.view.game.board.position)  # type: ignore[union-attr]
        sim.tap(hardware.calibrated())
        if dimmed:
            sim.tap(LeaveGame())
            sim.tap(ChangeSettings({"dim_after": 1}))
    with real_app(data_dir, run.seed, hardware) as app:
        app.wait_for("the tilt sensor", lambda view: view.sensors.imu.working)
        app.wait_for("the squares", lambda view: view.sensors.squares.working or build is Build.TILT)

        def serve() -> None:
            while not ended.is_set():
                app.serve(0.2)

        (parts := Thread(target=serve)).start()
        try:
            yield app.pid
        finally:
            ended.set()
            parts.join()


def _waiting(run: Run) -> Iterator[Row]:
    """All wait side by side. With each window goes the most CPU that it may take beyond the empty one."""
    windows = {
        "in a game without sensors": (_window(run.game_in_play()), 3),
        "in a game with the tilt sensor": (_with_sensors(run, Build.TILT), 3),
        "in a game with both sensors": (_with_sensors(run, Build.FULL), 3),
        "dimmed on Home with both sensors": (_with_sensors(run, Build.FULL, dimmed=True), 0),
    }
    with ExitStack() as stack:
        pids = [stack.enter_context(window) for window, _points in ((_window(TUNED), 0), *windows.values())]
        time.sleep(run.times(SETTLE_SECONDS))
        (cpu, memory), *apps = while_waiting(pids, run.times(IDLE_SECONDS))
    for (name, (_ended, points)), (own_cpu, own_memory) in zip(windows.items(), apps, strict=True):
        remark = f"{own_cpu:.1f} and {cpu:.1f} % of a core"
        yield Row(f"CPU {name}, above {TUNED}", own_cpu - cpu, points, "points", Counted.CPU, remark)
        remark = f"{own_memory:.0f} and {memory:.0f} MB"
        yield Row(
            f"memory {name}, against {TUNED}", own_memory / memory, 1.4, "times", Counted.MEMORY, remark
        )
