"""python -m benchmarks.phone_fingers --help"""

import asyncio
import shutil
from collections import Counter

import click
from playwright.async_api import async_playwright

from benchmarks.phone_fingers.games import KINDS
from benchmarks.phone_fingers.run import Conditions, Run
from companion.sim.phones.browser import FLAGS


@click.command()
@click.argument("games", type=int)
@click.argument("seed", type=int)
@click.option("--kind", "kinds", type=click.Choice(list(KINDS)), multiple=True, help="Default: all.")
@click.option("--delayed", is_flag=True, help="Delay each message by 0.1 to 3 s.")
@click.option("--sockets", type=click.Choice(["working", "refused", "hanging"]), default="working")
@click.option("--guard/--no-guard", "guarded", default=True, help="Without it, the check should fail.")
@click.option("--quick", is_flag=True, help="A deliberate tap every 0.4 s, in place of clumsy ones.")
@click.option("--at-once", default=5, help="Games played at the same time.")
def main(games: int, seed: int, kinds: tuple[str, ...], at_once: int, **conditions: bool) -> None:
    """Plays GAMES games of each kind, with seeds from SEED on."""
    counts: Counter[str] = Counter()
    wanted = [(kind, seed + number) for number in range(games) for kind in kinds or KINDS]
    faults = asyncio.run(play(wanted, Conditions(**conditions), counts, at_once))
    for what, count in sorted(counts.items()):
        click.echo(f"{count:7} {what}")
    click.echo(f"{sum(map(bool, faults))} of {len(faults)} games had a fault")
    raise SystemExit(any(faults))


async def play(
    wanted: list[tuple[str, int]], conditions: Conditions, counts: Counter[str], at_once: int
) -> list[str | None]:
    room = asyncio.Semaphore(at_once)
    async with async_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = await playwright.chromium.launch(executable_path=program, args=FLAGS)

        async def one(kind: str, seed: int) -> str | None:
            async with room:
                fault = await Run(kind, seed, conditions, counts).fault(browser)
            click.echo(f"{kind} {seed}: {fault or 'as meant'}", err=True)
            return fault

        return await asyncio.gather(*(one(*game) for game in wanted))


if __name__ == "__main__":
    main()
