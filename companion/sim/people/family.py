"""People who start a game or pick one up, and play it one step at a time on any clock."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, cast

from companion.games.highly_suspect.rules.actions import Place
from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView, game_of
from companion.games.purrrlock.session.view import CountedView, DealtView
from companion.rules.events import Event
from companion.rules.game import GameName
from companion.sim.highly_suspect.world import World
from companion.sim.people.dealt import DealtGame
from companion.sim.people.fingers import Fingers
from companion.sim.people.highly_suspect import ParkGame
from companion.sim.people.on_screen import OnScreenGame
from companion.sim.people.person import GLANCE_SECONDS, Lost, Observer, Person, Slip, Steps
from companion.sim.people.purrrlock import CardGame
from companion.sim.people.real_game import Moment, RealGame
from companion.sim.people.score_only import ScoreGame
from companion.sim.people.setups import random_setup
from companion.table.events import LeaveGame, StartGame
from companion.table.view import View

ADMIRE_SECONDS = 6.0


class People:
    """`view` returns None while the app is not running. `pace` is the seconds of thought before a move.

    On the home screen they start `game`, with `setup` or one of their own. After a result they play again.
    """

    def __init__(
        self,
        view: Callable[[], View | None],
        tap: Callable[[Event], None],
        world: World,
        *,
        seed: int = 0,
        pace: float = 0.0,
        game: str = HIGHLY_SUSPECT,
        setup: Any = None,
        observer: Observer | None = None,
        record: Callable[[], Sequence[tuple[str, ...]]] | None = None,
    ) -> None:
        self._view = view
        self._person = Person(view, tap, world, Random(f"people {seed}"), observer or Observer(), pace)
        self._person.record = record
        self.game, self.setup = game, setup
        self.real: RealGame | None = None  # Only during Highly Suspect!
        self.wake_at = 0.0
        self._steps: Steps | None = None
        self._playing: tuple[str, int | None] | None = None  # Which game, and the view's `opened` for it.

    @property
    def slips(self) -> frozenset[Slip]:
        """The slips that they have yet to make."""
        return frozenset(self._person.slips)

    def slip(self, slip: Slip) -> None:
        """They make that mistake at the next opportunity."""
        self._person.slips.add(slip)

    def use_fingers(self, fingers: Fingers) -> None:
        self._person.by_touch = fingers.enter

    def change_seats(self, now_and_then: bool) -> None:
        self._person.changes_seats = now_and_then

    def look_afresh(self) -> None:
        """Others have played meanwhile, so they pick the game up from the screen."""
        self._steps = None

    def advance(self, now: float) -> None:
        """Call the world's `advance` first."""
        if self._view() is None:
            self._person.blackouts += 1
            self._playing = self._playing and (self._playing[0], None)
            self.wake_at = max(self.wake_at, now + GLANCE_SECONDS)
        while self.wake_at <= now:
            self.wake_at = now + self._step(self._person.view)

    def _step(self, view: View) -> float:
        playing = (view.game.game, view.opened) if view.game else None
        same = self._playing == playing or (playing is not None and self._playing == (playing[0], None))
        self._playing = playing
        if self._steps is None or not same:
            self._steps = self._sit_down(view)
        try:
            return next(self._steps)
        except StopIteration:
            pass
        except Lost as why:
            self._person.observer.got_lost(str(why))
        self._steps = None
        return GLANCE_SECONDS

    def _sit_down(self, view: View) -> Steps:
        person, game = self._person, view.game
        yield person.pace
        if game is None:
            setup = self.setup or random_setup(self.game, person.chance, person.world.park)
            if self.game == HIGHLY_SUSPECT:
                person.world.lay_out({CROOK: person.world.park.start})
                yield 0.3
            yield from person.tap(StartGame(GameName(self.game), setup))
            return
        if isinstance(game, HighlySuspectView) and not game.given_up:
            while game.board and isinstance(game.prompt, prompts.ConfirmCatch | prompts.WhoseTilt):
                yield from person.tap(_way_on(game))  # The question was for whoever played before.
                game = cast(HighlySuspectView, person.view.game)
            self.game, self.real = game.game, self._pick_up(game)
            kind = OnScreenGame if game.on_screen else ParkGame if game.board else ScoreGame
            yield from kind(person, self.real).play()
            if game.on_screen and not game_of(person.view).over:
                return
        elif isinstance(game, CountedView) and not game.given_up:
            self.game = game.game
            yield from CardGame(person).play()
        elif isinstance(game, DealtView) and not (game.given_up or game.table.incomplete):
            self.game = game.game
            yield from DealtGame(person).play()
        yield ADMIRE_SECONDS
        yield from person.tap(LeaveGame())

    def _pick_up(self, game: HighlySuspectView) -> RealGame:
        """Start the real game from what the screen shows, so that they can join in mid-game."""
        world, setup = self._person.world, game.setup
        park = game.board.park if game.board else world.park
        world.park = world.park if game.on_screen else park
        hands = zip(setup.players, game.cards, strict=True)
        draws = tuple(p.detectives[n % len(p.detectives)] for p, count in hands for n in range(count))
        squares = dict(game.board.position) if game.board else {CROOK: world.park.start}
        waiting = frozenset(game.waiting if game.board else setup.detectives)
        first = Moment(squares, waiting, game.turn, game.rolled, game.pips, draws, game.over)
        return RealGame(setup, park, first, self._person.chance)


def _way_on(game: HighlySuspectView) -> Event:
    if game.main is None and game.placing and game.board:
        return Place(game.placing.detective, min(game.board.lit))
    return game.offers[0].event
