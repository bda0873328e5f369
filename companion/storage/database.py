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
from companion.storage.aside import Aside, Turns
from companion.storage.database_file import BUSY_SECONDS, DATABASE_NAME, Connect, Unavailable
from companion.storage.read_only import open_read_only, read_only
from companion.storage.salvage import Salvage
from companion.storage.schema import NewerDatabase, check_version
from companion.storage.scratch import size_of
from companion.storage.soundness import check_everything, check_tables

log = logging.getLogger(__name__)

T = TypeVar("T")

_CHECKED_AT_ONCE = 2**19  # Bytes, which take less than 10 ms.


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
        self._turns = Turns()
        self.changes = 0  # Goes up with each row that this connection writes.
        self.is_suspect = False  # An error may have come of damage, which only a slow check can tell.

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs `work` in one transaction, which is on disk when this returns. Raises `Unavailable`."""
        with self._turns.first():
            try:
                try:
                    return self._attempt(work)
                except sqlite3.DatabaseError as error:
                    if not self._is_damage(error):
                        raise
                    self.report_damage(error)
                    return self._attempt(work)
            except (sqlite3.Error, OSError, NewerDatabase, Unavailable) as error:
                self.close()
                self.troubles = replace(self.troubles, is_newer=isinstance(error, NewerDatabase))
                raise Unavailable(str(error)) from error

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """It waits for no other thread's write. Raises `Unavailable`."""
        if db := self._connection:
            try:
                db.execute("BEGIN")  # So that all its queries see one moment.
                return work(db)
            except (sqlite3.Error, UnicodeDecodeError):
                pass  # It comes again below, where it is dealt with.
            finally:
                with suppress(sqlite3.Error):
                    db.commit()
        try:
            return self.write(work)
        except Unavailable:
            return read_only(self.path, work)

    def open(self) -> None:
        """This may begin a salvage. Raises `Unavailable`."""
        if self._connection is None:
            self.write(lambda _db: None)

    def aside(self) -> Aside:
        """For another thread. It can only read if the disk takes no writes. Raises `Unavailable`."""
        try:
            self.open()
            with suppress(sqlite3.Error, UnicodeDecodeError):
                return Aside(self._second_connection(), self._turns)
            return Aside(self.write(lambda _db: self._second_connection()), self._turns)
        except Unavailable:
            return Aside(open_read_only(self.path), self._turns)

    def checkpoint(self) -> bool:
        """False if somebody is still reading from the log. Raises `Unavailable`."""
        return self.write(database_file.checkpoint)

    def replace_file(self, new: Path, old: Path) -> None:
        """After a `checkpoint`. Raises `OSError`."""
        self.close()
        database_file.swap(self.path, new, old)

    def report_damage(self, error: Exception) -> None:
        """The next work begins the salvage. Raises `Unavailable`."""
        self.close()
        try:
            database_file.give_up(self.path, error)
        except OSError as trouble:
            raise Unavailable(str(trouble)) from trouble

    def suspect(self) -> None:
        """Has everything checked behind play."""
        self.is_suspect = True

    def follow_salvage(self) -> None:
        if self.troubles.salvage and self.troubles.salvage.done:
            self.troubles = replace(self.troubles, salvaging=False)

    def close(self) -> None:
        with self._turns.first():
            self._turns.closings += 1
            if self.troubles.salvage:
                self.troubles.salvage.close()
            if self._connection:
                with suppress(sqlite3.Error):
                    self._connection.close()
                self._connection = None

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with self._connection or self._open() as db:
                before = db.total_changes
                result = work(db)
                self.changes += db.total_changes - before
                return result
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
        elif spares.catch_up(db, spares.spare_games(self.path.parent)):
            self.troubles = replace(self.troubles, had_lost_steps=True)
        return db

    def _second_connection(self) -> sqlite3.Connection:
        db = self._connect(self.path, timeout=BUSY_SECONDS, check_same_thread=False)
        try:
            for setting in ("foreign_keys = ON", "wal_autocheckpoint = 0"):
                db.execute(f"PRAGMA {setting}").fetchall()
            db.execute("BEGIN")
            check_version(db)  # The first read settles which moment the transaction shows.
        except BaseException:
            db.close()
            raise
        return db

    def _is_damage(self, error: sqlite3.DatabaseError) -> bool:
        if database_file.is_disk_trouble(error):
            return False
        db = self._connection  # None if the file could not even be opened.
        if db is None or database_file.is_surely_damage(error) or database_file.fails(check_tables, db):
            return True
        if size_of(db) > _CHECKED_AT_ONCE:
            self.suspect()
        elif database_file.fails(check_everything, db):
            return True
        log.error("a mistake in our SQL is no reason to set a sound database aside", exc_info=error)
        return False
