"""`companion match`: computer levels against each other."""

import json
from pathlib import Path

import click

from companion.cast import ROBOT_LEVELS
from companion.cli.options import BadInput, data_dir_option
from companion.cli.parks import PARK_HELP, find_park
from companion.cli.progress import ProgressLine
from companion.sim.highly_suspect.match import MOST_ROUNDS, play_match
from companion.sim.highly_suspect.parks import random_parks
from companion.sim.purrrlock import match as purrrlock_match

MOST_GAMES = 100_000


@click.command("match")
@click.argument("first", type=click.Choice(ROBOT_LEVELS, case_sensitive=False))
@click.argument("second", type=click.Choice(ROBOT_LEVELS, case_sensitive=False))
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=200, show_default=True, help="How many.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed plays the same games.")
@click.option(
    "--game",
    type=click.Choice(["highly-suspect", "purrrlock"], case_sensitive=False),
    default="highly-suspect",
    show_default=True,
    help="What they play.",
)
@click.option(
    "--park",
    metavar="PARK",
    help=f"For Highly Suspect!: `random`, for ten parks made from the seed; {PARK_HELP}",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@data_dir_option
def command(
    first: str, second: str, games: int, seed: int, game: str, park: str | None, as_json: bool, data_dir: Path
) -> None:
    """Play two computer levels against each other.

    They swap seats after every game. The win share is the first level's: a win is the higher score, and a
    tie counts as a half. `adaptive` begins as it would with a newcomer, and learns from game to game.
    """
    extra: dict[str, float] = {}
    if game == "purrrlock":
        if park is not None:
            raise BadInput("--park is for Highly Suspect!; Purrrlock Holmes has no park.")
        with ProgressLine("Playing") as progress:
            tally, caught = purrrlock_match.play_match(first, second, games, seed, progress=progress.report)
        extra["caught_share"] = round(caught / games, 5)
    else:
        name = "default" if park is None else park
        parks = random_parks(seed) if name == "random" else [find_park(name, data_dir)]
        with ProgressLine("Playing") as progress:
            tally = play_match(first, second, parks, games, seed, progress=progress.report)
    low, high = tally.interval
    if as_json:
        counts = {"wins": tally.wins, "ties": tally.ties, "losses": tally.losses, "stalled": tally.stalled}
        shares = {"win_share": round(tally.win_share, 5), "interval": [round(low, 5), round(high, 5)]}
        click.echo(json.dumps({"games": tally.games, **shares, **counts, **extra}))
        return
    click.echo(f"{first} against {second}: {tally.wins} won, {tally.ties} tied, {tally.losses} lost")
    click.echo(f"win_share {tally.win_share:.3f} (95 % interval {low:.3f} to {high:.3f})")
    for name, share in extra.items():
        click.echo(f"{name} {share:.3f}")
    if tally.stalled:
        click.echo(f"{tally.stalled} called off after {MOST_ROUNDS} rounds and scored by the cards held")
