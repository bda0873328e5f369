"""`companion import`."""

import secrets
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import click

from companion.cli.options import BadInput, data_dir_option
from companion.games.listed import GAMES
from companion.storage.backup import BadBackup, write_automatic_copy
from companion.storage.database import Database
from companion.storage.database_file import Unavailable
from companion.storage.files import AlreadyRunning, FolderLock
from companion.storage.imports import import_game
from companion.storage.journal import Journal, Status
from companion.storage.records import parse_whole_record
from companion.storage.settings_file import read_settings
from companion.storage.text_files import BadFile, read_text
from companion.table.storage_warnings import STEPS_CAME_BACK, salvage_outcome

_REMARKS = {Status.FINISHED: "", Status.PLAYING: ", unfinished", Status.GIVEN_UP: ", given up"}


@click.command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@data_dir_option
def command(files: tuple[Path, ...], data_dir: Path) -> None:
    """Add game records (each up to 1 MB) to the history. A game that is there already is skipped."""
    try:
        lock = FolderLock(data_dir)
    except AlreadyRunning as error:
        raise BadInput(f"{error} Close it, then import again.") from None
    refused = []
    with closing(Database(data_dir, GAMES)) as database:
        try:
            for file in files:
                try:
                    click.echo(f"{file}: {_import(file, database)}")
                except BadFile as error:
                    refused.append(f"{file}: {error}")
            _make_a_copy(database)
        except Unavailable as error:
            refused.append(f"stopped at {file}: {database.path} cannot be written: {error}")
        finally:
            lock.release()
            _report_losses(database)
    if refused:
        raise BadInput("\n".join(refused))


def _import(file: Path, database: Database) -> str:
    record = parse_whole_record(read_text(file), GAMES)
    # For a record without a date, the file's is the best there is.
    written = file.stat().st_mtime if file.is_file() else time.time()
    started = written if record.started is None else record.started
    journal = Journal.begin(
        record.play, secrets.randbits(62), started, given_up=record.given_up, practice=record.practice
    )
    database.finish_salvage()  # Or a game that is still to come back would be imported a second time.
    number, is_new = database.write(lambda db: import_game(db, journal, record, GAMES))
    if not is_new:
        return f"skipped, it is game {number} already"
    return f"imported as game {number}{_REMARKS[journal.status]}{', practice' if journal.practice else ''}"


def _make_a_copy(database: Database) -> None:
    data_dir = database.path.parent
    if not database.path.exists():
        return
    database.finish_salvage()
    try:
        with closing(sqlite3.connect(":memory:")) as games:
            database.read(lambda db: db.backup(games))
            write_automatic_copy(data_dir, games, read_settings(data_dir, GAMES), time.time())
    except (sqlite3.DatabaseError, BadBackup, OSError) as error:
        click.echo(f"No automatic copy was made: {error}", err=True)


def _report_losses(database: Database) -> None:
    if database.troubles.had_lost_steps:
        click.echo(str(STEPS_CAME_BACK), err=True)
    if database.troubles.salvage:
        click.echo(str(salvage_outcome(database.troubles.salvage)), err=True)
