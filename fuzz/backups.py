"""Backups with changed rows or changed pages. One that is accepted must also be usable."""

import sqlite3
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.games.listed import GAMES
from companion.storage.backup import GAMES_NAME, BadBackup, read_backup
from companion.storage.database_file import DATABASE_NAME
from companion.storage.spreadsheet import history_csv
from companion.storage.text_files import BadFile
from companion.table.events import ContinueGame
from companion.table.table import Table
from fuzz.samples import SAMPLES, unzipped, zipped, zipped_again

_members = cache(lambda: unzipped("table-companion-backup-v1.zip"))


def rows_seeds() -> list[bytes]:
    return [path.read_bytes() for path in sorted(SAMPLES.glob("data-v*/games.sql"))]


def read_with_rows(script: bytes) -> None:
    """The input is the SQL that makes the database."""
    with closing(sqlite3.connect(":memory:")) as games:
        games.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        try:
            games.executescript(script.decode())
            image = games.serialize()
        except (sqlite3.Error, ValueError):
            raise BadFile("makes no database") from None
    _restore(zipped(_members() | {GAMES_NAME: image}))


def read_with_pages(patches: bytes) -> None:
    """Each four bytes overwrite one byte near the start or the end of a page, where its content is."""
    image = bytearray(_members()[GAMES_NAME])
    for page, high, low, value in zip(*[iter(patches[:40])] * 4, strict=False):
        image[(page * 4096 + (high % 4 - 3) * 256 + low) % len(image)] = value
    _restore(zipped(_members() | {GAMES_NAME: bytes(image)}))


def read_with_texts(data: bytes) -> None:
    _restore(zipped_again(data, {GAMES_NAME: _members()[GAMES_NAME]}))


def texts() -> dict[str, bytes]:
    return {name: content for name, content in _members().items() if name != GAMES_NAME}


def _restore(packed: bytes) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "backup.zip").write_bytes(packed)
        try:
            games, _settings = read_backup(folder / "backup.zip")
        except BadBackup as refusal:
            raise BadFile(refusal) from None
        with closing(games):
            with suppress(sqlite3.DatabaseError):  # Garbled steps are left to the app's salvage.
                list(history_csv(games, GAMES))
            listed = games.execute("SELECT game, id FROM games").fetchall()
            (folder / DATABASE_NAME).write_bytes(games.serialize())
        with closing(Table(folder, GAMES)) as table:
            for game, number in listed:
                table.handle(ContinueGame(game, number), 0.0)
