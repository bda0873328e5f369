"""Settings that belong to one game, and the checks that all settings are read with."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from companion.frozen import Frozen

T = TypeVar("T")

LONGEST_TEXT = 2000


class HasGameSettings(Protocol):
    @property
    def of_games(self) -> Mapping[str, Any]: ...


class GameSetting(Frozen, Generic[T]):
    """One key of settings.json. `read` takes its JSON value, and raises `ValueError` for a bad one."""

    key: str
    default: T
    read: Callable[[Any], T]
    write: Callable[[T], Any] = lambda value: value

    def of(self, settings: HasGameSettings) -> T:
        stored = settings.of_games.get(self.key)
        return self.default if stored is None else self.read(stored)


def one_of(*choices: Any) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        value = value.strip().lower() if isinstance(value, str) else value
        if value not in choices:
            raise ValueError(f"must be one of {', '.join(map(str, choices))}")
        return choices[choices.index(value)]

    return read


def number_up_to(highest: int) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        if type(value) not in (int, float) or not 0 <= value <= highest or value % 1:
            raise ValueError(f"must be a whole number from 0 to {highest}")
        return int(value)

    return read


def list_of(read_item: Callable[[Any], T], fewest: int, most: int) -> Callable[[Any], tuple[T, ...]]:
    def read(values: Any) -> tuple[T, ...]:
        if not isinstance(values, list | tuple) or not fewest <= len(values) <= most:
            raise ValueError(f"must be a list of {fewest} to {most} values")
        return tuple(map(read_item, values))

    return read


def short_text(value: Any) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        raise ValueError("must be a short text in quotes")
    return value
