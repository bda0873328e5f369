"""A poor network between a browser and the table, on a second loopback address."""

import asyncio
import socket
from asyncio import StreamReader, StreamWriter
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from threading import Thread
from typing import Self

HOST, ADDRESS = "far.test", "127.0.0.2"

Chunks = AsyncIterator[tuple[bytes, bool]]  # Each with whether it is delayed.


class Relay:
    """`sockets` are "working", "refused" or "hanging". `delay` gives the seconds for each message."""

    def __init__(self, port: int, sockets: str = "working", delay: Callable[[], float] = lambda: 0) -> None:
        self._port, self._sockets, self._delay = port, sockets, delay
        self.upgrades = self.polls = self.given_up = 0  # The last: hanging sockets that the browser closed.
        self._listener = socket.create_server((ADDRESS, port))
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        async with await asyncio.start_server(self._join, sock=self._listener):
            await self._stop.wait()

    async def _join(self, from_page: StreamReader, to_page: StreamWriter) -> None:
        hangs = is_slow = False  # The page's own files come at once.

        async def requests() -> Chunks:
            nonlocal hangs, is_slow
            while data := await from_page.read(65536):
                if data.startswith(b"GET /socket"):
                    self.upgrades += 1
                    if hangs := self._sockets == "hanging":
                        await from_page.read()
                        self.given_up += 1
                    if self._sockets != "working":
                        return
                    yield data, False
                    is_slow = True
                else:
                    self.polls += data.startswith(b"POST /poll")
                    is_slow = data.startswith(b"POST /") or (is_slow and not data.startswith(b"GET /"))
                    yield data, is_slow

        async def replies() -> Chunks:
            while data := await from_table.read(65536):
                yield data, is_slow and not data.startswith(b"HTTP/1.1 101")
            if hangs:  # The table tires of a connection that says nothing, but the page must not hear of it.
                await self._stop.wait()

        with suppress(OSError, asyncio.CancelledError):
            from_table, to_table = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._pass_on(requests(), to_table), self._pass_on(replies(), to_page))
        to_page.close()

    async def _pass_on(self, chunks: Chunks, writer: StreamWriter) -> None:
        def write(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        due = 0.0
        try:
            async for data, is_slow in chunks:
                due = max(due + 0.001, self._loop.time() + (self._delay() if is_slow else 0))
                self._loop.call_at(due, write, data)
            await asyncio.sleep(due + 0.01 - self._loop.time())
        finally:
            writer.close()
