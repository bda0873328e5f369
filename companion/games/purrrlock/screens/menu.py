"""The menu behind the play screen."""

from companion.games.purrrlock.rules.actions import CardsLeft, UseReferee
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.screens.base import GameScreen
from companion.games.purrrlock.screens.counted.dialogs import (
    CARDS_LEFT,
    CountScreen,
    KnockScreen,
    RefereeScreen,
    TrailScreen,
)
from companion.language import _
from companion.table.events import Redo
from companion.ui.menu import MenuScreen
from companion.ui.rows import Key


class PurrrlockMenu(MenuScreen, GameScreen):
    def own_items(self) -> list[Key]:
        game, opener = self.game, self.app.opener
        self.can_give_up = not game.table.over
        # Redo is here, because on the play screen it would take part of the place of Undo.
        items = [Key(_("Redo"), "redo", self.app.closing_sender(Redo()) if game.redo else None)]
        if game.may(UseReferee):
            items += [
                Key(RefereeScreen.title, "whistle", opener(RefereeScreen)),
                Key(TrailScreen.title, "paw", opener(TrailScreen)),
                Key(_("A case was knocked over"), "warning", opener(KnockScreen)),
            ]
        if game.may(CardsLeft):
            items.append(Key(CARDS_LEFT, "cards", opener(CountScreen)))
        return [*items, self.how_to_play(PURRRLOCK)]
