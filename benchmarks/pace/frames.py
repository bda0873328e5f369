"""The app's process: it notes when each frame of a slide is complete."""

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from companion.sim.process.wires import WiredApp
from companion.station.station import Station

if TYPE_CHECKING:
    from companion.station.devices import Devices
    from companion.ui.app import Display


class FrameCounter(WiredApp):
    """Sends the frames' times after each tip of the park, and None when it is ready or a game is over."""

    def start(self, station: Station, display: "Display") -> "Devices":
        from kivy.core.window import Window

        self._frames: list[float] = []
        self._ended = None
        Window.flip = partial(self._flip, Window.flip)
        self.tell(None)
        return super().start(station, display)

    def _flip(self, flip: Callable[[], None]) -> None:
        flip()  # Software OpenGL has drawn the whole frame when this returns.
        view = self.display.navigator.view
        if "tip" in self.display.stage.motion.tweens:
            self._frames.append(time.monotonic())
        elif self._frames:
            self.tell([*self._frames, time.monotonic()])
            self._frames = []
        elif view.result and self._ended != view.opened:
            self._ended = view.opened
            self.tell(None)
