"""Handling files so that none is ever lost or half written."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

REPORTS_FOLDER = "reports"
SPARES_FOLDER = "spare"
SPOKEN_FOLDER = "spoken"
PHONES_NAME = "phones.json"


class AlreadyRunning(Exception):
    """Another instance uses this data folder."""


class FolderLock:
    """Held for as long as the process lives. It locks the folder itself, so a full disk can be locked too."""

    def __init__(self, folder: Path) -> None:
        self._handle: int | None = None
        try:
            import fcntl

            folder.mkdir(parents=True, exist_ok=True)
            self._handle = os.open(folder, os.O_RDONLY)
            fcntl.flock(self._handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.release()
            raise AlreadyRunning(f"Table Companion is already running on {folder}.") from None
        except (OSError, ImportError):
            self.release()  # Windows cannot lock a folder. If there is none, saving will report it.

    def release(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
            self._handle = None


def write_whole(path: Path, content: bytes) -> None:
    """After a power cut the file holds either its old or its new content."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_bytes(content)


def spare_of(path: Path) -> Path:
    return path.with_name(SPARES_FOLDER) / path.name


def keep_spare(spare: Path, content: bytes) -> None:
    """Write it after its original. Nobody waits for it to reach the disk, so a power cut may leave it stale
    or spoilt; but then the original is whole, and the next start renews the spare.
    """
    draft = spare.with_name(".spare.new")
    with suppress(OSError):
        spare.parent.mkdir(mode=0o700, exist_ok=True)  # It holds the phones' keys.
        draft.write_bytes(content)
        draft.replace(spare)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which takes the file's place if all goes well."""
    draft = path.with_name(f".{path.name[:55]}.new")
    _discard(draft)  # A kill may have left one.
    try:
        yield draft
        sync(draft)
        draft.replace(path)
    finally:
        _discard(draft)
    _sync_folder(path.parent)


@contextmanager
def creating(path: Path) -> Iterator[Path]:
    """Like `replacing`, but raises FileExistsError rather than overwrite. A kill leaves NAME.PID.part."""
    _require_free(path)
    draft = path.with_name(f"{path.name[:55]}.{os.getpid()}.part")
    try:
        yield draft
        sync(draft)
        try:
            path.hardlink_to(draft)  # Unlike renaming, this fails if the name was taken meanwhile.
        except OSError:  # A stick's FAT has no links.
            _require_free(path)
            draft.rename(path)
    finally:
        _discard(draft)
    _sync_folder(path.parent)


def _require_free(path: Path) -> None:
    if os.path.lexists(path):
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))


def _discard(draft: Path) -> None:
    with suppress(OSError):
        draft.unlink()


def sync(path: Path, access: int = os.O_RDWR) -> None:
    handle = os.open(path, access)  # Windows syncs only what is open for writing.
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _sync_folder(folder: Path) -> None:
    try:
        sync(folder, os.O_RDONLY)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.EACCES):  # Network shares and drop boxes cannot.
            raise


def free_name(path: Path, reason: str = "damaged") -> Path:
    names = (path.with_name(f"{path.stem}.{reason}-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path, reason: str = "damaged") -> Path:
    """Rename a file, with SQLite's side files, to a name that is not taken."""
    aside = free_name(path, reason)
    for ending in ("-wal", "-shm", ""):
        if (source := path.with_name(path.name + ending)).exists():
            source.rename(aside.with_name(aside.name + ending))
    return aside
