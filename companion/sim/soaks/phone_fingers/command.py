"""The command. Each game has a process and a browser of its own."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import Any

import click

KINDS = ("highly-suspect", "dealt", "real-cards")


@click.command("phone-fingers")
@click.argument("games", default=1)
@click.argument("seed", default=1)
@click.option("--kind", "kinds", type=click.Choice(KINDS), multiple=True, default=KINDS, help="Default: all.")
@click.option("--delayed", is_flag=True, help="Delay each message by 0.1 to 3 s.")
@click.option("--sockets", type=click.Choice(["working", "refused", "hanging"]), default="working")
@click.option("--guard/--no-guard", default=True, help="Without it, the check should fail.")
@click.option("--quick", is_flag=True, help="A deliberate tap every 0.4 s, in place of clumsy ones.")
@click.option("--at-once", default=3, show_default=True, help="Games played at the same time.")
def command(games: int, seed: int, kinds: tuple[str, ...], at_once: int, **conditions: Any) -> None:
    """Play GAMES games of each kind in Chromium with clumsy fingers, with seeds from SEED on."""
    from companion.sim.soaks.phone_fingers.game import Game  # Only this needs Playwright.

    wanted = [(kind, seed + number) for number in range(games) for kind in kinds]
    counts, faults = Counter[str](), 0
    with ProcessPoolExecutor(at_once) as pool:
        outcomes = pool.map(Game.play, [Game(*game, **conditions) for game in wanted])
        for (kind, own_seed), (fault, counted) in zip(wanted, outcomes, strict=True):
            click.echo(f"{kind} {own_seed}: {fault or 'as meant'}")
            counts, faults = counts + counted, faults + bool(fault)
    for what, count in sorted(counts.items()):
        click.echo(f"{count:7} {what}")
    click.echo(f"{faults} of {len(wanted)} games had a fault")
    sys.exit(bool(faults))
