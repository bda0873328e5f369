"""Settings that belong to one game."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from companion.frozen import Frozen
from companion.stored import checked

T = TypeVar("T")


class HasGameSettings(Protocol):
    @property
    def of_games(self) -> Mapping[str, Any]: ...


class GameSetting(Frozen, Generic[T]):
    """One key of settings.json."""

    key: str
    default: T
    stored_as: Any  # The type that its JSON value must have.
    read: Callable[[Any], T] = lambda value: value  # It may raise `ValueError`.
    write: Callable[[T], Any] = lambda value: value

    def of(self, settings: HasGameSettings) -> T:
        stored = settings.of_games.get(self.key)
        return self.default if stored is None else self.read(checked(stored, self.stored_as))
