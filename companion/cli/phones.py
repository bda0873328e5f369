"""Running the phones' server while Phones is switched on. Until then neither it nor aiohttp is imported."""

import gc
import logging
import re
import socket
import sys
from threading import Thread
from typing import TYPE_CHECKING

import click

from companion.cli.options import BadInput
from companion.devices.addresses import reachable_at
from companion.games.listed import GAMES
from companion.station.station import Station
from companion.table.commands import SOMETHING_WENT_WRONG
from companion.table.phone_events import join_link
from companion.table.view import View

if TYPE_CHECKING:
    from companion.web.server import PhoneServer

log = logging.getLogger(__name__)


class FixedAddress:
    """That of `--phones`. The port is opened at once, so that a mistake shows before the window does."""

    def __init__(self, text: str) -> None:
        found = re.fullmatch(r"([A-Za-z0-9.-]{1,253}):([0-9]{1,5})", text.strip())
        if not found or int(found[2]) > 65535:
            raise BadInput(
                f"--phones needs HOST:PORT, with an IPv4 address or a name and a port up to 65535, "
                f"such as 0.0.0.0:8642; not {text[:80]!r}."
            )
        self.host = found[1].lower()
        try:
            self._listener = socket.create_server((self.host, int(found[2])))
        except (OSError, UnicodeError) as error:
            raise BadInput(f"--phones cannot listen at {found[0]}: {error}") from None
        self._address: tuple[str, int] = self._listener.getsockname()

    def listener(self) -> socket.socket:
        """Switching Phones off closes it, and switching it on again opens the same port."""
        if self._listener.fileno() < 0:
            self._listener = socket.create_server(self._address)
        return self._listener

    def print_link(self, view: View) -> None:
        click.echo(join_link(f"{reachable_at(self._listener)[0]}:{self._address[1]}", view.phones.join_key))


class PhoneSwitch:
    def __init__(self, station: Station, fixed: FixedAddress | None) -> None:
        self._station, self._fixed = station, fixed
        self._on = False
        self._server: PhoneServer | None = None
        self._switching: Thread | None = None

    def follow(self) -> None:
        """From any thread, once."""

        def begin() -> None:
            self._station.on_view.append(self._show)
            self._show(self._station.view())

        self._station.send(begin)

    def close(self) -> None:
        if self._server:
            self._server.stop()

    def _show(self, view: View) -> None:
        if view.phones.on != self._on:  # On a thread, since the table must not wait for the import.
            self._on = view.phones.on
            self._switching = Thread(target=self._switch, args=(self._switching, self._on), daemon=True)
            self._switching.start()

    def _switch(self, earlier: Thread | None, on: bool) -> None:
        if earlier:
            earlier.join()
        self.close()
        try:
            self._server = self._started() if on else None
        except Exception:
            log.exception("the phones' server did not start")
            self._station.send(lambda: self._station.table.phones.report(problem=SOMETHING_WENT_WRONG))

    def _started(self) -> "PhoneServer":
        first_time = "companion.web.server" not in sys.modules
        from companion.web.server import PhoneServer

        if first_time:
            gc.freeze()  # As after start-up: no later collection need pause over all that was imported.
        fixed = self._fixed
        server = PhoneServer(
            self._station, GAMES, fixed.listener() if fixed else None, [fixed.host] if fixed else []
        )
        server.start()
        return server
