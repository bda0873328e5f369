"""Making zip files, and unpacking zip and gzip files within limits, whatever sizes they claim."""

import gzip
import io
import stat
import struct
import time
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from companion.progress import Progress, counted, unseen
from companion.storage.text_files import MEGABYTE, BadFile

MOST_MEMBERS = 1000
ZIP_MARK, GZIP_MARK = b"PK\x03\x04", b"\x1f\x8b"

_MOST_GZIP_PARTS = 100_000
_PIECE = MEGABYTE // 4
_DIRECTORY_ENTRY = b"PK\x01\x02"
_EARLIEST_DATE, _LATEST_DATE = (1980, 1, 1, 0, 0, 0), (2107, 1, 1, 0, 0, 0)
_ZIP_DAMAGE = (
    zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, NotImplementedError,
)  # fmt: skip


class Archive:
    """A zip file's members by their bare names, so it may have been zipped again inside a folder."""

    def __init__(self, packed: "bytes | _SmallReads") -> None:
        # ZipFile reads the whole directory before it can be asked how long that is.
        if isinstance(packed, bytes) and packed.count(_DIRECTORY_ENTRY) > MOST_MEMBERS:
            raise BadFile(f"holds more than the limit of {MOST_MEMBERS} files")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(packed) if isinstance(packed, bytes) else packed)
        except _ZIP_DAMAGE:
            raise BadFile("is no zip file, or is cut short") from None
        self._members: dict[str, zipfile.ZipInfo] = {}
        for member in sorted(self._zip.infolist(), key=lambda member: len(member.filename)):
            name = member.filename.replace("\\", "/").rpartition("/")[2]
            if name and not name.startswith("._"):  # macOS adds a ._NAME for each file.
                self._members.setdefault(name, member)

    @property
    def names(self) -> list[str]:
        return list(self._members)

    def read(self, name: str, limit: int) -> bytes:
        if name in self._members and self._members[name].file_size > limit:
            raise BadFile(f"{name} is larger than the limit of {limit // MEGABYTE} MB, unpacked")
        return self.start_of(name, limit + 1)

    def size_of(self, name: str) -> int:
        return self._member(name).file_size

    def is_bomb(self, name: str, most_growth: int) -> bool:
        """Whether the member would unpack to so many times the size of the whole file."""
        return self.size_of(name) > most_growth * self._zip.start_dir

    def start_of(self, name: str, size: int) -> bytes:
        with self._opened(name) as file:
            return file.read(size)

    def pieces(self, name: str, progress: Progress = unseen) -> Iterator[bytes]:
        """For a large member whose size has been checked. Its checksum is compared at the end."""
        with self._opened(name) as file:
            yield from _pieces(file, self.size_of(name), progress)

    def _member(self, name: str) -> zipfile.ZipInfo:
        if (member := self._members.get(name)) is None:
            raise BadFile(f"{name} is missing")
        return member

    @contextmanager
    def _opened(self, name: str) -> Iterator[IO[bytes]]:
        member = self._member(name)
        if member.flag_bits & 1:
            raise BadFile(f"{name} is locked with a password")
        # The other methods unpack all that they are given at once.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadFile(f"{name} is packed in an unusual way: zip it again with the standard method")
        try:
            with self._zip.open(member) as file:
                yield file
        except _ZIP_DAMAGE:
            raise BadFile(f"{name} is damaged") from None


def zipped(members: Mapping[str, str | bytes], made: float = 0) -> bytes:
    write_zip(packed := io.BytesIO(), members, made)
    return packed.getvalue()


def write_zip(
    target: Path | IO[bytes],
    members: Mapping[str, str | bytes | Path],
    made: float,
    progress: Progress = unseen,
) -> None:
    """A zip file cannot hold a date before 1980, so its members are never dated by the clock alone."""
    date = max(_EARLIEST_DATE, min(time.localtime(made)[:6], _LATEST_DATE))
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in members.items():
            member = zipfile.ZipInfo(name, date)
            # Before Python 3.13, a member that is streamed has no public way to choose its level.
            member.compress_type, member._compresslevel = zipfile.ZIP_DEFLATED, 1  # type: ignore[attr-defined]
            if isinstance(content, Path):
                member.file_size = size = content.stat().st_size
                with content.open("rb") as source, archive.open(member, "w") as packed:
                    packed.writelines(_pieces(source, size, progress))
            else:
                archive.writestr(member, content)


def _pieces(file: IO[bytes], size: int, progress: Progress) -> Iterator[bytes]:
    return counted(iter(partial(file.read, _PIECE), b""), size // _PIECE + 1, progress)


class _SmallReads(io.FileIO):
    """ZipFile asks for its whole directory at once, so this bounds the directory."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > 2 * MEGABYTE:
            raise BadFile("lists too many files")
        return super().read(-1 if size is None else size)


@contextmanager
def opened_archive(path: Path, limit: int) -> Iterator[Archive]:
    """Reads only what is asked for, which matters on a slow stick."""
    if (status := path.stat()).st_size > limit or not stat.S_ISREG(status.st_mode):
        raise BadFile(f"is no file of up to {limit // MEGABYTE} MB")
    with _SmallReads(path) as file:
        yield Archive(file)


def gunzip(packed: bytes, limit: int) -> bytes:
    if packed.count(GZIP_MARK) > _MOST_GZIP_PARTS:  # Each costs time, even if it is empty.
        raise BadFile(f"is joined from more than {_MOST_GZIP_PARTS:,} gzip files")
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(packed)).read(limit + 1)
    except EOFError:
        raise BadFile("the gzip file is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise BadFile("the gzip file is damaged") from None
    if len(unpacked) > limit:
        raise BadFile(f"is larger than the limit of {limit // MEGABYTE} MB, unpacked")
    return unpacked
