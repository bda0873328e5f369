"""The real process from outside: its simulated parts, taps, views and notes."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from benchmarks.measuring import PATIENCE_SECONDS
from benchmarks.rows import Counted, Row
from benchmarks.watched import Busy, Watched
from companion.sim.hardware import Build, Hardware
from companion.sim.process import AppProcess
from companion.sim.process.wires import Wires

T = TypeVar("T")

STANDSTILL_MS = 50


class RealApp:
    def __init__(self, process: AppProcess, wires: Wires) -> None:
        self.process, self.pid, self._wires = process, process.pid, wires
        self.view: Any = None
        self.notes: list[object] = []

    def tap(self, event: object) -> None:
        self.process.connection.send(event)

    def noted(self, kind: type[T]) -> list[T]:
        return [note for note in self.notes if isinstance(note, kind)]

    def serve(self, seconds: float) -> bool:
        """Answers the drivers for that long, or until the app has sent a view. Says whether it has."""
        if has_come := bool(self._wires.serve(seconds, also=[self.process.connection])):
            self.view, notes = self.process.connection.recv()
            self.notes += notes
        return has_come

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.serve(left)

    def look(self) -> None:
        """Fetches the view that is on the screen, and the notes."""
        self.process.connection.send(None)
        if not self.serve(2 * PATIENCE_SECONDS):
            raise TimeoutError("the app does not answer")

    def wait_for(self, what: str, is_so: Callable[[Any], object]) -> None:
        end = time.monotonic() + PATIENCE_SECONDS
        self.look()
        while not is_so(self.view):
            if time.monotonic() > end:
                raise TimeoutError(f"waited in vain for {what}")
            self.wait(0.05)
            self.look()


@contextmanager
def real_app(
    data_dir: Path,
    seed: int,
    hardware: Hardware | None = None,
    *,
    phones: bool = False,
    followed: bool = False,
    environment: Mapping[str, str] = {},
) -> Iterator[RealApp]:
    """Once its window is open."""
    wires = Wires(hardware or Hardware(Build.SCREEN, time.monotonic))
    plug = wires.plug()
    watched = Watched(plug, "127.0.0.1:0" if phones else None, seed, followed)
    with AppProcess(data_dir, run=watched.run, environment=environment, pass_fds=plug.descriptors) as process:
        app = RealApp(process, wires)
        app.look()
        yield app


def standstill(during: str, pieces: list[Busy], counted: Counted, ms: Callable[[Busy], float]) -> Row:
    longest = max(pieces, key=ms)
    name = f"the table's thread stands still: {during}"
    return Row(name, ms(longest), STANDSTILL_MS, "ms", counted, longest.event)
