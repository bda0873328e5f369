"""What all screens of this game share."""

from companion.games.purrrlock.rules.actions import Action
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.words import card_name
from companion.games.purrrlock.session.events import Enter
from companion.games.purrrlock.session.view import PlayerView, PurrrlockView
from companion.language import Text
from companion.rules.events import Event
from companion.ui.screen import Navigator, Screen


class GameScreen(Screen):
    @property
    def game(self) -> PurrrlockView:
        game = self.app.view.game
        assert isinstance(game, PurrrlockView)  # The navigator closes these screens with their game.
        return game

    @property
    def dog_name(self) -> str:
        return self.game.setup.options.dog_name

    def name_of(self, card: Card) -> Text:
        return card_name(card, self.dog_name)

    def enter(self, action: Action) -> None:
        self.app.send(Enter(action))

    def finish_with(self, event: Event) -> None:
        """Go back to the trail, which says what follows."""
        self.app.close_all()
        self.app.send(event)


class SeatScreen(GameScreen):
    """About one player."""

    def __init__(self, app: Navigator, seat: int) -> None:
        super().__init__(app)
        self.seat = seat

    @property
    def player(self) -> PlayerView:
        return self.game.players[self.seat]
