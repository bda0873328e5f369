"""Backup files: a zip of backup.json, games.sqlite and settings.json. deploy/README.md has the format."""

import errno
import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Annotated

from companion import __version__
from companion.frozen import Frozen
from companion.language import Refusal, Text, _
from companion.storage import copies
from companion.storage.archives import Archive, opened_archive, zipped
from companion.storage.files import REPORTS_FOLDER, write_whole
from companion.storage.game_rows import GARBLED
from companion.storage.history import count_games
from companion.storage.schema import NewerDatabase
from companion.storage.settings import (
    SETTINGS_NAME,
    Settings,
    settings_from_dict,
    settings_to_dict,
)
from companion.storage.soundness import check_everything, check_untrusted
from companion.storage.text_files import MEGABYTE, BadFile, decode, parse_json
from companion.stored import NewerVersion, between, versioned

BACKUP_VERSION = 1
MANIFEST_NAME, GAMES_NAME = "backup.json", "games.sqlite"
MOST_MEGABYTES = 128  # Unpacked. It is checked in memory, and a Pi 4 may have only 1 GB.
MOST_LISTED = 100  # In one folder, and as many zip files of other names.
LATEST_TIME = 2**33

_LONGEST_VALUE = 8 * MEGABYTE
_START_OF_A_DATABASE = b"SQLite format 3\0\x10\0"  # With pages of 4,096 bytes, as ours have.


class BadBackup(Refusal):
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


def write_backup(folder: Path, games: sqlite3.Connection, settings: Settings, made: float) -> Backup:
    """Under a new name, so that no earlier backup is at risk. It stays only if it can be read back.

    Raises `sqlite3.DatabaseError` if the games are damaged, and else `BadBackup` or OSError.
    """
    packed = packed_backup(games, settings, made)
    number, path = copies.next_backup(folder)
    write_whole(path, packed)
    try:
        _forget_cached(path)
        read_backup(path)[0].close()
    except BadBackup as problem:
        path.unlink(missing_ok=True)
        raise BadBackup(
            _("The backup could not be read back, so it was removed. Try another stick.")
        ) from problem
    return Backup(path, number, _plausible(made), count_games(games))


def packed_backup(games: sqlite3.Connection, settings: Settings, made: float) -> bytes:
    """Raises `sqlite3.DatabaseError` if the games are damaged, or `BadBackup` if they are too many."""
    check_everything(games)
    count = count_games(games)
    manifest = {"version": BACKUP_VERSION, "app": __version__, "made": int(_plausible(made)), "games": count}
    image = games.serialize()
    _check_size(len(image))
    stored = json.dumps(settings_to_dict(settings), indent=1)
    return zipped(
        {MANIFEST_NAME: json.dumps(manifest), SETTINGS_NAME: stored, GAMES_NAME: image}, _plausible(made)
    )


def _plausible(time: float) -> float:
    return time if 0 <= time < LATEST_TIME else 0


def write_automatic_copy(data_dir: Path, games: sqlite3.Connection, settings: Settings, made: float) -> None:
    write_backup(data_dir / copies.COPIES_FOLDER, games, settings, made)
    copies.remove_old_copies(data_dir)


def write_extras(backup: Backup, history: bytes, data_dir: Path) -> None:
    """The history as a spreadsheet, and any problem reports: a stick is the only way to get them off a Pi."""
    write_whole(backup.path.with_name("table-companion-history.csv"), history)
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


def read_backup(path: Path) -> tuple[sqlite3.Connection, Settings]:
    """The games, in memory and brought up to this release, and the settings. Raises `BadBackup`."""
    games = sqlite3.connect(":memory:", check_same_thread=False)
    try:
        with _reading(), opened_archive(path, MOST_MEGABYTES * MEGABYTE) as archive:
            _manifest(archive)
            settings = _settings(archive)
            games.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LONGEST_VALUE)
            games.deserialize(_image(archive))
            check_untrusted(games)
    except BadBackup:
        games.close()
        raise
    return games, settings


def settings_in_backup(path: Path) -> Settings:
    with _reading(), opened_archive(path, MOST_MEGABYTES * MEGABYTE) as archive:
        return _settings(archive)


def _settings(archive: Archive) -> Settings:
    return settings_from_dict(parse_json(decode(archive.read(SETTINGS_NAME, MEGABYTE))))


def _manifest(archive: Archive) -> tuple[float, int]:
    stored = parse_json(decode(archive.read(MANIFEST_NAME, MEGABYTE)))
    manifest = versioned(stored, _Manifest, BACKUP_VERSION)
    _check_size(archive.size_of(GAMES_NAME))
    return manifest.made, manifest.games


def _image(archive: Archive) -> bytearray:
    if archive.start_of(GAMES_NAME, len(_START_OF_A_DATABASE)) != _START_OF_A_DATABASE:
        raise ValueError("no database")
    image = archive.read_in_place(GAMES_NAME)
    image[18:20] = b"\x01\x01"  # Clears the write-ahead flag, with which memory cannot be opened.
    return image


def _check_size(size: int) -> None:
    if size > MOST_MEGABYTES * MEGABYTE:
        raise BadBackup(_("A backup cannot hold more than {size} MB.").format(size=MOST_MEGABYTES))


@contextmanager
def _reading() -> Iterator[None]:
    """Whatever goes wrong with the file becomes a `BadBackup`."""
    try:
        yield
    except (NewerDatabase, NewerVersion) as error:
        raise BadBackup(_("This backup is from a newer version. Upgrade the app first.")) from error
    except OSError as error:
        if error.errno == errno.EINVAL:  # The file points to before its own start.
            raise BadBackup(_("This backup is damaged.")) from error
        raise BadBackup(_("This backup cannot be read. Is the USB stick still plugged in?")) from error
    except (BadFile, sqlite3.Error, MemoryError, *GARBLED) as error:
        raise BadBackup(_("This backup is damaged.")) from error


def _forget_cached(path: Path) -> None:
    """So that reading it back asks the stick, and not the kernel's memory of what was written."""
    with suppress(OSError, AttributeError), path.open("rb") as file:  # macOS lacks the call.
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
