"""`companion history`."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from itertools import islice
from pathlib import Path

import click

from companion.cli.options import data_dir_option, write_new_file
from companion.cli.progress import ProgressLine
from companion.cli.stored_games import read_games
from companion.frozen import replace
from companion.games.catalogue import CATALOGUE
from companion.rules.game import Standing
from companion.storage.history import Summary, count_games, summaries
from companion.storage.journal import Obstacle, stored_rules
from companion.storage.settings_file import read_settings
from companion.storage.spreadsheet import history_csv, local_time

_LINES_AT_ONCE = 1000


@click.command()
@click.option(
    "--csv",
    "csv_file",
    type=click.Path(dir_okay=False, allow_dash=True, path_type=Path),
    help="Write a new spreadsheet file instead; - is standard output.",
)
@data_dir_option
def command(csv_file: Path | None, data_dir: Path) -> None:
    """List the stored games with their numbers, the latest last."""
    progress = ProgressLine("Reading the games")
    if csv_file is None:
        with progress:
            if not read_games(data_dir, partial(_list_games, progress)):
                progress.echo(f"There are no games in {data_dir}.")
        return
    language, to_output = read_settings(data_dir, CATALOGUE).language, str(csv_file) == "-"
    write = _print if to_output else partial(write_new_file, csv_file)
    with nullcontext() if to_output and sys.stdout.isatty() else progress:
        read_games(data_dir, lambda db: write(history_csv(db, CATALOGUE, language, progress.report)))


def _print(pieces: Iterator[bytes]) -> None:
    while some := b"".join(islice(pieces, _LINES_AT_ONCE)):
        click.echo(some, nl=False)


def _list_games(progress: ProgressLine, db: sqlite3.Connection) -> int:
    """Returns how many there are. It shows only the obstacles that need no replay."""
    stored = db.execute("SELECT id, game, rules_version FROM games")
    later = {number for number, game, version in stored if not stored_rules(game, version, CATALOGUE)}
    count = count_games(db)
    lines = (
        _line(replace(game, obstacle=Obstacle.LATER_VERSION) if game.number in later else game)
        for game in progress.each(summaries(db, CATALOGUE, oldest_first=True), count)
    )
    while some := list(islice(lines, _LINES_AT_ONCE)):
        progress.echo("\n".join(some))
    return count


def _line(summary: Summary) -> str:
    if summary.finished:
        result = ", ".join(f"{name} {did.score}{_remarks(did)}" for name, did in summary.seats)
    else:
        result = (
            f"{', '.join(summary.players)} ({'unfinished' if summary.status == 'playing' else 'given up'})"
        )
    if summary.practice:
        result += " [practice]"
    if summary.obstacle:
        result += f" [{summary.obstacle.reason!s}]"
    return f"{summary.number:>5}  {local_time(summary.started):16}  {summary.game:14}  {result}"


def _remarks(did: Standing) -> str:
    remarks = {"won": did.won, "demoted": did.demoted, "stand-in": did.stood_in}
    return "".join(f" ({remark})" for remark, holds in remarks.items() if holds)
