"""People play Highly Suspect! on the screen, and a board of their own judges every screen."""

from companion.cues import Press
from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import Place, Stop, Tilt
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.events import ThrowDie
from companion.games.highly_suspect.session.view import HighlySuspectView, game_of
from companion.grid import SIDES, Side, Square
from companion.rules.events import Event
from companion.sim.highly_suspect.sliding import slid
from companion.sim.people.comparing import differences, result_differences
from companion.sim.people.person import GLANCE_SECONDS, Lost, Person, Steps
from companion.sim.people.real_game import RealGame, catching
from companion.sim.people.remedies import Remedy
from companion.sim.people.seats import PEOPLE_OR_COMPUTERS, SeatChanges

MOST_GLANCES = 100  # At a screen on which nothing happens.
CHANGES_SEATS, TAKES_AN_OFFER, SEES_THE_CATCH = 0.015, 0.3, 0.7  # Odds at each move.


class OnScreenGame:
    """The die and the robots' moves come from the game's record. Without that, nothing is judged."""

    def __init__(self, person: Person, real: RealGame) -> None:
        self.person, self._real = person, real
        self._seats = SeatChanges(person, PEOPLE_OR_COMPUTERS, CHANGES_SEATS)
        self._followed = self._moves()
        self._before = len(self._followed)  # They sat down after so many.

    @property
    def game(self) -> HighlySuspectView:
        return game_of(self.person.view)

    def play(self) -> Steps:
        person = self.person
        while not isinstance(self.game.prompt, prompts.Result):
            yield person.pace
            event = self._choose()
            yield from self._tap(event) if event else self._watch()
            if len(self._moves()) < self._before:  # Undone to before they came, so they look afresh.
                return
            if person.record:
                self._judge()
        person.observer.finished(result_differences(self.game, self._real) if person.record else [])

    def _moves(self) -> list[tuple[str, ...]]:
        lines = self.person.record() if self.person.record else ()
        return [line for line in lines if line[0] in ("place", "roll", "tilt", "stop")]

    def _choose(self) -> Event | None:
        person, game = self.person, self.game
        assert game.board is not None
        if not game.over and self._seats.wanted():
            return self._seats.choose(game.occupants).event
        if game.offers and person.likely(TAKES_AN_OFFER):
            return person.chance.choice(game.offers).event
        if game.placing and game.board.lit:
            return Place(game.placing.detective, person.chance.choice(sorted(game.board.lit)))
        if game.arrows:
            good = [side for side in SIDES if catching(slid(game.board.park, game.board.position, side))]
            return Tilt(person.chance.choice(good if good and person.likely(SEES_THE_CATCH) else SIDES))
        return game.main.event if game.main and not game.scene else None

    def _watch(self) -> Steps:
        person, before, blackouts = self.person, self.person.view.game, self.person.blackouts
        for _glance in range(MOST_GLANCES):
            yield GLANCE_SECONDS
            if self.game != before or person.blackouts != blackouts:
                return
        raise Lost(f"nothing happens after “{self.game.sentence}”")

    def _tap(self, event: Event) -> Steps:
        person, earlier = self.person, self._moves()
        is_repeat = isinstance(event, Tilt) and earlier[-1:] == [("tilt", event.side)]
        if is_repeat:
            yield 3.0  # Or the same arrow again is taken for a second tap.
        if self._moves() != earlier or not person.can_tap(event):
            return
        yield from person.tap_or_push(event, Press.ROLL) if event == ThrowDie() else person.tap(event)
        if person.record and isinstance(event, Place | Tilt | Stop):
            made = self._moves()[len(earlier) :]
            if made[:1] != [tuple(event.words(()))]:
                person.observer.corrected(Remedy.LATE_MOVE)

    def _judge(self) -> None:
        real, moves, game, turn = self._real, self._moves(), self.game, self._real.now.turn
        while self._followed != moves[: len(self._followed)]:
            self._followed.pop()
            real.moments.pop()
        found = [fault for line in moves[len(self._followed) :] for fault in self._make(line)]
        self._followed = moves
        real.moments[-1] = replace(real.now, occupants=game.occupants)
        found += differences(game, real, real.now.squares)
        if (game.pips, game.over) != (real.now.pips, real.now.over):
            found.append(f"{real.now.pips} tilts are left, but the screen says “{game.sentence}”")
        if game.placing and game.board and game.board.lit and game.board.lit != set(real.legal_squares()):
            found.append("the lit squares are not the legal ones")
        if found or real.now.turn > turn:
            self.person.observer.closed_turn(found)

    def _make(self, line: tuple[str, ...]) -> list[str]:
        """Returns what is wrong with that move."""
        real = self._real
        is_legal = bool(real.now.pips) and not real.now.waiting
        match line:
            case ("place", detective, square):
                is_legal = detective in real.now.waiting and Square.named(square) in real.legal_squares()
                real.place(Counter(detective), Square.named(square))
            case ("roll", pips):
                is_legal = not (real.now.pips or real.now.waiting)
                real.roll(int(pips))
            case ("tilt", side):
                real.tilt(Side(side), slid(real.park, real.now.squares, Side(side)))
            case _:
                real.stop()
        return [] if is_legal else [f"“{' '.join(line)}” is against the rules"]
