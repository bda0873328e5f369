"""Commands that wait for a search, and those that wait behind them."""

import math
from collections.abc import Hashable, Iterator

from companion.language import Refusal
from companion.table.commands import Command
from companion.table.events import OnPhone
from companion.table.thinking import Thoughts


class Attempt:
    def __init__(self, command: Command, now: float) -> None:
        self.command, self.thoughts = command, Thoughts(now)
        self.revision: int | None = None  # The table's when it began to think.
        self.answers = [command.answer]

    def answer(self, refusal: Refusal | None) -> None:
        for answer in self.answers:
            answer(refusal)


class PutOff:
    """Each sender's commands keep their order. Sensors and other senders go past them."""

    def __init__(self) -> None:
        self._attempts: list[Attempt] = []

    @property
    def since(self) -> float:
        """When the oldest came. A phone's own puzzles are no concern of the table's screen."""
        shown = (one for one in self._attempts if not isinstance(one.command.event, OnPhone))
        return min((one.thoughts.since for one in shown), default=math.inf)

    @property
    def ready(self) -> Command | None:
        """One that can be tried again."""
        return next((one.command for one in self._first_in_line() if one.thoughts.can_go_on), None)

    def holds(self, command: Command) -> bool:
        return any(one.command is command for one in self._attempts)

    def attempt(self, command: Command, now: float) -> Attempt | None:
        """None if the command has to wait its turn. It is kept until it is `done`."""
        if not self.holds(command):
            # A phone repeats what gets no answer. That is done once, and answered each time.
            for one in self._attempts:
                if command.id and one.command.id == command.id:
                    one.answers.append(command.answer)
                    return None
            self._attempts.append(Attempt(command, now))
        return next((one for one in self._first_in_line() if one.command is command), None)

    def done(self, attempt: Attempt) -> None:
        self._attempts.remove(attempt)

    def _first_in_line(self) -> Iterator[Attempt]:
        taken = set()
        for one in self._attempts:
            if (line := _line_of(one.command)) not in taken:
                taken.add(line)
                yield one


def _line_of(command: Command) -> Hashable:
    if isinstance(command.event, OnPhone):
        return command.event.phone
    return object() if command.revision is None else command.sender
