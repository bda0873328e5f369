"""A screen for the table's slow jobs, such as a backup."""

from companion.language import Text, _
from companion.rules.events import Event
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.screen import Screen


class JobScreen(Screen):
    """Asks the table for one slow job at a time, and shows how it went."""

    icon = "stick"
    working: Text = _("Working. Leave the USB stick plugged in.")
    _jobs_before: int | None = None

    @property
    def _waiting(self) -> bool:
        return self._jobs_before == self.app.view.system.jobs

    @property
    def _was_asked(self) -> bool:
        return self._jobs_before is not None

    def _ask(self, job: Event) -> None:
        self._jobs_before = self.app.view.system.jobs
        self.app.send(job)

    def _forget_outcome(self) -> None:
        self._jobs_before = None

    def _draw_outcome(self, page: Page, box: Box, before_any: Text = "") -> None:
        system = self.app.view.system
        if not self._was_asked:
            icon, colour, text = self.icon, theme.SOFT_INK, before_any
        elif self._waiting:
            icon, colour, text = self.icon, theme.SOFT_INK, self.working
        elif system.succeeded:
            icon, colour, text = "check", theme.GOOD, system.outcome
        else:
            icon, colour, text = "warning", theme.INK, system.outcome
        page.panel(box, theme.WARNING if icon == "warning" else theme.SHADE)
        picture, words = box.inset(14, 2).cut_left(30, gap=12)
        page.art(picture, icon, colour)
        page.text(words, text)

    def _draw_progress(self, page: Page, box: Box) -> None:
        picture, bar = box.centred(560, 190).cut_top(130, gap=24)
        page.art(picture, self.icon, theme.TEAL)
        page.panel(bar, theme.SHADE, radius=18)
        done = max(bar.height, bar.width * self.app.view.system.progress)
        page.panel(bar.cut_left(done)[0], theme.TEAL, radius=18)
