"""How one value is written in words. The words that a notation can read are also its range."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, Any, Self

from companion.frozen import Frozen
from companion.grid import Square
from companion.rules.common import IllegalAction, choose, seat_of, whole_number

Words = Sequence[str]  # One line of a record, split.
Names = Sequence[str]  # What the seats are called in it.


class TooFewWords(Exception):
    """Whoever reads the whole line says how it should look."""


class Unread(deque[str]):
    """The rest of a line."""

    def take(self) -> str:
        if not self:
            raise TooFewWords
        return self.popleft()


class Notation(Frozen):
    def read(self, words: Unread, names: Names) -> Any:
        """Takes the words that it needs. Raises `IllegalAction` for a wrong one."""
        raise NotImplementedError

    def write(self, value: Any, names: Names) -> Words:
        return [str(value)]


class Number(Notation):
    what: str  # As an error calls it.
    lowest: int
    highest: int

    def read(self, words: Unread, names: Names) -> int:
        return whole_number(words.take(), self.lowest, self.highest, self.what)


class OneOf(Notation):
    what: str
    meanings: Mapping[str, Any]

    @classmethod
    def named(cls, what: str, values: Iterable[object]) -> Self:
        """Each value is written as its own `str`."""
        return cls(what, {str(value): value for value in values})

    @classmethod
    def switch(cls, what: str, no: str, yes: str) -> Self:
        return cls(what, {no: False, yes: True})

    def read(self, words: Unread, names: Names) -> Any:
        return self.meanings[choose(words.take(), list(self.meanings), self.what)]

    def write(self, value: Any, names: Names) -> Words:
        return [word for word, meaning in self.meanings.items() if meaning == value]


class Flag(Notation):
    """A word that may end the line."""

    word: str

    def read(self, words: Unread, names: Names) -> bool:
        return bool(words and choose(words.take(), [self.word], "word"))

    def write(self, value: bool, names: Names) -> Words:
        return [self.word] if value else []


class Maybe(Notation):
    """None if the line has ended."""

    inner: Notation

    def read(self, words: Unread, names: Names) -> Any:
        return self.inner.read(words, names) if words else None

    def write(self, value: Any, names: Names) -> Words:
        return [] if value is None else self.inner.write(value, names)


class Many(Notation):
    """A tuple, up to the end of the line."""

    item: Notation
    may_be_empty: bool = False

    def read(self, words: Unread, names: Names) -> tuple[Any, ...]:
        items = [] if self.may_be_empty else [self.item.read(words, names)]
        while words:
            items.append(self.item.read(words, names))
        return tuple(items)

    def write(self, value: Iterable[Any], names: Names) -> Words:
        return [word for item in value for word in self.item.write(item, names)]


class Pair(Notation):
    first: Notation
    second: Notation
    make: Callable[[Any, Any], tuple[Any, Any]] = lambda first, second: (first, second)

    def read(self, words: Unread, names: Names) -> tuple[Any, Any]:
        return self.make(self.first.read(words, names), self.second.read(words, names))

    def write(self, value: tuple[Any, Any], names: Names) -> Words:
        first, second = value
        return [*self.first.write(first, names), *self.second.write(second, names)]


class Name(Notation):
    """A word that users chose."""

    tidy: Callable[[str], str]

    def read(self, words: Unread, names: Names) -> str:
        return self.tidy(words.take())


class PlayerName(Notation):
    def read(self, words: Unread, names: Names) -> int:
        return seat_of(words.take(), names)

    def write(self, value: int, names: Names) -> Words:
        return [names[value]]


class SquareName(Notation):
    def read(self, words: Unread, names: Names) -> Square:
        name = words.take()[:40]
        try:
            return Square.named(name)
        except ValueError as error:
            raise IllegalAction(str(error)) from None


SeatNumber = Annotated[int, PlayerName()]
AnySquare = Annotated[Square, SquareName()]
