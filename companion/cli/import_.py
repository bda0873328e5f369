"""`companion import`."""

import secrets
import time
from contextlib import closing
from pathlib import Path

import click

from companion.cli.options import BadInput, data_dir_option
from companion.cli.progress import ProgressLine
from companion.games.catalogue import CATALOGUE
from companion.progress import Progress, stages
from companion.storage.backup import BadBackup, write_automatic_copy
from companion.storage.database import Database
from companion.storage.database_file import Damaged, Unavailable
from companion.storage.files import AlreadyRunning, FolderLock
from companion.storage.imports import import_game
from companion.storage.journal import Journal, Status
from companion.storage.mending import Mending
from companion.storage.records import parse_whole_record
from companion.storage.settings_file import read_settings
from companion.storage.snapshots import Snapshot
from companion.storage.text_files import BadFile, read_text
from companion.table.storage_warnings import STEPS_CAME_BACK, salvage_outcome

_MOST_SALVAGES = 3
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
    with closing(Database(data_dir, CATALOGUE)) as database:
        try:
            with ProgressLine("Importing") as progress:
                for file in progress.each(files):
                    try:
                        progress.echo(f"{file}: {_import(file, database, progress.report)}")
                    except BadFile as error:
                        refused.append(f"{file}: {error}")
            if database.changes or database.troubles.set_aside:
                _make_a_copy(database)
        except Unavailable as error:
            refused.append(f"stopped at {file}: {database.path} cannot be written: {error}")
        finally:
            lock.release()
            _report_losses(database)
    if refused:
        raise BadInput("\n".join(refused))


def _import(file: Path, database: Database, progress: Progress) -> str:
    record = parse_whole_record(read_text(file), CATALOGUE)
    # For a record without a date, the file's is the best there is.
    written = file.stat().st_mtime if file.is_file() else time.time()
    started = written if record.started is None else record.started
    journal = Journal.begin(
        record.play, secrets.randbits(62), started, given_up=record.given_up, practice=record.practice
    )
    mending = Mending(database)
    while True:  # A game that is still to come back must not be imported a second time.
        mending.finish_salvage(progress)
        if outcome := database.write(
            lambda db: None if database.troubles.salvaging else import_game(db, journal, record, CATALOGUE)
        ):
            break
        if len(database.troubles.set_aside) > _MOST_SALVAGES:
            raise Unavailable("it is damaged again and again")
    number, is_new = outcome
    if not is_new:
        return f"skipped, it is game {number} already"
    return f"imported as game {number}{_REMARKS[journal.status]}{', practice' if journal.practice else ''}"


def _make_a_copy(database: Database) -> None:
    data_dir = database.path.parent
    try:
        with ProgressLine("Making a copy") as progress:
            checking, writing = stages(progress.report, 1, 1)
            with closing(Snapshot(database.aside(), None, data_dir).checked_copy(checking)) as games:
                write_automatic_copy(
                    data_dir, games, read_settings(data_dir, CATALOGUE), time.time(), writing
                )
    except (Damaged, Unavailable, BadBackup, OSError) as error:
        click.echo(f"No automatic copy was made: {error}", err=True)


def _report_losses(database: Database) -> None:
    if database.troubles.had_lost_steps:
        click.echo(str(STEPS_CAME_BACK), err=True)
    if database.troubles.salvage:
        click.echo(str(salvage_outcome(database.troubles.salvage)), err=True)
