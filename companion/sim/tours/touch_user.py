"""Somebody at the touchscreen. Import this only after `prepare_kivy`."""

import math
import time
from pathlib import Path

from kivy.base import EventLoop
from kivy.core.window import Window

from companion import language
from companion.language import _
from companion.sim.app import TAP_SECONDS, SimulatedApp
from companion.storage.files import replacing
from companion.table.view import View
from companion.ui.app import Display
from companion.ui.page import Point, Target, Text
from companion.ui.touch import LATE_TAP_SECONDS, SECOND_TAP_SECONDS


class TouchUser:
    """Touches go through Kivy's window and input provider, as a finger's do."""

    def __init__(self, sim: SimulatedApp, size: tuple[int, int] = (800, 480)) -> None:
        self.sim = sim
        self._unasked_at = -math.inf
        if EventLoop.status != "started":
            from kivy.base import runTouchApp

            runTouchApp(embedded=True)
        self._attach()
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
        self.sim.restart()
        self._attach()

    def close(self) -> None:
        self.display.stage.motion.finish()
        Window.remove_widget(self.display)

    @property
    def texts(self) -> list[str]:
        return [mark.text for mark in self.display.stage.page.marks if isinstance(mark, Text)]

    @property
    def targets(self) -> dict[str, Target]:
        return {target.name: target for target in self.display.stage.page.targets}

    def wait(self, seconds: float = 0) -> None:
        self.sim.wait(seconds)
        unasked, self._unasked_at = self.sim.now - self._unasked_at < LATE_TAP_SECONDS, -math.inf
        self.display.show(self.sim.view, unasked=unasked)
        self.display.show_latest()
        self.display.stage.motion.finish()

    def tap(self, *names: language.Text) -> None:
        for name in map(self.sim.view.settings.wording.say, names):
            if name not in self.targets:
                raise LookupError(
                    f"no button {name!r} among {list(self.targets)}, on a screen that says {self.texts}"
                )
            self.touch(self.targets[name].box.centre)

    def type(self, text: str) -> None:
        """On the on-screen keyboard, in its current layout."""
        self.tap(*(_("Space") if letter == " " else letter for letter in text))

    def unlock(self) -> None:
        """Answers the lock's sum."""
        first, _times, second, *_rest = next(text for text in self.texts if "×" in text).split()
        self.tap(*str(int(first) * int(second)), "unlock")

    def touch(
        self, down: Point, up: Point | None = None, pause: float = TAP_SECONDS, *, patient: bool = True
    ) -> None:
        """A `patient` person waits while the spot shows that it is not ready."""
        touches = self.display.stage.touches
        while patient and up is None and not touches.is_ready(down, self.sim.now):
            self.wait(touches.next_change(self.sim.now) - self.sim.now + 0.001)
        for event, point in (("on_mouse_down", down), ("on_mouse_move", up), ("on_mouse_up", up or down)):
            if point:
                x, y = self.display.stage.painter.to_window(*point)
                Window.dispatch(
                    event, x, Window.height - y, *([] if event == "on_mouse_move" else ["left"]), []
                )
                EventLoop.dispatch_input()
        self.wait(pause)

    def draw_frame(self) -> None:
        Window.canvas.ask_update()
        EventLoop.idle()

    def screenshot(self, path: Path, seconds_later: float = SECOND_TAP_SECONDS) -> None:
        """By then no spot is marked as not ready."""
        from kivy.core.image import ImageLoader
        from kivy.graphics.opengl import GL_RGB, GL_UNSIGNED_BYTE, glReadPixels

        self.wait()
        self.display.stage.mark_touches(at=self.sim.now + seconds_later)
        Window.dispatch("on_draw")
        width, height = Window.size
        pixels = glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE)
        saver = next(loader for loader in ImageLoader.loaders if loader.can_save("png", is_bytesio=False))
        with replacing(path) as draft:
            saver.save(str(draft), width, height, "rgb", pixels, True, "png")

    def _note_cause(self, _view: View) -> None:
        self._unasked_at = self.sim.now if self.sim.station.unasked else -math.inf

    def _attach(self) -> None:
        self.sim.station.on_view.append(self._note_cause)
        self.display = Display(self.sim.view, self.sim.station.send, self.sim.games, clock=self.sim.clock)
        Window.add_widget(self.display)
        self.display.size = Window.size
        self.wait()
