"""Reading the words of a scenario's lines. Every refusal is an `IllegalAction` that says how to write it."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, TypeVar

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Setup
from companion.grid import Square
from companion.rules.common import IllegalAction, choose, seat_of
from companion.sim.hardware import Build
from companion.sim.runs.game_run import GameRun

MOST_SECONDS = 600

Deed = Callable[[GameRun], object]
Named = TypeVar("Named", bound=StrEnum)


class Failure(AssertionError):
    """The app did not do as a scenario expects."""

    def __init__(self, expected: str, happened: str) -> None:
        super().__init__(f"expected {expected}, but {happened}")


class Header(Frozen):
    build: Build
    seed: int
    game: str
    setup: Any

    @property
    def park(self) -> Park | None:
        return self.setup.park if isinstance(self.setup, Setup) else None

    def require_park_game(self, keyword: str) -> None:
        if self.game != HIGHLY_SUSPECT:
            raise IllegalAction(f"{keyword!r} belongs to a game of {HIGHLY_SUSPECT}")

    def counter(self, word: str) -> Counter:
        self.require_park_game(word[:40])
        return member(word, [CROOK, *self.setup.detectives], "counter")

    def square(self, word: str) -> Square:
        park = self.park or DEFAULT_PARK
        try:
            square = Square.named(word[:40])
        except ValueError as error:
            raise IllegalAction(str(error)) from None
        if not park.contains(square):
            raise IllegalAction(f"{square} is outside the park, which ends at {park.squares[-1]}")
        return square

    def seat(self, name: str) -> int:
        return seat_of(name, [player.name for player in self.setup.players])


def member(word: str, members: Iterable[Named], what: str) -> Named:
    by_name = {member.value: member for member in members}
    return by_name[choose(word, list(by_name), what)]


def seconds(word: str) -> float:
    """A decimal comma and a unit are welcome."""
    found = re.fullmatch(r"([0-9]{1,9}(?:[.,][0-9]{1,9})?|[.,][0-9]{1,9}) ?(s|seconds?)?", word.lower())
    if not found or (value := float(found[1].replace(",", "."))) > MOST_SECONDS:
        raise IllegalAction(f"seconds must be a number from 0 to {MOST_SECONDS}, not {word[:40]!r}")
    return value


def misspelt(*examples: str) -> IllegalAction:
    return IllegalAction(f"write this line like: {', or: '.join(examples)}")
