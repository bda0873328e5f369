"""The database's file: noticing that it is gone, setting a damaged one aside, and opening it."""

import logging
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from companion.storage import copies, spares
from companion.storage.files import free_name, replacing, set_aside
from companion.storage.schema import MIGRATIONS, check_version, migrate

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # The app sets up a log. Commands report damage in their own words.

DATABASE_NAME = "games.sqlite"
BEFORE_UPGRADE_FOLDER = "before-upgrade"  # deploy/take-back-games.sh puts its file back.
SALVAGING = ".salvaging"  # An empty file beside a damaged one, until the salvage is done.

BUSY_SECONDS = 1

Connect = Callable[..., sqlite3.Connection]

_FIRST_START = ".first-start"  # An empty file, until a folder's first database has its tables.
_DISK_TROUBLE = {
    sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY,
}  # fmt: skip


class Unavailable(Exception):
    """The disk is full, read-only or gone, or the file is from a later release. Nothing was changed."""


class Superseded(Unavailable):
    """The table closed the database while another thread was at work on it. That can simply begin again."""


class Damaged(Exception):
    """Work on another thread has met damage. The table's thread must be told."""


def is_gone(path: Path) -> bool:
    """Missing or empty, where there has been a database."""
    if path.with_name(_FIRST_START).exists():
        return False
    if path.exists():
        return path.stat().st_size < 2  # SQLite takes a single byte for an empty file too.
    traces = (f"{path.name}-wal", copies.COPIES_FOLDER)
    return any(path.with_name(name).exists() for name in traces)


def give_up(path: Path, cause: object) -> None:
    """Sets the file aside, and marks it for a salvage."""
    log.error("%s is damaged: %s", path, cause)
    Path(f"{free_name(path)}{SALVAGING}").touch()
    set_aside(path)


def files_to_salvage(path: Path) -> list[Path]:
    """The newest first. A database that is gone is given up here, so that it is salvaged as any other."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if damaged := _marked_files(path):
        return damaged
    if is_gone(path):
        path.touch()
        give_up(path, "it is missing or empty")
    elif not path.exists():
        path.with_name(_FIRST_START).touch()  # A power cut could leave SQLite's first, empty file behind.
    return _marked_files(path)


def open_file(path: Path, connect: Connect) -> sqlite3.Connection:
    """Creates the database, or brings it up to this release."""
    # Opened before the first frame, then used by the table's thread alone.
    db = connect(path, timeout=BUSY_SECONDS, check_same_thread=False)
    try:
        if 0 < check_version(db) < len(MIGRATIONS):
            _copy_before_upgrade(db, path)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")  # Or pulling the plug loses the last commits.
        db.execute("PRAGMA foreign_keys = ON")
        migrate(db)
        # From here on, the log holds only what the spares have too.
        checkpoint(db)
    except Exception:
        db.close()
        raise
    with suppress(OSError):  # If the database vanishes, this folder shows that there was one.
        path.with_name(copies.COPIES_FOLDER).mkdir(exist_ok=True)
        path.with_name(_FIRST_START).unlink(missing_ok=True)
    return db


def checkpoint(db: sqlite3.Connection) -> bool:
    """Moves the write-ahead log into the main file, since SQLite does not notice if a log is lost.

    False if somebody is still reading from the log. It does not wait for them.
    """
    db.execute("PRAGMA busy_timeout = 0")
    try:
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
    finally:
        db.execute(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")


def swap(path: Path, new: Path, old: Path) -> None:
    """For a closed file with an empty log. It lives on as `old`, and a power cut leaves it or the new one."""
    try:
        old.hardlink_to(path)
    except OSError:  # FAT has no links.
        shutil.copyfile(path, old)
    for ending in ("-wal", "-shm"):  # A reader of the old file may have kept them.
        Path(f"{path}{ending}").unlink(missing_ok=True)
    with replacing(path) as draft:
        new.rename(draft)


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_disk_trouble(error: Exception) -> bool:
    """Then the file may be sound."""
    return error_code(error) in _DISK_TROUBLE


def is_surely_damage(error: sqlite3.DatabaseError) -> bool:
    is_corrupt = error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    is_garbled = str(error).startswith("Could not decode")  # Python's own complaint, which has no code.
    return is_corrupt or is_garbled or isinstance(error, sqlite3.DataError)


def fails(check: Callable[[sqlite3.Connection], None], db: sqlite3.Connection) -> bool:
    """For an error that may come of damage, or of a mistake in our SQL."""
    try:
        db.rollback()
        check(db)
    except sqlite3.DatabaseError as error:
        return not is_disk_trouble(error)
    return False


def _copy_before_upgrade(db: sqlite3.Connection, path: Path) -> None:
    folder = path.with_name(BEFORE_UPGRADE_FOLDER)
    folder.mkdir(exist_ok=True)
    with replacing(folder / DATABASE_NAME) as draft, closing(sqlite3.connect(draft)) as copy:
        db.backup(copy)
    spares.drop_games(path.parent)  # They are from an upgrade that was taken back.


def _marked_files(path: Path) -> list[Path]:
    damaged = (marker.with_suffix("") for marker in path.parent.glob(f"{path.stem}.*{SALVAGING}"))
    return sorted(filter(Path.exists, damaged), key=lambda one: (len(one.name), one.name), reverse=True)
