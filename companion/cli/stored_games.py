"""Reading the saved games for a command, also beside a running app."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from companion.cli.options import BadInput
from companion.storage.copies import automatic_copies
from companion.storage.database_file import DATABASE_NAME, Unavailable, is_gone
from companion.storage.read_only import read_only
from companion.storage.schema import migrate

T = TypeVar("T")


def read_games(data_dir: Path, work: Callable[[sqlite3.Connection], T]) -> T:
    """A folder in which the app has never run holds no games."""
    database = data_dir / DATABASE_NAME
    if is_gone(database):
        raise BadInput(f"{database} is missing or empty. {_remedy(data_dir)}")
    if not database.exists():
        with closing(sqlite3.connect(":memory:")) as empty:
            migrate(empty)
            return work(empty)
    try:
        return read_only(database, work)
    except Unavailable as error:
        remedy = f". {_remedy(data_dir)}" if isinstance(error.__cause__, sqlite3.DatabaseError) else ""
        raise BadInput(f"{database} cannot be read: {error}{remedy}") from None


def _remedy(data_dir: Path) -> str:
    copies = "".join(f"\n  {path}" for path in automatic_copies(data_dir))
    start = "Start the app and open History, and it brings back what it can."
    return f"{start} It has these copies:{copies}" if copies else f"{start} It has no automatic copy."
