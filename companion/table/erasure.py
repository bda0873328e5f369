"""The job that empties the bin, and leaves no trace of the people in it anywhere in the data folder."""

import shutil
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from companion.language import Refusal
from companion.progress import Progress, stages
from companion.storage import backup, copies
from companion.storage.database_file import BEFORE_UPGRADE_FOLDER, Unavailable, is_disk_trouble
from companion.storage.erasing import Heirs, carry_over, erase, names_in_the_bin
from companion.storage.files import REPORTS_FOLDER, SPOKEN_FOLDER, replacing
from companion.storage.game_store import GameStore
from companion.storage.scratch import Scratch, ScratchFile
from companion.storage.seating import Naming
from companion.table.backups import UNREADABLE, Backups
from companion.table.jobs import Job
from companion.table.store_jobs import StoreJobs

# What may hold a name and cannot be rewritten: whole folders, files that were set aside, and drafts.
_FOLDERS = (REPORTS_FOLDER, SPOKEN_FOLDER, BEFORE_UPGRADE_FOLDER)
_FILES = ("games.*-*.sqlite*", "phones.*-*.json", ".*.new", "*/.*.new")


def empty_the_bin(
    store: GameStore,
    jobs: StoreJobs,
    backups: Backups,
    naming: Naming,
    forget: Callable[[Iterable[str]], None],
    write_copy: Callable[[Scratch, Progress], None],
) -> Job[ScratchFile]:
    """A copy of the database is erased while play goes on, and then takes the place of the file.

    `forget` takes the names out of the list of phones. The database comes last, so that after a power cut
    the bin is still full, and can be emptied again. Returns the old file. Raises `Unavailable` or `OSError`.
    """
    checking, of_files, of_games, copying = stages(jobs.report, 2, 1, 5, 2)

    def erase_everywhere() -> None:
        if heirs:
            _erase_from_files(store.data_dir, heirs, naming, of_files)
        erase(games, heirs, naming, of_games)
        old_copies = copies.automatic_copies(store.data_dir)
        write_copy(games, copying)
        for path in old_copies:
            path.unlink(missing_ok=True)

    def add_what_was_played_meanwhile() -> None:
        if store.database.troubles.set_aside != set_aside:  # That file holds the names.
            raise Refusal(UNREADABLE)
        store.database.write(lambda db: carry_over(db, games, store.written, heirs, naming.guest))

    if not store.backlog.catch_up():
        raise Unavailable
    games = yield from backups.sound_games(checking, of_any_size=True)
    set_aside = store.database.troubles.set_aside
    try:
        if heirs := (yield from jobs.in_background(lambda: names_in_the_bin(games))):
            forget(heirs)
        yield from jobs.in_background(erase_everywhere)
        old = yield from backups.replace_all(games, add_what_was_played_meanwhile)
    except sqlite3.OperationalError as error:
        raise Unavailable(str(error)) from error
    finally:
        jobs.discard(games.close)
    store.renew_spares()
    store.look_for_mending()
    return old


def _erase_from_files(data_dir: Path, heirs: Heirs, naming: Naming, progress: Progress) -> None:
    for folder in _FOLDERS:
        if (data_dir / folder).exists():
            shutil.rmtree(data_dir / folder)
    for path in [path for pattern in _FILES for path in data_dir.glob(pattern)]:
        path.unlink()
    folders = (copies.BEFORE_RESTORE_FOLDER, copies.BEFORE_LOSS_FOLDER)
    kept = [one for folder in folders for one in copies.numbered_backups(data_dir / folder)]
    for (number, path), of_this_one in zip(kept, stages(progress, *[1] * len(kept)), strict=True):
        try:
            games, settings = backup.read_backup(path, data_dir)
            with closing(games):
                games.execute("PRAGMA foreign_keys = ON")
                erase(games, heirs, naming, of_this_one)
                made = backup.describe_backup(path, number).made
                with replacing(path) as draft:
                    backup.pack(draft, games, settings, made)
        except (backup.BadBackup, sqlite3.DatabaseError) as error:
            if is_disk_trouble(error):
                raise
            path.unlink()
