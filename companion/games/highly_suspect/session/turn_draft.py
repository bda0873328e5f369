"""A working copy of the game, which assigns each tilt to a turn however untidily it was played.

It also holds what the real board has done but the rules cannot take yet: tilts made before the roll
was entered. Nothing changes for the players until `BoardSync` commits it.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any

from companion.games.highly_suspect.rules import actions
from companion.games.highly_suspect.rules.actions import Action, Correct, MendPark, Place, Roll, Stop, Tilt
from companion.games.highly_suspect.rules.counters import Counter, Position, next_to_crook, slide
from companion.games.highly_suspect.rules.state import Setup, State
from companion.games.highly_suspect.session import chance
from companion.grid import Side, Square
from companion.language import _
from companion.rules.common import IllegalAction
from companion.rules.game import names_in
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat

Moves = Sequence[tuple[Counter, Square]]


class Phase(Enum):
    """What the game waits for. It follows from the stored step, so undo and resume need not restore it."""

    PLACING = auto()
    ROLLING = auto()
    TILTING = auto()
    TILT_HELD = auto()
    CATCH_PREDICTED = auto()
    SCORING = auto()
    CATCH_ENTERED = auto()
    FINISHED = auto()


class TurnDraft:
    def __init__(self, play: Play[Setup, State, Action], seed: int, aside: Mapping[str, Any]) -> None:
        self.play, self._seed = play.copy(), seed
        self.held: list[Action] = [
            play.game.read_action(play.setup, words) for words in aside.get("held", ())
        ]
        self.unconfirmed: bool = aside.get("unconfirmed", False)  # Of the latest slide or entered catch.
        self._early_roll: list[int] | None = aside.get("early_roll")  # [turn, pips], set aside by a repair.
        self.dropped_tilts = False  # Held tilts turned out to follow a catch, so they cannot count.

    def aside(self) -> dict[str, Any]:
        held = [action.words(names_in(self.play.setup)) for action in self.held]
        entries = {"held": held, "unconfirmed": self.unconfirmed, "early_roll": self._early_roll}
        return {key: value for key, value in entries.items() if value}

    @property
    def state(self) -> State:
        return self.play.state

    @property
    def confirmed_state(self) -> State:
        """Without a catch that is still to be confirmed: its cards are not dealt yet."""
        if self.unconfirmed and self.state.catchers:
            return self.state.before_tilt or self.play.states[-2]
        return self.state

    @property
    def phase(self) -> Phase:
        state = self.state
        if self.finished:
            return Phase.FINISHED
        if state.park is None:
            return Phase.CATCH_ENTERED if self.unconfirmed else Phase.SCORING
        if self.held:
            return Phase.TILT_HELD
        if self.unconfirmed and state.catchers:
            return Phase.CATCH_PREDICTED
        return Phase.PLACING if state.waiting else Phase.TILTING if state.pips else Phase.ROLLING

    def position(self, held: Sequence[Action] | None = None) -> Position:
        """Where the real counters should be."""
        position, park = self.state.position, self.state.park
        for action in self.held if held is None else held:
            if isinstance(action, Tilt) and park:
                position = slide(park, position, action.side)
            elif isinstance(action, Correct):
                position = {**position, **dict(action.moves)}
        return position

    def catchers(self) -> tuple[Counter, ...]:
        """Who caught him with the latest tilt, until play goes on."""
        return tuple(next_to_crook(self.position())) if self.held else self.state.catchers

    @property
    def catch_unsettled(self) -> bool:
        return bool(self.state.waiting or self.state.over or (self.held and self.catchers()))

    @property
    def finished(self) -> bool:
        """The last catch is confirmed, so the counters no longer matter."""
        return self.state.over and not self.unconfirmed

    def latest_tilt(self) -> tuple[Position, Side] | None:
        """Where the latest tilt began and its side, unless a detective has been put down since."""
        for index, action in reversed(list(enumerate(self.held))):
            if isinstance(action, Tilt):
                return self.position(self.held[:index]), action.side
        counted = self._latest_counted()
        if counted is not None and isinstance(action := self.play.actions[counted], Tilt):
            return self.play.states[counted].position, action.side
        return None

    def only_frees_a_counter(self, side: Side) -> bool:
        """The same side again, with nothing left to move. After a real roll it is a tilt like any other."""
        latest, state = self.latest_tilt(), self.state
        if latest is None or latest[1] is not side or state.park is None:
            return False
        just_rolled = self._fresh_roll() is not None and not self.app_rolls(state.active)
        return not just_rolled and slide(state.park, self.position(), side) == self.position()

    def off_the_board(self) -> list[Counter]:
        return [entry.detective for entry in self.state.waiting if entry.detective not in self.state.position]

    def just_placed(self) -> Counter | None:
        latest = next((done for done in reversed(self.play.actions) if not isinstance(done, Roll)), None)
        return latest.detective if isinstance(latest, Place) and not self.held else None

    def app_rolls(self, seat: int) -> bool:
        return self.play.setup.options.app_die or self.state.setup.players[seat].computer is not None

    def can_stop(self) -> bool:
        state = self.state
        if state.over or state.waiting:
            return False
        return state.park is None or (state.has_tilted and not state.setup.options.all_pips)

    def can_hand_over(self) -> bool:
        index = self._latest_counted()
        may_stop_early = not self.play.setup.options.all_pips
        return may_stop_early and index is not None and self.play.states[index].has_tilted

    def roll_to_change(self) -> int | None:
        """The index of the latest roll, if it was a real one and only tilts have followed."""
        for index, action in reversed(list(enumerate(self.play.actions))):
            if isinstance(action, Roll):
                return None if self.app_rolls(self.play.states[index].active) else index
            if not isinstance(action, Tilt | Correct):
                return None
        return None

    def roll(self, pips: int) -> None:
        """A roll before any tilt replaces a mistyped one; after a tilt it is the next player's."""
        state = self.state
        if state.pips and state.park and not state.has_tilted:
            self.change_roll(pips)
            return
        if state.pips:
            self.play.do(Stop())
        self.unconfirmed = self.unconfirmed and bool(self.held)
        if not state.pips or not self.app_rolls(self.state.active):
            self.play.do(Roll(pips))
        self.advance()

    def roll_by_button(self) -> None:
        """The panel's button stands in for a real die. It never replaces a roll."""
        if not self.catch_unsettled and (not self.state.pips or self.can_stop()):
            self.roll(chance.die(self._seed, self.state.turn + bool(self.state.pips)))

    def change_roll(self, pips: int) -> None:
        index = self.roll_to_change()
        if index is None:
            raise IllegalAction(_("That roll can only be changed with undo."))
        self.held[:0] = self.play.rewind(index)[1:]
        self.make(Roll(pips))

    def tilt(self, side: Side) -> None:
        self.held.append(Tilt(side))
        self.unconfirmed = True
        self.advance()

    def stop(self) -> None:
        self.play.do(Stop())
        self.unconfirmed = False
        self.advance()

    def place(self, detective: Counter, square: Square, *, anyway: bool = False) -> None:
        if detective is self.just_placed():
            self._take_back_roll()
            self.play.rewind(len(self.play.actions) - 1)
        self.play.do(Place(detective, square, anyway))
        self.unconfirmed = False
        self.advance()

    def correct(self, moves: Moves) -> None:
        if self.held:
            self._check_free({**self.position(), **dict(moves)})
            self.held.append(Correct(tuple(moves)))
            return
        if self._latest_counted() is not None:
            self._take_back_roll()  # So that the rules can judge the tilt anew.
        caught_before = self.state.catchers
        self.play.do(Correct(tuple(moves)))
        self.unconfirmed |= bool(self.state.catchers) and self.state.catchers != caught_before
        self.advance()

    def mend_park(self, mend: MendPark) -> None:
        if self._latest_counted() is not None:
            self._take_back_roll()
        self.make(mend)

    def hand_over(self) -> None:
        if not self.can_hand_over():
            raise IllegalAction(_("The first tilt of a turn cannot be the next player's."))
        self.held[:0] = self._uncount_tilt()
        self.make(Stop())

    def strike_tilt(self) -> None:
        if self.latest_tilt() is None:
            return
        held = self.held or self._uncount_tilt()
        while held and not isinstance(held.pop(), Tilt):
            pass
        self.unconfirmed = False
        self.advance()

    def toggle_catcher(self, detective: Counter) -> None:
        """Keeping score only: until it is confirmed, a catch can gain and lose detectives."""
        catchers = set(self.state.catchers) if self.phase is Phase.CATCH_ENTERED else set()
        if catchers:
            self.play.rewind(len(self.play.actions) - 1)
        catchers ^= {detective}
        if catchers:
            self.play.do(actions.Catch(tuple(counter for counter in Counter if counter in catchers)))
        self.unconfirmed = bool(catchers)

    def keep_score_only(self) -> None:
        """A catch that was only predicted is dropped with its tilt; people tap it in if it was real."""
        if self.unconfirmed and self.state.catchers and not self.held:
            self._uncount_tilt()
        self.play.do(actions.KeepScoreOnly())
        self.held = []
        self.confirm()

    def change_seat(self, change: ChangeSeat) -> None:
        if self.phase is Phase.CATCH_ENTERED:  # `toggle_catcher` needs an open catch to be the last action.
            self.confirm()
        self.make(change)

    def make(self, move: Action) -> None:
        self.play.do(move)
        self.advance()

    def confirm(self) -> None:
        self.unconfirmed = False
        self.advance()

    def advance(self) -> None:
        """Do what needs no person: roll the app's die, count held tilts, and turn up the app's cards."""
        while not (self.state.park is None and self.unconfirmed):
            state = self.state
            if self.held and isinstance(self.held[0], Correct):
                self.play.do(self.held.pop(0))
            elif state.over or state.waiting:
                self.dropped_tilts |= bool(self.held)
                self.held = []
                break
            elif not state.pips and (pips := self._known_roll()):
                self.play.do(Roll(pips))
            elif state.pips and self.held:
                self.play.do(self.held.pop(0))
            else:
                break
        if self.finished and self.state.scores is None and self.play.setup.options.app_cards:
            self.play.do(*chance.dealt_hands(self._seed, self.state))

    def _known_roll(self) -> int | None:
        if self._early_roll and self._early_roll[0] == self.state.turn:
            pips, self._early_roll = self._early_roll[1], None
            return pips
        return chance.die(self._seed, self.state.turn) if self.app_rolls(self.state.active) else None

    def _fresh_roll(self) -> tuple[int, Roll] | None:
        """The latest roll and its index, if nothing has followed but changes of seats."""
        for index, action in reversed(list(enumerate(self.play.actions))):
            if not isinstance(action, ChangeSeat):
                return (index, action) if isinstance(action, Roll) else None
        return None

    def _latest_counted(self) -> int | None:
        for index in reversed(range(len(self.play.actions))):
            action = self.play.actions[index]
            if isinstance(action, Tilt):
                return index
            if not isinstance(action, Correct | Stop | Roll | MendPark | ChangeSeat):
                break
        return None

    def _take_back_roll(self) -> None:
        if fresh := self._fresh_roll():
            index, roll = fresh
            changes = self.play.rewind(index)[1:]
            self.play.do(*changes)
            comes_again = self.app_rolls(self.state.active) and not changes
            self._early_roll = None if comes_again else [self.state.turn, roll.pips]

    def _uncount_tilt(self) -> list[Action]:
        """Take the latest tilt and its corrections out of the game, and return them."""
        self._take_back_roll()
        index = self._latest_counted()
        assert index is not None
        undone = self.play.rewind(index)
        self.play.do(*(action for action in undone if isinstance(action, MendPark | ChangeSeat)))
        return [action for action in undone if isinstance(action, Tilt | Correct)]

    def _check_free(self, position: Position) -> None:
        assert self.state.park is not None
        for square in position.values():
            if square not in self.state.park.free or list(position.values()).count(square) > 1:
                raise IllegalAction(_("{square} is taken.").format(square=square))
