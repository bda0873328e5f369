"""The menu behind a game's screen."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.language import _
from companion.table.events import GiveUp, LeaveGame, Redo, ReportProblem
from companion.ui import theme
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
    """It shows only what can be used now. A game adds to it by overriding `own_items` and `rare_items`."""

    title = _("Menu")

    def own_items(self) -> list[Key]:
        return []

    def rare_items(self) -> list[Key]:
        return []

    def rows(self) -> Iterator[Row]:
        app, game = self.app, self.app.view.game
        home = Key(_("Home (the game is kept)"), "home", app.closing_sender(LeaveGame()))
        if game is None or game.lesson:
            return keys([home._replace(label=_("Home"))], columns=2)
        rules = lessons_link(game.game)
        items = [
            home,
            Key(_("Redo"), "redo", app.closing_sender(Redo()) if game.redo else None),
            *self.own_items(),
            Key(rules.label, rules.icon, app.opener(rules.screen) if app.games[game.game].lessons else None),
            Key(MoreScreen.title, "more", app.opener(partial(MoreScreen, own_items=self.rare_items))),
        ]
        return keys([item for item in items if item.on_tap], columns=2, height=124, size=theme.LARGE)


class MoreScreen(RowsScreen):
    title = _("More")

    def __init__(self, app: Navigator, own_items: Callable[[], list[Key]]) -> None:
        super().__init__(app)
        self._own_items = own_items

    def rows(self) -> Iterator[Row]:
        app, game = self.app, self.app.view.game
        assert game is not None
        items = [
            *self._own_items(),
            Key(
                _("Somebody leaves or returns"),
                "door",
                app.opener(SeatsScreen) if seats_can_change(game) else None,
            ),
            Key(_("Phones"), "phone", app.opener(PhonesScreen)),
            Key(_("Settings"), "gear", open_settings(app)),
            Key(_("Report a problem"), "warning", app.closing_sender(ReportProblem())),
            Key(
                _("Give this game up"),
                "flag",
                app.closing_sender(GiveUp()) if game.allows(GiveUp()) else None,
            ),
        ]
        return keys([item for item in items if item.on_tap], columns=2)
