"""A simulated table on the real clock. The app gets only its registers, serial bytes and pins."""

from collections.abc import Callable

from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.session.puzzle import PuzzleView
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.rules.events import Event
from companion.sim.hardware import Hardware
from companion.sim.highly_suspect.world import World
from companion.sim.people import People
from companion.table.events import LeaveGame
from companion.table.view import View

THINKING_SECONDS = 0.8


class DemoTable:
    """For one thread, which calls `advance` often."""

    def __init__(
        self,
        hardware: Hardware,
        park: Park,
        clock: Callable[[], float],
        view: Callable[[], View],
        send: Callable[[Event], None],
    ) -> None:
        self.hardware = hardware
        self.world = World(self.hardware, park)
        self.playing: str | None = None  # The game that it plays by itself.
        self._clock, self.view, self._send = clock, view, send
        self._people: People | None = None
        self._opened: int | None = None

    def advance(self) -> None:
        now, view = self._clock(), self.view()
        self.world.advance(now)
        if view.opened != self._opened:
            self._opened = view.opened
            self._lay_out_counters(view)
        if self._people:
            self._people.advance(now)

    def play_by_itself(self, game: str) -> None:
        """Simulated people play that game, or stop if they are playing it already."""
        self.playing, self._people = None if self.playing == game else game, None
        if self.playing:
            on_the_table = self.view().game
            if on_the_table and on_the_table.game != game:
                self._send(LeaveGame())
            self._people = People(
                self.view, self._send, self.world, seed=int(self._clock()), pace=THINKING_SECONDS, game=game
            )

    def _lay_out_counters(self, view: View) -> None:
        """Puts the counters where the screen has them, so that nobody has to drag five counters first."""
        if isinstance(view.game, HighlySuspectView | PuzzleView) and (board := view.game.board):
            self.world.park = board.park
            self.world.lay_out(dict(board.position))
        elif not self.world.pieces:
            self.world.lay_out({CROOK: self.world.park.start})
