"""Simulated people check the screen of Highly Suspect!: they obey it, answer it and correct it."""

from collections.abc import Callable
from itertools import pairwise

from companion.cues import Press
from companion.games.highly_suspect.rules.actions import Place, Roll, Stop, Tilt
from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.rules.events import Event
from companion.sim.highly_suspect.sliding import slid
from companion.sim.people import hands
from companion.sim.people.comparing import drawn, moment_shown, same_count, same_tilt
from companion.sim.people.person import Lost, Person, Steps
from companion.sim.people.real_game import Moment, RealGame
from companion.sim.people.remedies import Remedy
from companion.sim.people.seats import SeatChange
from companion.table.events import Redo, Undo

MOST_TRIES = 60  # Without the screen showing another moment of their game.
SQUARES_PATIENCE = 4.0  # Seconds that they give the squares to confirm or object.
ROUTINE = (prompts.TiltBoard, prompts.RollDie)


class ScreenChecker:
    def __init__(self, person: Person, real: RealGame) -> None:
        self.person, self.real = person, real
        self.mistyped = self.forgotten = self.surplus = False  # Slips that they made and may repair.
        self._squares_were_off = False  # Since they last compared the screen with the table.
        self._undoing = False
        self._found_magnet = False  # During this check. The squares may have taken it for a counter.
        self._took_back = False  # Redo would bring back moves that are no longer part of their game.
        self._handed_over = 0  # Tilts, during this check.
        self._moved: set[Event] = set()  # Corrections that they have tried during this check.
        self._puzzled_by: object = None

    @property
    def game(self) -> HighlySuspectView:
        game = self.person.view.game
        assert isinstance(game, HighlySuspectView)
        self._squares_were_off |= not game.sensing
        self._took_back &= game.redo is not None
        return game

    def check(self, *, closely: bool) -> Steps:
        """Deal with the screen until it agrees with the table and asks nothing.

        With `closely` they also compare every counter, unless the square sensors do that for them.
        """
        tries, seen = 0, set[int | None]()
        while (tries := tries + 1) <= MOST_TRIES:
            yield from self.person.wait_for(self._app_is_ready, SQUARES_PATIENCE)
            self._hear_computer_stop()
            task = self._asked() or self._out_of_step(closely)
            if task is None:
                self.mistyped = self.forgotten = self.surplus = self._undoing = self._found_magnet = False
                self._puzzled_by, self._moved, self._handed_over = None, set(), 0
                self._took_back = self.game.redo is not None
                return
            if (shown := moment_shown(self.game, self.real)) not in seen:
                seen.add(shown)
                tries = 0
            closely = True
            yield from task()
        raise Lost(f"they cannot get past “{self.game.sentence}”")

    def _app_is_ready(self) -> bool:
        game = self.game
        if game.scene and (game.over or not game.sensing):
            return False  # It covers what they would tap.
        if isinstance(game.prompt, prompts.Thinking) and (game.checked or not game.sensing):
            return False
        return not game.sensing or game.checked or isinstance(game.prompt, prompts.Objection | prompts.Paused)

    def _hear_computer_stop(self) -> None:
        game, now = self.game, self.real.now
        may_stop = self.real.is_computer(now.turn) and 0 < now.pips < now.rolled and not self.surplus
        if may_stop and game.turn == now.turn + 1 and game.pips == game.rolled and drawn(game) == now.squares:
            self.real.stop()

    # What the app says

    def _asked(self) -> Callable[[], Steps] | None:
        game, person = self.game, self.person
        if isinstance(game.prompt, prompts.Paused):
            return lambda: person.tap(events.Confirm())
        if person.can_tap(events.AnswerProposal(False)):
            return lambda: person.tap(events.AnswerProposal(False))  # Their park is as they entered it.
        if self.surplus and person.can_tap(events.StrikeTilt()) and not self._in_step():
            return self._strike
        if game.restoring:
            return self._restore
        return self._obey if isinstance(game.prompt, prompts.Objection) else None

    def _strike(self) -> Steps:
        self.surplus = False
        yield from self.person.tap(events.StrikeTilt())

    def _restore(self) -> Steps:
        game, person, real = self.game, self.person, self.real
        index = moment_shown(game, real)
        would_redo = index is None or (index < len(real.moments) - 1 and person.likely(0.5))
        if game.redo and would_redo and not (self._undoing or self._took_back):
            person.observer.corrected(Remedy.REDO)
            yield from person.tap(Redo())
        elif index is None:
            yield from self._repair()
        else:
            if index < len(real.moments) - 1:
                person.observer.corrected(Remedy.TAKE_BACK)
                real.go_back_to(index)
                self._took_back = True
            if isinstance(game.prompt, prompts.Objection):
                yield from self._obey()
            elif person.world.squares != drawn(game):
                yield from hands.arrange(person, drawn(game))
            else:
                yield from person.tap(events.AcceptBoard() if game.sensing else events.Confirm())

    def _obey(self) -> Steps:
        game, person = self.game, self.person
        prompt, world = game.prompt, person.world
        standing = {square: counter for counter, square in world.squares.items()}
        assert game.board is not None
        assert isinstance(prompt, prompts.Objection)
        if strays := [square for square in world.strays if square in game.board.wrong]:
            person.observer.did(f"take the magnet off {strays[0]}")
            world.remove_magnet(strays[0])
            self._found_magnet = True
            yield 2 * hands.CARRY_SECONDS
        elif self._found_magnet and self._in_step() and drawn(game) != self.real.now.squares:
            yield from self._repair()
        elif isinstance(prompt, prompts.Nudge) and standing.get(prompt.square) is not prompt.counter:
            if not prompt.lost and self._may_leave_it() and person.likely(0.25):
                yield from self._leave_it()
            else:
                if not game.restoring and self.real.now.squares.get(prompt.counter) != prompt.square:
                    person.observer.corrected(Remedy.WRONG_INSTRUCTION)
                yield from hands.move(person, prompt.counter, prompt.square)
        elif isinstance(prompt, prompts.WhichDetective) and standing.get(prompt.square) in prompt.candidates:
            yield from person.tap(events.Identify(standing[prompt.square], prompt.square))
        elif game.restoring and world.squares != drawn(game):
            yield from hands.arrange(person, drawn(game))
        elif self._puzzled_by != prompt:  # The prompt does not fit the table, so they wait once.
            self._puzzled_by = prompt
            yield from person.wait_for(lambda: self.game.prompt != prompt, 1.0)
        elif self._is_mistaken(prompt) and self._overrules():
            person.observer.corrected(Remedy.ACCEPT_BOARD)
            yield from person.tap(events.OverruleSensor(prompt.square))
        elif not self._in_step() or drawn(game) != self.real.now.squares:
            yield from self._repair()
        elif world.squares != drawn(game):
            yield from hands.arrange(person, drawn(game))
        else:
            person.observer.corrected(Remedy.ACCEPT_BOARD)
            yield from person.tap(events.AcceptBoard())

    def _is_mistaken(self, objection: prompts.Objection) -> bool:
        """The counter that it asks for is there already, or the square that it asks about is empty."""
        standing = self.person.world.squares
        if isinstance(objection, prompts.Nudge):
            return standing.get(objection.counter) == objection.square
        return objection.square not in standing.values()

    def _overrules(self) -> bool:
        """Accepting the board does as well, unless it is not offered or would move a counter to a lie."""
        game = self.game
        if not self._in_step():
            return bool(game.waiting)  # The objection keeps them from putting a detective down.
        nudged_from_somewhere = isinstance(game.prompt, prompts.Nudge) and not game.prompt.lost
        needed = game.waiting or nudged_from_somewhere or not game.allows(events.AcceptBoard())
        return bool(needed) or self.person.likely(0.5)

    def _may_leave_it(self) -> bool:
        """A counter has stuck on a square, and nobody has touched the board since."""
        standing, game = self.person.world.squares, self.game
        return (
            same_tilt(game, self.real)
            and not (game.restoring or self.surplus)
            and standing == self.person.world.slid_to
            and standing.keys() == self.real.now.squares.keys()
            and standing != self.real.now.squares
        )

    def _leave_it(self) -> Steps:
        real, tilt = self.real, self.real.now.action
        assert isinstance(tilt, Tilt)
        real.go_back_to(len(real.moments) - 2)
        real.tilt(tilt.side, self.person.world.squares)
        yield from self.person.tap(events.AcceptBoard())

    # What they see for themselves

    def _in_step(self) -> bool:
        game, real = self.game, self.real
        uncounted = not (game.checked or game.end_unconfirmed) and bool(game.board and game.board.catchers)
        if uncounted and same_tilt(game, real):
            return drawn(game) == real.now.squares
        return same_count(game, real, real.now)

    def _out_of_step(self, closely: bool) -> Callable[[], Steps] | None:
        game, person, now = self.game, self.person, self.real.now
        if not self._in_step():
            return self._repair
        standing = person.world.squares
        compare = self._squares_were_off or self.surplus or not game.checked
        if standing != now.squares and (compare or standing.keys() != now.squares.keys()):
            return lambda: hands.arrange(person, now.squares)
        if isinstance(game.prompt, prompts.ConfirmCatch) and game.placing:
            return None  # They have compared the counters, and putting the catcher down will confirm it.
        if isinstance(game.prompt, prompts.ConfirmCatch):
            return lambda: person.tap_or_push(events.Confirm(), Press.CONFIRM)
        if closely and compare:
            if drawn(game) != now.squares or game.cards != self.real.cards(now):
                return self._repair
            self._squares_were_off = False
        return None

    def _repair(self) -> Steps:
        how, event = self._choose_repair()
        # A correction that they have had to undo once would only be undone again.
        if not self.person.can_tap(event) or (self._undoing and event in self._moved):
            how, event = Remedy.UNDO, Undo()
        if isinstance(event, events.ReallyAt | events.StrikeTilt):
            self._moved.add(event)
        if not self.person.can_tap(event):
            raise Lost(f"nothing on the screen helps with “{self.game.sentence}”")
        self._undoing |= isinstance(event, Undo)
        self.person.observer.corrected(how)
        if isinstance(event, Undo) and self.game.sensing and len(drawn(self.game)) == 2:
            # The squares would put the first detective straight back.
            yield from hands.arrange(self.person, {CROOK: drawn(self.game)[CROOK]})
            yield hands.CARRY_SECONDS
        yield from self.person.tap(event)

    def _choose_repair(self) -> tuple[Remedy, Event]:
        game, person, real = self.game, self.person, self.real
        index = moment_shown(game, real)
        roll = next((m for m in reversed(real.moments) if isinstance(m.action, Roll)), real.now)
        taken = self._handed_over < self._taken_by_the_last_player(roll) and person.can_tap(events.HandOver())
        # If the tilt that was taken moved nothing, the screen looks as if it were only behind.
        if index is not None and index < len(real.moments) - 1 and not (taken and game.turn == roll.turn):
            return Remedy.LATE_MOVE, self._tap_for(index + 1)
        if repair := self._repair_placing():
            return repair
        if self.mistyped and game.turn >= roll.turn and game.allows(events.ChangeRoll(roll.rolled)):
            self.mistyped = False
            return Remedy.CHANGE_ROLL, events.ChangeRoll(roll.rolled)
        if taken:
            self._handed_over += 1
            return Remedy.HAND_OVER, events.HandOver()
        if isinstance(game.prompt, prompts.WhoseTilt):
            # If they are already undoing, entering the roll has been tried and did not help.
            if game.turn == roll.turn and real.now is not roll and not self._undoing:
                return Remedy.LATE_ROLL, Roll(roll.rolled)
            return Remedy.STRIKE, events.StrikeTilt()
        if same_tilt(game, real) or same_count(game, real, real.now):
            for counter, square in real.now.squares.items():
                if drawn(game).get(counter) != square:
                    return Remedy.MOVE_COUNTER, events.ReallyAt(counter, square)
        elif self._lacks_only_the_latest_move() and not self._undoing:
            return Remedy.LATE_MOVE, self._tap_for(len(real.moments) - 1)
        return Remedy.UNDO, Undo()

    def _lacks_only_the_latest_move(self) -> bool:
        """Counters may be elsewhere too, unless entering a tilt would hide that or count it twice."""
        game, real, latest = self.game, self.real, self.real.now.action
        if len(real.moments) < 2 or not same_count(game, real, real.moments[-2]):
            return False
        if not isinstance(latest, Tilt):
            return True
        shown = drawn(game)
        if shown != real.moments[-2].squares and real.now.squares in (
            shown,
            slid(real.park, shown, latest.side),
        ):
            return False
        starts = [a.squares for a, b in pairwise(real.moments[:-1]) if isinstance(b.action, Tilt)]
        return not (starts and shown == slid(real.park, starts[-1], latest.side))

    def _taken_by_the_last_player(self, roll: Moment) -> int:
        """How many tilts since a forgotten roll went on the pips that the player before had given up."""
        moments = self.real.moments
        index = next(index for index, moment in enumerate(moments) if moment is roll)
        stopped = index > 1 and isinstance(moments[index - 1].action, Stop)
        if not (self.forgotten and stopped) or self.game.turn > roll.turn:
            return 0
        if self.real.is_computer(roll.turn - 1):  # The app itself has ended that turn.
            return 0
        return min(moments[index - 2].pips, sum(isinstance(m.action, Tilt) for m in moments[index:]))

    def _repair_placing(self) -> tuple[Remedy, Event] | None:
        """The screen waits for a detective that is down already, and may have taken another for it."""
        game, real = self.game, self.real
        alike = (m for m in reversed(real.moments) if (m.turn, real.cards(m)) == (game.turn, game.cards))
        placed = next((moment for moment in alike if isinstance(moment.action, Place)), None)
        if (
            not (isinstance(game.prompt, prompts.Placing) and placed)
            or game.prompt.detective in placed.waiting
        ):
            return None
        for counter, square in drawn(game).items():
            if counter not in game.waiting and placed.squares.get(counter, square) != square:
                return Remedy.MOVE_COUNTER, events.ReallyAt(counter, placed.squares[counter])
        detective = game.prompt.detective
        return Remedy.LATE_MOVE, Place(detective, placed.squares[detective])

    def _tap_for(self, index: int) -> Event:
        """The tap that tells the app what led to that moment."""
        if isinstance(self.game.prompt, prompts.ConfirmCatch) and not self.game.placing:
            return events.Confirm()
        match [moment.action for moment in self.real.moments[index : index + 2]]:
            case [Place(detective, square), *_]:
                return Place(detective, square)
            case [SeatChange(event), *_]:
                return event
            case [Tilt(side), *_]:
                return Tilt(side)
            case [Roll(pips), *_]:
                return Roll(pips)
            case [Stop(), Roll(pips)] if self.game.die_for is not None:
                return Roll(pips)
        return Stop()
