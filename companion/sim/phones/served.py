"""A simulated app on its real thread, with the phones' server on loopback."""

import socket
import time
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any, Self, TypeVar

from companion.language import Refusal
from companion.rules.events import Event
from companion.sim.app import SimulatedApp
from companion.sim.phones import relay
from companion.sim.phones.phone import PATIENCE, Phone
from companion.station.threads import Threads
from companion.table.commands import Command
from companion.table.phone_events import join_link
from companion.table.table import Table
from companion.table.view import View
from companion.web.server import PhoneServer

T = TypeVar("T")

HOST = "table.test"  # A browser trusts 127.0.0.1, but not this name, just as it trusts no address at home.


class Served:
    """The table's thread owns `sim` from now on. Without a `clock`, its time runs as the real one does."""

    def __init__(self, sim: SimulatedApp, clock: Callable[[], float] | None = None, port: int = 0) -> None:
        zero = time.monotonic() - sim.now
        self.sim, self.port, self._clock = sim, port, clock or (lambda: time.monotonic() - zero)
        self._phones: list[Phone] = []
        self.start()

    @classmethod
    def in_folder(
        cls,
        data_dir: Path,
        *,
        seed: int = 1,
        clock: Callable[[], float] | None = None,
        port: int = 0,
        **options: Any,
    ) -> Self:
        """As the command starts it with `--phones`, but every game has that seed."""
        options = {"first_revision": None, "wall_clock": time.time, "raise_faults": False} | options
        return cls(
            SimulatedApp(data_dir, as_found=True, phones_on=True, new_seed=lambda: seed, **options),
            clock,
            port,
        )

    @property
    def table(self) -> Table:
        return self.sim.table

    @property
    def view(self) -> View:
        return self.sim.view

    @property
    def address(self) -> str:
        return f"127.0.0.1:{self.port}"

    @property
    def link(self) -> str:
        """What the QR code holds."""
        return join_link(self.address, self.view.phones.join_key)

    def start(self) -> None:
        if not self.sim.running:
            self.sim.now = self._clock()
            self.sim.switch_on()
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self._threads = Threads(self.sim.station, self._clock)
        self._threads.start_table()
        self._server = PhoneServer(self.sim.station, self.sim.games, listener, [HOST, relay.HOST])
        self._server.start()

    def stop(self) -> None:
        self._server.stop()
        self._threads.stop()
        self.sim.close()

    def restart(self) -> None:
        self.stop()
        self.start()

    def close(self) -> None:
        for phone in self._phones:
            phone.close()
        self.stop()

    def tap(self, event: Event) -> Refusal | None:
        answer: Future[Refusal | None] = Future()
        self.sim.station.send(Command(event, answer=answer.set_result))
        return answer.result(PATIENCE)

    def ask(self, question: Callable[[Table], T]) -> T:
        """What it gives on the table's thread."""
        answer: Future[T] = Future()

        def errand() -> None:
            try:
                answer.set_result(question(self.table))
            except Exception as error:
                answer.set_exception(error)

        self.sim.station.send(errand)
        return answer.result(PATIENCE)

    def phone(self, name: str | None = None, *, link: str | None = None, language: str = "en") -> Phone:
        """One that has scanned the code, and taken that name if there is one."""
        return self.stranger(language).join(link or self.link, name)

    def stranger(self, language: str = "en") -> Phone:
        self._phones.append(Phone(self.address, language))
        return self._phones[-1]
