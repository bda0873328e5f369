"""The window: the app's stage, perhaps a second one beside it, and dimming."""

import logging
import sys
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from kivy.app import App
from kivy.base import ExceptionHandler, ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.graphics import Color, Rectangle
from kivy.uix.widget import Widget

from companion.language import _
from companion.rules.events import Event
from companion.soundtrack import Soundtrack
from companion.table.commands import SOMETHING_WENT_WRONG, Command
from companion.table.events import Announce, ScreenFailed
from companion.table.readers import TABLE_SCREEN
from companion.table.view import View
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.fingers import take_every_finger
from companion.ui.home import HomeScreen
from companion.ui.page import Page
from companion.ui.phone_request import draw_request
from companion.ui.screen import Navigator, Registrations
from companion.ui.stage import Stage
from companion.ui.window_shapes import share_window

_KEYS = {8: "\b", 13: "\n", 271: "\n"}
_ESCAPE = 27
DOZE_SECONDS = 0.1  # Kivy looks for touches 80 times a second, which a dimmed screen does not need.
MOST_FAULTS, FAULTS_SECONDS = 3, 5.0
NO_FONT = _("No font here has every letter of a name. The name itself is safe.")


class Display(Widget):  # type: ignore[misc]
    """`show` may be called from any thread."""

    def __init__(
        self,
        view: View,
        send: Callable[[Command], None],
        games: Registrations,
        *,
        draw_side: Callable[[Page], None] | None = None,
        on_dim: Callable[[bool], None] = lambda _dimmed: None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self._send_command = send
        self.navigator = Navigator(view, self._send, games, HomeScreen)
        self._listener: Callable[[View, Soundtrack], None] | None = None
        self._sound_soon = Clock.create_trigger(self._sound)  # After the frame, which comes first.
        self.stage = Stage(self._draw, theme.WIDTH, clock)
        self.side = Stage(draw_side, theme.SIDE_WIDTH, clock) if draw_side else None
        for stage in filter(None, (self.stage, self.side)):
            self.add_widget(stage)
        self._latest, self._on_dim, self._clock = view, on_dim, clock
        self._busy_at, self.dimmed = clock(), False
        self._doze = Clock.create_trigger(lambda _seconds: time.sleep(DOZE_SECONDS), interval=True)
        self._placeholder_explained, self.stage.on_placeholder = False, self._explain_placeholder
        self._show_soon, self._unasked = Clock.create_trigger(self.show_latest), False
        self._drawn, self._after_the_frame = view, Clock.create_trigger(self._note_drawn)
        self.on_drawn: Callable[[], None] = lambda: None
        self.bind(size=self._lay_out)

    def show(self, view: View, *, unasked: bool = False) -> None:
        self._unasked |= unasked
        self._latest = view
        self._show_soon()

    def is_behind(self) -> bool:
        """Whether the latest view has yet to reach the screen. From any thread."""
        return self._drawn is not self._latest

    def show_latest(self, _seconds: float = 0) -> None:
        view, before = self._latest, self.navigator.view
        unasked, self._unasked = self._unasked, False
        if view.game != before.game or view.sensors.calibration != before.sensors.calibration:
            self.wake()
        self._after_the_frame()
        self.navigator.show(view)
        self.stage.refresh(unasked=unasked)

    def sound_through(self, listener: Callable[[View, Soundtrack], None]) -> None:
        """The listener gets the soundtrack of the current page, and then that of each new one."""
        self._listener = listener
        self._sound_soon()

    def dim_if_idle(self, _seconds: float = 0) -> None:
        after = self.navigator.view.settings.dim_after
        if after and not self.dimmed and self._clock() - self._busy_at >= after:
            self._dim(True)

    def typed(self, text: str) -> None:
        self.wake()
        self.navigator.screen.typed(text)
        self.stage.refresh()

    def on_touch_down(self, touch: Any) -> bool:
        was_dimmed = self.dimmed
        self.wake()
        return was_dimmed or bool(super().on_touch_down(touch))

    def _note_drawn(self, _seconds: float) -> None:
        self._drawn = self.navigator.view
        self.on_drawn()

    def _send(self, event: Event) -> None:
        self._send_command(Command(event, TABLE_SCREEN, self.navigator.view.revision))

    def _draw(self, page: Page) -> None:
        self.navigator.draw(page)
        draw_request(page, self.navigator)
        self._sound_soon()

    def _sound(self, _seconds: float) -> None:
        if self._listener:
            self._listener(self.navigator.view, self.navigator.soundtrack(self.stage.page))

    def wake(self) -> None:
        self._busy_at = self._clock()
        if self.dimmed:
            self._dim(False)

    def _dim(self, dimmed: bool) -> None:
        self.dimmed = dimmed
        self._draw_veil()
        self._on_dim(dimmed)
        if dimmed:
            self._doze()
        else:
            self._doze.cancel()

    def _lay_out(self, *_change: object) -> None:
        window = Box(0, 0, self.width, self.height)
        rooms = share_window(window) if self.side else (window,)
        for stage, room in zip(filter(None, (self.stage, self.side)), rooms, strict=True):
            stage.pos, stage.size = (room.x, self.height - room.bottom), (room.width, room.height)
            stage.refresh()
        self._draw_veil()

    def _draw_veil(self) -> None:
        self.canvas.after.clear()
        if self.dimmed:
            with self.canvas.after:
                Color(0, 0, 0, 0.8)
                Rectangle(size=self.size)

    def _explain_placeholder(self) -> None:
        if not self._placeholder_explained:
            self._placeholder_explained = True
            self.navigator.send(Announce(NO_FONT))


class ScreenErrorHandler(ExceptionHandler):  # type: ignore[misc]
    """A fault in one screen must not close the app in mid-game. One that keeps coming does, for a restart."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._faults: deque[float] = deque(maxlen=MOST_FAULTS)

    def handle_exception(self, exception: BaseException) -> Any:
        self._faults.append(now := time.monotonic())
        keeps_coming = len(self._faults) == MOST_FAULTS and now - self._faults[0] < FAULTS_SECONDS
        if keeps_coming or not isinstance(exception, Exception):
            return ExceptionManager.RAISE
        logging.getLogger(__name__).error("a screen failed", exc_info=exception)
        navigator = self._display.navigator
        try:
            navigator.start_over()
            self._display.stage.refresh()
        except Exception:
            logging.getLogger(__name__).exception("it fails even when opened anew")
            if navigator.view.game:  # The table puts the game aside. Until then, more faults are expected.
                navigator.send(ScreenFailed())
                self._faults.clear()
                return ExceptionManager.PASS
        navigator.send(Announce(SOMETHING_WENT_WRONG))
        return ExceptionManager.PASS


class CompanionApp(App):  # type: ignore[misc]
    title = "Table Companion"

    def __init__(
        self, display: Display, *, on_first_frame: Callable[[], None], each_second: Callable[[], None]
    ) -> None:
        super().__init__()
        self._display, self._on_first_frame, self._each_second = display, on_first_frame, each_second

    def load_kv(self, filename: str | None = None) -> None:
        """There is no kv file to look for."""

    def open_settings(self, *_args: object) -> None:
        """F1 would open Kivy's own settings."""

    def build(self) -> Display:
        self._display.size = Window.size
        if sys.platform == "linux":
            take_every_finger()
        ExceptionManager.add_handler(ScreenErrorHandler(self._display))
        Window.bind(on_flip=self._first_frame, on_key_down=self._key, on_textinput=self._text)
        Clock.schedule_interval(self._display.dim_if_idle, 1)
        Clock.schedule_interval(lambda _seconds: self._each_second(), 1)
        return self._display

    def stop_soon(self) -> None:
        """From any thread, or a signal handler."""
        Clock.schedule_once(lambda _seconds: self.stop())

    def _first_frame(self, _window: object) -> None:
        Window.unbind(on_flip=self._first_frame)
        Clock.schedule_once(lambda _seconds: self._on_first_frame())

    def _text(self, _window: object, text: str) -> None:
        self._display.typed(text)

    def _key(self, _window: object, key: int, *_more: object) -> None:
        if key == _ESCAPE:
            self._display.navigator.back()
            self._display.stage.refresh()
        elif key in _KEYS:
            self._display.typed(_KEYS[key])
