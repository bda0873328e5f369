"""Plays the games one after another, kills the table, and has the phones' pages compared."""

import socket
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random, getrandbits
from tempfile import TemporaryDirectory

import click

from companion.games.highly_suspect.session.events import Confirm
from companion.games.listed import GAMES
from companion.sim.bugs import FOR_PHONES, call_with
from companion.sim.bugs.planting import Bug
from companion.sim.phones.moves import Move, choose, start_of
from companion.sim.phones.phone import blocks_in
from companion.sim.phones.served import Served
from companion.sim.process import AppProcess
from companion.sim.soaks.phone_chaos import judge
from companion.sim.soaks.phone_chaos.unreliable import UnreliablePhone
from companion.station.station import Station
from companion.storage import game_rows
from companion.storage.database_file import DATABASE_NAME
from companion.storage.journal import Journal, Status
from companion.storage.read_only import read_only

NAMES = ("Ada", "Ben", "Noor", "Kim", "Zoë")
START = "start/purrrlock"
# What the table's screen starts. A phone starts the dealt game, and in the park the fifth phone has no seat.
KINDS = {
    "dealt Purrrlock": None,
    "Purrrlock with real cards": start_of("purrrlock", *(f"player {name} notebook" for name in NAMES)),
    "Highly Suspect!": start_of("highly-suspect", *(f"player {name}" for name in NAMES[:4])),
}
KILL, COMPARE, OUT_OF_TURN = 0.015, 0.005, 0.02  # Chances, for each command or new page.
PATIENCE = 60  # Seconds in which nothing changes, before the run counts as stuck.
SPEED = 1000  # Of the table's clock.


@click.command("phone-chaos")
@click.argument("games", default=200)
@click.argument("seed", default=1)
@click.option(
    "--plant", type=click.Choice(list(FOR_PHONES)), help="Give the table this bug, to see it found."
)
def command(games: int, seed: int, plant: str | None) -> None:
    """Play GAMES games on five unreliable phones, and compare what they were told with the database.

    The seed fixes the phones' dice but not the timing, so a fault is printed with its game's record.
    """
    with TemporaryDirectory() as folder, closing(Run(Path(folder), seed, plant)) as run:
        faults = run.play(games)
        for what, count in sorted(run.counts.items()):
            click.echo(f"{count:7} {what}")
        click.echo("\n".join(faults) or "No faults.")
    sys.exit(bool(faults))


class Run:
    def __init__(self, data_dir: Path, seed: int, bug: str | None) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.counts: Counter[str] = Counter()
        self._data_dir, self._chance, self._bug, self._life = data_dir, Random(seed), bug, ExitStack()
        link, address = self._start_the_table(), f"127.0.0.1:{self._port}"
        self._phones = [
            UnreliablePhone(address, self._chance, self.counts).join(link, name) for name in NAMES
        ]

    def close(self) -> None:
        for phone in self._phones:
            phone.close()
        self._life.close()

    def play(self, games: int) -> list[str]:
        """Returns the faults of the first game that has any."""
        for number in range(1, games + 1):
            kind = list(KINDS)[(number - 1) % len(KINDS)]
            try:
                self._play_game(kind, number)
            except TimeoutError:
                pages = [
                    (phone.page["revision"], phone.page["place"], phone.unanswered) for phone in self._phones
                ]
                return [f"game {number}: a page stayed behind, or a command got no answer: {pages}"]
            if faults := [f"game {number}: {one}" for one in judge.faults_of(self._phones, self.latest())]:
                return [*faults, self.latest().record()]
            self.counts.update(["games", f"games of {kind}"])
            self.counts["commands accepted"] += sum(len(phone.accepted) for phone in self._phones)
        return []

    def latest(self) -> Journal:
        path = self._data_dir / DATABASE_NAME
        journal = read_only(path, lambda db: game_rows.read_journal(db, game_rows.latest_game(db), GAMES))
        assert journal, "no game was started"
        return journal

    def _play_game(self, kind: str, number: int) -> None:
        self._rest_and_compare()
        for phone in self._phones:
            phone.sent, phone.answers = {}, {}
        if event := KINDS[kind]:
            self._table.connection.send(event)
            assert self._table.connection.recv() is None
        else:
            players = {"players": [f"person {name}" for name in NAMES]}
            start = Move({"name": START, "arguments": {}}, players)
            self._phones[0].make(start, rival=start)
        self._rest_and_compare()
        deadline = time.monotonic() + PATIENCE
        while not self._is_over():
            if sum(self._tap(phone) for phone in self._phones):
                deadline = time.monotonic() + PATIENCE
            elif time.monotonic() > deadline:
                raise TimeoutError
        self._rest_and_compare()
        assert self.latest().id == number, "one start made two games, or none"

    def _is_over(self) -> bool:
        parts = blocks_in(self._phones[0].page["blocks"])
        return any(part.get("place") == START for part in parts) and self.latest().status is Status.FINISHED

    def _tap(self, phone: UnreliablePhone) -> bool:
        """Returns whether it made a move."""
        phone.catch_up()
        if phone.unanswered or not phone.has_news:
            return False
        chance, phone.has_news = self._chance, False
        choice = choose(phone.page, chance)
        if isinstance(choice, str):
            phone.open(choice)
        elif choice is None and chance.random() < OUT_OF_TURN:
            phone.make(Move({"name": "roll", "arguments": {"pips": "1"}}, {}), rival=None)
        elif choice:
            phone.make(choice, rival=choose(phone.page, chance))
            if chance.random() < KILL:
                self._kill()
            if chance.random() < COMPARE:
                self._rest_and_compare()
        return isinstance(choice, Move)

    def _kill(self) -> None:
        """Just after a command is sent, so that some are saved and not yet answered."""
        self._life.close()
        for phone in self._phones:
            phone.catch_up()
        saved = judge.ids_in(self.latest().steps)
        waiting = [command["id"] for phone in self._phones for command in phone.unanswered]
        self.counts["commands saved but unanswered at a kill"] += sum(one in saved for one in waiting)
        self.counts["kills"] += 1
        self._start_the_table()

    def _rest_and_compare(self) -> None:
        """Every command must get its answer, and every page catch up, without another move."""
        deadline, pause = time.monotonic() + PATIENCE, 0.01
        while True:
            for phone in self._phones:
                phone.catch_up()
            if all(phone.is_up_to_date() for phone in self._phones):
                break
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(pause := min(2 * pause, 2))
        self.counts["comparisons of all pages"] += 1

    def _start_the_table(self) -> str:
        """Returns the link for joining."""
        run = partial(call_with, self._bug, _be_the_table, self._port)
        self._table = self._life.enter_context(AppProcess(self._data_dir, run=run))
        return str(self._table.connection.recv())


def _be_the_table(port: int, data_dir: Path, connection: Connection) -> None:
    """The real thread, database and server, on a fast clock and without a window."""
    with Bug(Station, "next_command", lambda right, station, wait=0: right(station, wait / SPEED)).planted():
        served = Served.in_folder(
            data_dir,
            seed=getrandbits(62),
            clock=lambda: time.monotonic() * SPEED,
            port=port,
            raise_faults=True,
        )
        if getattr(served.view.game, "restoring", False):  # Only the table's screen is asked about that.
            served.tap(Confirm())
        connection.send(served.link)
        with suppress(EOFError):
            while True:
                refusal = served.tap(connection.recv())
                connection.send(refusal and str(refusal.reason))
