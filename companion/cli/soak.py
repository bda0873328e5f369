"""`companion soak`: whole games with simulated people and faults, to see whether the app keeps track."""

import json
import os
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import click

from companion.cli.options import BadInput
from companion.cli.progress import ProgressLine
from companion.rules.common import IllegalAction
from companion.sim.runs.soak import Outcome, soak, summary
from companion.sim.scenarios.deeds import read_faults
from companion.storage.files import write_whole

MOST_GAMES = 100_000
MOST_JOBS = 256


def _cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


@click.command("soak")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=100, show_default=True, help="How many.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed plays the same games.")
@click.option(
    "--faults", metavar="all|none|NAME,...", default="all", show_default=True, help="Which may strike."
)
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), default=_cores, show_default="the cores", help="Processes."
)
@click.option(
    "--failures",
    type=click.Path(file_okay=False, path_type=Path),
    default="soak-failures",
    show_default=True,
    help="The folder in which each failed game is saved as a scenario.",
)
@click.option("--json", "as_json", is_flag=True, help="End with one line of JSON.")
def command(games: int, seed: int, faults: str, jobs: int, failures: Path, as_json: bool) -> None:
    """Play whole games of both kinds in all three builds, on simulated hardware.

    The exit status is 1 if a game did not finish, diverged, crashed or raised a needless doubt.
    """
    try:
        names = [fault.name for fault in read_faults(faults.split() or ["?"])]
    except IllegalAction as refusal:
        raise BadInput(str(refusal)) from None
    outcomes, saved = [], []
    with ProgressLine("Playing") as progress:
        for outcome in progress.each(soak(games, seed, names, jobs), games):
            outcomes.append(outcome)
            if outcome.failure:
                saved.append(_save(outcome, failures / f"seed-{seed}-game-{outcome.number + 1}.txt"))
    for line in saved:
        click.echo(line)
    if corrections := sum((outcome.corrections for outcome in outcomes), Counter[str]()):
        click.echo(f"What people had to put right: {_listed(dict(corrections.most_common()))}")
    totals = summary(outcomes)
    click.echo(json.dumps(totals) if as_json else _listed(totals))
    sys.exit(bool(saved))


def _save(outcome: Outcome, path: Path) -> str:
    try:
        write_whole(path, outcome.saved_scenario().encode())
    except OSError as error:
        return f"{path} cannot be written ({error.strerror}). It would hold:\n{outcome.saved_scenario()}"
    return f"{path}: {outcome.failure}"


def _listed(counts: dict[str, Any]) -> str:
    return ", ".join(
        f"{name} ({_listed(value) or 'none'})" if isinstance(value, dict) else f"{name} {value}"
        for name, value in counts.items()
    )
