"""People play Purrrlock Holmes with the cards that the app deals."""

from collections.abc import Sequence

from companion.cues import Press
from companion.games.purrrlock.rules.actions import AskGuess, Investigate, UseNotebook
from companion.games.purrrlock.rules.cards import Claim, Suspect
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.session.events import CloseScene, GoOn
from companion.games.purrrlock.session.view import DealtView
from companion.rules.events import Event
from companion.sim.people.person import GLANCE_SECONDS, Lost, Person, Steps
from companion.sim.people.remedies import Remedy
from companion.sim.people.seats import PEOPLE_OR_COMPUTERS, SeatChanges
from companion.sim.purrrlock.cards import Disagreement
from companion.sim.purrrlock.dealt_judge import DealtJudge
from companion.sim.purrrlock.dealt_table import Line
from companion.sim.purrrlock.players import KEEN, RECKLESS, TIMID, best_hunch
from companion.table.player_events import HandSeatTo, TakeSeatBack

MOST_GLANCES = 100  # At a screen on which nothing happens. The longest news lasts half as long.
# Odds, each time that the screen has changed.
CHANGES_SEATS, CHANGES_HELP, HURRIES, GUESSES_FIRST = 0.015, 0.01, 0.9, 0.3
PAWS_SHARE = 0.3  # Of a temper's odds, which are meant for fewer opportunities.


class DealtGame:
    """Where the people are given the game's record, real cards judge every screen that they look at."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self._temper = person.chance.choice((KEEN, KEEN, RECKLESS, TIMID))
        self._seats = SeatChanges(person, PEOPLE_OR_COMPUTERS, CHANGES_SEATS)
        self._judge: DealtJudge | None = None
        self._turn, self._blackouts = self.game.table.turn, person.blackouts

    @property
    def game(self) -> DealtView:
        game = self.person.view.game
        assert isinstance(game, DealtView)
        return game

    def play(self) -> Steps:
        person = self.person
        try:
            self._judge = DealtJudge(self.game, person.record()) if person.record else None
            while True:
                yield person.pace
                self._look()
                if self.game.table.over and not self.game.news:
                    break
                event = self._choose()
                yield from self._tap(event) if event else self._watch()
        except Disagreement as difference:
            person.observer.closed_turn([str(difference)])
        else:
            person.observer.finished([])

    def _look(self) -> bool:
        """True if something was taken back. They then play on from what the screen shows."""
        person, game, taken_back = self.person, self.game, False
        if self._judge and person.record:
            taken_back = self._judge.follow(
                person.record(), after_power_cut=person.blackouts != self._blackouts
            )
            self._judge.compare(game)
        if taken_back:
            person.observer.corrected(Remedy.TAKE_BACK)
        if game.table.turn > self._turn:
            person.observer.closed_turn([])
        self._turn, self._blackouts = game.table.turn, person.blackouts
        return taken_back

    def _watch(self) -> Steps:
        person, before = self.person, self.game
        if before.news and not person.pace and person.likely(HURRIES):
            yield from person.tap(CloseScene())
            return
        for _glance in range(MOST_GLANCES):
            blackouts = person.blackouts
            yield GLANCE_SECONDS
            if self.game != before or person.blackouts != blackouts:
                return
        raise Lost(f"nothing happens after “{before.sentence}”")

    def _tap(self, event: Event) -> Steps:
        person, judge, before = self.person, self._judge, self.game
        if not person.can_tap(event):
            raise Lost(f"the screen has no way to enter {event}")
        if judge:
            judge.tapped(self._line(event))
        yield from person.tap_or_push(event, Press.CONFIRM) if event == GoOn() else person.tap(event)
        taken_back = self._look()
        began_last_call = event == GoOn() and self.game.last_call and not before.last_call
        was_forestalled = self.game.table.over  # A robot may end the game while a finger is on its way.
        if judge and not (judge.has_latest_tap or taken_back or began_last_call or was_forestalled):
            person.observer.corrected(Remedy.LATE_MOVE)

    def _choose(self) -> Event | None:
        person, game, chance = self.person, self.game, self.person.chance
        table, temper = game.table, self._temper
        people = [seat for seat, one in enumerate(game.occupants) if not one.computer]
        if table.over:
            return None
        if self._seats.wanted():
            return self._seats.choose(game.occupants).event
        if not people:
            return None
        if person.likely(CHANGES_HELP):
            return UseNotebook(chance.choice(people), chance.choice(list(Help)))
        callers = [s for s in people if table.detectives[s].case and not table.detectives[s].called_paws]
        odds = 0.5 if game.last_call else temper.paws * PAWS_SHARE
        if callers and person.likely(odds) and (paws := self._guess(chance.choice(callers), paws=True)):
            return paws
        if game.news or table.chosen:
            return None
        if game.last_call:
            return GoOn() if set(callers) - {table.active} else None
        return self._move_in_turn() if table.active in people else None

    def _move_in_turn(self) -> Event:
        person, table = self.person, self.game.table
        seat, me = table.active, table.detectives[table.active]
        to_show = min(2, len(me.hand)) if me.case and not table.has_investigated else 0
        odds = self._temper.guess * (GUESSES_FIRST if to_show else 1)
        if me.case and not table.has_guessed and person.likely(odds) and (guess := self._guess(seat)):
            return guess
        return Investigate(seat, tuple(person.chance.sample(me.hand, to_show))) if to_show else GoOn()

    def _guess(self, seat: int, *, paws: bool = False) -> AskGuess | None:
        notes = self.game.notes[seat]
        possible = notes.notebook.candidates if notes else ()
        if not (hunch := best_hunch(possible, self._temper.confidence, self.person.chance)):
            return None
        return AskGuess(seat, Claim(Suspect(hunch[0]) if hunch[0] else None, hunch[1]), paws)

    def _line(self, event: Event) -> Line:
        """What they mean by a tap, in the words of a record."""
        words: Sequence[object]
        match event:
            case Investigate(seat, cards):
                keyword, words = "investigate", [word for card in cards for word in card]
            case AskGuess(seat, claim, paws):
                keyword, words = "paws" if paws else "guess", [claim.suspect, claim.hour]
            case HandSeatTo(seat, name, level):
                keyword, words = "stand-in", [name, level]
            case TakeSeatBack(seat):
                keyword, words = "back", []
            case UseNotebook(seat, help_level):
                keyword, words = "notebook", [help_level]
            case _:
                keyword, seat, words = "pass", self.game.table.active, []
        return (keyword, self._seats.owners[seat].name, *(str(word) for word in words if word))
