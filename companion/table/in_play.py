"""What is on the table: starting a game, going on with one, saving it, and putting one aside that fails."""

import logging
import math
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from companion.frozen import replace
from companion.language import Text, _
from companion.rules.common import IllegalAction
from companion.rules.game import names_in, renamed
from companion.rules.play import Play
from companion.rules.strength import fitted
from companion.storage.game_store import GameStore
from companion.storage.journal import Journal, Obstacle, Status, Unreplayable
from companion.table import events
from companion.table.activity import Activity, Surroundings
from companion.table.failed_game import FailedGame
from companion.table.lessons import LessonActivity
from companion.table.phones import Phones
from companion.table.profiles import had_the_lesson, knows
from companion.table.readers import TABLE_SCREEN
from companion.table.registration import RegisteredSession, TableGames
from companion.table.session import Session
from companion.table.thinking import StillThinking, Thoughts
from companion.table.view import GameView

log = logging.getLogger(__name__)

AnySession = Session[Any, Any, Any]

LOOK_AGAIN_SECONDS = 0.1  # While a tick waits for a search, its other duties get their turn so often.


class InPlay:
    def __init__(
        self,
        games: TableGames,
        store: GameStore,
        surroundings: Surroundings,
        phones: Phones,
        *,
        new_seed: Callable[[], int],
        wall_clock: Callable[[], float],
        say: Callable[[Text, float], None],
        first_revision: int,
        raise_faults: bool,
    ) -> None:
        """With `raise_faults`, a fault in our own code is passed on, and puts no game aside."""
        self._games, self._store, self._surroundings, self._phones = games, store, surroundings, phones
        self._new_seed, self._wall_clock, self._say = new_seed, wall_clock, say
        self._raise_faults = raise_faults
        self.activity: Activity | None = None
        self.failed: FailedGame | None = None
        self.opened = 0  # How often what is on the table has changed.
        self.revision_at_opening = first_revision
        self.played_at = -math.inf
        self._thoughts: Thoughts | None = None  # Of a tick that is to be tried again.
        self._tried_at = -math.inf

    @property
    def session(self) -> AnySession | None:
        return self.activity if isinstance(self.activity, Session) else None

    @property
    def journal(self) -> Journal | None:
        return self.session.journal if self.session else None

    @property
    def revision(self) -> int:
        return self.revision_at_opening + (self.activity.changes if self.activity else 0)

    @property
    def wake_at(self) -> float:
        if self._put_off and self._put_off.can_go_on:
            return self._tried_at
        return self.activity.wake_at if self.activity else math.inf

    @property
    def thinking_since(self) -> float:
        return self._put_off.since if self._put_off else math.inf

    @property
    def _put_off(self) -> Thoughts | None:
        """Once the activity has planned anew, as after an undo, the tick that had to wait is void."""
        stands = self.activity and self.activity.wake_at == self._tried_at + LOOK_AGAIN_SECONDS
        return self._thoughts if stands else None

    def handle(self, event: events.ChangeOfGame, now: float) -> None:
        match event:
            case events.StartGame(game, setup):
                self._start(game, setup, now)
            case events.Rematch() if session := self.session:
                setup = renamed(session.rematch_setup(), self._phones.view.as_called_now)
                self._start(session.journal.game, setup, now)
            case events.ContinueGame(game, number):
                self._go_on(
                    self._store.journal(number) if number else self._store.latest_unfinished(game), now
                )
            case events.StartPractice():
                self._practise(event, now)
            case events.ContinueEarlier() if self.failed:
                self._go_on(self.failed.rewound(), now)
            case events.ScreenFailed() if self.activity:
                self._put_aside(self.journal, None, now)
            case events.LeaveGame():
                self._put_away(None)
            case events.StartPuzzle(game) if puzzle := self._registered(game).puzzle:
                seed = self._surroundings.think.once(self._new_seed)
                self._put_away(puzzle(event, self._surroundings, seed, now))
            case events.StartLesson(game, players) if players and (lesson := self._registered(game).lesson):
                registered = self._registered(game)
                play = partial(Play, registered.rules)
                self._put_away(
                    LessonActivity(event, lesson, registered.session, play, self._surroundings, now)
                )
            case events.EndLesson(known_already) if isinstance(self.activity, LessonActivity):
                wanted = self.activity.wanted
                mark = knows(wanted.game) if known_already else had_the_lesson(wanted.game)
                if isinstance(wanted.then, events.StartGame):  # Or it was only tried, by whoever it was.
                    self._surroundings.profiles.mark(wanted.players, mark)
                self._put_away(None)
                self.handle(wanted.then, now)

    def take_up(self, journal: Journal | None, now: float) -> None:
        """The game that the store has on the table, if any."""
        if journal:
            self._open(journal, now)

    def clear(self) -> None:
        """For when the stored games have been replaced."""
        self._show(None)

    def leave_unopened(self, journal: Journal) -> None:
        """For a game that has kept the app from starting."""
        self.failed = FailedGame(journal, Obstacle.FAULT, lambda _earlier: None)
        self._store.keep(None)

    def tick(self, now: float) -> None:
        if not (activity := self.activity):
            return
        thoughts = self._thoughts or Thoughts(now)  # Its answers may still be of use.
        thoughts.since, self._thoughts = min(now, self.thinking_since), None
        try:
            with self._surroundings.think.trying(thoughts):
                activity.tick(now)
        except StillThinking:
            self._thoughts, self._tried_at, activity.wake_at = thoughts, now, now + LOOK_AGAIN_SECONDS
        except Exception as error:  # It would be due again at once, and fail again.
            self._put_aside(self.journal, error, now)

    def save(self, now: float) -> None:
        if session := self.session:
            if session.unsaved:
                session.unsaved, self.played_at = False, now
                self._store.keep(session.journal)
                if session.journal.status is Status.FINISHED and not session.journal.practice:
                    self._surroundings.profiles.mark(session.people, knows(session.journal.game))
            session.journal = self._store.numbered(session.journal)

    def view(self, now: float) -> GameView | None:
        """For the table's screen."""
        try:
            return self.activity.view(TABLE_SCREEN) if self.activity else None
        except Exception as error:
            self._put_aside(self.journal, error, now)
            return None

    def _registered(self, game: str) -> RegisteredSession[Any, Any, Any]:
        if game not in self._games:
            raise IllegalAction(_("There is no such game."))
        return self._games[game]

    def _start(self, game: str, setup: object, now: float) -> None:
        registered = self._registered(game)
        people = [name for name in names_in(setup) if name not in registered.rules.computers(setup)]
        setup = fitted(setup, lambda _seat: self._surroundings.profiles.strength_for(game, people))
        journal = Journal.begin(Play(registered.rules, setup), self._new_seed(), self._wall_clock())
        try:
            session = registered.session(journal, self._surroundings)
        except Unreplayable as problem:  # The set-up is out of range, so its stored lines cannot be read.
            if isinstance(problem.__cause__, IllegalAction):
                raise problem.__cause__ from None
            raise
        self._show(session)
        self._phones.seat_everybody(session)
        session.begin(now)
        session.unsaved = True
        self._surroundings.profiles.keep_looks(dict(zip(journal.players, session.looks, strict=True)))

    def _practise(self, wanted: events.StartPractice, now: float) -> None:
        """The game that it comes from stays stored as it is."""
        source = self._store.journal(wanted.number) if wanted.number else self.journal
        if source is None:
            raise IllegalAction(_("That game cannot be read."))
        think = self._surroundings.think
        journal = think(_practice_of, source.portable, wanted, self._games, think.once(self._new_seed))
        session = self._resumed(replace(journal.with_rules(self._games), started=self._wall_clock()), now)
        self._show(session)
        self._phones.seat_everybody(session)
        session.unsaved = True

    def _go_on(self, journal: Journal | None, now: float) -> None:
        if journal:
            self._open(journal, now)
            if self.journal:
                self._store.keep(self.journal)

    def _open(self, journal: Journal, now: float) -> None:
        try:
            self._show(self._resumed(journal, now))
        except Exception as error:
            self._put_aside(journal, error, now)

    def _resumed(self, journal: Journal, now: float) -> AnySession:
        """Raises if the game cannot be opened and shown."""
        session = self._games[journal.rules.name].session(journal, self._surroundings)
        session.resumed(now)
        session.view(TABLE_SCREEN)
        return session

    def _put_aside(self, journal: Journal | None, error: Exception | None, now: float) -> None:
        """Nothing stored changes, so that the game opens again once the fault is mended."""
        obstacle = error.obstacle if isinstance(error, Unreplayable) else Obstacle.FAULT
        if error and obstacle is Obstacle.FAULT:
            if self._raise_faults:
                raise error
            log.error("a game was put aside", exc_info=error)
        self.save(now)
        self._show(None)
        self._store.let_go()
        if journal:
            self.failed = FailedGame(journal, obstacle, lambda earlier: self._resumed(earlier, now))
        else:
            self._say(obstacle.reason, now)

    def _put_away(self, instead: Activity | None) -> None:
        self._show(instead)
        self._store.keep(None)

    def _show(self, activity: Activity | None) -> None:
        self.revision_at_opening = self.revision + 1
        self.activity, self.failed = activity, None
        self.opened += 1


def _practice_of(source: Journal, wanted: events.StartPractice, games: TableGames, seed: int) -> Journal:
    try:
        play = source.with_rules(games).play()
    except Unreplayable as problem:
        raise IllegalAction(problem.obstacle.reason) from None
    practice, made = games[source.game].practice, wanted.made
    if not (practice and 0 <= made <= len(play.actions)) or play.game.standings(play.states[made]):
        raise IllegalAction(_("That cannot be done now."))
    play = practice(play, made, wanted.venue, Random(f"{seed} practice"))
    return Journal.for_practice(play, seed, 0).portable
