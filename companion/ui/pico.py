"""The screen that puts the square sensors' program on a Pico."""

from functools import partial

from companion.language import _, pgettext
from companion.table.system_events import PICO_SIDES, SetUpPico
from companion.ui import frame, theme
from companion.ui.job_screen import JobScreen
from companion.ui.page import Page
from companion.ui.screen import Navigator


class PicoScreen(JobScreen):
    title = _("Set up the Pico")
    icon = "grid"
    working = _("Working. Leave the Pico plugged in.")

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        calibration = app.view.settings.grid_calibration
        self._size = list(calibration.layout.wired_size if calibration else (9, 9))

    def draw(self, page: Page) -> None:
        outcome, box = frame.header(page, self.app, self.title).cut_top(72)
        about = _("How many sensors are wired? The circuit board has 9 by 9. The Pico’s program is replaced.")
        self._draw_outcome(page, outcome, about)
        if self._waiting:
            self._draw_progress(page, box)
            return
        picture, box = box.inset(0, 6).cut_left(310, gap=24)
        columns, rows = self._size
        pitch = picture.height / max(PICO_SIDES)
        page.panel(picture)
        for cell in picture.centred(pitch * columns, pitch * rows).grid(columns, rows, gap=0):
            page.panel(cell.inset(4), theme.TEAL, radius=4)
        *sides, start = box.rows(3, gap=20)
        for index, label in enumerate((pgettext("of sensors", "Columns"), pgettext("of sensors", "Rows"))):
            words, stepper = sides[index].centred(box.width, 64).columns(2)
            page.text(words, label, theme.LARGE, bold=True)
            change = partial(self._size.__setitem__, index)
            frame.stepper(page, stepper, ("columns", "rows")[index], self._size[index], PICO_SIDES, change)
        page.button(
            start, _("Install"), partial(self._ask, SetUpPico(columns, rows)), theme.PRIMARY, icon="play"
        )
