"""Simulated people tap in a game that no sensor follows, and repeat what an undo or a power cut lost."""

from companion.cues import Press
from companion.frozen import replace
from companion.games.highly_suspect.session.view import HighlySuspectView, Result, TurnUpCards
from companion.games.purrrlock.session.events import GoOn
from companion.games.purrrlock.session.view import CountedView
from companion.rules.events import Event
from companion.sim.people.person import Lost, Person, Steps
from companion.sim.people.remedies import Remedy
from companion.table.events import Redo, Undo
from companion.table.view import GameView

MOST_TRIES = 400  # After a power cut on a full disk, it may be the whole game.


class EntryLog:
    def __init__(self, person: Person) -> None:
        self._person = person
        self._entered: list[tuple[GameView | None, Event]] = []  # Each with the screen that it was tapped on.
        self._expected = self._screen()  # The screen after their latest tap; None until they see it.
        self._blackouts = person.blackouts

    def enter(self, event: Event) -> Steps:
        """Tap the event, and go on until the screen shows everything entered so far."""
        person = self._person
        yield from self.catch_up()
        if not person.can_tap(event):
            raise Lost(f"the screen has no way to enter {event}")
        self._entered.append((self._expected, event))
        self._expected = None
        # -1 makes them suspect a loss if a known screen returns. GoOn always leads to a new one.
        self._blackouts = -1 if event == GoOn() else person.blackouts
        yield from person.tap_or_push(event, Press.CONFIRM) if event == GoOn() else person.tap(event)
        yield from self.catch_up()

    def catch_up(self) -> Steps:
        person = self._person
        for _try in range(MOST_TRIES):
            screen, undone = self._screen(), person.can_tap(Redo())
            entry = next((event for before, event in reversed(self._entered) if before == screen), None)
            if self._is_where_they_were(screen, has_gone_back=undone or self._may_have_lost(entry)):
                self._expected = screen
                return
            if undone and (entry is None or person.likely(0.5)):
                person.observer.corrected(Remedy.REDO)
                yield from person.tap(Redo())
            else:
                person.observer.corrected(Remedy.LATE_MOVE if entry else Remedy.UNDO)
                self._blackouts = -1  # From now on, a screen seen before means that entries are missing.
                yield from person.tap(entry or Undo())
        raise Lost("the screen does not get back to where they were")

    def _may_have_lost(self, entry: Event | None) -> bool:
        """Whether a screen on which they have made an entry before has come back after a power cut."""
        return entry is not None and self._person.blackouts != self._blackouts

    def _is_where_they_were(self, screen: GameView | None, *, has_gone_back: bool) -> bool:
        if self._expected is None and not has_gone_back:
            return True
        return screen == self._expected or self._skipped_to_the_result(screen)

    def _skipped_to_the_result(self, screen: GameView | None) -> bool:
        """The app's cards are not turned up one by one after a restart."""
        expected = self._expected
        if not (isinstance(expected, HighlySuspectView) and isinstance(screen, HighlySuspectView)):
            return False
        return isinstance(expected.prompt, TurnUpCards) and isinstance(screen.prompt, Result)

    def _screen(self) -> GameView | None:
        game = self._person.view.game
        if isinstance(game, CountedView):  # A scene and its words pass by themselves.
            game = replace(game, news=None, colour=None, important=False)
            game = replace(game, sentence="", detail="", spoken="")
        if isinstance(game, HighlySuspectView):
            is_turning = isinstance(game.prompt, TurnUpCards)  # A second tap may have turned one card more.
            game = replace(game, scene=None, values=() if is_turning else game.values)
        return game and replace(game, cue=None, redo=None, choices=())
