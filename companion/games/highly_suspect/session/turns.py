"""The game as the table has played it: the rules' actions, and what the rules cannot take yet."""

from collections.abc import Mapping, Sequence
from types import UnionType
from typing import Any, NamedTuple, Self, TypeVar

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.actions import Action, Correct, MendPark, Place, Roll, Stop, Tilt
from companion.games.highly_suspect.rules.counters import Counter, Position, next_to_crook, slide
from companion.games.highly_suspect.rules.state import Setup, State
from companion.grid import Side
from companion.rules.game import names_in
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat
from companion.stored import checked

A = TypeVar("A")
Held = tuple[Tilt | Correct, ...]


class EarlyRoll(NamedTuple):
    """A roll that was entered before the previous turn was repaired. It counts when its turn comes."""

    turn: int
    pips: int


class Aside(Frozen):
    """What each step stores besides its actions. The names are a stored format."""

    held: tuple[tuple[str, ...], ...] = ()
    unconfirmed: bool = False
    early_roll: EarlyRoll | None = None
    paused: bool = False  # It is stored, because moving the board often means unplugging the Pi.


class Turns(Frozen):
    """`steps.step` makes the next one. Nothing changes `play` in place."""

    play: Play[Setup, State, Action]
    seed: int
    held: Held = ()  # Tilts that came before their roll was entered, with their corrections.
    unconfirmed: bool = False  # The latest slide, or the catch that was tapped in, may still be wrong.
    early_roll: EarlyRoll | None = None
    dropped_tilts: bool = (
        False  # The step that led here found held tilts after a catch, where none can count.
    )

    @classmethod
    def stored(cls, play: Play[Setup, State, Action], seed: int, stored: Mapping[str, Any]) -> Self:
        aside = checked(stored, Aside)
        actions = (play.game.read_action(play.setup, words) for words in aside.held)
        held = tuple(action for action in actions if isinstance(action, Tilt | Correct))
        return cls(play, seed, held, aside.unconfirmed, aside.early_roll)

    def aside(self, *, paused: bool = False) -> dict[str, Any]:
        entries = {
            "held": [action.words(names_in(self.play.setup)) for action in self.held],
            "unconfirmed": self.unconfirmed,
            "early_roll": list(self.early_roll or ()),
            "paused": paused,
        }
        return {key: value for key, value in entries.items() if value}

    @property
    def state(self) -> State:
        return self.play.state

    @property
    def catch_unconfirmed(self) -> bool:
        return self.unconfirmed and bool(self.state.catchers)

    @property
    def confirmed_state(self) -> State:
        """A catch that is still to be confirmed has not earned its cards yet."""
        return (self.state.before_tilt or self.play.states[-2]) if self.catch_unconfirmed else self.state

    @property
    def finished(self) -> bool:
        """Whether the last catch is confirmed, so that the counters no longer matter."""
        return self.state.over and not self.unconfirmed

    @property
    def position(self) -> Position:
        """Where the real counters should be."""
        return self._position_after(self.held)

    @property
    def catchers(self) -> tuple[Counter, ...]:
        """Who caught him with the latest tilt, until play goes on."""
        return tuple(next_to_crook(self.position)) if self.held else self.state.catchers

    @property
    def catch_unsettled(self) -> bool:
        return bool(self.state.waiting or self.state.over or (self.held and self.catchers))

    @property
    def off_the_board(self) -> list[Counter]:
        return [entry.detective for entry in self.state.waiting if entry.detective not in self.state.position]

    @property
    def just_placed(self) -> Counter | None:
        found = self._latest(Place, followed_by=Roll)
        return found[1].detective if found and not self.held else None

    @property
    def fresh_roll(self) -> tuple[int, Roll] | None:
        """The latest roll and its index, if no tilt has used it."""
        return self._latest(Roll, followed_by=ChangeSeat)

    @property
    def counted_tilt(self) -> tuple[int, Tilt] | None:
        """The latest tilt that the rules have and its index, unless a detective was put down since."""
        return self._latest(Tilt, followed_by=Correct | Stop | Roll | MendPark | ChangeSeat)

    @property
    def changeable_roll(self) -> int | None:
        """The index of the latest roll, if it was a real one and its turn has only been tilted on."""
        found = self._latest(Roll, followed_by=Tilt | Correct)
        return found[0] if found and not self.app_rolls(self.play.states[found[0]].active) else None

    @property
    def latest_tilt(self) -> tuple[Position, Side] | None:
        """Where the latest tilt began and its side, whether it is held or counted."""
        for index, action in reversed(list(enumerate(self.held))):
            if isinstance(action, Tilt):
                return self._position_after(self.held[:index]), action.side
        counted = self.counted_tilt
        return (self.play.states[counted[0]].position, counted[1].side) if counted else None

    @property
    def unconfirmed_tilt(self) -> tuple[Position, Side] | None:
        return self.latest_tilt if self.unconfirmed else None

    @property
    def can_stop(self) -> bool:
        state = self.state
        if state.over or state.waiting:
            return False
        return state.park is None or (state.has_tilted and not state.setup.options.all_pips)

    @property
    def can_hand_over(self) -> bool:
        """Whether the turn could have ended before its latest tilt."""
        counted, all_pips = self.counted_tilt, self.play.setup.options.all_pips
        return counted is not None and self.play.states[counted[0]].has_tilted and not all_pips

    def app_rolls(self, seat: int) -> bool:
        return self.play.setup.options.app_die or self.state.setup.players[seat].computer is not None

    def only_frees_a_counter(self, side: Side) -> bool:
        """Whether it is the same side again, with nothing left to move and no real roll in between."""
        latest, state = self.latest_tilt, self.state
        if latest is None or latest[1] is not side or state.park is None:
            return False
        just_rolled = self.fresh_roll is not None and not self.app_rolls(state.active)
        return not just_rolled and slide(state.park, self.position, side) == self.position

    def _position_after(self, held: Sequence[Tilt | Correct]) -> Position:
        position, park = self.state.position, self.state.park
        for action in held:
            if isinstance(action, Correct):
                position = {**position, **dict(action.moves)}
            elif park:
                position = slide(park, position, action.side)
        return position

    def _latest(self, kind: type[A], followed_by: type | UnionType) -> tuple[int, A] | None:
        """The latest action of that kind and its index, if only those other kinds have followed it."""
        for index in reversed(range(len(self.play.actions))):
            if isinstance(action := self.play.actions[index], kind):
                return index, action
            if not isinstance(action, followed_by):
                break
        return None
