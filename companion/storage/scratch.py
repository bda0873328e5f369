"""Files for work on all games at once, which a Pi's memory could not hold. Each goes when it is closed."""

import secrets
import shutil
import sqlite3
import tempfile
import weakref
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

from companion.progress import Progress, unseen
from companion.storage.database_file import Unavailable
from companion.storage.text_files import MEGABYTE

_PREFIX = ".table-companion-scratch-"
_OURS = f"{_PREFIX}{secrets.token_hex(4)}-"
_LEFT_FOR_PLAY = 4 * MEGABYTE
_MOST_IN_MEMORY = 32 * MEGABYTE


class NoRoom(Unavailable):
    pass


class ScratchFile:
    def __init__(self, size: int, places: Iterable[Path]) -> None:
        """In the first place with room. Raises `NoRoom`."""
        in_memory = (Path("/dev/shm"),) if size <= _MOST_IN_MEMORY else ()
        for place in chain(places, in_memory):
            with suppress(OSError):
                if shutil.disk_usage(place).free >= size + _LEFT_FOR_PLAY:
                    self.path = Path(tempfile.mkdtemp(prefix=_OURS, dir=place), "scratch")
                    break
        else:
            raise NoRoom(f"there is no room for {size // MEGABYTE + 1} MB")
        self._remove = weakref.finalize(self, shutil.rmtree, self.path.parent, ignore_errors=True)

    def close(self) -> None:
        self._remove()


class Scratch(sqlite3.Connection):
    """A database in such a file, for one thread at a time."""

    def __init__(self, file: ScratchFile) -> None:
        super().__init__(file.path, check_same_thread=False)
        self.file = file

    @classmethod
    def copy_of(
        cls, db: sqlite3.Connection, places: Iterable[Path], progress: Progress = unseen
    ) -> "Scratch":
        """`db` must be in a transaction if others write to it, or the copying would start again each time."""
        copy = cls(ScratchFile(size_of(db), places))
        try:
            copy.execute("PRAGMA synchronous = OFF")
            db.backup(copy, pages=256, progress=lambda _status, left, pages: progress(1 - left / pages))
            copy.execute("PRAGMA journal_mode = DELETE")  # So that the one file holds everything.
            copy.execute("PRAGMA foreign_keys = ON")
        except BaseException:
            copy.close()
            raise
        return copy

    def hand_over(self) -> Path:
        """Closes the database, and leaves its file for whoever moves it before `close`."""
        super().close()
        return self.file.path

    def close(self) -> None:
        super().close()
        self.file.close()


def size_of(db: sqlite3.Connection) -> int:
    return int(
        db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
    )


def leftovers(data_dir: Path) -> list[Path]:
    """Of a run that was killed. Only for whoever holds the folder's lock."""
    return [folder for folder in data_dir.glob(f"{_PREFIX}*") if not folder.name.startswith(_OURS)]
