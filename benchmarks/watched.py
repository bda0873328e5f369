"""The app's own process, which notes what happens when. All processes share the monotonic clock."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from companion.grid import Side
from companion.sim.process.wires import Plug, WiredApp, in_the_window
from companion.station.devices import Devices
from companion.station.station import Station
from companion.table.events import DismissNotice, TiltSensed
from companion.table.view import View


class Sensed(NamedTuple):
    side: Side
    view: int  # The number of the next view.


class Published(NamedTuple):
    when: float
    view: int
    revision: int
    cpu_seconds: float  # Of the process so far.


class Frame(NamedTuple):
    when: float  # It was complete.
    view: int
    tipping: bool


class Busy(NamedTuple):
    """The table's thread, from taking up one command until it is ready for the next."""

    when: float
    seconds: float
    cpu_seconds: float
    event: str


class Watched(WiredApp):
    """Answers None with its view and its new notes. If it is `followed`, it sends them with each view."""

    def __init__(self, plug: Plug, phones: str | None, seed: int, followed: bool) -> None:
        super().__init__(plug, phones)
        self._seeds, self._followed = count(seed), followed
        self._notes: deque[object] = deque()
        self._waiting: deque[tuple[View, int]] = deque()  # To be shown.
        self._published = self._shown = 0
        self._began: tuple[float, float, str] | None = None

    def new_seed(self) -> int:
        return next(self._seeds)

    def start(self, station: Station, display: Any) -> Devices:
        from kivy.core.window import Window

        station.on_event.append(self._note_event)
        station.on_view.insert(0, self._note_view)
        station.next_command = partial(self._next_command, station.next_command)  # type: ignore[method-assign]
        display.navigator.show = partial(self._show, display.navigator.show)
        Window.flip = partial(self._flip, Window.flip)
        station.post(DismissNotice(""))  # Ends the wait that the table's thread began unwatched.
        station.send = in_the_window  # type: ignore[assignment, method-assign]  # Older ones take no errand.
        devices = super().start(station, display)
        del station.send
        return devices

    def hear(self, message: object) -> None:
        if message is None:
            self._report()
        else:
            super().hear(message)

    def _report(self) -> None:
        self.tell((self.display.navigator.view, [self._notes.popleft() for _note in range(len(self._notes))]))

    def _next_command(self, next_command: Callable[..., Any], *wait: float) -> Any:
        if self._began:
            when, used, event = self._began
            self._notes.append(Busy(when, time.monotonic() - when, time.thread_time() - used, event))
        command = next_command(*wait)
        event = type(command.event).__name__ if hasattr(command, "event") else "errand" if command else "tick"
        self._began = time.monotonic(), time.thread_time(), event
        return command

    def _note_event(self, event: object, _now: float) -> None:
        if isinstance(event, TiltSensed):
            self._notes.append(Sensed(event.side, self._published + 1))

    def _note_view(self, view: View) -> None:
        self._published += 1
        self._waiting.append((view, self._published))
        self._notes.append(Published(time.monotonic(), self._published, view.revision, time.process_time()))

    def _show(self, show: Callable[[View], None], view: View) -> None:
        while any(waiting is view for waiting, _number in list(self._waiting)):
            self._shown = self._waiting.popleft()[1]
        show(view)
        if self._followed:
            in_the_window(self._report)  # After the frame.

    def _flip(self, flip: Callable[[], None]) -> None:
        flip()  # Software OpenGL has drawn the whole frame when this returns.
        self._notes.append(Frame(time.monotonic(), self._shown, "tip" in self.display.stage.motion.tweens))
