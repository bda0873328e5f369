"""The SQLite file, and what happens when it is damaged, gone, full or read-only."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from companion.rules.catalogue import Catalogue
from companion.storage import copies, spares
from companion.storage.files import free_name, replacing, set_aside
from companion.storage.schema import MIGRATIONS, NewerDatabase, check_version, migrate

if TYPE_CHECKING:
    from companion.storage.salvage import Salvage

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # The app sets up a log. Commands report damage in their own words.

DATABASE_NAME = "games.sqlite"
BEFORE_UPGRADE_FOLDER = "before-upgrade"  # deploy/take-back-games.sh puts its file back.

T = TypeVar("T")
Connect = Callable[..., sqlite3.Connection]

_MARKER = ".salvaging"  # An empty file beside a damaged one, until the salvage is done.
_FIRST_START = ".first-start"  # An empty file, until a folder's first database has its tables.
# The file may be sound; it is the disk that cannot be used just now.
_DISK_TROUBLE = {
    sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_NOMEM, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY,
}  # fmt: skip


class Unavailable(Exception):
    """The disk is full, read-only or gone, or the file is from a later release. Nothing was changed."""


class Database:
    def __init__(self, data_dir: Path, catalogue: Catalogue, connect: Connect = sqlite3.connect) -> None:
        self.path, self.catalogue = data_dir / DATABASE_NAME, catalogue
        self.is_newer = False
        self.had_lost_steps = False  # They have come back from a spare.
        self.set_aside: list[Path] = []  # Damaged files, in the order found.
        self.salvage: Salvage | None = None  # The latest, also once it is done.
        self.salvaging = False  # Games are still to come back from a damaged file.
        self._connect = connect
        self._connection: sqlite3.Connection | None = None

    def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run `work` in one transaction, which is on disk when this returns. After damage it runs again."""
        try:
            try:
                return self._attempt(work)
            except sqlite3.DatabaseError as error:
                if not self._is_damaged(error):
                    raise
                self._give_up_file(error)
                return self._attempt(work)
        except (sqlite3.Error, OSError, NewerDatabase) as error:
            self.close()
            self.is_newer = isinstance(error, NewerDatabase)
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
        """For damage that a check of the whole file has found. Begins the salvage. Raises `Unavailable`."""
        try:
            self._give_up_file(error)
        except OSError as trouble:
            raise Unavailable(str(trouble)) from trouble
        self.write(lambda _db: None)

    def salvage_more(self) -> None:
        """Bring back a few more games. Raises `Unavailable`."""
        self.write(self._salvage_step)

    def finish_salvage(self) -> None:
        """For work that must see every game. Raises `Unavailable`."""
        self.salvage_more()
        while self.salvaging:
            self.salvage_more()

    def close(self) -> None:
        if self.salvage:
            self.salvage.close()
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with _garbled_text_as_damage():
            connection = self._connection or self._open()
            with connection:
                return work(connection)

    def _is_damaged(self, error: sqlite3.DatabaseError) -> bool:
        if _is_disk_trouble(error):
            return False
        if isinstance(error, sqlite3.DataError) or not self._connection:
            return True
        if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return True
        if str(error).startswith("Could not decode"):  # Python's own complaint, which has no code.
            return True
        from companion.storage.soundness import check_everything

        try:
            self._connection.rollback()
            check_everything(self._connection)
        except sqlite3.DatabaseError:
            return True
        log.error("a mistake in our SQL is no reason to set a sound database aside", exc_info=error)
        return False

    def _give_up_file(self, error: object) -> None:
        log.error("%s is damaged: %s", self.path, error)
        self.close()
        Path(f"{free_name(self.path)}{_MARKER}").touch()
        set_aside(self.path)

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        first_start = self.path.with_name(_FIRST_START)
        if not _awaiting_salvage(self.path):
            if is_gone(self.path):
                self.path.touch()
                self._give_up_file("it is missing or empty")
            elif not self.path.exists():
                first_start.touch()  # SQLite begins with an empty file, which a power cut would leave behind.
        damaged = _awaiting_salvage(self.path)
        self.set_aside += [path for path in reversed(damaged) if path not in self.set_aside]
        self.salvaging = bool(damaged)
        # Opened before the first frame, then used by the table's thread alone.
        self._connection = connection = self._connect(self.path, timeout=1, check_same_thread=False)
        if 0 < check_version(connection) < len(MIGRATIONS):
            self._copy_before_upgrade(connection)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")  # Or pulling the plug loses the last commits.
        connection.execute("PRAGMA foreign_keys = ON")
        migrate(connection)
        # From here on, the log holds only what the spares have too.
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        with suppress(OSError):  # If the database vanishes, this folder shows that there was one.
            self.path.with_name(copies.COPIES_FOLDER).mkdir(exist_ok=True)
            first_start.unlink(missing_ok=True)
        if damaged:
            from companion.storage.salvage import Salvage

            self.salvage = Salvage(damaged, self.catalogue)
            self.salvage.begin(connection)
            self._salvage_step(connection)
        else:
            self.had_lost_steps |= spares.catch_up(connection, spares.spare_games(self.path.parent))
        return connection

    def _copy_before_upgrade(self, connection: sqlite3.Connection) -> None:
        folder = self.path.with_name(BEFORE_UPGRADE_FOLDER)
        folder.mkdir(exist_ok=True)
        with replacing(folder / DATABASE_NAME) as draft, closing(sqlite3.connect(draft)) as copy:
            connection.backup(copy)
        spares.drop_games(self.path.parent)  # They are from an upgrade that was taken back.

    def _salvage_step(self, connection: sqlite3.Connection) -> None:
        if self.salvage and self.salvaging:
            self.salvage.step(connection)
            if self.salvage.done:
                for path in self.salvage.damaged:
                    Path(f"{path}{_MARKER}").unlink(missing_ok=True)
                self.salvage.close()
                self.salvaging = False


def is_gone(path: Path) -> bool:
    """Missing or empty, where there has been a database."""
    if path.with_name(_FIRST_START).exists():
        return False
    if path.exists():
        return path.stat().st_size < 2  # SQLite takes a single byte for an empty file too.
    traces = (f"{path.name}-wal", copies.COPIES_FOLDER)
    return any(path.with_name(name).exists() for name in traces)


def read_only(path: Path, work: Callable[[sqlite3.Connection], T], *, leave_no_files: bool = False) -> T:
    """Read without changing the file: beside a running app, or from a disk that takes no writes."""
    cause: Exception = FileNotFoundError(f"{path} does not exist")
    spare_games = spares.spare_games(path.parent)
    # Tried in turn. The first needs room for SQLite's shared-memory file; the last ignores the log.
    ways = (("mode=ro", "NORMAL"), ("mode=rw", "EXCLUSIVE"), ("immutable=1", "NORMAL"))
    for flags, locking in ways[-1:] if leave_no_files and not Path(f"{path}-wal").exists() else ways:
        if not path.is_file():
            break
        if path.stat().st_size < 2:
            raise Unavailable("it is empty")
        try:
            connection = sqlite3.connect(f"{path.absolute().as_uri()}?{flags}", uri=True, timeout=1)
            try:
                connection.execute(f"PRAGMA locking_mode = {locking}")
                is_old = check_version(connection) < len(MIGRATIONS)
                if not (is_old or any(spares.is_ahead(game, connection) for game in spare_games)):
                    return work(connection)
                with closing(sqlite3.connect(":memory:")) as mended:
                    connection.backup(mended)
                    migrate(mended)
                    spares.catch_up(mended, [] if is_old else spare_games)
                    return work(mended)
            finally:
                connection.close()
        except NewerDatabase as error:
            raise Unavailable(str(error)) from error
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            cause = error
            if not _is_disk_trouble(error):
                break
    raise Unavailable(str(cause)) from cause


@contextmanager
def _garbled_text_as_damage() -> Iterator[None]:
    """Python fails to decode SQLite's error message, or a column's name, if the schema is garbled."""
    try:
        yield
    except UnicodeDecodeError as error:
        raise sqlite3.DataError("the schema is garbled") from error


def _awaiting_salvage(database: Path) -> list[Path]:
    """The newest first."""
    damaged = (marker.with_suffix("") for marker in database.parent.glob(f"{database.stem}.*{_MARKER}"))
    return sorted(filter(Path.exists, damaged), key=lambda path: (len(path.name), path.name), reverse=True)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_disk_trouble(error: Exception) -> bool:
    return _code(error) in _DISK_TROUBLE
