"""The files that the table's screen has allowed a phone to fetch. None holds a secret or a seed."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

from aiohttp import web

from companion.language import Refusal, _
from companion.rules.catalogue import Catalogue
from companion.storage.backup import packed_backup
from companion.storage.database_file import Unavailable
from companion.storage.journal import PRIVATE_NOTES, Status, Unreplayable
from companion.storage.settings import Settings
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
        self._one_at_a_time = asyncio.Lock()  # A backup is made in memory.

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
                content = await asyncio.to_thread(make)
            except (Unavailable, sqlite3.Error):
                raise Refusal(UNREADABLE) from None
            expire = partial(self._link.post, lambda table: table.phones.finish_download(download.number))
            asyncio.get_running_loop().call_later(SECOND_TRY_SECONDS, expire)
            return await _stream(request, download, content)


def _prepare(table: Table, download: Download, language: str) -> Callable[[], bytes]:
    """On the table's thread. Returns the slow part, which any thread may do."""
    if result_is_secret(table.view):
        raise Refusal(TURN_UP_FIRST)
    if download.kind is FileKind.CSV:
        return partial(_spreadsheet, table.store.snapshot(), table.games, language)
    if download.kind is FileKind.BACKUP:
        return partial(_backup, table.store.snapshot(), table.view.settings)
    journal = table.store.journal(download.game)
    if not (journal and journal.status is Status.FINISHED):  # Undo may have reopened it.
        raise Refusal(ONLY_FINISHED)
    try:
        return journal.record().encode
    except Unreplayable as problem:
        raise Refusal(problem.obstacle.reason) from None


def _spreadsheet(games: sqlite3.Connection, catalogue: Catalogue, language: str) -> bytes:
    with closing(games):
        return history_csv(games, catalogue, language)


def _backup(games: sqlite3.Connection, settings: Settings) -> bytes:
    with closing(games):
        with games:
            games.execute("DELETE FROM games WHERE status != ?", [Status.FINISHED])
            games.execute("DELETE FROM bin")
            games.execute("UPDATE games SET seed = 0, seal = NULL")
            notes = f'$[3]."{PRIVATE_NOTES}"'  # The aside is the fourth part of a step.
            games.execute("UPDATE steps SET step = json_remove(step, ?) WHERE json_valid(step)", [notes])
        games.execute("VACUUM")  # Deleted rows would otherwise stay in the file's free space.
        return packed_backup(games, settings, time.time())


async def _stream(request: web.Request, download: Download, content: bytes) -> web.StreamResponse:
    name, content_type = _FILES[download.kind]
    disposition = f'attachment; filename="{name.format(game=download.game)}"'
    response = web.StreamResponse(headers={"Content-Type": content_type, "Content-Disposition": disposition})
    response.content_length = len(content)
    try:
        with suppress(ConnectionError):
            await response.prepare(request)
            for start in range(0, len(content), _CHUNK):
                await asyncio.wait_for(response.write(content[start : start + _CHUNK]), SEND_SECONDS)
    except TimeoutError:
        if request.transport:
            request.transport.abort()
    return response
