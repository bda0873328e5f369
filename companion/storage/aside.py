"""A second connection to the database, for slow work on another thread.

SQLite lets it read beside the table's writes. For writing the two take turns, and the table goes first.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import RLock
from typing import TypeVar

from companion.storage import database_file
from companion.storage.database_file import Damaged, Superseded, Unavailable
from companion.storage.soundness import check_everything

T = TypeVar("T")


class Turns:
    def __init__(self) -> None:
        self._turn, self._queue = RLock(), RLock()
        self.closings = 0  # Of the table's connection. After each, the file may be another.

    @contextmanager
    def first(self) -> Iterator[None]:
        with self._queue, self._turn:
            yield

    @contextmanager
    def last(self) -> Iterator[None]:
        with self._queue:  # With one lock, a loop of turns could take it again before the table wakes.
            pass
        with self._turn:
            yield


class Aside:
    """Until its first write, it shows the games as they were when it was opened.

    Its methods raise `Unavailable` or `Damaged`.
    """

    def __init__(self, db: sqlite3.Connection, turns: Turns) -> None:
        self._db, self._turns, self._closings = db, turns, turns.closings

    @property
    def is_current(self) -> bool:
        return self._closings == self._turns.closings

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with self._sorting_errors():
            if not self._db.in_transaction:
                self._db.execute("BEGIN")
            return work(self._db)

    def write(self, work: Callable[[sqlite3.Connection], T], *, at_once_on_disk: bool = False) -> T:
        """One transaction. The table may have to wait for it, so keep it to a few milliseconds.

        Unless it is `at_once_on_disk`, a power cut before the next `checkpoint` may take it back.
        """
        with self._sorting_errors(), self._turn(), self._db as db:
            db.execute(f"PRAGMA synchronous = {'FULL' if at_once_on_disk else 'NORMAL'}")
            return work(db)

    def checkpoint(self) -> bool:
        """True if the main file has everything now."""
        with self._sorting_errors():
            self._db.rollback()
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()  # The slow part needs no turn.
            with self._turn():
                return database_file.checkpoint(self._db)

    def close(self) -> None:
        with suppress(sqlite3.Error):
            self._db.close()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        self._db.rollback()
        with self._turns.last():
            if not self.is_current:
                raise Superseded
            yield

    @contextmanager
    def _sorting_errors(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:  # Of SQLite's own message, or of a column's name.
            raise Damaged("the schema is garbled") from error
        except sqlite3.DatabaseError as error:
            is_damage = not database_file.is_disk_trouble(error) and (
                database_file.is_surely_damage(error) or database_file.fails(check_everything, self._db)
            )
            raise (Damaged if is_damage else Unavailable)(str(error)) from error
