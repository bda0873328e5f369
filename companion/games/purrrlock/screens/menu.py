"""The menu behind the play screen."""

from companion.games.purrrlock.rules.actions import CardsLeft, UseReferee
from companion.games.purrrlock.screens.base import GameScreen
from companion.games.purrrlock.screens.counted.dialogs import (
    CARDS_LEFT,
    CountScreen,
    KnockScreen,
    RefereeScreen,
    TrailScreen,
)
from companion.language import _
from companion.ui.menu import MenuScreen
from companion.ui.rows import Key
from companion.ui.settings import PaceScreen


class PurrrlockMenu(MenuScreen, GameScreen):
    def own_items(self) -> list[Key]:
        game, opener = self.game, self.app.opener
        items = []
        if game.may(UseReferee):
            items += [
                Key(RefereeScreen.title, "whistle", opener(RefereeScreen)),
                Key(_("A case was knocked over"), "warning", opener(KnockScreen)),
            ]
        if game.may(CardsLeft):
            items.append(Key(CARDS_LEFT, "cards", opener(CountScreen)))
        if any(one.computer for one in game.occupants):
            items.append(Key(PaceScreen.title, "robot", opener(PaceScreen)))
        return items

    def rare_items(self) -> list[Key]:
        return [
            Key(TrailScreen.title, "paw", self.app.opener(TrailScreen) if self.game.may(UseReferee) else None)
        ]
