"""A problem report, and the events in it as plain data."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import Annotated, Any, NamedTuple, get_type_hints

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
from companion.stored import between, checked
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
Time = Annotated[float, between(-LATEST_TIME, LATEST_TIME)]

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
    t, name, values = checked(stored[0], Time), stored[1] if len(stored) > 1 else None, stored[2:]
    if name is None or name == "settings":
        return Entry(t, for_games(settings_from_dict(values[0]), games) if name else None)
    if name not in kinds:
        raise ValueError(f"unknown event {name!r}")
    typed = (_typed(value, kind) for value, kind in zip(values, _field_types(kinds[name]), strict=False))
    return Entry(t, kinds[name](*typed))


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
    """These three are written in their own ways."""
    if kind is Square:
        return Square.named(value)
    if kind is Health:
        return Health(*checked(value, tuple[Condition, str]))
    if kind == Reading | None and value is not None:
        return Reading(*(frozenset(map(Square.named, squares)) for squares in value))
    return checked(value, kind)
