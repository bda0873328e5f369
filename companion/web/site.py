"""The server's addresses: the page, joining, the socket or its stand-in, and downloads."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from html import escape

from aiohttp import web

from companion.language import Refusal, Text, Wording, _, best_language, joined
from companion.station.station import Station
from companion.web import keys
from companion.web.actions import Actions
from companion.web.connection import Connection
from companion.web.downloads import Downloads
from companion.web.files import index_page, serve_file, serve_stock
from companion.web.guard import add_headers, guard
from companion.web.limits import (
    HEARTBEAT_SECONDS,
    IDLE_SECONDS,
    LONGEST_MESSAGE,
    MOST_TABS,
    SEND_SECONDS,
    WRONG_KEYS,
    Allowances,
)
from companion.web.pages import Pages, shut_out
from companion.web.polling import PolledSocket
from companion.web.registration import Games
from companion.web.table_link import TableLink
from companion.web.wire import Closing, PageWriter, is_place

COOKIE = "table_companion"
_COOKIE_SECONDS = 400 * 24 * 3600  # The most that browsers allow.


class Site:
    def __init__(self, station: Station, registered: Games, host_names: Collection[str]) -> None:
        self.link = TableLink(station, self._refresh)
        self._pages = Pages(registered)
        self._actions = Actions(self._pages.games)
        self._downloads = Downloads(self.link)
        self._connections: list[Connection] = []
        self._polled: dict[tuple[str, str], tuple[PolledSocket, asyncio.Task[None]]] = {}  # By digest and id.
        self._wrong_keys = Allowances(WRONG_KEYS)
        self._joining = asyncio.Lock()  # Each join writes to the disk, so the table gets one at a time.
        self.app = web.Application(middlewares=[guard(host_names)], client_max_size=LONGEST_MESSAGE)
        self.app.on_response_prepare.append(add_headers)
        self.app.router.add_get("/", self._index)
        self.app.router.add_get("/join/{key}", self._join, allow_head=False)
        self.app.router.add_get("/socket", self._socket, allow_head=False)
        self.app.router.add_post("/poll/{id}", self._poll)
        self.app.router.add_post("/say/{id}", self._say)
        self.app.router.add_get("/download/{number}", self._download, allow_head=False)
        self.app.router.add_get("/stock.js", partial(serve_stock, self._pages.stock))
        self.app.router.add_get("/{file:.*}", serve_file)

    def _refresh(self) -> None:
        for connection in self._connections:
            connection.refresh()

    async def _index(self, request: web.Request) -> web.Response:
        return web.Response(text=index_page(self._wording(request)), content_type="text/html")

    async def _join(self, request: web.Request) -> web.Response:
        key, own_key = request.match_info["key"].lower(), request.cookies.get(COOKIE, "")
        phones, wording = self.link.snapshot.table.phones, self._wording(request)
        wrong_keys, now = self._wrong_keys.of(request.remote or ""), asyncio.get_running_loop().time()
        if not wrong_keys.has_room(now):
            raise web.HTTPTooManyRequests(text="Too many wrong codes. Wait a moment.")
        if not (keys.opens(key, phones) or keys.phone_with(keys.digest_of(own_key), phones)):
            wrong_keys.take(now)
            return _refusal(wording, keys.OLD_CODE, keys.NOT_JOINED)
        try:
            async with self._joining:
                own_key = await self.link.run(lambda table: keys.join(table, key, own_key, wording.language))
        except Refusal as refusal:
            return _refusal(wording, refusal.reason)
        response = web.Response(status=303, headers={"Location": "/"})
        response.set_cookie(COOKIE, own_key, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if not self.link.snapshot.table.phones.on:
            raise web.HTTPServiceUnavailable
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, max_msg_size=LONGEST_MESSAGE, compress=False, timeout=1
        )
        await socket.prepare(request)
        if request.transport:
            await self._attend(socket, request, request.transport.abort)
        return socket

    async def _poll(self, request: web.Request) -> web.Response:
        """A page's first request names its place, and opens a socket under the page's own id."""
        if not self.link.snapshot.table.phones.on:
            raise web.HTTPServiceUnavailable
        name = (_digest(request), request.match_info["id"])
        if "place" in request.query and name not in self._polled:
            socket = PolledSocket()
            self._polled[name] = socket, asyncio.create_task(self._attend_polled(socket, request, name))
        return web.Response(text=await self._polled_socket(request).fetch(), content_type="application/json")

    async def _say(self, request: web.Request) -> web.Response:
        socket = self._polled_socket(request)
        try:
            socket.receive((await asyncio.wait_for(request.read(), IDLE_SECONDS)).decode())
        except (UnicodeError, web.HTTPRequestEntityTooLarge):
            socket.end(Closing.BAD_MESSAGE)
        except (TimeoutError, ConnectionError):
            raise web.HTTPRequestTimeout from None
        return web.Response(status=204)

    def _polled_socket(self, request: web.Request) -> PolledSocket:
        if not (found := self._polled.get((_digest(request), request.match_info["id"]))):
            raise web.HTTPGone
        return found[0]

    async def _attend_polled(self, socket: PolledSocket, request: web.Request, name: tuple[str, str]) -> None:
        try:
            await self._attend(socket, request, socket.end)
        finally:
            socket.end()
            # Its page may still come to learn why it was closed.
            asyncio.get_running_loop().call_later(SEND_SECONDS, self._polled.pop, name)

    async def _attend(
        self, socket: web.WebSocketResponse | PolledSocket, request: web.Request, cut_off: Callable[[], None]
    ) -> None:
        digest = _digest(request)
        if not keys.phone_with(digest, self.link.snapshot.table.phones):
            # A page cannot read why a socket was refused, so it is told through the socket.
            with suppress(ConnectionError):
                await socket.send_str(PageWriter().message(shut_out(), self._wording(request)) or "")
            await socket.close(code=Closing.NOT_JOINED)
            return
        connection = Connection(socket, digest, self.link, self._pages, self._actions, cut_off)
        self._connections.append(connection)
        for oldest in [other for other in self._connections if other.digest == digest][:-MOST_TABS]:
            oldest.close(Closing.TOO_MANY_TABS)
        try:
            connected = self._connected()
            await self.link.run(lambda table: table.phones.report(connected=connected))
            place = request.query.get("place", "")
            await connection.serve(place if is_place(place) else "")
        finally:
            self._connections.remove(connection)
            self.link.report(connected=self._connected())

    async def _download(self, request: web.Request) -> web.StreamResponse:
        try:
            return await self._downloads.send(request, _digest(request))
        except Refusal as refusal:
            return _refusal(self._wording(request), refusal.reason)

    def _connected(self) -> frozenset[int]:
        phones = self.link.snapshot.table.phones
        found = (keys.phone_with(connection.digest, phones) for connection in self._connections)
        return frozenset(phone.number for phone in found if phone)

    def _wording(self, request: web.Request) -> Wording:
        """Until a phone chooses: the first of its browser's languages that we have, or else the table's."""
        if phone := keys.phone_with(_digest(request), self.link.snapshot.table.phones):
            return Wording(phone.language)
        wanted = request.headers.get("Accept-Language", "").split(",")
        return Wording(best_language(wanted) or self.link.snapshot.table.settings.language)


def _digest(request: web.Request) -> str:
    return keys.digest_of(request.cookies.get(COOKIE, ""))


_REFUSAL = """<!doctype html><html lang="{language}"><meta name="viewport" content="width=device-width">
<title>Table Companion</title><link rel="stylesheet" href="/theme.css">
<link rel="stylesheet" href="/static/page.css">
<main><header class="banner"><h1>{words}</h1></header><a class="button plain" href="/">{back}</a></main>"""


def _refusal(wording: Wording, *sentences: Text) -> web.Response:
    words = escape(wording.say(joined(sentences)))
    page = _REFUSAL.format(language=wording.language, words=words, back=wording.say(_("Back")))
    return web.Response(status=403, text=page, content_type="text/html")
