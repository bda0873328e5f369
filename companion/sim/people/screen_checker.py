"""Simulated people check the screen of Highly Suspect!: they obey it, answer it and correct it."""

from collections.abc import Callable

from companion.cues import Press
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.sim.people import hands
from companion.sim.people.comparing import drawn, moment_shown, same_count, same_tilt
from companion.sim.people.person import Lost, Person, Slip, Steps
from companion.sim.people.real_game import RealGame
from companion.sim.people.remedies import Remedy
from companion.sim.people.repairs import Trouble, next_repair
from companion.table.events import Redo

MOST_TRIES = 60  # Without the screen showing another moment of their game.
SQUARES_PATIENCE = 4.0  # Seconds that they give the squares to confirm or object.
ROUTINE = (prompts.TiltBoard, prompts.RollDie)


class ScreenChecker:
    def __init__(self, person: Person, real: RealGame) -> None:
        self.person, self.real = person, real
        self.trouble = Trouble()
        self._squares_were_off = False  # Since they last compared the screen with the table.
        self._took_back = False  # Redo would bring back moves that are no longer part of their game.

    @property
    def game(self) -> HighlySuspectView:
        game = self.person.view.game
        assert isinstance(game, HighlySuspectView)
        self._squares_were_off |= not game.sensing
        self._took_back &= game.redo is not None
        return game

    @property
    def _tilted_too_often(self) -> bool:
        return Slip.TILT_TOO_MANY in self.trouble.slips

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
                self.trouble = Trouble()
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
        may_stop = (
            self.real.is_computer(now.turn) and 0 < now.pips < now.rolled and not self._tilted_too_often
        )
        if may_stop and game.turn == now.turn + 1 and game.pips == game.rolled and drawn(game) == now.squares:
            self.real.stop()

    # What the app says

    def _asked(self) -> Callable[[], Steps] | None:
        game, person = self.game, self.person
        if isinstance(game.prompt, prompts.Paused):
            return lambda: person.tap(events.Confirm())
        if person.can_tap(events.AnswerProposal(False)):
            return lambda: person.tap(events.AnswerProposal(False))  # Their park is as they entered it.
        if self._tilted_too_often and person.can_tap(events.StrikeTilt()) and not self._in_step():
            return self._strike
        if game.restoring:
            return self._restore
        return self._obey if isinstance(game.prompt, prompts.Objection) else None

    def _strike(self) -> Steps:
        self.trouble.slips.remove(Slip.TILT_TOO_MANY)
        yield from self.person.tap(events.StrikeTilt())

    def _restore(self) -> Steps:
        game, person, real = self.game, self.person, self.real
        index = moment_shown(game, real)
        would_redo = index is None or (index < len(real.moments) - 1 and person.likely(0.5))
        if game.redo and would_redo and not (self.trouble.is_undoing or self._took_back):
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
        assert game.board is not None
        assert isinstance(prompt, prompts.Objection)
        there = next((counter for counter, square in world.squares.items() if square == prompt.square), None)
        if strays := [square for square in world.strays if square in game.board.wrong]:
            person.observer.did(f"take the magnet off {strays[0]}")
            world.remove_magnet(strays[0])
            self.trouble.found_magnet = True
            yield 2 * hands.CARRY_SECONDS
        elif self.trouble.found_magnet and self._in_step() and drawn(game) != self.real.now.squares:
            yield from self._repair()
        elif isinstance(prompt, prompts.Nudge) and there is not prompt.counter:
            yield from self._nudge(prompt)
        elif isinstance(prompt, prompts.WhichDetective) and there in prompt.candidates:
            yield from person.tap(events.Identify(there, prompt.square))
        else:
            yield from self._doubt(prompt)

    def _nudge(self, prompt: prompts.Nudge) -> Steps:
        person, real = self.person, self.real
        if not prompt.lost and self._may_leave_it() and person.likely(0.25):
            yield from self._leave_it()
            return
        if not self.game.restoring and real.now.squares.get(prompt.counter) != prompt.square:
            person.observer.corrected(Remedy.WRONG_INSTRUCTION)
        yield from hands.move(person, prompt.counter, prompt.square)

    def _doubt(self, prompt: prompts.Objection) -> Steps:
        """The objection does not fit the table. They wait once before they do anything about that."""
        game, person = self.game, self.person
        if game.restoring and person.world.squares != drawn(game):
            yield from hands.arrange(person, drawn(game))
        elif self.trouble.puzzled_by != prompt:
            self.trouble.puzzled_by = prompt
            yield from person.wait_for(lambda: self.game.prompt != prompt, 1.0)
        elif self._is_mistaken(prompt) and self._overrules():
            person.observer.corrected(Remedy.ACCEPT_BOARD)
            yield from person.tap(events.OverruleSensor(prompt.square))
        elif not self._in_step() or drawn(game) != self.real.now.squares:
            yield from self._repair()
        elif person.world.squares != drawn(game):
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
            and not (game.restoring or self._tilted_too_often)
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
        compare = self._squares_were_off or self._tilted_too_often or not game.checked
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
        game, person = self.game, self.person
        if not (repair := next_repair(game, self.real, self.trouble)):
            raise Lost(f"nothing on the screen helps with “{game.sentence}”")
        how, event = repair
        self.trouble.tried.append(event)
        person.observer.corrected(how)
        if how is Remedy.UNDO and game.sensing and len(drawn(game)) == 2:
            # The squares would put the first detective straight back.
            yield from hands.arrange(person, {CROOK: drawn(game)[CROOK]})
            yield hands.CARRY_SECONDS
        yield from person.tap(event)
