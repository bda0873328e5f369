"""People play Highly Suspect! on the real board, and the app keeps only the score."""

from companion.games.highly_suspect.rules.actions import Roll, ShowCards, Stop
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.sim.highly_suspect.sliding import slid
from companion.sim.people import hands
from companion.sim.people.comparing import differences, result_differences
from companion.sim.people.entry_log import EntryLog
from companion.sim.people.person import Person, Steps
from companion.sim.people.real_game import RealGame
from companion.sim.people.seats import PEOPLE_ONLY, SeatChanges

SCENE_PATIENCE = 4.0  # Seconds.
CHANGES_SEATS = 0.08  # Odds in a turn.


class ScoreGame:
    def __init__(self, person: Person, real: RealGame) -> None:
        self.person, self.real, self._entries = person, real, EntryLog(person)
        self._seats = SeatChanges(person, PEOPLE_ONLY, CHANGES_SEATS)

    @property
    def game(self) -> HighlySuspectView:
        game = self.person.view.game
        assert isinstance(game, HighlySuspectView)
        return game

    def play(self) -> Steps:
        person, real, entries = self.person, self.real, self._entries
        yield from hands.arrange(person, real.now.squares)
        if isinstance(self.game.prompt, prompts.CatchScored):
            yield from entries.enter(events.Confirm())
        while not real.now.over:
            yield person.pace
            if real.now.waiting:
                detective, square = min(real.now.waiting), person.chance.choice(real.legal_squares())
                yield from hands.move(person, detective, square)
                real.place(detective, square)
            else:
                yield from self._tilt() if real.now.pips else self._roll()
        yield from entries.catch_up()
        while not isinstance(prompt := self.game.prompt, prompts.Result):
            if isinstance(prompt, prompts.EnterCards):
                yield from entries.enter(ShowCards(prompt.by, real.hand(prompt.by)))
            else:
                yield from entries.enter(events.TurnUpCard())
            yield from entries.catch_up()
        person.observer.finished(result_differences(self.game, real))

    def _roll(self) -> Steps:
        person, real, entries = self.person, self.real, self._entries
        turn, pips = real.now.turn, person.chance.randint(1, 3)
        yield from entries.catch_up()
        if not real.app_rolls(turn):
            yield from entries.enter(Roll(pips))
        elif self.game.turn < turn:
            yield from entries.enter(Stop())
        yield from entries.catch_up()
        person.observer.closed_turn(differences(self.game, real, person.world.squares))
        real.roll(self.game.rolled if real.app_rolls(turn) else pips)
        if self._seats.wanted():
            change = self._seats.choose(real.now.occupants)
            real.change_seat(change)
            yield from entries.enter(change.event)

    def _tilt(self) -> Steps:
        person, real = self.person, self.real
        side, drawn_before = hands.choose_side(person, real), len(real.now.draws)
        belong = slid(real.park, real.now.squares, side)
        yield from hands.press(person, side)
        yield from hands.arrange(person, belong)
        real.tilt(side, belong)
        if catchers := real.now.draws[drawn_before:]:
            for detective in catchers:
                yield from self._entries.enter(events.Caught(detective))
            yield from self._entries.enter(events.Confirm())
            yield from person.wait_for(lambda: not self.game.scene, SCENE_PATIENCE)
