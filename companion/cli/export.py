"""`companion export`."""

import sqlite3
from pathlib import Path

import click

from companion.cli.options import BadInput, data_dir_option, write_new_file
from companion.cli.stored_games import read_games
from companion.games.catalogue import CATALOGUE
from companion.storage import game_rows
from companion.storage.journal import Journal, Unreplayable


@click.command()
@click.argument("game", type=click.IntRange(1, 2**62), required=False)
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="A new file to write.")
@data_dir_option
def command(game: int | None, output: Path | None, data_dir: Path) -> None:
    """Write a game as a record: number GAME of `companion history`, or else the current or latest one."""

    def find(db: sqlite3.Connection) -> Journal | None:
        return game_rows.read_journal(
            db, game or game_rows.game_on_the_table(db) or game_rows.latest_game(db), CATALOGUE
        )

    journal = read_games(data_dir, find)
    if journal is None:
        raise BadInput(f"There is no game {f'{game} ' if game else ''}in {data_dir}.")
    try:
        record = journal.record().encode()
    except Unreplayable as error:
        raise BadInput(f"Game {journal.id} cannot be exported: {error}") from None
    if output is None:
        click.echo(record, nl=False)
    else:
        write_new_file(output, record)
