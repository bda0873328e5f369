"""What a finger on the drawn board means."""

from companion.games.highly_suspect.rules.actions import Place, Tilt
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.rules.events import Event
from companion.ui.board_layout import BoardLayout
from companion.ui.page import Point


class BoardTouch:
    """A tap puts down, and a swipe tilts. A correction takes two taps: the counter, and its square."""

    def __init__(self) -> None:
        self.selected: Counter | None = None
        self.correcting = False  # People have said that a counter is not where the screen has it.
        self._moment: object = None

    def follow(self, game: HighlySuspectView) -> None:
        """A selection, and correcting, last until the game moves on or asks something."""
        moment = (
            game.board and game.board.position,
            game.prompt,
            game.pips,
            game.end_unconfirmed,
            game.proposal,
            game.disputed,
        )
        if moment != self._moment:
            self._moment, self.selected, self.correcting = moment, None, game.disputed

    def start_correcting(self, game: HighlySuspectView) -> None:
        self.follow(game)
        self.selected, self.correcting = None, True

    def stop_correcting(self) -> None:
        self.selected, self.correcting = None, False

    def swiped(self, game: HighlySuspectView, layout: BoardLayout, down: Point, up: Point) -> Event | None:
        """Only a catcher can be dragged, and only while no tilt can count."""
        counter, side = _counter_at(game, layout, down), layout.swiped(down, up)
        if self.correcting or side is None:
            return None
        self.selected = None
        if counter and self._is_put_down(game, counter):
            return self._move(game, layout, counter, up)
        return Tilt(side) if game.arrows or not game.on_screen else None

    def tapped(self, game: HighlySuspectView, layout: BoardLayout, point: Point) -> Event | None:
        if game.on_screen:  # Nothing is ever corrected there.
            return self._move(game, layout, game.placing.detective, point) if game.placing else None
        selected, self.selected = self.selected, None
        if selected:
            return self._move(game, layout, selected, point)
        asked = game.prompt if isinstance(game.prompt, prompts.IllegalSquare) else game.placing
        if counter := _counter_at(game, layout, point):
            # At set-up the next player is about to tap a square, which would move this counter there.
            if self.correcting or not isinstance(game.prompt, prompts.PutOnEdge):
                self.selected = counter
                self.correcting = not self._is_put_down(game, counter)
        elif asked and not self.correcting:
            return self._move(game, layout, asked.detective, point)
        return None

    def _is_put_down(self, game: HighlySuspectView, counter: Counter) -> bool:
        return counter in game.waiting and bool(game.board and game.board.lit) and not self.correcting

    def _move(
        self, game: HighlySuspectView, layout: BoardLayout, counter: Counter, to: Point
    ) -> Event | None:
        board = game.board
        assert board is not None
        touched = layout.nearest(to, board.park.squares)
        if touched is None or touched == board.position.get(counter):
            return None
        if game.on_screen:
            square = layout.nearest(to, board.lit, within=1.1)
            return Place(counter, square) if square else None
        if self._is_put_down(game, counter):
            return Place(counter, layout.nearest(to, board.lit, within=0.8) or touched)
        return events.ReallyAt(counter, layout.nearest(to, board.park.free, within=0.72) or touched)


def _counter_at(game: HighlySuspectView, layout: BoardLayout, point: Point) -> Counter | None:
    assert game.board is not None
    touched = layout.nearest(point, game.board.park.squares)
    return next((counter for counter, square in game.board.position.items() if square == touched), None)
