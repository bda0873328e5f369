"""The Update screen: what is on the stick, what it changes, and installing it."""

from functools import partial

from companion import __version__
from companion.language import _, pgettext
from companion.table.system_events import FindUpdate, InstallUpdate
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.job_screen import JobScreen
from companion.ui.lock import LockScreen
from companion.ui.page import Page, Steady
from companion.ui.screen import Navigator

ROWS = 4
LONGEST_CHANGE = 150  # Letters, which fill two lines.
INSTALLING = _("Installing. Leave the stick in and the power on, also when the screen goes dark at the end.")


class UpdateScreen(JobScreen):
    title = pgettext("new version", "Update")

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._look()

    def draw(self, page: Page) -> None:
        system = self.app.view.system
        outcome, box = frame.header(page, self.app, self.title).cut_top(60)
        self._draw_outcome(page, outcome)
        if self._waiting or (system.succeeded and not system.release):
            self._draw_progress(page, box)
            return
        buttons, box = box.cut_bottom(60)
        look, more, install = buttons.columns(3)
        page.button(look, _("Look again"), self._look, icon="lens")
        if not system.release:
            words, picture = box.inset(0, 30).cut_bottom(50)
            page.art(picture, "stick", theme.SOFT_INK)
            running = _("This is version {version}.").format(version=__version__)
            page.text(words, running, theme.LARGE, align="centre")
            return
        changes = system.release.changes
        for row, change in zip(box.rows(ROWS, gap=6), changes[self._first :], strict=False):
            _draw_change(page, row, change)
        if len(changes) > ROWS:
            page.button(more, _("More changes"), Steady(partial(self._turn_page, len(changes))))
        # The sum is asked even while the lock is off.
        ask_the_sum = self.app.opener(partial(LockScreen, action=self._install))
        page.button(install, _("Install"), ask_the_sum, theme.PRIMARY, icon="padlock")

    def _look(self) -> None:
        self._first, self.working = 0, JobScreen.working
        self._ask(FindUpdate())

    def _install(self) -> None:
        self.working = INSTALLING
        self._ask(InstallUpdate())

    def _turn_page(self, changes: int) -> None:
        self._first = self._first + ROWS if self._first + ROWS < changes else 0


def _draw_change(page: Page, row: Box, change: str) -> None:
    page.panel(row)
    text = "".join(letter if letter.isprintable() else " " for letter in change[: LONGEST_CHANGE + 1])
    page.text(row.inset(12, 2), text if len(text) <= LONGEST_CHANGE else f"{text.rsplit(' ', 1)[0]} …")
