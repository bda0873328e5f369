"""A stand-in for a WebSocket, made of plain requests, for a browser or a network on which sockets fail.

The page always has one request waiting for messages, and sends each of its own in another. If a request
fails, the page begins again with a new socket, so nothing here is ever repeated or acknowledged.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import WSCloseCode, WSMessage, WSMsgType

from companion.web import limits
from companion.web.wire import Closing

MOST_UNFETCHED = 4  # Messages. Then the sender waits, as for a socket that takes no data.


class PolledSocket:
    def __init__(self) -> None:
        self.close_code: int | None = None
        self._incoming: asyncio.Queue[str | None] = asyncio.Queue()
        self._outgoing: list[str] = []
        self._has_news, self._was_fetched = asyncio.Event(), asyncio.Event()
        self._silence: asyncio.TimerHandle | None = None

    @property
    def closed(self) -> bool:
        return self.close_code is not None

    async def __aiter__(self) -> AsyncIterator[WSMessage]:
        while (text := await self._incoming.get()) is not None and not self.closed:
            yield WSMessage(WSMsgType.TEXT, text, None)

    async def send_str(self, message: str) -> None:
        while len(self._outgoing) >= MOST_UNFETCHED and not self.closed:
            self._was_fetched.clear()
            await self._was_fetched.wait()
        if not self.closed:
            self._outgoing.append(message)
            self._has_news.set()

    async def close(self, *, code: int) -> None:
        self.end(code)

    def end(self, code: int = WSCloseCode.ABNORMAL_CLOSURE) -> None:
        if self.close_code is None:
            self.close_code = code
            if code != Closing.NOT_JOINED:  # Only then is a last page worth keeping.
                self._outgoing.clear()
            self._incoming.put_nowait(None)
            self._has_news.set()
            self._was_fetched.set()

    def receive(self, message: str) -> None:
        if self._incoming.qsize() < limits.MESSAGES.at_once:
            self._incoming.put_nowait(message)
        else:
            self.end(Closing.TOO_FAST)

    async def fetch(self) -> str:
        """Waits for messages, and gives them as JSON. Unless the page soon asks again, it has gone."""
        if self._silence:
            self._silence.cancel()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._has_news.wait(), limits.POLL_SECONDS)
        messages, self._outgoing = self._outgoing, []
        if not self.closed:
            self._has_news.clear()
        self._was_fetched.set()
        self._silence = asyncio.get_running_loop().call_later(limits.SEND_SECONDS, self.end)
        return json.dumps({"messages": messages, "closed": self.close_code})
