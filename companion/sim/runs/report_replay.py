"""Replaying a problem report: its taps as they came, and its raw sensor data through today's sensing."""

import heapq
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import fields

from companion.devices.imu import Imu
from companion.devices.link import SquareLink
from companion.devices.protocol import FrameParser
from companion.games.listed import GAMES
from companion.health import Condition, Health
from companion.rules.events import Event
from companion.sensing.frames import Frame
from companion.sensing.samples import Sample
from companion.station.report import Entry, Report, state_of
from companion.station.report_file import read_report
from companion.station.square_feed import POLL_SECONDS, SquareFeed
from companion.station.tilt_feed import TiltFeed
from companion.storage.records import parse_record, write_record
from companion.storage.settings import Settings
from companion.storage.text_files import BadFile
from companion.table.events import BoardSensed, ChangeSettings, ContinueGame, TiltSensed
from companion.table.table import Table
from companion.table.view import View

# The raw data begins in the middle of play, and the detectors need time to settle. For this long the app's
# recorded findings are used instead of new ones.
WARM_UP_SECONDS = 5.0
# The table's thread gets an event a moment after a device's thread has found it.
LATEST_HANDLING = 0.25
MOST_UNRECORDED_TICKS = 2000  # The report has the app's own ticks. More are needed only after a new finding.


def replay_report(path: Path) -> list[str]:
    return replay(read_report(path, GAMES))


def replay(report: Report) -> list[str]:
    """How the replay ends unlike the app did. Empty if it ends the same."""
    if report.journal is None:
        again = write_record(parse_record(report.record, GAMES)) if report.record else ""
        return [] if again == report.record else ["the record does not replay to itself"]
    with TemporaryDirectory() as folder, closing(Table(Path(folder), GAMES)) as table:
        _play(table, report)
        state = state_of(table)
    return [
        _difference(key, wanted, state.get(key))
        for key, wanted in report.state.items()
        if state.get(key) != wanted
    ]


def _play(table: Table, report: Report) -> None:
    assert report.journal is not None
    surroundings, entries = report.entries[:2], report.entries[2:]
    start = surroundings[0].t
    table.store.keep(report.journal)
    for event in (_change_to(report.settings), *(entry.what for entry in surroundings)):
        assert isinstance(event, Event)
        table.handle(event, start)
    table.handle(ContinueGame(report.journal.game, table.store.numbered(report.journal).id), start)
    spare_ticks = MOST_UNRECORDED_TICKS
    for t, what in _sensed_anew(report, entries, start):
        while table.wake_at < t - LATEST_HANDLING:
            if (spare_ticks := spare_ticks - 1) < 0:
                raise BadFile("is not a whole problem report: its events leave long stretches out")
            table.tick(max(table.wake_at, start))
        if what is None:
            table.tick(t)
        else:
            table.handle(_change_to(what) if isinstance(what, Settings) else what, t)


def _sensed_anew(report: Report, entries: tuple[Entry, ...], start: float) -> list[Entry]:
    """The entries, with what the sensors found replaced by what the raw data gives now."""
    changes = [
        Entry(start, report.settings),
        *(entry for entry in entries if isinstance(entry.what, Settings)),
    ]
    kept = list(entries)
    for kind, find, setting, times in (
        (TiltSensed, _tilts, "tilt_calibration", [sample.t for sample in report.samples]),
        (BoardSensed, _readings, "grid_calibration", [t for t, _data in report.serial]),
    ):
        settings = changes[-1].what
        if not times or not entries or not isinstance(settings, Settings):
            continue
        same = [entry.t for entry in changes if getattr(entry.what, setting) == getattr(settings, setting)]
        since = max(times[0] + WARM_UP_SECONDS, same[0])
        kept = _replaced(kept, kind, find(report, View(settings)), since, entries[-1].t)
    return sorted(kept, key=lambda entry: entry.t)


def _replaced(
    entries: list[Entry], kind: type[Event], found: Iterable[tuple[float, Event]], since: float, end: float
) -> list[Entry]:
    """After `since`, an entry of that kind stays only if it is found again, and new findings join."""
    unmatched: defaultdict[object, deque[int]] = defaultdict(deque)
    for index, entry in enumerate(entries):
        if isinstance(entry.what, kind):
            unmatched[entry.what].append(index)
    matched, new = set(), []
    for t, event in found:
        twins = unmatched[event]
        while twins and entries[twins[0]].t < t - POLL_SECONDS:
            twins.popleft()
        if twins and entries[twins[0]].t <= t + LATEST_HANDLING:
            matched.add(twins.popleft())
        elif since < t < end:
            new.append(Entry(t, event))
    return [
        entry
        for index, entry in enumerate(entries)
        if index in matched or entry.t <= since or not isinstance(entry.what, kind)
    ] + new


class _RecordedImu(Imu):
    def __init__(self) -> None:
        self.next: Sample | None = None

    @property
    def health(self) -> Health:
        return Health(Condition.WORKING)

    @property
    def keeps_samples(self) -> bool:
        return False

    def poll(self, now: float) -> list[Sample]:
        return [self.next] if self.next else []


class _RecordedLink(SquareLink):
    def __init__(self) -> None:
        self.next, self._recorded = b"", FrameParser()

    @property
    def health(self) -> Health:
        return Health(Condition.WORKING)

    def poll(self, now: float) -> list[Frame]:
        return self._recorded.feed(now, self.next) if self.next else []


def _tilts(report: Report, view: View) -> Iterator[tuple[float, Event]]:
    imu, posted = _RecordedImu(), list[Event]()
    feed = TiltFeed(imu, lambda: view, posted.append)
    for imu.next in report.samples:
        feed.poll(imu.next.t)
        yield from ((imu.next.t, event) for event in posted if isinstance(event, TiltSensed))
        posted.clear()


def _readings(report: Report, view: View) -> Iterator[tuple[float, Event]]:
    link, posted = _RecordedLink(), list[Event]()
    feed = SquareFeed(link, lambda: view, posted.append)
    first, last = report.serial[0][0], report.entries[-1].t
    silences = ((first + index * POLL_SECONDS, b"") for index in range(int((last - first) / POLL_SECONDS)))
    for t, link.next in heapq.merge(report.serial, silences):
        feed.poll(t)
        yield from ((t, event) for event in posted if isinstance(event, BoardSensed))
        posted.clear()


def _change_to(settings: Settings) -> ChangeSettings:
    return ChangeSettings(
        {field.name: getattr(settings, field.name) for field in fields(settings)} | {"language": "en"}
    )


def _difference(key: str, wanted: object, got: object) -> str:
    if isinstance(wanted, list) and isinstance(got, list):
        line = next(
            index
            for index, pair in enumerate(zip([*wanted, None], [*got, None], strict=False))
            if pair[0] != pair[1]
        )
        key, wanted, got = (
            f"line {line + 1} of the {key}",
            [*wanted, "its end"][line],
            [*got, "its end"][line],
        )
    return f"{key}: the app had {wanted}, the replay has {got}"
