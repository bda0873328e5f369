"""The set-up lines of a file that somebody typed."""

from collections.abc import Collection
from typing import ClassVar, Generic

from companion.rules.common import IllegalAction, clean_name
from companion.rules.game import SetupReader, SetupT
from companion.rules.names import find_name
from companion.rules.notation import Words


class TypedSetup(Generic[SetupT]):
    """Holds the players' names to the rule of the screen's keyboard.

    A game's own reader is more lenient, because stored games must open with the names they were given.
    """

    keywords: ClassVar[Collection[str]] = ()

    def __init__(self, reader: SetupReader[SetupT]) -> None:
        self._reader = reader
        self._names: list[str] = []

    def take(self, words: Words) -> bool:
        if words[0].lower() != "player" or len(words) < 2:
            return self._reader.take(words)
        name = clean_name(words[1])
        if same := find_name(name, self._names):
            raise IllegalAction(f"there is a player named {same!r} already; two cannot have the same name")
        self._names.append(name)
        return self._reader.take([words[0], name, *words[2:]])

    def finish(self) -> SetupT:
        return self._reader.finish()
