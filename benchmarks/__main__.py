"""Runs each part on each checkout, and prints the table."""

import compileall
import json
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from benchmarks.games import family_games
from benchmarks.quota import why_not_held
from benchmarks.rows import Counted, Row, table
from benchmarks.run import Run

HERE = Path(__file__).resolve().parents[1]
DIFFERENT_GAMES = 100
# These keep one core busy, so two run at a time. The longest come first, after the stores.
SIDE_BY_SIDE = ("stores", "commands", "bad_input", "taps", "growth", "chores", "thinking", "testing")
ALONE = ("window", "tilts", "slides", "phones", "browser", "sound")
PARTS = SIDE_BY_SIDE + ALONE


class Outcome(NamedTuple):
    rows: list[Row]
    failure: str  # What the part printed, if it stopped early.


def measure(run: Run, part: str, checkout: Path) -> Outcome:
    """In a folder beside this checkout, since /tmp may be memory and would make saving free."""
    began = time.monotonic()
    with TemporaryDirectory(dir=HERE / "build", prefix="bench-") as name:
        folder = Path(name)
        (folder / "run.json").write_text(json.dumps(run._asdict()))
        (rows := folder / "rows.json").touch()
        for own in ("benchmarks", "fuzz", "tests"):
            (folder / own).symlink_to(HERE / own)
        if not (checkout / "companion/games/listed.py").exists():
            (folder / "sitecustomize.py").symlink_to(HERE / "benchmarks/older.py")
        environment = os.environ | {
            "PYTHONPATH": f"{folder}{os.pathsep}{checkout}",
            "COMPANION_DATA_DIR": str(folder / "data"),
            "SDL_AUDIODRIVER": "dummy",
            "LP_NUM_THREADS": "2",  # Software OpenGL then fills pixels on threads of its own.
        }
        with (log := folder / "log").open("w") as output:
            command = [sys.executable, "-m", "benchmarks.part", part]
            status = subprocess.call(command, cwd=folder, env=environment, stdout=output, stderr=output)
        click.echo(f"{part} of {checkout.name}: {time.monotonic() - began:.0f} s", err=True)
        found = [Row(*json.loads(line)) for line in rows.read_text().splitlines()]
        return Outcome(found, f"status {status}\n{log.read_text().strip()}" if status else "")


@click.command()
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="A part to run. May be repeated.")
@click.option(
    "--beside",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Another checkout to measure. May be repeated.",
)
@click.option("--seed", default=1, show_default=True, help="Of the games, parks, people and simulated parts.")
@click.option(
    "--games",
    type=click.Choice([200, 2000, 20_000, 100_000]),
    default=20_000,
    show_default=True,
    help="In the big store.",
)
@click.option("--brief", is_flag=True, help="Do a little of each part, to see that it works.")
@click.option(
    "--stores",
    type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
    default=HERE / "build/stores",
    help="Where stores are kept for the next run.  [default: build/stores]",
)
def main(
    only: tuple[str, ...], beside: tuple[Path, ...], seed: int, games: int, brief: bool, stores: Path
) -> None:
    """Time all that a user can wait for. The status is 1 if a budget is missed, and 2 if a part fails."""
    for checkout in beside:
        if not (checkout / "companion/__init__.py").exists():
            raise click.BadParameter(f"{checkout} is no checkout of Table Companion", param_hint="--beside")
    _find_a_display()
    checkouts = list(dict.fromkeys([HERE, *beside]))
    for checkout in checkouts:
        compileall.compile_dir(checkout / "companion", quiet=1)  # As pip does when it installs.
    for folder in (HERE / "build", stores):
        folder.mkdir(parents=True, exist_ok=True)
    records = list(islice(family_games(Random(seed)), 10 if brief else DIFFERENT_GAMES))
    run, outcomes = Run(seed, games, brief, records, str(stores)), dict[tuple[str, Path], Outcome]()
    for parts, at_once in ((SIDE_BY_SIDE, min(2, len(os.sched_getaffinity(0)))), (ALONE, 1)):
        jobs = list(product([part for part in parts if part in (only or PARTS)], checkouts))
        with ThreadPoolExecutor(at_once) as pool:
            outcomes |= dict(zip(jobs, pool.map(lambda job: measure(run, *job), jobs), strict=True))
    sys.exit(_report(outcomes, checkouts, seed))


def _find_a_display() -> None:
    if not os.environ.get("DISPLAY"):
        if not shutil.which("xvfb-run"):
            raise click.UsageError("There is no display, and no xvfb-run to make one.")
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", "-screen 0 1920x1280x24", *sys.orig_argv])


def _report(outcomes: dict[tuple[str, Path], Outcome], checkouts: list[Path], seed: int) -> int:
    rows: dict[Path, list[Row]] = {checkout: [] for checkout in checkouts}
    for (_part, checkout), outcome in outcomes.items():
        rows[checkout] += outcome.rows
    own = rows.pop(HERE)
    click.echo("\n".join(table(own, {checkout.name: found for checkout, found in rows.items()})))
    click.echo(f"The seed is {seed}. Nothing here ran on a Pi.")
    if any(row.counted == Counted.NOT_HELD for row in own):
        click.echo(f"The app could not be held to a Pi's pace: {why_not_held()}")
    failures = {job: outcome.failure for job, outcome in outcomes.items() if outcome.failure}
    for (part, checkout), failure in failures.items():
        why = failure if checkout == HERE else failure.splitlines()[-1][:200]
        click.echo(f"The part {part} stopped early in {checkout.name}: {why}")
    return 2 if any(checkout == HERE for _part, checkout in failures) else any(row.missed for row in own)


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
