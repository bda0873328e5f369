"""The flight recorder: what a problem report needs, kept in memory.

That is the last two minutes of raw sensor data, and every event since the game came onto the table.
"""

import struct
from collections import deque
from collections.abc import Callable

from companion.frozen import replace
from companion.rules.events import Event
from companion.sensing.samples import Sample
from companion.station.report import (
    KEPT_SECONDS,
    MOST_CHUNKS,
    MOST_ENTRIES,
    MOST_SAMPLES,
    Entry,
    Report,
    event_kinds,
    state_of,
)
from companion.storage.journal import Journal
from companion.storage.records import write_record
from companion.table.events import BoardSensed, ChangeSettings, Device, HealthChanged
from companion.table.session import Session
from companion.table.table import Table

LARGEST_CHUNK = 8192

_SAMPLE = struct.Struct("7d")  # A third of the memory that the tuple takes.


class FlightRecorder:
    """Each device's thread appends to its own queue; everything else runs on the table's thread."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._samples: deque[tuple[float, bytes]] = deque(maxlen=MOST_SAMPLES)
        self._chunks: deque[tuple[float, bytes]] = deque(maxlen=MOST_CHUNKS)
        self._board = BoardSensed(None)
        self._opened = -1
        self._journal: Journal | None = None
        self._entries: list[Entry] = []
        self._settings = table.view.settings
        self.after(None, table.started_at)

    def sample(self, sample: Sample) -> None:
        _keep(self._samples, sample.t, _SAMPLE.pack(*sample))

    def serial_bytes(self, now: float, data: bytes) -> None:
        _keep(self._chunks, now, data[-LARGEST_CHUNK:])

    def after(self, event: Event | None, now: float) -> None:
        """The table has dealt with that event, or with what had come due."""
        view = self._table.view
        if isinstance(event, BoardSensed):
            self._board = event
        if view.opened != self._opened or len(self._entries) >= MOST_ENTRIES:
            self._begin(now)
        elif self._journal and isinstance(event, ChangeSettings):
            self._entries.append(Entry(now, view.settings))
        elif self._journal and (event is None or type(event) in self._kinds):
            self._entries.append(Entry(now, event))

    def report(self, now: float) -> Callable[[], Report]:
        """As things stand now. Returns the slow part, which any thread may do."""
        activity = self._table.activity
        session = activity if isinstance(activity, Session) else None
        since, samples, chunks = now - KEPT_SECONDS, list(self._samples), list(self._chunks)
        game = Report(
            settings=self._settings if self._journal else self._table.view.settings,
            record=write_record(session.play) if session else "",
            state=state_of(self._table),
            journal=self._journal,
            entries=(*self._entries, Entry(now, None)),
            samples=(),
            serial=(),
        )
        return lambda: replace(
            game,
            samples=tuple(Sample(*_SAMPLE.unpack(packed)) for t, packed in samples if t >= since),
            serial=tuple(chunk for chunk in chunks if chunk[0] >= since),
        )

    def _begin(self, now: float) -> None:
        """Start recording anew.

        Only a game that registers `reporting` has its journal and events kept, since those of other games
        hold hidden cards.
        """
        view, activity = self._table.view, self._table.activity
        self._opened, self._settings, self._journal = view.opened, view.settings, None
        self._entries = [Entry(now, HealthChanged(Device.IMU, view.sensors.imu)), Entry(now, self._board)]
        if isinstance(activity, Session) and self._table.games[activity.journal.game].reporting:
            self._journal = replace(activity.journal, id=None)
        self._kinds = set(event_kinds(self._table.games, self._journal).values())


def _keep(queue: deque[tuple[float, bytes]], now: float, data: bytes) -> None:
    queue.append((now, data))
    while queue[0][0] < now - KEPT_SECONDS:
        queue.popleft()
