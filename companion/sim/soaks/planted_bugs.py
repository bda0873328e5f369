"""Whether `companion soak` notices each planted bug."""

import sys
from collections.abc import Sequence

import click

from companion.sim.bugs import FOR_THE_SOAK
from companion.sim.faults import FAULTS
from companion.sim.runs.soak import soak


@click.command("planted-bugs")
@click.argument("names", nargs=-1, type=click.Choice(list(FOR_THE_SOAK)), metavar="[BUG]...")
@click.option("--games", default=120, show_default=True, help="The most that are played with each bug.")
@click.option("--seed", default=2, show_default=True)
def command(names: Sequence[str], games: int, seed: int) -> None:
    """Plant each bug alone, and play with all faults until a game fails.

    The exit status is 1 if more than a tenth escape, or if the same games fail without any bug.
    """
    chosen, caught = names or list(FOR_THE_SOAK), 0
    for name in chosen:
        with FOR_THE_SOAK[name].planted():
            failure = _first_failure(games, seed)
        caught += bool(failure)
        click.echo(f"{'caught ' if failure else 'ESCAPED'}  {name}\n         {failure[:300]}")
    click.echo(f"{caught} of {len(chosen)} were caught within {games} games of seed {seed}.")
    unplanted = ""
    if not names:
        unplanted = _first_failure(games, seed)
        click.echo(f"Without a bug: {unplanted or 'no game fails'}.")
    sys.exit(caught < 0.9 * len(chosen) or bool(unplanted))


def _first_failure(games: int, seed: int) -> str:
    failed = (outcome for outcome in soak(games, seed, list(FAULTS)) if outcome.failure)
    return next((f"game {outcome.number + 1}, {outcome.failure}" for outcome in failed), "")
