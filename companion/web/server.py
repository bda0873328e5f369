"""The phones' server, on a thread of its own."""

import asyncio
import logging
import socket
from collections.abc import Collection
from contextlib import suppress
from threading import Thread

from aiohttp import web
from aiohttp.http import HttpProcessingError

from companion.devices.addresses import reachable_at
from companion.language import Text, _
from companion.network import Link
from companion.station.station import Station
from companion.table.events import Announce
from companion.table.phone_events import why_unserved
from companion.web.admission import Admission
from companion.web.limits import LONGEST_MESSAGE
from companion.web.registration import Games
from companion.web.site import Site

log = logging.getLogger(__name__)

PORT = 8642
LOOK_AGAIN_SECONDS, LIST_AGAIN_SECONDS = 0.5, 3.0  # At the view, and at the interfaces for a `listener`.
STOP_SECONDS = 2.0


class PhoneServer:
    def __init__(
        self,
        station: Station,
        registered: Games,
        listener: socket.socket | None = None,
        host_names: Collection[str] = (),
        *,
        port: int = PORT,
    ) -> None:
        """Without a `listener`, it listens on each network for which phones are on, and follows changes."""
        self._station, self._registered = station, registered
        # Some versions of Safari open a socket to this name, and none to a numeric address.
        self._host_names = [*host_names, f"{socket.gethostname().lower().partition('.')[0]}.local"]
        self._listener = listener
        self._port = listener.getsockname()[1] if listener else port
        self._servers: dict[str, asyncio.Server] = {}
        self._admitted: set[Admission] = set()
        self._loop, self._stopping = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, name="phones", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        with suppress(RuntimeError):  # It has failed and ended.
            self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(STOP_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        site = Site(self._station, self._registered, self._host_names)
        runner = web.AppRunner(
            site.app,
            access_log=None,
            shutdown_timeout=0.1,
            max_line_size=LONGEST_MESSAGE,
            logger=_quiet_log(),
        )
        await runner.setup()
        assert runner.server
        self._make_http = runner.server
        try:
            await site.link.open()
            await self._listen_until_stopped(site)
        finally:
            for server in self._servers.values():
                server.close()
            for connection in list(self._admitted):
                connection.transport.abort()
            await runner.cleanup()
            site.link.close()

    async def _listen_until_stopped(self, site: Site) -> None:
        if self._listener:
            self._servers[""] = await self._loop.create_server(self._admit, sock=self._listener)
        shown, known = None, set[str]()
        while not self._stopping.is_set():
            hosts, problem = await self._follow()
            for connection in list(self._admitted):  # Or their phones would count as here for a while yet.
                if not self._serves(connection.host):
                    connection.transport.abort()
            if (hosts, problem) != shown:
                shown = (hosts, problem)
                site.link.report(addresses=tuple(f"{host}:{self._port}" for host in hosts), problem=problem)
            if hosts and not known <= set(hosts):
                self._station.post(Announce(_("The table has a new address. Phones must scan it again.")))
            known = set(hosts) or known
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    self._stopping.wait(), LIST_AGAIN_SECONDS if self._listener else LOOK_AGAIN_SECONDS
                )

    async def _follow(self) -> tuple[list[str], Text]:
        """Listens at the present addresses and no others. Returns them, or why there is none."""
        view = self._station.view()
        problem = why_unserved(view.network.links)
        if self._listener:
            hosts = list(filter(self._serves, reachable_at(self._listener)))
            return hosts, "" if hosts else problem
        wanted = {link.address: link for link in view.network.links if view.phones.is_on_for(link)}
        for host in self._servers.keys() - wanted:
            self._servers.pop(host).close()
        for host, link in wanted.items():
            try:
                if host not in self._servers:
                    self._servers[host] = await self._loop.create_server(
                        self._admit, sock=_listen(link, self._port)
                    )
            except OSError:
                problem = _("Port {port} cannot be opened. Close the program that uses it.").format(
                    port=self._port
                )
        hosts = [host for host in wanted if host in self._servers]
        return hosts, "" if hosts else problem

    def _serves(self, host: str) -> bool:
        """Whoever gave a `listener` has chosen the network, but even that may not be an open Wi-Fi."""
        view = self._station.view()
        links = [link for link in view.network.links if link.address == host]
        if self._listener:
            return all(link.protected is not False for link in links)
        return any(map(view.phones.is_on_for, links))

    def _admit(self) -> Admission:
        return Admission(self._admitted, self._make_http, self._serves)


def _listen(link: Link, port: int) -> socket.socket:
    listener = socket.create_server((link.address, port))
    # Linux would otherwise answer for a cable's address on an open Wi-Fi too.
    with suppress(AttributeError, OSError):
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_BINDTODEVICE, link.interface.encode())
    return listener


def _quiet_log() -> logging.Logger:
    """A malformed request is no fault of ours, and its text may hold a key."""
    http_log = log.getChild("http")
    http_log.filters = [
        lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
    ]
    return http_log
