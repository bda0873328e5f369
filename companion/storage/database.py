"""The open database. Work that meets damage runs again on a fresh file, into which the games come back."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from companion.frozen import Frozen, replace
from companion.rules.catalogue import Catalogue
from companion.storage import database_file, spares
from companion.storage.database_file import DATABASE_NAME, Connect, Unavailable
from companion.storage.read_only import read_only
from companion.storage.salvage import Salvage
from companion.storage.schema import NewerDatabase
from companion.storage.soundness import check_everything

log = logging.getLogger(__name__)

T = TypeVar("T")


class Troubles(Frozen):
    """What opening the database has found in this run."""

    is_newer: bool = False
    had_lost_steps: bool = False  # They have come back from a spare.
    set_aside: tuple[Path, ...] = ()  # Damaged files, in the order found.
    salvaging: bool = False  # Games are still to come back from them.
    salvage: Salvage | None = None  # The latest, also once it is done.


class Database:
    def __init__(self, data_dir: Path, catalogue: Catalogue, connect: Connect = sqlite3.connect) -> None:
        self.path, self.catalogue, self.troubles = data_dir / DATABASE_NAME, catalogue, Troubles()
        self._connect = connect
        self._connection: sqlite3.Connection | None = None

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs `work` in one transaction, which is on disk when this returns. Raises `Unavailable`."""
        try:
            try:
                return self._attempt(work)
            except sqlite3.DatabaseError as error:
                if not _is_damage(error, self._connection):
                    raise
                self.report_damage(error)
                return self._attempt(work)
        except (sqlite3.Error, OSError, NewerDatabase) as error:
            self.close()
            self.troubles = replace(self.troubles, is_newer=isinstance(error, NewerDatabase))
            raise Unavailable(str(error)) from error

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return self.write(work)
        except Unavailable:
            return read_only(self.path, work)

    def checkpoint(self) -> None:
        """Moves the write-ahead log into the main file. SQLite does not notice if a log is lost."""
        with suppress(Unavailable):
            self.write(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())

    def report_damage(self, error: Exception) -> None:
        """The next work begins the salvage. Raises `Unavailable`."""
        self.close()
        try:
            database_file.give_up(self.path, error)
        except OSError as trouble:
            raise Unavailable(str(trouble)) from trouble

    def salvage_more(self) -> None:
        """Brings back a few more games. Raises `Unavailable`."""
        self.write(self._salvage_step)

    def finish_salvage(self) -> None:
        """For work that must see every game. Raises `Unavailable`."""
        self.salvage_more()
        while self.troubles.salvaging:
            self.salvage_more()

    def close(self) -> None:
        if self.troubles.salvage:
            self.troubles.salvage.close()
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with self._connection or self._open() as db:
                return work(db)
        except UnicodeDecodeError as error:  # Of SQLite's own message, or of a column's name.
            raise sqlite3.DataError("the schema is garbled") from error

    def _open(self) -> sqlite3.Connection:
        damaged = database_file.files_to_salvage(self.path)
        set_aside = tuple(dict.fromkeys((*self.troubles.set_aside, *reversed(damaged))))
        self.troubles = replace(self.troubles, set_aside=set_aside, salvaging=bool(damaged))
        self._connection = db = database_file.open_file(self.path, self._connect)
        if damaged:
            salvage = Salvage(damaged, self.catalogue)
            self.troubles = replace(self.troubles, salvage=salvage)
            salvage.begin(db)
            self._salvage_step(db)
        elif spares.catch_up(db, spares.spare_games(self.path.parent)):
            self.troubles = replace(self.troubles, had_lost_steps=True)
        return db

    def _salvage_step(self, db: sqlite3.Connection) -> None:
        if (salvage := self.troubles.salvage) and self.troubles.salvaging:
            salvage.step(db)
            self.troubles = replace(self.troubles, salvaging=not salvage.done)


def _is_damage(error: sqlite3.DatabaseError, db: sqlite3.Connection | None) -> bool:
    """`db` is None if the file could not even be opened."""
    if database_file.is_disk_trouble(error):
        return False
    is_corrupt = database_file.error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    is_garbled = str(error).startswith("Could not decode")  # Python's own complaint, which has no code.
    if db is None or is_corrupt or is_garbled or isinstance(error, sqlite3.DataError):
        return True
    try:
        db.rollback()
        check_everything(db)
    except sqlite3.DatabaseError:
        return True
    log.error("a mistake in our SQL is no reason to set a sound database aside", exc_info=error)
    return False
