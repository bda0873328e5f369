"""The menu behind a game's screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from companion.language import Text, _
from companion.rules.events import Event
from companion.table.events import GiveUp, LeaveGame, ReportProblem
from companion.ui.frame import header
from companion.ui.how_to_play import HowToPlayScreen
from companion.ui.lock import for_grown_ups
from companion.ui.page import Page
from companion.ui.screen import Link, Navigator, Screen
from companion.ui.seats import SeatsScreen, seats_can_change


class MenuItem(NamedTuple):
    label: Text
    icon: str
    on_tap: Callable[[], object] | None


def lessons_link(game: str) -> Link:
    return Link(_("How to play"), "question", partial(HowToPlayScreen, game=game))


def open_settings(app: Navigator) -> Callable[[], object]:
    return for_grown_ups(app, app.opener(_settings_screen))


def _settings_screen(app: Navigator) -> Screen:
    from companion.ui.settings import SettingsScreen  # Not needed for the first frame.

    return SettingsScreen(app)


def phones_screen(app: Navigator) -> Screen:
    from companion.ui.phones import PhonesScreen  # Nor is this.

    return PhonesScreen(app)


class MenuScreen(Screen):
    """A game puts its own items first, by overriding `own_items`."""

    can_give_up = True

    def own_items(self) -> list[MenuItem]:
        return []

    def how_to_play(self, game: str) -> MenuItem:
        label, icon, screen = lessons_link(game)
        return MenuItem(label, icon, self.app.opener(screen))

    def send_and_close(self, event: Event) -> Callable[[], None]:
        return partial(self._send_and_close, event)

    def draw(self, page: Page) -> None:
        game = self.app.view.game
        playing = self.can_give_up and game is not None and not game.given_up
        seats = self.app.opener(SeatsScreen) if game and seats_can_change(game) else None
        items = [
            *self.own_items(),
            MenuItem(_("Somebody leaves or returns"), "door", seats),
            MenuItem(_("Phones"), "phone", self.app.opener(phones_screen)),
            MenuItem(_("Settings"), "gear", open_settings(self.app)),
            MenuItem(_("Report a problem"), "warning", self.send_and_close(ReportProblem())),
            MenuItem(_("Give this game up"), "flag", self.send_and_close(GiveUp()) if playing else None),
            MenuItem(_("Home (the game is kept)"), "home", self.send_and_close(LeaveGame())),
        ]
        cells = header(page, self.app, _("Menu")).grid(2, max(4, (len(items) + 1) // 2), gap=10)
        for cell, item in zip(cells, items, strict=False):
            page.button(cell, item.label, item.on_tap, icon=item.icon, size=20)

    def _send_and_close(self, event: Event) -> None:
        self.app.close_all()
        self.app.send(event)
