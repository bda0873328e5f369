"""The app beside an empty Kivy window: xvfb-run -a python -m benchmarks.app --help.

bare: an empty Kivy app. tuned: the same with the app's Kivy settings.
app: `companion`, which finds no sensors here. tilt, full: the app with one or both sensors simulated.
"""

import compileall
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import combinations
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from threading import Event, Thread

import click

from benchmarks.measuring import cpu_seconds, judge, megabytes, p95
from benchmarks.windows import time_tilts
from companion.devices.status import STATUS_NAME
from companion.games.highly_suspect.rules.actions import Place, Tilt
from companion.games.highly_suspect.rules.counters import CROOK, DETECTIVES, next_to_crook, slide
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Options, Player, Setup
from companion.grid import Side
from companion.health import Condition
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build, Hardware
from companion.sim.process import AppProcess
from companion.sim.process.wires import WiredApp, Wires
from companion.table.events import ChangeSettings, LeaveGame, StartGame

SETTLE_SECONDS, IDLE_SECONDS = 6, 20
TILTS = 60
STORE = "import sys, pathlib, benchmarks.app as app; app.store_a_game(pathlib.Path(sys.argv[1]))"


def store_a_game(folder: Path) -> None:
    """Four players, 40 tilts in, placed so that tilting east and west in turn never catches him."""

    def is_quiet(position: dict) -> bool:
        return not any(
            next_to_crook(position := slide(DEFAULT_PARK, position, side))
            for side in [Side.EAST, Side.WEST] * 3
        )

    placings = (
        dict(zip(DETECTIVES, squares, strict=True))
        for squares in combinations(sorted(DEFAULT_PARK.starting_squares), 4)
    )
    placing = next(placing for placing in placings if is_quiet({CROOK: DEFAULT_PARK.start, **placing}))
    players = tuple(
        Player(name, (detective,))
        for name, detective in zip(("Ada", "Ben", "Noor", "Zoë"), DETECTIVES, strict=True)
    )
    sim = SimulatedApp(folder)
    sim.tap(StartGame(HIGHLY_SUSPECT, Setup(players, DEFAULT_PARK, Options(app_die=True))))
    for event in [
        *(Place(*pair) for pair in placing.items()),
        *map(Tilt, [Side.EAST, Side.WEST] * 20),
    ]:
        sim.tap(event)
    sim.close()


@contextmanager
def window(kind: str, data_dir: Path, **options: object) -> Iterator[subprocess.Popen]:
    if kind == "app":
        with AppProcess(data_dir, **options) as process:
            yield process
        return
    with subprocess.Popen([sys.executable, "-m", "benchmarks.empty_window", kind], **options) as process:
        try:
            yield process
        finally:
            process.kill()


def new_folder() -> Path:
    return Path(mkdtemp(dir=click.get_current_context().obj)).resolve()


@click.group()
@click.pass_context
def main(context: click.Context) -> None:
    compileall.compile_dir("companion", quiet=1)  # As pip does when it installs, and has done for Kivy.
    # Beside the checkout rather than in /tmp, which may be memory and would make saving free.
    context.obj = context.with_resource(TemporaryDirectory(dir=".", prefix=".benchmark-"))


def one_start(kind: str, checkout: Path, stored: Path) -> tuple[float, float]:
    """Seconds and megabytes. Every kind of window reports its first frame as it would to systemd."""
    data_dir = Path(shutil.copytree(stored, new_folder() / "data"))
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(address := str(data_dir / "notify"))
        listener.settimeout(30)
        environment = os.environ | {"NOTIFY_SOCKET": address, "PYTHONPATH": str(checkout)}
        started = time.monotonic()
        with window(kind, data_dir, env=environment, cwd=checkout) as process:
            while b"READY" not in listener.recv(99):
                pass
            seconds = time.monotonic() - started
            time.sleep(0.4 if kind == "app" else 0)  # The drivers are loaded after the frame.
            return seconds, megabytes(process.pid)


@main.command()
@click.option("--runs", default=15, show_default=True)
@click.option(
    "--beside", multiple=True, type=click.Path(exists=True, path_type=Path), help="Another checkout."
)
def start(runs: int, beside: tuple[Path, ...]) -> None:
    """To the first frame of a resumed game: medians of alternating runs."""
    here = Path.cwd()
    rivals = {kind: (kind, here) for kind in ("tuned", "bare", "app")}
    rivals |= {str(checkout): ("app", checkout.resolve()) for checkout in beside}
    stored = {checkout: new_folder() for _kind, checkout in rivals.values()}
    for checkout, folder in stored.items():
        compileall.compile_dir(checkout / "companion", quiet=1)
        environment = os.environ | {"PYTHONPATH": str(checkout)}
        subprocess.run([sys.executable, "-c", STORE, folder], cwd=checkout, env=environment, check=True)
    figures = defaultdict(list)
    for _run in range(runs):
        for name, (kind, checkout) in rivals.items():
            figures[name].append(one_start(kind, checkout, stored[checkout]))
    typical = {name: [*map(median, zip(*figures[name], strict=True))] for name in figures}
    for name, (seconds, memory) in typical.items():
        print(f"{name}: {seconds:.3f} s, {memory:.1f} MB")
    sys.exit(judge(("start, times bare", typical["app"][0] / typical["bare"][0], 1.25)))


@contextmanager
def waiting_window(kind: str, *, at_home: bool = False) -> Iterator[tuple[int, int | None]]:
    """Its process, and the clock of the thread here that simulates its parts."""
    store_a_game(data_dir := new_folder())
    if kind not in ("tilt", "full"):
        with window(kind, data_dir) as process:
            yield process.pid, None
        return
    hardware, sim, ended = Hardware(Build(kind), time.monotonic), SimulatedApp(data_dir), Event()
    hardware.lay_out(sim.view.game.board.position)
    sim.tap(hardware.calibrated())
    if at_home:
        sim.send(LeaveGame(), ChangeSettings({"dim_after": 1}))
    sim.close()
    plug = (wires := Wires(hardware)).plug()

    def serve() -> None:
        while not ended.is_set():
            wires.serve(1)

    (parts := Thread(target=serve)).start()
    try:
        with AppProcess(data_dir, run=WiredApp(plug).run, pass_fds=plug.descriptors) as process:
            yield process.pid, time.pthread_getcpuclockid(parts.ident)
            devices = json.loads((data_dir / STATUS_NAME).read_text())["devices"]
            for sensor in ("imu", "squares") if kind == "full" else ("imu",):
                assert devices[sensor][0] == Condition.WORKING.value, devices
    finally:
        ended.set()


@main.command()
@click.option("--runs", default=3, show_default=True)
def waiting(runs: int) -> None:
    """CPU and memory of windows that wait side by side. The simulated parts are in this process."""
    with ExitStack() as stack:
        windows = {
            kind: stack.enter_context(waiting_window(kind))
            for kind in ("bare", "tuned", "app", "tilt", "full")
        }
        windows["dimmed"] = stack.enter_context(waiting_window("full", at_home=True))

        def used() -> list[float]:
            return [
                part
                for pid, clock in windows.values()
                for part in (cpu_seconds(pid), time.clock_gettime(clock) if clock else 0)
            ]

        time.sleep(SETTLE_SECONDS)
        shares = []
        for _run in range(runs):
            before = used()
            time.sleep(IDLE_SECONDS)
            shares.append(
                [100 * (now - then) / IDLE_SECONDS for now, then in zip(used(), before, strict=True)]
            )
        typical = [*map(median, zip(*shares, strict=True))]
        cpu, parts = (dict(zip(windows, typical[first::2], strict=True)) for first in (0, 1))
        memory = {kind: megabytes(pid) for kind, (pid, _clock) in windows.items()}
    for kind in windows:
        print(f"{kind:6} {memory[kind]:.0f} MB  {cpu[kind]:.2f} % of a core; its parts {parts[kind]:.2f} %")
    sys.exit(
        judge(
            ("memory with both sensors, times tuned", memory["full"] / memory["tuned"], 1.4),
            ("in a game with both sensors, points over tuned", cpu["full"] - cpu["tuned"], 3),
            ("dimmed on Home with both sensors, points over tuned", cpu["dimmed"] - cpu["tuned"], 0),
        )
    )


@main.command()
def tilts() -> None:
    """The stages of each tilt with both sensors, on the app's own threads."""
    store_a_game(data_dir := new_folder())
    with AppProcess(data_dir, run=partial(time_tilts, TILTS)) as process:
        timings = json.loads(process.printed_line())

    def slow(stage: str) -> float:
        assert len(timings[stage]) == TILTS, f"{stage} was reached {len(timings[stage])} times"
        return 1000 * p95(timings[stage])

    print(f"drawing after a tilt, p95: {slow('drawing'):.0f} ms")
    sys.exit(
        judge(
            ("deciding sample to saved and updated, p95 ms", slow("widgets"), 25),
            ("last counter stopping to confirmation, p95 ms", slow("confirmation"), 200),
        )
    )


if __name__ == "__main__":
    main()
