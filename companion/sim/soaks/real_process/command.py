"""The command, and its report."""

import shutil
import time
from collections import Counter
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import click

from companion.sim.bugs import FOR_THE_REAL_PROCESS
from companion.sim.soaks.real_process.account import Failure
from companion.sim.soaks.real_process.kills import KillPlan
from companion.sim.soaks.real_process.soak import Soak
from companion.ui.kivy_setup import has_display

STORY_LINES = 25


@click.command("real-process")
@click.option("--minutes", type=click.FloatRange(0, 24 * 60), default=30, show_default=True)
@click.option("--kills", type=click.IntRange(0), default=100, show_default=True)
@click.option("--seed", default=1, show_default=True, help="Of the table, the people and the kills.")
@click.option(
    "--plant",
    type=click.Choice(list(FOR_THE_REAL_PROCESS)),
    help="Give the app this bug, to see the soak fail.",
)
def command(minutes: float, kills: int, seed: int, plant: str | None) -> None:
    """Play whole games with the real app, kill it again and again, and check what it kept."""
    if not has_display():
        raise click.UsageError("There is no display. Put `xvfb-run -a` before the command.")
    folder, started = Path(mkdtemp(prefix="real-process-")), time.monotonic()
    soak = Soak(folder, KillPlan(kills, minutes * 60, seed), seed, plant)
    try:
        soak.run()
    except Failure as failure:
        story = "\n".join(soak.table.witness.story[-STORY_LINES:])
        raise click.ClickException(f"{failure}\n\n{story}\n\nThe whole story is in {folder}.") from None
    finally:
        (folder / "story.txt").write_text("\n".join(soak.table.witness.story) + "\n")
        _report(soak, time.monotonic() - started)
    shutil.rmtree(folder)
    click.echo("Nothing shown was lost.")


def _report(soak: Soak, seconds: float) -> None:
    account, witness = soak.account, soak.table.witness
    click.echo(
        f"{seconds / 60:.1f} minutes, {witness.turns} turns compared, {account.steps_shown} steps shown"
    )
    _list("games finished", soak.table.finished)
    _list("kills", soak.plan.done)
    click.echo(f"{account.saved_unshown} kills left a step saved but not yet shown")
    _list("corrections after kills", witness.corrections)


def _list(title: str, counts: Counter[Any]) -> None:
    click.echo(f"{counts.total()} {title}")
    for name, count in counts.most_common():
        click.echo(f"{count:6} {name}")
