"""Setting the date and time, for a Pi with no network."""

from calendar import monthrange
from datetime import datetime
from functools import partial

from companion.conventions import month_name
from companion.language import Text, _
from companion.table.system_events import CLOCK_YEARS, ReadClock, SetClock
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.job_screen import JobScreen
from companion.ui.page import Page, Steady
from companion.ui.screen import Navigator


def stepped(when: datetime, field: str, step: int) -> datetime:
    """Each field wraps round by itself, so that setting one never spoils another."""
    ranges = {
        "year": CLOCK_YEARS,
        "month": range(1, 13),
        "day": range(1, monthrange(when.year, when.month)[1] + 1),
        "hour": range(24),
        "minute": range(60),
    }
    values = {name: getattr(when, name) for name in ranges}
    allowed = ranges[field]
    values[field] = allowed[(values[field] + step - allowed.start) % len(allowed)]
    year, month, day, hour, minute = values.values()
    return datetime(year, month, min(day, monthrange(year, month)[1]), hour, minute)


class ClockScreen(JobScreen):
    icon = "clock"
    working = _("Setting the clock.")
    work: tuple[str, ...] = ("_chosen",)

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._chosen: datetime | None = None
        app.send(ReadClock())

    @property
    def _shown(self) -> datetime:
        if self._chosen:
            return self._chosen
        when = datetime.fromtimestamp(self.app.view.system.clock)
        return when if when.year in CLOCK_YEARS else datetime(CLOCK_YEARS.start, 1, 1, 12)

    def draw(self, page: Page) -> None:
        outcome, box = frame.header(page, self.app, _("Date and time")).cut_top(64, gap=10)
        about = _("With a network, the Pi sets its clock by itself. Without one, set it here.")
        self._draw_outcome(page, outcome, about)
        bottom, box = box.cut_bottom(68, gap=16)
        date, time = box.cut_left(box.width * 0.53, gap=30)
        (day, month, year), (hour, minute) = date.columns(3), time.cut_left(time.width / 3)
        when = self._shown
        self._draw_field(page, day, _("Day"), "day", str(when.day))
        self._draw_field(page, month, _("Month"), "month", month_name(when.month))
        self._draw_field(page, year, _("Year"), "year", str(when.year))
        self._draw_field(page, hour, _("Hours"), "hour", f"{when:%H}")
        self._draw_field(page, minute, _("Minutes"), "minute", f"{when:%M}", steps=(10, 1))
        note, button = bottom.cut_left(date.width, gap=30)
        warning = _("Without a clock battery, the clock stands still while the Pi is off.")
        page.text(note, warning, colour=theme.SOFT_INK)
        on_tap = partial(self._set, self._chosen) if self._chosen and not self._waiting else None
        page.button(button, _("Set the clock"), on_tap, theme.PRIMARY, icon="check", size=theme.LARGE)

    def _draw_field(
        self, page: Page, box: Box, title: Text, field: str, value: Text, steps: tuple[int, ...] = (1,)
    ) -> None:
        label, box = box.cut_top(28, gap=2)
        page.text(label, title, colour=theme.SOFT_INK, align="centre")
        more, number, less = box.rows(3, gap=4)
        page.text(number, value, 34, bold=True, align="centre")
        for row, sign, icon in ((more, 1, "plus"), (less, -1, "minus")):
            for cell, step in zip(row.columns(len(steps)), steps, strict=True):
                face = page.key(
                    cell, f"{field} {sign * step:+}", Steady(partial(self._step, field, sign * step))
                )
                if step > 1:
                    face, words = face.centred(64, face.height).columns(2, gap=0)
                    page.text(words, str(step), theme.LARGE, bold=True)
                page.art(face.centred(24), icon)

    def _step(self, field: str, step: int) -> None:
        self._chosen = stepped(self._shown, field, step)
        if not self._waiting:
            self._forget_outcome()

    def _set(self, when: datetime) -> None:
        self.work = ()
        self._ask(SetClock(when.timestamp()))
