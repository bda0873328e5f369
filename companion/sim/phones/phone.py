"""A phone that speaks to the server as our page does, without a browser."""

import asyncio
import json
from collections.abc import Awaitable, Iterator, Mapping
from http.cookies import SimpleCookie
from itertools import count
from typing import Any, NamedTuple, Self, TypeVar

import aiohttp

from companion.web.lobby import SET_LANGUAGE, TAKE_NAME
from companion.web.site import COOKIE

T = TypeVar("T")
Message = dict[str, Any]

PATIENCE = 30  # Seconds.


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    cookies: SimpleCookie
    data: bytes


class Phone:
    """It has an event loop of its own, so it cannot share a thread with Playwright."""

    socket: aiohttp.ClientWebSocketResponse | None = None
    _ids = count()

    def __init__(self, address: str, language: str = "en") -> None:
        self.address, self.language, self.key = address, language, ""
        self.page: Message = {}
        self.received: list[str] = []
        self._loop = asyncio.new_event_loop()
        self._http = self.run(_new_session())

    @property
    def text(self) -> str:
        return json.dumps(self.page["blocks"], ensure_ascii=False)

    @property
    def headers(self) -> dict[str, str]:
        return {"Cookie": f"{COOKIE}={self.key}", "Accept-Language": self.language}

    def run(self, work: Awaitable[T], seconds: float = PATIENCE) -> T:
        return self._loop.run_until_complete(asyncio.wait_for(work, seconds))

    def close(self) -> None:
        self.drop()
        self.run(self._http.close())
        self._loop.close()

    def get(self, path: str, method: str = "GET", data: str | bytes | None = None, **headers: str) -> Reply:
        async def fetch() -> Reply:
            url = f"http://{self.address}{path}"
            async with self._http.request(
                method, url, data=data, headers=self.headers | headers, allow_redirects=False
            ) as response:
                return Reply(response.status, response.headers, response.cookies, await response.read())

        return self.run(fetch())

    def scan(self, link: str) -> Reply:
        reply = self.get(link.removeprefix(f"http://{self.address}"))
        if COOKIE in reply.cookies:
            self.key = reply.cookies[COOKIE].value
        return reply

    def join(self, link: str, name: str | None = None) -> Self:
        """Scans the code, connects, and takes that name if there is one."""
        assert self.scan(link).status == 303
        self.connect()
        refusal = self.act(TAKE_NAME, name=name) if name else None
        assert refusal is None, refusal
        return self

    def connect(self, place: str = "", **headers: str) -> Any:
        headers = self.headers | {"Origin": f"http://{self.address}"} | headers
        url = f"ws://{self.address}/socket?place={place}"
        self.socket = self.run(self._http.ws_connect(url, headers=headers))
        return self.receive()

    def drop(self) -> None:
        if self.socket:
            self.run(self.socket.close())

    def send(self, message: Message | str) -> None:
        assert self.socket
        self.run(self.socket.send_str(message if isinstance(message, str) else json.dumps(message)))

    def receive(self, seconds: float = PATIENCE) -> Any:
        """The next message, or the code with which the socket was closed. Raises `TimeoutError`."""
        assert self.socket
        received = self._loop.run_until_complete(self.socket.receive(seconds))
        if received.type is not aiohttp.WSMsgType.TEXT:
            return received.data if received.type is aiohttp.WSMsgType.CLOSE else self.socket.close_code
        self.received.append(received.data)
        message = json.loads(received.data)
        if message["type"] == "page":
            self.page = message
        return message

    def until(self, kind: str) -> Any:
        while isinstance(message := self.receive(), dict) and message["type"] != kind:
            pass
        return message

    def go(self, place: str) -> Message:
        self.send({"type": "go", "place": place})
        self.send({"type": "ping"})
        self.until("pong")
        return self.page

    def look(self) -> Message:
        """The page as it is once everything sent to the table so far has been done."""
        self.act(SET_LANGUAGE, language=self.page["language"])
        return self.page

    def message(self, action: str, /, **arguments: object) -> Message:
        revision, command_id = self.page["revision"], f"c{next(self._ids)}"
        return {"type": "act", "id": command_id, "revision": revision, "name": action, "arguments": arguments}

    def answer_to(self, message: Message) -> Any:
        self.send(message)
        answer = self.until("answer")
        assert answer["id"] == message["id"]
        return answer["refusal"]

    def act(self, action: str, /, **arguments: object) -> Any:
        """Returns the refusal, if any."""
        return self.answer_to(self.message(action, **arguments))


def blocks_in(part: object) -> Iterator[Message]:
    """Every object within a page, however deep."""
    if isinstance(part, dict):
        yield part
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            yield from blocks_in(inner)


async def _new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
