"""`companion history`."""

import sqlite3
from pathlib import Path

import click

from companion.cli.options import data_dir_option, write_new_file
from companion.cli.stored_games import read_games
from companion.frozen import replace
from companion.games.listed import GAMES
from companion.rules.game import Standing
from companion.storage.history import Summary, summaries
from companion.storage.journal import Obstacle, stored_rules
from companion.storage.settings_file import read_settings
from companion.storage.spreadsheet import history_csv, local_time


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
    if csv_file is None:
        games = read_games(data_dir, _games)
        click.echo("\n".join(map(_line, reversed(games))) or f"There are no games in {data_dir}.")
        return
    language = read_settings(data_dir, GAMES).language
    sheet = read_games(data_dir, lambda db: history_csv(db, GAMES, language))
    if str(csv_file) == "-":
        click.echo(sheet, nl=False)
    else:
        write_new_file(csv_file, sheet)


def _games(db: sqlite3.Connection) -> list[Summary]:
    """It shows only the obstacles that need no replay."""
    stored = db.execute("SELECT id, game, rules_version FROM games")
    later = {number for number, game, version in stored if not stored_rules(game, version, GAMES)}
    return [
        replace(game, obstacle=Obstacle.LATER_VERSION) if game.number in later else game
        for game in summaries(db, GAMES)
    ]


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
