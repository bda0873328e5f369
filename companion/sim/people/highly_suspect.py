"""People play Highly Suspect! on the real board, with the app following the counters."""

from companion.cues import Press
from companion.games.highly_suspect.rules.actions import Place, Roll, ShowCards, Stop, Tilt
from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.grid import SIDES, Side
from companion.sim.highly_suspect.sliding import slid
from companion.sim.people import hands
from companion.sim.people.comparing import differences, drawn, result_differences, same_count, same_tilt
from companion.sim.people.person import Person, Slip, Steps
from companion.sim.people.real_game import RealGame, catching
from companion.sim.people.remedies import Remedy
from companion.sim.people.screen_checker import ROUTINE, ScreenChecker
from companion.sim.people.seats import PEOPLE_OR_COMPUTERS, SeatChanges

BETWEEN_TURNS_SECONDS = 0.001  # A pause in which a scenario can stop.
GIVES_UP_PIPS = 0.15
CHANGES_SEATS = 0.03  # Odds before each move.
HURRIES = 0.2  # How often they tilt again without a look at the screen.
NOTICE_SECONDS = 0.6  # How long they wait for the sensors to notice a move.


class ParkGame:
    def __init__(self, person: Person, real: RealGame) -> None:
        self.person, self.real = person, real
        self._checker = ScreenChecker(person, real)
        self._seats = SeatChanges(person, PEOPLE_OR_COMPUTERS, CHANGES_SEATS)

    def play(self) -> Steps:
        person, real, checker = self.person, self.real, self._checker
        yield from hands.arrange(person, real.now.squares)
        while True:
            yield person.pace
            wants_to_stop = self._may_stop() and person.likely(GIVES_UP_PIPS)
            wants_to_leave = self._seats.wanted()
            closely = wants_to_leave or wants_to_stop or bool(real.now.waiting) or not real.now.pips
            if closely or not self._hurries():
                yield from checker.check(closely=closely)
            now = real.now
            if now.over and isinstance(checker.game.prompt, prompts.Result):
                person.observer.finished(result_differences(checker.game, real))
                return
            if closely or (now.pips and not now.waiting):  # Or moves were taken back, and they look again.
                yield from self._move(wants_to_leave=wants_to_leave, wants_to_stop=wants_to_stop)

    def _move(self, *, wants_to_leave: bool, wants_to_stop: bool) -> Steps:
        now = self.real.now
        if now.over:
            self._close_turn()
            yield from self._show_hand()
        elif wants_to_leave and self._may_change_seats():
            yield from self._change_seat()
        elif self._may_overshoot() and self.person.slips_on(Slip.TILT_TOO_MANY):
            yield from self._tilt_too_many()
        elif now.waiting:
            yield from self._place()
        elif now.pips and not (wants_to_stop and self._may_stop()):
            yield from self._tilt()
        else:
            self._close_turn()
            yield BETWEEN_TURNS_SECONDS
            yield from self._stop() if now.pips else self._roll()

    def _show_hand(self) -> Steps:
        person, game = self.person, self._checker.game
        if isinstance(game.prompt, prompts.EnterCards):
            yield from person.tap(ShowCards(game.acting, self.real.hand(game.acting)))
        elif person.has_buttons:
            yield from person.push(Press.CONFIRM)
        else:
            for _card in range(1 if game.end_unconfirmed else game.cards[game.acting] + 1):
                if self._checker.game.prompt == game.prompt:
                    yield from person.tap(events.TurnUpCard())

    def _close_turn(self) -> None:
        self.person.observer.closed_turn(
            differences(self._checker.game, self.real, self.person.world.squares)
        )

    def _may_stop(self) -> bool:
        now, real = self.real.now, self.real
        forced = real.setup.options.all_pips or real.is_computer(now.turn)
        return 0 < now.pips < now.rolled and not now.waiting and not forced

    def _may_change_seats(self) -> bool:
        """Not before they have read the app's roll, or settled a catch."""
        now, asking = self.real.now, isinstance(self._checker.game.prompt, prompts.ConfirmCatch)
        return not asking and bool(now.pips or now.waiting or not self.real.app_rolls(now.turn))

    def _change_seat(self) -> Steps:
        change = self._seats.choose(self.real.now.occupants)
        self.real.change_seat(change)
        yield from self.person.tap(change.event)

    def _may_overshoot(self) -> bool:
        now = self.real.now
        return self.real.last_side() is not None and (bool(now.waiting) or not now.pips)

    def _hurries(self) -> bool:
        game, now = self._checker.game, self.real.now
        calm = isinstance(game.prompt, ROUTINE) and self.person.world.squares == now.squares
        return calm and not self.real.is_computer(now.turn) and self.person.likely(HURRIES)

    def _roll(self) -> Steps:
        person, real, checker = self.person, self.real, self._checker
        if real.app_rolls(real.now.turn):
            real.roll(checker.game.rolled)
            return
        pips = person.chance.randint(1, 3)
        real.roll(pips)
        if person.slips_on(Slip.FORGOTTEN_ROLL):
            checker.trouble.slips.add(Slip.FORGOTTEN_ROLL)
            yield from self._tilt()
        elif person.slips_on(Slip.MISTYPED_ROLL):
            checker.trouble.slips.add(Slip.MISTYPED_ROLL)
            yield from person.tap(Roll((pips + person.chance.randint(0, 1)) % 3 + 1))
            if person.likely(0.7) and isinstance(checker.game.prompt, ROUTINE):
                yield from self._tilt()
        else:
            yield from person.tap(Roll(pips))

    def _stop(self) -> Steps:
        person, real = self.person, self.real
        real.stop()
        if not real.app_rolls(real.now.turn):
            yield from self._roll()
        elif person.has_buttons:
            yield from person.push(Press.ROLL)
        else:
            yield from person.tap(Stop())

    def _tilt(self) -> Steps:
        person, real, checker = self.person, self.real, self._checker
        prompt = checker.game.prompt
        told = isinstance(prompt, prompts.TiltBoard) and real.is_computer(real.now.turn) and prompt.side
        side = told or hands.choose_side(person, real)
        expected, again = slid(real.park, real.now.squares, side), side is real.last_side()
        yield from self._press(side)
        standing = person.world.squares
        if standing != expected and not checker.game.sensing:
            if standing.keys() == expected.keys() and person.likely(0.5):
                expected = standing  # Nobody saw it stick, so that is where it is.
            elif standing.keys() == expected.keys() and person.likely(0.5):
                yield from hands.press(person, side)
            else:
                yield from hands.arrange(person, expected)
        real.tilt(side, expected)
        yield from person.wait_for(lambda: same_tilt(checker.game, real), NOTICE_SECONDS)
        if again and not same_tilt(checker.game, real) and person.can_tap(events.CountRepeat()):
            person.observer.corrected(Remedy.COUNT_REPEAT)  # The app never learnt that a counter had stuck.
            yield from person.tap(events.CountRepeat())
        if self._may_roll_unawares() and person.likely(0.5):
            real.begun_unawares.add(real.now.turn)
            yield from self._roll()
            yield from checker.check(closely=True)

    def _may_roll_unawares(self) -> bool:
        """The turn is over on the table and on the screen, but the screen has a counter elsewhere."""
        game, real = self._checker.game, self.real
        if game.sensing or not isinstance(game.prompt, prompts.RollDie) or real.now.pips:
            return False
        return same_count(game, real, real.now) and drawn(game) != real.now.squares

    def _press(self, side: Side) -> Steps:
        game = self._checker.game
        sensed = game.sensing or (self.person.view.sensors.imu.working and not game.arrows)
        yield from hands.press(self.person, side)
        if not sensed and (self._checker.game.turn, self._checker.game.board) == (game.turn, game.board):
            yield from self.person.tap(Tilt(side))

    def _tilt_too_many(self) -> Steps:
        self._checker.trouble.slips.add(Slip.TILT_TOO_MANY)
        yield from self._press(
            self.person.chance.choice([s for s in SIDES if s is not self.real.last_side()])
        )
        yield NOTICE_SECONDS

    def _place(self) -> Steps:
        person, real, checker = self.person, self.real, self._checker
        prompt, asked = checker.game.prompt, checker.game.placing
        detective = asked.detective if asked else min(real.now.waiting)
        wrong = hands.illegal_squares(real)
        if wrong and person.slips_on(Slip.ILLEGAL_PLACEMENT):
            square = person.chance.choice(wrong)
            yield from hands.move(person, detective, square)
            if not checker.game.sensing:
                yield from person.tap(Place(detective, square))
            yield from person.wait_for(lambda: not checker.game.sensing or checker.game.prompt != prompt, 3.0)
        legal = real.legal_squares()
        if catching(real.now.squares) and person.likely(0.5):  # As far away as the rules expect.
            legal = sorted(legal, key=real.now.squares[CROOK].distance)[-6:]
        square = (asked and asked.square) or person.chance.choice(legal)
        yield from hands.move(person, detective, square)
        real.place(detective, square)
        yield from person.wait_for(
            lambda: not checker.game.sensing or detective not in checker.game.waiting, NOTICE_SECONDS
        )
        if not checker.game.sensing and detective in checker.game.waiting:
            yield from person.tap(Place(detective, square))
