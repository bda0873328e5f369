"""The files that the table's screen has allowed a phone to fetch. None holds a secret or a seed."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from aiohttp import web

from companion.language import Refusal, _
from companion.rules.catalogue import Catalogue
from companion.storage.backup import pack
from companion.storage.database_file import Damaged, Unavailable
from companion.storage.journal import PRIVATE_NOTES, Status, Unreplayable
from companion.storage.scratch import ScratchFile, size_of
from companion.storage.seating import rewrite_all_stale_names
from companion.storage.settings import Settings
from companion.storage.snapshots import Snapshot
from companion.storage.spreadsheet import history_csv
from companion.table.phone_events import Download, FileKind
from companion.table.table import Table
from companion.web.history import ONLY_FINISHED, TURN_UP_FIRST, UNREADABLE, result_is_secret
from companion.web.keys import phone_with
from companion.web.limits import SEND_SECONDS
from companion.web.table_link import TableLink

SECOND_TRY_SECONDS = 60.0  # Some browsers fetch a file twice, so the permission outlasts the first time.
_CHUNK = 64 * 1024
_FILES = {
    FileKind.RECORD: ("table-companion-game-{game}.txt", "text/plain; charset=utf-8"),
    FileKind.CSV: ("table-companion-history.csv", "text/csv; charset=utf-8"),
    FileKind.BACKUP: ("table-companion-backup.zip", "application/zip"),
}


class Downloads:
    def __init__(self, link: TableLink) -> None:
        self._link = link
        self._one_at_a_time = asyncio.Lock()  # A backup takes as much room as all the games.

    async def send(self, request: web.Request, digest: str) -> web.StreamResponse:
        """Raises a `Refusal`."""
        phones = self._link.snapshot.table.phones
        phone = phone_with(digest, phones)
        allowed = (one for one in phones.downloads if phone and one.phone == phone.number and one.allowed)
        download = next((one for one in allowed if str(one.number) == request.match_info["number"]), None)
        if not (phone and download):
            raise Refusal(_("The table's screen has not allowed this download."))
        if self._one_at_a_time.locked():
            raise Refusal(_("Another download is under way. Try again in a moment."))
        async with self._one_at_a_time:
            try:
                make = await self._link.run(lambda table: _prepare(table, download, phone.language))
                file = await asyncio.to_thread(make)
            except Damaged:
                self._link.post(lambda table: table.store.database.suspect())
                raise Refusal(UNREADABLE) from None
            except (Unavailable, sqlite3.Error, OSError):
                raise Refusal(UNREADABLE) from None
            expire = partial(self._link.post, lambda table: table.phones.finish_download(download.number))
            asyncio.get_running_loop().call_later(SECOND_TRY_SECONDS, expire)
            try:
                return await _stream(request, download, file.path)
            finally:
                await asyncio.to_thread(file.close)


def _prepare(table: Table, download: Download, language: str) -> Callable[[], ScratchFile]:
    """On the table's thread. Returns the slow part, which any thread may do."""
    if result_is_secret(table.view):
        raise Refusal(TURN_UP_FIRST)
    if download.kind is FileKind.CSV:
        return partial(_spreadsheet, table.store.snapshot(), table.games, language)
    if download.kind is FileKind.BACKUP:
        return partial(_backup, table.store.snapshot(), table.games, table.view.settings)
    journal = table.store.journal(download.game)
    if not (journal and journal.status is Status.FINISHED):  # Undo may have reopened it.
        raise Refusal(ONLY_FINISHED)
    try:
        record = journal.record().encode()
    except Unreplayable as problem:
        raise Refusal(problem.obstacle.reason) from None
    return partial(_file_of, [record], len(record), table.data_dir)


def _file_of(pieces: Iterable[bytes], size: int, data_dir: Path) -> ScratchFile:
    file = ScratchFile(size, [data_dir])
    with file.path.open("wb") as opened:
        opened.writelines(pieces)
    return file


def _spreadsheet(snapshot: Snapshot, catalogue: Catalogue, language: str) -> ScratchFile:
    with closing(snapshot.copy()) as games:
        return _file_of(history_csv(games, catalogue, language), size_of(games) // 4, snapshot.data_dir)


def _backup(snapshot: Snapshot, catalogue: Catalogue, settings: Settings) -> ScratchFile:
    with closing(snapshot.checked_copy()) as games:
        with games:
            games.execute("DELETE FROM games WHERE status != ?", [Status.FINISHED])
            games.execute("DELETE FROM bin")
            rewrite_all_stale_names(games, catalogue)
            games.execute("UPDATE games SET seed = 0, seal = NULL")
            notes = f'$[3]."{PRIVATE_NOTES}"'  # The aside is the fourth part of a step.
            games.execute(
                "UPDATE steps SET step = json_remove(step, ?) WHERE instr(step, ?) AND json_valid(step)",
                [notes, PRIVATE_NOTES],
            )
        games.execute("VACUUM")  # Deleted rows would otherwise stay in the file's free space.
        file = ScratchFile(size_of(games) // 4, [snapshot.data_dir])
        pack(file.path, games, settings, time.time())
        return file


async def _stream(request: web.Request, download: Download, path: Path) -> web.StreamResponse:
    name, content_type = _FILES[download.kind]
    disposition = f'attachment; filename="{name.format(game=download.game)}"'
    response = web.StreamResponse(headers={"Content-Type": content_type, "Content-Disposition": disposition})
    response.content_length = path.stat().st_size
    try:
        with suppress(ConnectionError), path.open("rb") as file:
            await response.prepare(request)
            while piece := await asyncio.to_thread(file.read, _CHUNK):
                await asyncio.wait_for(response.write(piece), SEND_SECONDS)
    except TimeoutError:
        if request.transport:
            request.transport.abort()
    return response
