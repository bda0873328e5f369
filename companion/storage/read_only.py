"""Reading the database without changing it: beside a running app, or from a disk that takes no writes."""

import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TypeVar

from companion.storage import spares
from companion.storage.database_file import Unavailable, is_disk_trouble
from companion.storage.schema import MIGRATIONS, NewerDatabase, check_version, migrate

T = TypeVar("T")

# Tried in turn. The first needs room for SQLite's shared-memory file; the last ignores the log.
_WAYS = (("mode=ro", "NORMAL"), ("mode=rw", "EXCLUSIVE"), ("immutable=1", "NORMAL"))


def read_only(path: Path, work: Callable[[sqlite3.Connection], T], *, leave_no_files: bool = False) -> T:
    with closing(open_read_only(path, leave_no_files=leave_no_files)) as db:
        try:
            return work(db)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise Unavailable(str(error)) from error


def open_read_only(path: Path, *, leave_no_files: bool = False) -> sqlite3.Connection:
    """It shows the games as they are now, whatever is written later. Raises `Unavailable`."""
    if not path.is_file():
        raise Unavailable(f"{path} does not exist")
    if path.stat().st_size < 2:
        raise Unavailable("it is empty")
    for flags, locking in _WAYS[-1:] if leave_no_files and not Path(f"{path}-wal").exists() else _WAYS:
        try:
            with ExitStack() as unless_returned:
                address = f"{path.absolute().as_uri()}?{flags}"
                db = sqlite3.connect(address, uri=True, timeout=1, check_same_thread=False)
                unless_returned.callback(db.close)
                db.execute(f"PRAGMA locking_mode = {locking}")
                db.execute("BEGIN")
                if mended := _mended(db, path.parent):
                    return mended
                unless_returned.pop_all()
                return db
        except (NewerDatabase, sqlite3.DatabaseError, UnicodeDecodeError) as error:
            cause = error
            if not is_disk_trouble(error):
                break
    raise Unavailable(str(cause)) from cause


def _mended(db: sqlite3.Connection, data_dir: Path) -> sqlite3.Connection | None:
    """A copy, if the database is from an earlier release or behind its spares."""
    is_old = check_version(db) < len(MIGRATIONS)
    spare_games = [] if is_old else spares.spare_games(data_dir)
    if not (is_old or any(spares.is_ahead(game, db) for game in spare_games)):
        return None
    # SQLite keeps a nameless database in memory, and what does not fit its cache in a temporary file.
    mended = sqlite3.connect("", check_same_thread=False)
    db.backup(mended)
    migrate(mended)
    spares.catch_up(mended, spare_games)
    return mended
