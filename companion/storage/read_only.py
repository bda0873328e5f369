"""Reading the database without changing it: beside a running app, or from a disk that takes no writes."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from companion.storage import spares
from companion.storage.database_file import Unavailable, is_disk_trouble
from companion.storage.schema import MIGRATIONS, NewerDatabase, check_version, migrate

T = TypeVar("T")

# Tried in turn. The first needs room for SQLite's shared-memory file; the last ignores the log.
_WAYS = (("mode=ro", "NORMAL"), ("mode=rw", "EXCLUSIVE"), ("immutable=1", "NORMAL"))


def read_only(path: Path, work: Callable[[sqlite3.Connection], T], *, leave_no_files: bool = False) -> T:
    if not path.is_file():
        raise Unavailable(f"{path} does not exist")
    if path.stat().st_size < 2:
        raise Unavailable("it is empty")
    for flags, locking in _WAYS[-1:] if leave_no_files and not Path(f"{path}-wal").exists() else _WAYS:
        try:
            with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{flags}", uri=True, timeout=1)) as db:
                db.execute(f"PRAGMA locking_mode = {locking}")
                return _up_to_date(db, path.parent, work)
        except (NewerDatabase, sqlite3.DatabaseError, UnicodeDecodeError) as error:
            cause = error
            if not is_disk_trouble(error):
                break
    raise Unavailable(str(cause)) from cause


def _up_to_date(db: sqlite3.Connection, data_dir: Path, work: Callable[[sqlite3.Connection], T]) -> T:
    """A database that is from an earlier release, or behind its spares, is mended in memory."""
    is_old = check_version(db) < len(MIGRATIONS)
    spare_games = [] if is_old else spares.spare_games(data_dir)
    if not (is_old or any(spares.is_ahead(game, db) for game in spare_games)):
        return work(db)
    with closing(sqlite3.connect(":memory:")) as mended:
        db.backup(mended)
        migrate(mended)
        spares.catch_up(mended, spare_games)
        return work(mended)
