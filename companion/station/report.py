"""A problem report, and the events in it as plain data."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from msgspec.structs import fields

from companion.frozen import Frozen
from companion.grid import Square
from companion.health import Condition, Health
from companion.rules.events import Event
from companion.sensing.samples import Sample
from companion.sensing.square_reader import Reading
from companion.storage.journal import Journal
from companion.storage.records import write_record
from companion.storage.settings import Settings, for_games, settings_from_dict, settings_to_dict
from companion.table import events
from companion.table.events import BoardSensed, HealthChanged
from companion.table.player_events import HandSeatTo, TakeSeatBack
from companion.table.registration import TableGames
from companion.table.session import Session
from companion.table.table import Table

KEPT_SECONDS = 120  # Of raw sensor data.
MOST_SAMPLES = 250 * KEPT_SECONDS
MOST_CHUNKS = 50 * KEPT_SECONDS
MOST_ENTRIES = 20_000  # A long game has about 3,000.
LATEST_TIME = 1e10  # Seconds; it leaves room for a clock that counts from 1970.

# The names are part of the stored format: add to them, but never change one.
_EVENTS: dict[str, type[Event]] = {
    "undo": events.Undo,
    "redo": events.Redo,
    "give-up": events.GiveUp,
    "hand-seat-to": HandSeatTo,
    "take-seat-back": TakeSeatBack,
    "button": events.ButtonPressed,
    "inspect": events.Inspect,
    "tilt-sensed": events.TiltSensed,
    "board": BoardSensed,
    "health": HealthChanged,
}
EventKinds = Mapping[str, type[Event]]


class Entry(NamedTuple):
    t: float
    what: Event | Settings | None  # None: the table did what had come due.


class Report(Frozen):
    settings: Settings  # When the entries begin.
    record: str  # The game at the end, less its secrets.
    state: dict[str, Any]
    journal: Journal | None  # When the entries begin.
    entries: tuple[Entry, ...]
    samples: tuple[Sample, ...]
    serial: tuple[tuple[float, bytes], ...]


def state_of(table: Table) -> dict[str, Any]:
    """What a replay must come to. It holds nothing secret, and no words that a translation could change."""
    session = table.activity
    if not isinstance(session, Session):
        return {}
    state: dict[str, Any] = {"record": write_record(session.play).splitlines()}
    reporting = table.games[session.journal.game].reporting
    return state | reporting.shown(table.view.game) if reporting and table.view.game else state


def event_kinds(games: TableGames, journal: Journal | None) -> EventKinds:
    """The events that a report of that game holds, by their names in the file."""
    reporting = games[journal.game].reporting if journal else None
    return {**_EVENTS, **(reporting.events if reporting else {})}


def entry_to_json(entry: Entry, kinds: EventKinds) -> list[Any]:
    match entry.what:
        case None:
            return [entry.t]
        case Settings() as settings:
            return [entry.t, "settings", settings_to_dict(settings)]
        case event:
            values = [_plain(getattr(event, field.name)) for field in fields(event)]
            return [entry.t, next(name for name in kinds if kinds[name] is type(event)), *values]


def entry_from_json(stored: list[Any], kinds: EventKinds, games: TableGames) -> Entry:
    t, name, values = time_from_json(stored[0]), stored[1] if len(stored) > 1 else None, stored[2:]
    if name is None or name == "settings":
        return Entry(t, for_games(settings_from_dict(values[0]), games) if name else None)
    if name not in kinds:
        raise ValueError(f"unknown event {name!r}")
    typed = (_typed(value, kind) for value, kind in zip(values, _field_types(kinds[name]), strict=False))
    return Entry(t, kinds[name](*typed))


def time_from_json(stored: Any) -> float:
    if not abs(stored) < LATEST_TIME:
        raise ValueError(f"{stored} is not a time")
    return float(stored)


@cache
def _field_types(kind: type[Event]) -> list[Any]:
    return [get_type_hints(kind)[field.name] for field in fields(kind)]


def _plain(value: Any) -> Any:
    match value:
        case Square() | Enum():
            return str(value)
        case Reading():
            return [sorted(map(str, squares)) for squares in (value.crooks, value.detectives, value.blind)]
        case Health():
            return [str(value.condition), str(value.message)]
    return value


def _typed(value: Any, kind: Any) -> Any:
    if value is None and isinstance(None, kind):
        return None
    if kind == str | None:
        return str(value)
    if kind is Square:
        return Square.named(value)
    if kind is Health:
        return Health(Condition(value[0]), str(value[1]))
    if kind == Reading | None:
        return Reading(*(frozenset(map(Square.named, squares)) for squares in value))
    if get_origin(kind) is not tuple:
        return kind(value)
    if ... not in get_args(kind) and len(value) != len(get_args(kind)):
        raise ValueError(f"{value} must be {len(get_args(kind))} numbers")
    return tuple(map(int, value))
