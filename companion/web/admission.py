"""Counting connections before HTTP sees them, and closing those that never say what they want."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import cast

from companion.web import limits

_FULL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nToo many connections."


class Admission(asyncio.Protocol):
    """One connection. If there is room for it, everything is passed on to the HTTP server."""

    def __init__(
        self,
        admitted: set["Admission"],
        make_http: Callable[[], asyncio.Protocol],
        serves: Callable[[str], bool],
    ) -> None:
        """`serves` says whether phones may come to that address of ours."""
        self._admitted, self._make_http, self._serves = admitted, make_http, serves
        self._http = asyncio.Protocol()
        self._idle: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.address = (transport.get_extra_info("peername") or [""])[0]
        self.host = (transport.get_extra_info("sockname") or [""])[0]
        if not self._serves(self.host):
            self.transport.abort()
            return
        from_there = sum(other.address == self.address for other in self._admitted)
        if len(self._admitted) >= limits.MOST_CONNECTIONS or from_there >= limits.MOST_FROM_ONE_ADDRESS:
            self.transport.write(_FULL)
            self.transport.close()
            return
        self._admitted.add(self)
        self._close_if_idle()
        self._http = self._make_http()
        self._http.connection_made(transport)

    @contextmanager
    def answering(self) -> Iterator[None]:
        if self._idle:
            self._idle.cancel()
        try:
            yield
        finally:
            self._close_if_idle()

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def connection_lost(self, exc: Exception | None) -> None:
        self._admitted.discard(self)
        if self._idle:
            self._idle.cancel()
        self._http.connection_lost(exc)

    def _close_if_idle(self) -> None:
        if self in self._admitted:
            self._idle = asyncio.get_running_loop().call_later(limits.IDLE_SECONDS, self.transport.abort)
