"""The app's process: it takes notes on what happens when."""

import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from benchmarks.pace.tilt import Tilt
from companion.rules.events import Event
from companion.sim.process.wires import Plug, WiredApp
from companion.station.station import Station
from companion.table.events import TiltSensed
from companion.table.view import View

if TYPE_CHECKING:
    from companion.sensing.samples import Sample
    from companion.station.devices import Devices
    from companion.ui.app import Display

SEED = 1
GAP_SECONDS = 0.025  # Between two samples. At least one is then missing.


class Stopwatch(WiredApp):
    """Sends each view once it has been drawn, with the notes since the last."""

    def __init__(self, plug: Plug) -> None:
        super().__init__(plug, phones="127.0.0.1:0")
        self._seeds = iter(range(SEED, sys.maxsize))
        self._notes: deque[tuple[str, object]] = deque()
        self._sensed: list[Tilt] = []
        self._published: deque[tuple[View, list[Tilt]]] = deque()
        self._painted: list[Tilt] = []
        self._sampled_at = float("inf")

    def new_seed(self) -> int:
        return next(self._seeds)

    def start(self, station: Station, display: "Display") -> "Devices":
        from kivy.clock import Clock
        from kivy.core.window import Window

        devices, self._navigator = super().start(station, display), display.navigator
        assert devices.imu
        devices.imu.poll = partial(self._poll, devices.imu.poll)
        station.on_event.append(self._note_event)
        station.on_view.insert(0, self._note_view)
        display.navigator.show = partial(self._show, display.navigator.show)
        Window.flip = partial(self._flip, Window.flip)
        self._tell_soon = Clock.create_trigger(self._tell)
        self._tell_soon()
        return devices

    def _poll(self, poll: Callable[[float], list["Sample"]], now: float) -> list["Sample"]:
        for sample in (samples := poll(now)):
            if (step := sample.t - self._sampled_at) > GAP_SECONDS:
                self._notes.append(("gap", (sample.t, step)))
            self._sampled_at = sample.t
        return samples

    def _note_event(self, event: Event, now: float) -> None:
        if isinstance(event, TiltSensed):
            self._sensed.append(Tilt(event.side, sensed=now))

    def _note_view(self, view: View) -> None:
        now = time.monotonic()
        self._published.append(
            (view, [one._replace(revision=view.revision, saved=now) for one in self._sensed])
        )
        self._sensed = []

    def _show(self, show: Callable[[View], None], view: View) -> None:
        while any(published is view for published, _tilts in list(self._published)):
            self._painted += self._published.popleft()[1]
        show(view)
        self._tell_soon()

    def _flip(self, flip: Callable[[], None]) -> None:
        flip()  # Software OpenGL has drawn the whole frame when this returns.
        now, painted, self._painted = time.monotonic(), self._painted, []
        self._notes += [("tilt", tilt._replace(drawn=now)) for tilt in painted]

    def _tell(self, _seconds: float) -> None:
        self.tell((self._navigator.view, [self._notes.popleft() for _note in range(len(self._notes))]))
