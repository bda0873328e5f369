"""Settings."""

from collections.abc import Iterator
from functools import partial

from companion.language import LanguageName, _
from companion.questions import questions_of
from companion.storage.settings import LOUDEST, Settings
from companion.table.events import ChangeSettings
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.languages import LanguageScreen
from companion.ui.network import NetworkScreen
from companion.ui.page import Page
from companion.ui.rows import Key, Row, RowsScreen, Tile, form, keys, showing, tiles
from companion.ui.screen import Link, Navigator
from companion.ui.service import ServiceScreen
from companion.ui.system import SystemScreen


def change_setting(app: Navigator, key: str, value: object) -> None:
    app.send(ChangeSettings({key: value}))


def setting_rows(app: Navigator, *fields: str) -> Iterator[Row]:
    return form(app.view.settings, partial(change_setting, app), fields)


class SettingsScreen(RowsScreen):
    title = _("Settings")

    def rows(self) -> Iterator[Row]:
        app = self.app
        yield Row(self._draw_language, 72)
        yield _volume_row(app)
        yield from setting_rows(app, "dim_after")
        links = [
            *(link for game in app.games.values() for link in game.settings_links),
            Link(_("For children"), "padlock", ChildrenScreen),
            Link(_("Sound"), "speaker", SoundScreen),
            Link(_("Sensors"), "level", ServiceScreen),
            *([Link(_("Network"), "wifi-3", NetworkScreen)] if app.view.network.can_change else []),
            Link(_("System"), "power", SystemScreen),
        ]
        yield from keys([Key(label, icon, app.opener(screen)) for label, icon, screen in links], 3, height=72)

    def _draw_language(self, page: Page, box: Box) -> None:
        words, box = box.cut_left(box.width * 0.3)
        page.text(words, _("Language"), bold=True)
        name = LanguageName(self.app.view.settings.language)
        page.button(box, name, self.app.opener(LanguageScreen), icon="globe", size=20)


class ChildrenScreen(RowsScreen):
    title = _("For children")

    def rows(self) -> Iterator[Row]:
        return setting_rows(self.app, "explain", "robot_pace", "lock")


class PaceScreen(RowsScreen):
    """The setting for the robots' pace, in pictures."""

    title = _("The robots’ pace")

    def rows(self) -> Iterator[Row]:
        pictures = {"slow": "tortoise", "steady": "robot-easy", "quick": "hare"}
        paces = [
            Tile(
                label,
                showing(pictures[pace]),
                self.app.closing_sender(ChangeSettings({"robot_pace": pace})),
                theme.CHOSEN if pace == self.app.view.settings.robot_pace else theme.PLAIN,
            )
            for pace, label in questions_of(Settings)["robot_pace"].answers.items()
        ]
        return tiles(paces, columns=3, height=300)


class SoundScreen(RowsScreen):
    title = _("Sound")

    def rows(self) -> Iterator[Row]:
        yield _volume_row(self.app)
        yield from setting_rows(self.app, "effects", "speech", "voice")
        yield Row(self._draw_note, 72)

    def _draw_note(self, page: Page, box: Box) -> None:
        problem = self.app.view.sensors.voice.message
        page.panel(box, theme.WARNING if problem else theme.CARD)
        picture, words = box.inset(14, 4).cut_left(32, gap=14)
        page.art(picture, "warning" if problem else "speaker")
        page.text(words, problem or _("In a game, tap the big sentence to hear it again."), 20)


def _volume_row(app: Navigator) -> Row:
    """A cross for silence, and then bars that grow."""

    def draw(page: Page, box: Box) -> None:
        words, box = box.cut_left(box.width * 0.3)
        page.text(words, _("Volume"), bold=True)
        for level, cell in enumerate(box.columns(LOUDEST + 1, gap=6)):
            style = theme.CHOSEN if level == app.view.settings.volume else theme.PLAIN
            face = page.key(cell, f"volume {level}", partial(change_setting, app, "volume", level), style)
            if not level:
                speaker, cross = face.centred(56, 26).columns(2, gap=4)
                page.art(speaker, "speaker", style.ink)
                page.art(cross, "cross", style.ink)
            for number, bar in enumerate(face.centred(52, 34).columns(LOUDEST, gap=3)[:level], 1):
                page.panel(bar.cut_bottom(bar.height * number / LOUDEST)[0], style.ink, radius=2)

    return Row(draw, 72)
