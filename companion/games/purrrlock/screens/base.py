"""What all screens of this game share."""

from companion.games.purrrlock.session.notebook import NotebookView
from companion.games.purrrlock.session.view import CountedView, PurrrlockView
from companion.rules.events import Event
from companion.ui.screen import Navigator, Screen


class GameScreen(Screen):
    @property
    def game(self) -> PurrrlockView:
        game = self.app.view.game
        assert isinstance(game, PurrrlockView)  # The navigator closes these screens with their game.
        return game

    def finish_with(self, event: Event) -> None:
        """Goes back to the play screen, which says what follows."""
        self.app.close_all()
        self.app.send(event)


class CountedScreen(GameScreen):
    @property
    def game(self) -> CountedView:
        game = super().game
        assert isinstance(game, CountedView)
        return game


class SeatScreen(GameScreen):
    """It is about one player."""

    def __init__(self, app: Navigator, seat: int) -> None:
        super().__init__(app)
        self.seat = seat

    @property
    def name(self) -> str:
        return self.game.table.names[self.seat]

    @property
    def notes(self) -> NotebookView:
        notes = self.game.notes[self.seat]
        assert notes is not None  # Screens that need it are offered only if the view has it.
        return notes
