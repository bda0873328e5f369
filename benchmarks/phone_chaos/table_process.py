"""The table in a process of its own: the real threads, database and server, with a fast clock."""

import asyncio
import multiprocessing
import socket
import time
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection as Pipe
from pathlib import Path
from typing import Any

from companion.games.highly_suspect.session.events import Confirm
from companion.games.highly_suspect.session.view import HighlySuspectView, Restore
from companion.games.listed import GAMES
from companion.sim.bugs import FOR_PHONES as BUGS
from companion.station.station import Station
from companion.station.threads import Threads
from companion.table.commands import Command
from companion.table.events import StartGame
from companion.table.phone_events import join_link
from companion.table.table import Table
from companion.table.view import View
from companion.web.server import PhoneServer

SPEED = 1000

# A table is forked from a process that has only imported the code, so a restart costs little.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    [__name__, "companion.games.purrrlock.phone.game", "companion.games.highly_suspect.phone.game"]
)


class TableProcess:
    def __init__(self, data_dir: Path, bug: str | None) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._data_dir, self._bug = data_dir, bug

    async def start(self) -> str:
        """Returns the link for joining."""
        self._pipe, other_end = _PROCESSES.Pipe()
        arguments = (self._data_dir, self.port, self._bug, other_end)
        self._process = _PROCESSES.Process(target=_be_the_table, args=arguments, daemon=True)
        self._process.start()
        other_end.close()
        return await asyncio.to_thread(self._pipe.recv)

    async def start_game(self, event: StartGame[Any]) -> None:
        """As at the table's screen."""
        self._pipe.send(event)
        if refusal := await asyncio.to_thread(self._pipe.recv):
            raise RuntimeError(refusal)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


class _FastStation(Station):
    def next_command(self, wait: float = 0) -> Command | None:
        return super().next_command(wait / SPEED)


def _be_the_table(data_dir: Path, port: int, bug: str | None, pipe: Pipe) -> None:
    """Until it is killed, or its parent goes."""

    def clock() -> float:
        return time.monotonic() * SPEED

    def confirm_the_counters(view: View) -> None:
        """After a restart that is asked of the table's screen alone."""
        if isinstance(view.game, HighlySuspectView) and isinstance(view.game.prompt, Restore):
            station.send(Command(Confirm(), revision=view.revision))

    planted = ExitStack()
    if bug:
        planted.enter_context(BUGS[bug].planted())
    station = _FastStation(Table(data_dir, GAMES, now=clock(), phones_on=True, raise_faults=True))
    confirm_the_counters(station.view())
    Threads(station, clock).start_table()
    PhoneServer(station, GAMES, socket.create_server(("127.0.0.1", port))).start()
    pipe.send(join_link(f"127.0.0.1:{port}", station.view().phones.join_key))
    with suppress(EOFError):
        while True:
            station.send(
                Command(pipe.recv(), answer=lambda refusal: pipe.send(refusal and str(refusal.reason)))
            )
