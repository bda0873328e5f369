"""Frames a second while the park tips, at a Pi's pace: sudo xvfb-run -a python -m benchmarks.pace.slide."""

import compileall
import sys
from itertools import cycle, pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click

from benchmarks.measuring import judge, p95
from benchmarks.pace.frames import FrameCounter
from benchmarks.pace.quota import share_of_a_core
from companion.games.highly_suspect.rules.counters import DETECTIVES
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Options, Player, Setup
from companion.sim.hardware import Build, Hardware
from companion.sim.process import AppProcess
from companion.sim.process.wires import Wires
from companion.table.events import StartGame

ROBOTS = tuple(Player(f"Robot {one}", (one,), computer="greedy") for one in DETECTIVES)


@click.command()
@click.option("--slides", default=30, show_default=True)
@click.option("--share", default=0.2, show_default=True, help="Of a core.")
def main(slides: int, share: float) -> None:
    """Four robots play on the screen in the largest parks, with sound and speech."""
    compileall.compile_dir("companion", quiet=1)
    plug, parks = Wires(Hardware(Build.SCREEN, lambda: 0.0)).plug(), cycle(reversed(SHIPPED_PARKS))
    environment, seen = {"SDL_AUDIODRIVER": "dummy", "LP_NUM_THREADS": "2"}, list[list[float]]()
    with (
        share_of_a_core(share) as quota,
        TemporaryDirectory(dir=".", prefix=".benchmark-") as scratch,
        AppProcess(Path(scratch), run=FrameCounter(plug).run, environment=environment) as app,
    ):
        quota.hold(app.pid)
        while len(seen) < slides:
            if frames := app.connection.recv():
                seen.append(frames)
                continue
            quota.let_off(app.pid, "llvmpipe")
            app.connection.send(
                StartGame(HIGHLY_SUSPECT, Setup(ROBOTS, next(parks).park, Options(app_board=True)))
            )
    rates = [(len(frames) - 1) / (frames[-1] - frames[0]) for frames in seen]
    gaps = [1000 * (later - earlier) for frames in seen for earlier, later in pairwise(frames)]
    print(f"frames a second: median {median(rates):.0f}, the worst slide {min(rates):.0f}")
    print(f"between frames: p95 {p95(gaps):.0f} ms, longest {max(gaps):.0f} ms")
    sys.exit(judge(("ms a frame in the worst slide", 1000 / min(rates), 1000 / 30)))


main()
