"""The SD card under SQLite: it can fill up, lose power in the middle of a write, and go bad."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from types import TracebackType
from typing import Any, Literal

from companion.storage.database_file import DATABASE_NAME


class PowerCut(BaseException):
    """Like a kill, it passes through every handler that the app has."""


class Disk:
    """Give `connect` to a Database."""

    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / DATABASE_NAME
        self.full = False
        self.refused = 0  # Writes that found the disk full.
        self.cuts_power: Literal["before", "after"] | None = None  # The next commit.

    def connect(self, *args: Any, **kwargs: Any) -> sqlite3.Connection:
        connection = sqlite3.connect(*args, **kwargs, factory=_Connection)
        assert isinstance(connection, _Connection)
        connection.disk = self
        return connection

    def snapshot(self) -> dict[Path, bytes]:
        """The files as a killed process would leave them, before SQLite tidies up on closing."""
        paths = (self.path, self.path.with_name(f"{self.path.name}-wal"))
        return {path: path.read_bytes() for path in paths if path.exists()}

    def damage_a_page(self, chance: Random) -> None:
        """Pages in the write-ahead log would hide the damage, so they are moved to the file first."""
        with closing(sqlite3.connect(self.path)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            (size,) = connection.execute("PRAGMA page_size").fetchone()
            query = (
                "SELECT rootpage FROM sqlite_master WHERE name IN ('games', 'seats', 'steps', 'on_the_table')"
            )
            pages = [page for (page,) in connection.execute(query)]
        with self.path.open("r+b") as file:
            file.seek((chance.choice([1, *pages]) - 1) * size)
            file.write(chance.choice((bytes(size), chance.randbytes(size))))


class _Connection(sqlite3.Connection):
    disk: Disk

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        # A simulated kill loses nothing that was written, so waiting for the real disk would be idle time.
        return super().execute(sql.replace("synchronous = FULL", "synchronous = OFF"), parameters)

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> Literal[False]:
        disk = self.disk
        if error is None and self.in_transaction:
            cut, disk.cuts_power = disk.cuts_power, None
            if cut == "after" and not disk.full:
                self.commit()
            if cut:
                raise PowerCut
            if disk.full:
                self.rollback()
                disk.refused += 1
                full = sqlite3.OperationalError("database or disk is full")
                full.sqlite_errorcode = sqlite3.SQLITE_FULL
                raise full
        return super().__exit__(kind, error, trace)
