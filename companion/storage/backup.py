"""Backup files: a zip of backup.json, games.sqlite and settings.json. docs/saved-data.md has the format."""

import errno
import json
import os
import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from tempfile import gettempdir
from typing import Annotated

from companion import __version__
from companion.frozen import Frozen
from companion.language import Refusal, Text, _, ngettext
from companion.progress import Progress, stages, unseen
from companion.storage import copies, rows
from companion.storage.archives import Archive, opened_archive, write_zip
from companion.storage.database_file import Unavailable, error_code
from companion.storage.files import REPORTS_FOLDER, replacing, write_whole
from companion.storage.game_rows import GARBLED, game_on_the_table
from companion.storage.history import count_games
from companion.storage.schema import NewerDatabase, migrate
from companion.storage.scratch import Scratch, ScratchFile, size_of
from companion.storage.settings import (
    SETTINGS_NAME,
    Settings,
    settings_from_dict,
    settings_to_dict,
)
from companion.storage.soundness import MOST_GAMES, check_tables, check_untrusted
from companion.storage.text_files import MEGABYTE, BadFile, decode, parse_json
from companion.stored import NewerVersion, between, versioned

BACKUP_VERSION = 1
MANIFEST_NAME, GAMES_NAME = "backup.json", "games.sqlite"
# An automatic copy also has this: the database without its past games, from which a salvage begins at once.
HEAD_NAME = "head.sqlite"
MOST_MEGABYTES = 2000  # Unpacked.
MOST_LISTED = 100  # In one folder, and as many zip files of other names.
LATEST_TIME = 2**33

_MOST_GROWTH = 50  # Real games unpack to less than ten times their size.
_MAY_GROW_FREELY = 128 * MEGABYTE  # No backup of an earlier release is larger.
_LARGEST_HEAD = 32 * MEGABYTE
_LONGEST_VALUE = 8 * MEGABYTE
_START_OF_A_DATABASE = b"SQLite format 3\0\x10\0"  # With pages of 4,096 bytes, as ours have.


class BadBackup(Refusal):
    pass


class TooMuch(BadBackup):
    pass


class _Manifest(Frozen):
    made: Annotated[float, between(0, LATEST_TIME)]
    games: Annotated[int, between(0, 2**31)]


class Backup(Frozen):
    """What a file says about itself."""

    path: Path
    number: int  # 0 if it has been given another name.
    made: float = 0.0
    games: int = 0
    problem: Text = ""


def write_backup(
    folder: Path,
    games: Scratch,
    settings: Settings,
    made: float,
    progress: Progress = unseen,
    head: bytes = b"",
) -> Backup:
    """Of games that have been checked. Under a new name, so that no earlier backup is at risk.

    It stays only if it can be read back. Raises `BadBackup` or OSError.
    """
    packing, reading = stages(progress, 3, 1)
    number, path = copies.next_backup(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        pack(draft, games, settings, made, packing, head)
    try:
        _forget_cached(path)
        with _reading(), opened_archive(path, path.stat().st_size) as archive:
            for name in {MANIFEST_NAME, SETTINGS_NAME, GAMES_NAME, *archive.names}:
                deque(archive.pieces(name, reading if name == GAMES_NAME else unseen), maxlen=0)
    except BadBackup as problem:
        path.unlink(missing_ok=True)
        raise BadBackup(
            _("The backup could not be read back, so it was removed. Try another stick.")
        ) from problem
    return Backup(path, number, _plausible(made), count_games(games))


def pack(
    path: Path,
    games: Scratch,
    settings: Settings,
    made: float,
    progress: Progress = unseen,
    head: bytes = b"",
) -> None:
    made = _plausible(made)
    manifest = {"version": BACKUP_VERSION, "app": __version__, "made": int(made), "games": count_games(games)}
    members: dict[str, str | bytes | Path] = {
        MANIFEST_NAME: json.dumps(manifest),
        SETTINGS_NAME: json.dumps(settings_to_dict(settings), indent=1),
        GAMES_NAME: games.file.path,
    }
    write_zip(path, members | ({HEAD_NAME: head} if head else {}), made, progress)


def check_limits(games: sqlite3.Connection) -> None:
    """Raises `TooMuch` if a backup of them could not be restored."""
    _check_size(count_games(games), size_of(games))


def _plausible(time: float) -> float:
    return time if 0 <= time < LATEST_TIME else 0


def write_automatic_copy(
    data_dir: Path, games: Scratch, settings: Settings, made: float, progress: Progress = unseen
) -> None:
    write_backup(data_dir / copies.COPIES_FOLDER, games, settings, made, progress, _head_of(games))
    copies.remove_old_copies(data_dir)


def _head_of(games: sqlite3.Connection) -> bytes:
    with closing(sqlite3.connect(":memory:")) as head:
        migrate(head)
        with head:
            for table in rows.layouts().keys() - {"games", *rows.parts_of("games")}:
                rows.insert(head, {table: rows.select(games, table)})
            rows.insert(head, rows.rows_of(games, "games", game_on_the_table(games) or 0))
            head.execute("DELETE FROM sqlite_sequence")
            head.executemany(
                "INSERT INTO sqlite_sequence VALUES (?, ?)", games.execute("SELECT * FROM sqlite_sequence")
            )
        return head.serialize()


def write_extras(backup: Backup, history: Iterable[bytes], data_dir: Path) -> None:
    """The history as a spreadsheet, and any problem reports: a stick is the only way to get them off a Pi."""
    with replacing(backup.path.with_name("table-companion-history.csv")) as draft, draft.open("wb") as sheet:
        sheet.writelines(history)
    for report in sorted(data_dir.glob(f"{REPORTS_FOLDER}/*.zip")):
        write_whole(backup.path.with_name(f"table-companion-{report.name}"), report.read_bytes())


def find_backups(folder: Path) -> list[Backup]:
    """The latest first. Those that cannot be used are listed with the reason."""
    numbered = copies.numbered_backups(folder)
    backups = [describe_backup(path, number) for number, path in numbered[:MOST_LISTED]]
    # Zipping a backup again may name it after its folder, or Archive.zip.
    renamed = sorted(set(folder.glob("[!.]*.[zZ][iI][pP]")) - {path for _number, path in numbered})
    others = (describe_backup(path, 0) for path in islice(renamed, MOST_LISTED))
    return backups + [backup for backup in others if not backup.problem]


def describe_backup(path: Path, number: int) -> Backup:
    try:
        with _reading(), opened_archive(path, MOST_MEGABYTES * MEGABYTE) as archive:
            return Backup(path, number, *_manifest(archive))
    except BadBackup as problem:
        return Backup(path, number, problem=problem.reason)


def read_backup(
    path: Path, data_dir: Path | None = None, progress: Progress = unseen
) -> tuple[Scratch, Settings]:
    """The games, brought up to this release, and the settings.

    They are unpacked in `data_dir`, or else among the temporary files. Raises `BadBackup` or `Unavailable`.
    """
    unpacking, checking = stages(progress, 1, 3)
    with _reading(), opened_archive(path, MOST_MEGABYTES * MEGABYTE) as archive, ExitStack() as on_failure:
        _manifest(archive)
        settings = _settings(archive)
        games = on_failure.enter_context(
            closing(_unpacked(archive, data_dir or Path(gettempdir()), unpacking))
        )
        games.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
        games.execute("PRAGMA synchronous = OFF")
        check_untrusted(games, checking)
        on_failure.pop_all()
    return games, settings


def read_head(copy: Path) -> sqlite3.Connection | None:
    """None if the copy has none, or a huge one. Raises `BadBackup`."""
    with _reading(), opened_archive(copy, MOST_MEGABYTES * MEGABYTE) as archive, ExitStack() as on_failure:
        if HEAD_NAME not in archive.names or archive.size_of(HEAD_NAME) > _LARGEST_HEAD:
            return None
        head = on_failure.enter_context(closing(sqlite3.connect(":memory:", check_same_thread=False)))
        head.deserialize(archive.read(HEAD_NAME, _LARGEST_HEAD))
        check_tables(head)
        on_failure.pop_all()
        return head


def settings_in_backup(path: Path) -> Settings:
    with _reading(), opened_archive(path, MOST_MEGABYTES * MEGABYTE) as archive:
        return _settings(archive)


def _settings(archive: Archive) -> Settings:
    return settings_from_dict(parse_json(decode(archive.read(SETTINGS_NAME, MEGABYTE))))


def _manifest(archive: Archive) -> tuple[float, int]:
    stored = parse_json(decode(archive.read(MANIFEST_NAME, MEGABYTE)))
    manifest = versioned(stored, _Manifest, BACKUP_VERSION)
    _check_size(manifest.games, archive.size_of(GAMES_NAME))
    return manifest.made, manifest.games


def _unpacked(archive: Archive, folder: Path, progress: Progress) -> Scratch:
    if archive.start_of(GAMES_NAME, len(_START_OF_A_DATABASE)) != _START_OF_A_DATABASE:
        raise ValueError("no database")
    if (size := archive.size_of(GAMES_NAME)) > _MAY_GROW_FREELY and archive.is_bomb(GAMES_NAME, _MOST_GROWTH):
        raise ValueError("no games")
    file = ScratchFile(size, [folder])
    with file.path.open("wb") as image:
        image.writelines(archive.pieces(GAMES_NAME, progress))
        image.seek(18)
        image.write(b"\x01\x01")  # Clears the write-ahead flag, so that the one file holds everything.
    return Scratch(file)


def _check_size(games: int, size: int) -> None:
    if games > MOST_GAMES:
        raise TooMuch(
            ngettext(
                "A backup cannot hold more than {count} game.",
                "A backup cannot hold more than {count} games.",
                MOST_GAMES,
            ).format(count=MOST_GAMES)
        )
    if size > MOST_MEGABYTES * MEGABYTE:
        raise TooMuch(_("A backup cannot hold more than {size} MB.").format(size=MOST_MEGABYTES))


@contextmanager
def _reading() -> Iterator[None]:
    """Whatever goes wrong with the file becomes a `BadBackup`, and a full disk `Unavailable`."""
    try:
        yield
    except (NewerDatabase, NewerVersion) as error:
        raise BadBackup(_("This backup is from a newer version. Upgrade the app first.")) from error
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise Unavailable(str(error)) from error
        if error.errno == errno.EINVAL:  # The file points to before its own start.
            raise BadBackup(_("This backup is damaged.")) from error
        raise BadBackup(_("This backup cannot be read. Is the USB stick still plugged in?")) from error
    except (BadFile, sqlite3.Error, MemoryError, *GARBLED) as error:
        if error_code(error) == sqlite3.SQLITE_FULL:
            raise Unavailable(str(error)) from error
        raise BadBackup(_("This backup is damaged.")) from error


def _forget_cached(path: Path) -> None:
    """So that reading it back asks the stick, and not the kernel's memory of what was written."""
    with suppress(OSError, AttributeError), path.open("rb") as file:  # macOS lacks the call.
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
