"""The Kivy widget that shows one page at a time and hands touches to its targets."""

from collections.abc import Callable, Hashable
from typing import Any

from kivy.clock import Clock, ClockEvent
from kivy.uix.widget import Widget

from companion.ui import theme
from companion.ui.box import Box
from companion.ui.motion import Motion, confetti
from companion.ui.page import Page, Panel
from companion.ui.painter import Painter
from companion.ui.quads import Layer, quad_canvas
from companion.ui.touch import Touches
from companion.ui.window_shapes import place_page

_PRESSED, _NOT_READY = theme.INK + "30", theme.PAPER + "80"


class Stage(Widget):  # type: ignore[misc]
    def __init__(
        self, draw: Callable[[Page], None], least_width: float, clock: Callable[[], float], **kwargs: Any
    ) -> None:
        self.canvas = quad_canvas()
        super().__init__(**kwargs)
        self._draw, self._least_width, self._clock = draw, least_width, clock
        content, self._overlay, self._confetti = Layer(), Layer(), Layer()
        for layer in (content, self._overlay, self._confetti):
            self.canvas.add(layer.group)
        self.motion = Motion()
        self.painter = Painter(content, self.motion)
        self.page = Page()
        self.on_placeholder: Callable[[], None] = lambda: None  # No font has a letter that was painted.
        self._painted: tuple[object, ...] = ()
        self._marked: list[Panel] = []
        self._celebrated: Hashable | None = None
        self.touches = Touches()
        self._marks_due: ClockEvent | None = None

    def refresh(self, *, unasked: bool = False) -> None:
        """`unasked`: no tap on this stage has caused the change."""
        box, scale = place_page(Box(0, 0, self.width, self.height), self._least_width)
        if scale < 0.25:
            return  # Not laid out yet.
        self.page = page = Page(box.width / scale, theme.HEIGHT)
        self._draw(page)
        self.touches.show(page, self._clock(), unasked=unasked)
        left, top = self.x + box.x, self.top - box.y
        if (painted := (page.marks, left, top, scale)) != self._painted:
            self._painted = painted
            self.painter.place(left, top, scale)
            self.painter.paint(page.marks)
            if not all(line.complete for line in self.painter.lines):
                self.on_placeholder()
        if page.celebration is not None and page.celebration != self._celebrated:
            self._celebrated = page.celebration
            self.motion.start(
                "confetti", confetti(self._confetti, (left, top - box.height), box.width, box.height)
            )
        self.mark_touches()

    def on_touch_down(self, touch: Any) -> bool:
        point = self.painter.to_page(*touch.pos)
        if touch.is_mouse_scrolling or not self.page.box.holds(*point):
            return False
        touch.ud[self] = True
        self.touches.down(touch.uid, point, self._clock())
        self.mark_touches()
        return True

    def on_touch_up(self, touch: Any) -> bool:
        if not touch.ud.pop(self, False):
            return False
        acted = self.touches.up(touch.uid, self.painter.to_page(*touch.pos), self._clock())
        if acted and acted.only_sends:
            self.mark_touches()
        else:
            self.refresh()
        return True

    def mark_touches(self, _seconds: float = 0, *, at: float | None = None) -> None:
        """Darkens what is pressed, and pales what is not ready."""
        now = self._clock() if at is None else at
        panels = [Panel(box, _PRESSED, theme.RADIUS) for box in self.touches.pressed(now)]
        panels += [Panel(box, _NOT_READY, theme.RADIUS) for box in self.touches.not_ready(now)]
        if panels != self._marked:
            self._marked = panels
            self._overlay.show(map(self.painter.panel, panels))
        if self._marks_due:
            self._marks_due.cancel()
        if panels:
            self._marks_due = Clock.schedule_once(self.mark_touches, self.touches.next_change(now) - now)
