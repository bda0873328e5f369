"""The job that empties the bin, and leaves no trace of the people in it anywhere in the data folder."""

import shutil
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from companion.language import Refusal, Text, _
from companion.storage import backup, copies
from companion.storage.database_file import BEFORE_UPGRADE_FOLDER, Unavailable
from companion.storage.erasing import Heirs, erase, names_in_the_bin
from companion.storage.files import REPORTS_FOLDER, SPOKEN_FOLDER, write_whole
from companion.storage.game_store import GameStore
from companion.storage.seating import Naming
from companion.storage.settings import Settings
from companion.storage.soundness import check_everything
from companion.table.backups import Backups
from companion.table.jobs import Job

# What may hold a name and cannot be rewritten: whole folders, files that were set aside, and drafts.
_FOLDERS = (REPORTS_FOLDER, SPOKEN_FOLDER, BEFORE_UPGRADE_FOLDER)
_FILES = ("games.*-*.sqlite*", "phones.*-*.json", ".*.new", "*/.*.new")


def empty_the_bin(
    store: GameStore, backups: Backups, naming: Naming, forget: Callable[[Iterable[str]], None]
) -> Job[Text]:
    """`forget` takes the names out of the list of phones. The database comes last, so that after a power
    cut the bin is still full, and can be emptied again.
    """

    def erase_everywhere(games: sqlite3.Connection, settings: Settings, made: float) -> None:
        check_everything(games)
        if heirs := names_in_the_bin(games):
            forget(heirs)
            _erase_from_files(store.data_dir, heirs, naming)
        erase(games, heirs, naming)
        old_copies = copies.automatic_copies(store.data_dir)
        backup.write_backup(store.data_dir / copies.COPIES_FOLDER, games, settings, made)
        for path in old_copies:
            path.unlink()
        store.replace_all(games)

    try:
        if not store.backlog.catch_up():
            raise Unavailable
        yield from backups.with_sound_games(erase_everywhere, at_once=True)
    except (OSError, Unavailable) as error:
        raise Refusal(_("The bin was not emptied: the disk is full or read-only.")) from error
    return _("The bin is empty. Backups on USB sticks and phones are out of the app’s reach.")


def _erase_from_files(data_dir: Path, heirs: Heirs, naming: Naming) -> None:
    for folder in _FOLDERS:
        if (data_dir / folder).exists():
            shutil.rmtree(data_dir / folder)
    for path in [path for pattern in _FILES for path in data_dir.glob(pattern)]:
        path.unlink()
    for folder in (copies.BEFORE_RESTORE_FOLDER, copies.BEFORE_LOSS_FOLDER):
        for number, path in copies.numbered_backups(data_dir / folder):
            try:
                games, settings = backup.read_backup(path)
                with closing(games):
                    games.execute("PRAGMA foreign_keys = ON")
                    erase(games, heirs, naming)
                    made = backup.describe_backup(path, number).made
                    write_whole(path, backup.packed_backup(games, settings, made))
            except (backup.BadBackup, sqlite3.DatabaseError):
                path.unlink()
