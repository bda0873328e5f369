"""Reading an action's arguments, which may be anything that JSON can hold."""

from collections.abc import Mapping
from typing import Any, TypeVar

from companion.language import Refusal, _

T = TypeVar("T")


class BadArguments(Refusal):
    def __init__(self) -> None:
        super().__init__(_("The table did not understand that. Please try again."))


class Arguments:
    """Each method raises `BadArguments`. A list of one value counts as that value, and the reverse."""

    def __init__(self, sent: Mapping[str, Any]) -> None:
        self._sent = sent

    def texts(self, name: str) -> list[str]:
        """Empty if there is no such argument."""
        sent = self._sent.get(name, [])
        values = sent if isinstance(sent, list) else [sent]
        if not all(isinstance(value, str | int) for value in values):
            raise BadArguments
        return [str(value) for value in values]

    def words(self) -> list[str]:
        """Of all arguments, in the order in which they came."""
        return [word for name in self._sent for text in self.texts(name) for word in text.split()]

    def text(self, name: str) -> str:
        if len(values := self.texts(name)) != 1:
            raise BadArguments
        return values[0]

    def number(self, name: str) -> int:
        """Whole, and not negative."""
        text = self.text(name)
        if not (text.isascii() and text.isdigit() and len(text) < 10):
            raise BadArguments
        return int(text)

    def flag(self, name: str) -> bool:
        return self._sent.get(name) is True

    def one_of(self, name: str, meanings: Mapping[str, T]) -> T:
        if len(found := self.some_of(name, meanings)) != 1:
            raise BadArguments
        return found[0]

    def some_of(self, name: str, meanings: Mapping[str, T]) -> list[T]:
        values = self.texts(name)
        if not all(value in meanings for value in values):
            raise BadArguments
        return [meanings[value] for value in values]
