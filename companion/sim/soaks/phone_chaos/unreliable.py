"""A phone that drops, repeats, delays and races its commands."""

import socket
import time
from collections import Counter
from contextlib import closing, suppress
from random import Random

from aiohttp import ClientError

from companion.sim.phones.moves import Move
from companion.sim.phones.phone import Message, Phone

DROP, REPEAT, DELAY, RACE = 0.04, 0.1, 0.1, 0.1  # Chances, for each command.


class UnreliablePhone(Phone):
    """Like our page, it sends again whatever has no answer. Unlike it, it may not wait for one."""

    def __init__(self, address: str, chance: Random, counts: Counter[str]) -> None:
        super().__init__(address)
        self._chance, self._counts = chance, counts
        self.sent: dict[str, Message] = {}  # By their ids, as the next are. Both are of this game.
        self.answers: dict[str, list[str | None]] = {}
        self.has_news = True
        self._outbox: list[tuple[float, Message]] = []  # Each with when it is due.

    @property
    def unanswered(self) -> list[Message]:
        return [command for command in self.sent.values() if command["id"] not in self.answers]

    @property
    def accepted(self) -> list[Message]:
        return [command for command in self.sent.values() if None in self.answers.get(command["id"], ())]

    def catch_up(self) -> None:
        """Connects if need be, sends what is due and reads what has come."""
        with suppress(ClientError, ConnectionError, TimeoutError):
            if self.socket is None or self.socket.closed:
                self._outbox = [(0, command) for command in self.unanswered]
                self.connect(self.page["place"])
            while self._outbox and self._outbox[0][0] <= time.monotonic():
                self._perhaps_drop()
                self.send(self._outbox.pop(0)[1])
                self._perhaps_drop()
            while isinstance(message := self.receive(0.001), dict):
                self.has_news = True
                if message["type"] == "answer":
                    self.answers.setdefault(message["id"], []).append(message["refusal"])
            self.has_news = True
        self.received.clear()

    def open(self, place: str) -> None:
        self._outbox.append((0, {"type": "go", "place": place}))

    def make(self, move: Move, rival: object) -> None:
        """The `rival` was chosen from the same page, as in a second tab."""
        commands = [self._command(move)]
        if isinstance(rival, Move) and self._happens(RACE, "commands raced"):
            commands.append(self._command(rival))
        if self._happens(REPEAT, "commands repeated"):
            commands.append(self._chance.choice([commands[0], self._chance.choice([*self.sent.values()])]))
        delay = self._chance.uniform(0, 0.05) if self._happens(DELAY, "commands delayed") else 0
        self._outbox += [(time.monotonic() + delay, command) for command in commands]
        self.catch_up()

    def is_up_to_date(self) -> bool:
        """Whether all is answered, and its page is the one that a second tab gets."""
        if self._outbox or self.unanswered:
            return False
        with closing(Phone(self.address)) as other:
            other.key = self.key
            fresh = other.connect(self.page["place"])
        return all(fresh[key] == self.page[key] for key in ("revision", "blocks"))

    def _command(self, move: Move) -> Message:
        self._counts["commands"] += 1
        command = self.message(move.action["name"], **move.arguments)
        command["then"] = move.action.get("then")
        self.sent[command["id"]] = command
        return command

    def _perhaps_drop(self) -> None:
        """Without a goodbye, as when the Wi-Fi goes."""
        connection = self.socket and self.socket.get_extra_info("socket")
        if connection and self._happens(DROP / 2, "connections dropped"):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _happens(self, chance: float, what: str) -> bool:
        does = self._chance.random() < chance
        self._counts[what] += does
        return does
