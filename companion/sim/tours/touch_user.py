"""Somebody at the real window. Import this only after `prepare_kivy`."""

import math
import time
from pathlib import Path

from kivy.base import EventLoop, runTouchApp
from kivy.core.window import Window
from kivy.graphics.context import get_context
from kivy.graphics.opengl import GL_RGB, GL_UNSIGNED_BYTE, glReadPixels

from companion.sim.app import SimulatedApp
from companion.sim.tours.png import png
from companion.sim.user import User
from companion.storage.files import replacing
from companion.table.view import View
from companion.ui.app import Display
from companion.ui.page import Point
from companion.ui.touch import LATE_TAP_SECONDS, SECOND_TAP_SECONDS


class TouchUser(User):
    """Touches go through Kivy's window and input provider, as a finger's do."""

    def __init__(self, sim: SimulatedApp, size: tuple[int, int] = (800, 480)) -> None:
        self._unasked_at = -math.inf
        if EventLoop.status != "started":
            runTouchApp(embedded=True)
        super().__init__(sim)
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        changes = tuple(Window.size) != size
        Window.size, deadline = size, time.monotonic() + 5
        while tuple(Window.size) != size or tuple(self.display.size) != size:
            if time.monotonic() > deadline:
                raise RuntimeError(f"the display does not allow a window of {size[0]} x {size[1]}")
            Window.mainloop()
            EventLoop.idle()
        if changes:
            self.draw_frame()  # Until a frame has been shown, OpenGL reads from a buffer of the old size.

    def restart(self) -> None:
        self.close()
        super().restart()

    def close(self) -> None:
        self.display.stage.motion.finish()
        self.display.wake()
        Window.remove_widget(self.display)
        get_context().gl_dealloc()  # Kivy's clock frees unused textures, and it does not run here.

    def wait(self, seconds: float = 0) -> None:
        self.sim.wait(seconds)
        unasked, self._unasked_at = self.sim.now - self._unasked_at < LATE_TAP_SECONDS, -math.inf
        self.display.show(self.sim.view, unasked=unasked)
        self.display.show_latest()
        self.display.stage.motion.finish()

    def draw(self, *, unasked: bool = False) -> None:
        self.display.stage.refresh(unasked=unasked)

    def draw_frame(self) -> None:
        Window.canvas.ask_update()
        EventLoop.idle()

    def screenshot(self, path: Path, seconds_later: float = SECOND_TAP_SECONDS) -> None:
        """By then no spot is marked as not ready."""
        self.wait()
        self.display.stage.mark_touches(at=self.sim.now + seconds_later)
        Window.dispatch("on_draw")
        width, height = Window.size
        pixels = glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE)
        with replacing(path) as draft:
            draft.write_bytes(png(width, height, pixels))

    def _press(self, down: Point, up: Point | None) -> None:
        self._dispatch("on_mouse_down", down, "left")
        if up:
            self._dispatch("on_mouse_move", up)
        self._dispatch("on_mouse_up", up or down, "left")

    def _dispatch(self, event: str, point: Point, *button: str) -> None:
        x, y = self.display.stage.painter.to_window(*point)
        Window.dispatch(event, x, Window.height - y, *button, [])
        EventLoop.dispatch_input()

    def _show(self, _view: View) -> None:
        self._unasked_at = self.sim.now if self.sim.station.unasked else -math.inf

    def _attach(self) -> None:
        self.sim.station.on_view.append(self._show)
        self.display = Display(self.sim.view, self.sim.station.send, self.sim.games, clock=self.sim.clock)
        self.navigator, self.touches = self.display.navigator, self.display.stage.touches
        Window.add_widget(self.display)
        self.display.size = Window.size
        self.wait()
