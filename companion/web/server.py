"""The phones' server, on a thread of its own."""

import asyncio
import logging
import socket
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from threading import Thread

from aiohttp import web
from aiohttp.http import HttpProcessingError

from companion.language import Text, _
from companion.station.station import Station
from companion.table.events import Announce
from companion.table.phone_events import NO_NETWORK
from companion.web.addresses import home_addresses, interfaces, reachable_at
from companion.web.admission import Admission
from companion.web.limits import LONGEST_MESSAGE
from companion.web.registration import Games
from companion.web.site import Site

log = logging.getLogger(__name__)

PORT = 8642
LOOK_AGAIN_SECONDS = 3.0
STOP_SECONDS = 2.0


class PhoneServer:
    def __init__(
        self,
        station: Station,
        registered: Games,
        listener: socket.socket | None = None,
        host_names: Collection[str] = (),
        *,
        find_hosts: Callable[[], Iterable[str]] = lambda: home_addresses(interfaces()),
        port: int = PORT,
    ) -> None:
        """Without a `listener`, it listens at each address that `find_hosts` gives, and follows changes."""
        self._station, self._registered = station, registered
        # Some versions of Safari open a socket to this name, and none to a numeric address.
        self._host_names = [*host_names, f"{socket.gethostname().lower().partition('.')[0]}.local"]
        self._listener, self._find_hosts = listener, find_hosts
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
            hosts, problem = (reachable_at(self._listener), "") if self._listener else await self._follow()
            if (hosts, problem) != shown:
                shown = (hosts, problem)
                site.link.report(addresses=tuple(f"{host}:{self._port}" for host in hosts), problem=problem)
            if hosts and not known <= set(hosts):
                self._station.post(Announce(_("The table has a new address. Phones must scan it again.")))
            known = set(hosts) or known
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), LOOK_AGAIN_SECONDS)

    async def _follow(self) -> tuple[list[str], Text]:
        """Listens at the present addresses and no others. Returns them, or why there is none."""
        wanted = list(self._find_hosts())
        problem: Text = NO_NETWORK
        for host in self._servers.keys() - wanted:
            self._servers.pop(host).close()
            for connection in list(self._admitted):  # Or their phones would count as here for a while yet.
                if connection.transport.get_extra_info("sockname")[0] == host:
                    connection.transport.abort()
        for host in wanted:
            try:
                if host not in self._servers:
                    self._servers[host] = await self._loop.create_server(self._admit, host, self._port)
            except OSError:
                problem = _("Port {port} cannot be opened. Close the program that uses it.").format(
                    port=self._port
                )
        hosts = [host for host in wanted if host in self._servers]
        return hosts, "" if hosts else problem

    def _admit(self) -> Admission:
        return Admission(self._admitted, self._make_http)


def _quiet_log() -> logging.Logger:
    """A malformed request is no fault of ours, and its text may hold a key."""
    http_log = log.getChild("http")
    http_log.filters = [
        lambda record: not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
    ]
    return http_log
