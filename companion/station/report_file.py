"""A problem report as one zip file. docs/saved-data.md describes it."""

import json
import platform
from collections.abc import Sequence
from itertools import accumulate, count
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from companion import __version__
from companion.frozen import Frozen
from companion.sensing.samples import Sample
from companion.station.report import (
    KEPT_SECONDS,
    MOST_CHUNKS,
    MOST_ENTRIES,
    MOST_SAMPLES,
    Entry,
    EventKinds,
    Report,
    Time,
    entry_from_json,
    entry_to_json,
    event_kinds,
)
from companion.storage.archives import Archive, zipped
from companion.storage.files import write_whole
from companion.storage.journal import Journal, Line, Step, stored_rules
from companion.storage.settings import for_games, settings_from_dict, settings_to_dict
from companion.storage.text_files import MEGABYTE, BadFile, decode, parse_json, read_bytes
from companion.stored import NewerVersion, checked, length, versioned
from companion.table.events import BoardSensed, HealthChanged
from companion.table.registration import TableGames

REPORT_VERSION = 1
LARGEST_REPORT = 32 * MEGABYTE
MOST_SERIAL_BYTES = 2 * MEGABYTE  # Twice what the largest grid sends.
MOST_SETTINGS = 1000
MOST_STEPS = 5000  # A long game has about 500.

_MOST_MEGABYTES = {"report.json": 8, "settings.json": 1, "game.txt": 1, "imu.csv": 6, "serial.json": 13}
_LIBRARIES = ("kivy", "adafruit-circuitpython-mpu6050", "gpiozero", "pyserial")


class _StoredJournal(NamedTuple):
    game: str
    rules_version: int
    seed: int
    setup: tuple[Line, ...]
    players: tuple[str, ...]
    steps: Annotated[list[str], length(0, MOST_STEPS)]
    cursor: int


class _About(Frozen):
    state: dict[str, Any]
    journal: _StoredJournal | None
    entries: Annotated[list[list[Any]], length(0, MOST_ENTRIES + 1)]


def write_report(folder: Path, report: Report, games: TableGames) -> Path:
    journal, kinds = report.journal, event_kinds(games, report.journal)
    about = {
        "version": REPORT_VERSION,
        "software": _software(),
        "state": report.state,
        "journal": journal and _stored(journal),
        "entries": [entry_to_json(entry, kinds) for entry in report.entries],
    }
    members = {
        "report.json": json.dumps(about),
        "settings.json": json.dumps(settings_to_dict(report.settings), indent=1),
        "game.txt": report.record,
        # Unrounded, so that a replay decides exactly as the app did.
        "imu.csv": "".join(",".join(map(str, row)) + "\n" for row in [Sample._fields, *report.samples]),
        "serial.json": json.dumps([[t, data.decode("latin-1")] for t, data in _newest(report.serial)]),
    }
    path = next(path for number in count(1) if not (path := folder / f"report-{number}.zip").exists())
    write_whole(path, zipped(members))
    return path


def read_report(path: Path, games: TableGames) -> Report:
    return parse_report(read_bytes(path, LARGEST_REPORT), games)


def parse_report(packed: bytes, games: TableGames) -> Report:
    try:
        archive = Archive(packed)
        about = versioned(parse_json(_text(archive, "report.json")), _About, REPORT_VERSION)
        journal = about.journal and _journal_of(about.journal, games)
        report = Report(
            settings=for_games(settings_from_dict(parse_json(_text(archive, "settings.json"))), games),
            record=_text(archive, "game.txt"),
            state=about.state,
            entries=_entries(about.entries, event_kinds(games, journal), games),
            samples=_samples(_text(archive, "imu.csv")),
            serial=_serial(parse_json(_text(archive, "serial.json"))),
            journal=journal,
        )
        return _replayable(report)
    except NewerVersion as error:
        raise BadFile(error) from None
    except (LookupError, ValueError, TypeError, AttributeError, OverflowError, RecursionError) as error:
        raise BadFile(f"is not a whole problem report: {error}") from None


def _text(archive: Archive, name: str) -> str:
    return decode(archive.read(name, _MOST_MEGABYTES[name] * MEGABYTE))


def _at_most(limit: int, items: Any, what: str) -> Any:
    if len(items) > limit:
        raise ValueError(f"it holds more than the limit of {limit:,} {what}")
    return items


def _entries(stored: Any, kinds: EventKinds, games: TableGames) -> tuple[Entry, ...]:
    _at_most(MOST_SETTINGS, [entry for entry in stored if entry[1:2] == ["settings"]], "changes of settings")
    return tuple(entry_from_json(entry, kinds, games) for entry in stored)


def _samples(text: str) -> tuple[Sample, ...]:
    rows = _at_most(MOST_SAMPLES, text.split(maxsplit=MOST_SAMPLES + 1)[1:], "samples")
    return tuple(Sample(*map(float, row.split(",", len(Sample._fields)))) for row in rows)


def _serial(stored: Any) -> tuple[tuple[float, bytes], ...]:
    chunks = checked(stored, Annotated[list[tuple[Time, str]], length(0, MOST_CHUNKS)])
    return tuple((t, text.encode("latin-1")) for t, text in chunks)


def _replayable(report: Report) -> Report:
    """Refuses a report that lacks the sensors' first state, or whose times would make a replay endless."""
    if report.journal is None:
        return report
    if [type(entry.what) for entry in report.entries[:2]] != [HealthChanged, BoardSensed]:
        raise ValueError("its events do not begin with the state of the sensors")
    end = report.entries[-1].t
    for t in [sample.t for sample in report.samples] + [t for t, _data in report.serial]:
        if not abs(end - t) < 2 * KEPT_SECONDS:
            raise ValueError(f"it ends at {end:g} s, but has sensor data from {t:g} s")
    return report


def _newest(chunks: Sequence[tuple[float, bytes]]) -> Sequence[tuple[float, bytes]]:
    """A Pico that floods the line must not make the report too large to read."""
    sizes = accumulate(len(data) for _t, data in reversed(chunks))
    return chunks[sum(size > MOST_SERIAL_BYTES for size in sizes) :]


def _software() -> dict[str, str]:
    from importlib import metadata  # It would slow every start down.

    versions = {
        "table-companion": __version__,
        "python": platform.python_version(),
        "system": platform.platform(),
    }
    return versions | {name: metadata.version(name) for name in _LIBRARIES}


def _stored(journal: Journal) -> _StoredJournal:
    steps = [step.to_json() for step in journal.steps]
    return _StoredJournal(
        journal.game,
        journal.rules_version,
        journal.seed,
        journal.setup,
        journal.players,
        steps,
        journal.cursor,
    )


def _journal_of(stored: _StoredJournal, games: TableGames) -> Journal:
    game, rules_version, seed, setup, players, steps, cursor = stored
    read = tuple(map(Step.from_json, steps))
    rules = stored_rules(game, rules_version, games)
    journal = Journal(game, rules_version, seed, setup, players, 0.0, read, cursor, known_rules=rules)
    return journal.summed_up(journal.play())
