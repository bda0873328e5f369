"""Frames while the park tips, at a Pi's pace. Four robots play on the screen in a park of 11 x 11."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from statistics import median

from benchmarks.quota import Quota
from benchmarks.real_app import real_app
from benchmarks.rows import Row
from benchmarks.run import Run
from benchmarks.watched import Frame
from companion.games.highly_suspect.rules.counters import DETECTIVES
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Options, Player, Setup
from companion.sim.highly_suspect.parks import random_park
from companion.table.events import StartGame

ROBOTS = tuple(Player(f"Robot {one}", (one,), computer="greedy") for one in DETECTIVES)
PLAY_SECONDS = 20


def measure(run: Run) -> Iterator[Row]:
    setup = Setup(ROBOTS, random_park(run.chance("slides"), 11, 11), Options(app_board=True))
    with Quota() as quota, real_app(run.store(0), run.seed) as app:
        quota.hold(app.pid)
        app.tap(StartGame(HIGHLY_SUSPECT, setup))
        app.wait(run.times(PLAY_SECONDS, 12))
        app.look()
    each = list(_ms_a_frame(app.noted(Frame)))
    remark = f"median {median(each):.0f} of {len(each)}"
    yield Row(
        "a frame while the park tips, in the worst slide", max(each), 1000 / 30, "ms", quota.counted, remark
    )


def _ms_a_frame(frames: list[Frame]) -> Iterator[float]:
    """For each slide, up to the frame in which the park is level again."""
    runs = [list(run) for _tipping, run in groupby(frames, key=lambda frame: frame.tipping)]
    for slide, after in pairwise(runs):
        if slide[0].tipping:
            yield 1000 * (after[0].when - slide[0].when) / len(slide)
