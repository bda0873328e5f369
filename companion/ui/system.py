"""The System screen: backups, updates, the clock, shutting down, and what this program is."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from companion import __version__
from companion.conventions import date_and_time
from companion.language import Text, _, ngettext
from companion.table.events import ChangeSettings
from companion.table.system_events import BackUp, BackupView, FindBackups, Origin, Restore, ShutDown
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.clock import ClockScreen
from companion.ui.job_screen import JobScreen
from companion.ui.page import Page, Steady
from companion.ui.pico import PicoScreen
from companion.ui.rows import Key, draw_rows, keys
from companion.ui.screen import MakeScreen, Navigator, Screen
from companion.ui.update import UpdateScreen

_TITLES = {
    Origin.STICK: _("Backup {number}"),
    # Translators: The title of a copy that was made before a backup was restored.
    Origin.BEFORE_RESTORE: _("Before restore {number}"),
    Origin.AUTOMATIC: _("Automatic copy {number}"),
    # Translators: The title of a copy that was made before the saved games were lost.
    Origin.BEFORE_LOSS: _("Before the loss {number}"),
}


class SystemScreen(JobScreen):
    def draw(self, page: Page) -> None:
        app, idle = self.app, not self._waiting
        outcome, box = frame.header(page, app, _("System")).cut_top(72, gap=10)
        self._draw_outcome(page, outcome, _("A backup holds all games, players and settings."))
        stop, box = box.cut_bottom(68, gap=22)
        system, turned = app.view.system, ChangeSettings({"upside_down": not app.view.settings.upside_down})

        def opening(screen: MakeScreen) -> Callable[[], None] | None:
            return partial(self._open, screen) if idle else None

        back_up = partial(self._ask, BackUp()) if idle else None
        backups = [
            Key(_("Back up to a USB stick"), "stick", back_up, theme.PRIMARY),
            Key(_("Restore a backup"), "undo", opening(RestoreScreen)),
        ]
        others = [
            *([Key(UpdateScreen.title, "present", opening(UpdateScreen))] if system.updates else []),
            *([Key(PicoScreen.title, "grid", opening(PicoScreen))] if system.flashes else []),
            *([Key(_("Date and time"), "clock", opening(ClockScreen))] if system.sets_clock else []),
        ]
        last = [
            Key(_("Turn the screen upside down"), "turn", app.sender(turned)),
            Key(_("Version and licences"), "question", app.opener(AboutScreen)),
        ]
        draw_rows(page, box, [*keys(backups, 2), *keys(others, max(2, len(others))), *keys(last, 2)])
        switch, note = stop.columns(2, gap=10)
        label = _("Shut down") if app.view.system.powers_off else _("Close the app")
        page.button(switch, label, app.sender(ShutDown()), theme.CHOSEN, icon="power", size=20)
        page.text(
            note.inset(8, 0), _("Next time, the game goes on where you left it."), colour=theme.SOFT_INK
        )

    def _open(self, screen: MakeScreen) -> None:
        self._forget_outcome()
        self.app.open(screen(self.app))


class RestoreScreen(JobScreen):
    ROWS = 4

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._look()

    def draw(self, page: Page) -> None:
        outcome, box = frame.header(page, self.app, _("Restore a backup")).cut_top(56)
        self._draw_outcome(page, outcome)
        if self._waiting:
            return
        buttons, box = box.cut_bottom(56)
        backups = self.app.view.system.backups
        for row, backup in zip(box.rows(self.ROWS, gap=6), backups[self._first :], strict=False):
            self._draw_backup(page, row, backup)
        look, more, restore = buttons.columns(3)
        page.button(look, _("Look again"), self._look, icon="lens")
        if len(backups) > self.ROWS:
            page.button(more, _("More backups"), Steady(self._turn_page))
        on_tap = partial(self._restore, self._chosen) if self._chosen else None
        page.button(restore, _("Restore this one"), on_tap, theme.PRIMARY, icon="undo")

    def _draw_backup(self, page: Page, row: Box, backup: BackupView) -> None:
        title = _TITLES[backup.origin].format(number=backup.number) if backup.number else _("Renamed backup")
        style = theme.CHOSEN if backup == self._chosen else theme.PLAIN
        face = page.key(row, title, None if backup.problem else partial(self._choose, backup), style)
        ink = theme.SOFT_INK if backup.problem else style.ink
        name, details = face.inset(14, 2).cut_left(260)
        page.text(name, title, 20, colour=ink, bold=True)
        if backup.problem:
            page.text(details, backup.problem, colour=ink)
            return
        made, games = details.columns(2)
        page.text(made, date_and_time(datetime.fromtimestamp(backup.made)), colour=ink)
        count = ngettext("{count} game", "{count} games", backup.games).format(count=backup.games)
        page.text(games, count, colour=ink, align="right")

    def _look(self) -> None:
        self._first = 0
        self._chosen: BackupView | None = None
        self._ask(FindBackups())

    def _choose(self, backup: BackupView) -> None:
        self._chosen = backup

    def _restore(self, backup: BackupView) -> None:
        self._chosen = None
        self._ask(Restore(backup.path))

    def _turn_page(self) -> None:
        following = self._first + self.ROWS
        self._first, self._chosen = following if following < len(self.app.view.system.backups) else 0, None


class AboutScreen(Screen):
    HEIGHTS = (56, 48, 86, 66, 56)

    def draw(self, page: Page) -> None:
        title, box = frame.header(page, self.app, _("Version and licences")).cut_top(52)
        page.text(title.inset(12, 0), f"Table Companion {__version__}", 34, bold=True)
        entries: tuple[tuple[Text, Text], ...] = (
            (_("The app and its art"), _("Free software under the MIT licence, with no warranty.")),
            (_("The font"), "M PLUS Rounded 1c, Noto (SIL Open Font License 1.1)"),
            (
                _("Libraries"),
                "Kivy, Adafruit Blinka & CircuitPython, ifaddr, mpremote, platformdirs, ThorVG, "
                "time-machine (MIT); Click, gpiozero, msgspec, pydyf, pySerial, Segno (BSD); SDL (zlib); "
                "aiohttp (Apache 2); gpiod, Pango, thorvg-python (LGPL)",
            ),
            (
                _("The voice"),
                "Piper, eSpeak NG (GPL 3); ONNX Runtime (MIT); LJ Speech, carlfm (public domain); "
                "Alex (CC0); Multilingual LibriSpeech by Pratap et al., Serena by committa (CC BY 4.0)",
            ),
            (
                _("The games"),
                _("They belong to their authors and publishers, who have no part in this app."),
            ),
        )
        for height, (part, licence) in zip(self.HEIGHTS, entries, strict=True):
            row, box = box.cut_top(height, gap=6)
            page.panel(row)
            name, words = row.inset(12, 2).cut_left(190)
            page.text(name, part, bold=True)
            page.text(words, licence)
