"""The menu behind a game's screen."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.language import _
from companion.table.events import GiveUp, LeaveGame, ReportProblem
from companion.ui.how_to_play import HowToPlayScreen
from companion.ui.lock import for_grown_ups
from companion.ui.phones import PhonesScreen
from companion.ui.rows import Key, Row, RowsScreen, keys
from companion.ui.screen import Link, Navigator
from companion.ui.seats import SeatsScreen, seats_can_change
from companion.ui.settings import SettingsScreen


def lessons_link(game: str) -> Link:
    return Link(_("How to play"), "question", partial(HowToPlayScreen, game=game))


def open_settings(app: Navigator) -> Callable[[], object]:
    return for_grown_ups(app, app.opener(SettingsScreen))


class MenuScreen(RowsScreen):
    """A game puts its own items first, by overriding `own_items`."""

    title = _("Menu")
    can_give_up = True

    def own_items(self) -> list[Key]:
        return []

    def how_to_play(self, game: str) -> Key:
        label, icon, screen = lessons_link(game)
        return Key(label, icon, self.app.opener(screen))

    def rows(self) -> Iterator[Row]:
        game = self.app.view.game
        playing = self.can_give_up and game is not None and not game.given_up
        seats = self.app.opener(SeatsScreen) if game and seats_can_change(game) else None
        items = [
            *self.own_items(),
            Key(_("Somebody leaves or returns"), "door", seats),
            Key(_("Phones"), "phone", self.app.opener(PhonesScreen)),
            Key(_("Settings"), "gear", open_settings(self.app)),
            Key(_("Report a problem"), "warning", self.app.closing_sender(ReportProblem())),
            Key(_("Give this game up"), "flag", self.app.closing_sender(GiveUp()) if playing else None),
            Key(_("Home (the game is kept)"), "home", self.app.closing_sender(LeaveGame())),
        ]
        return keys(items, columns=2)
