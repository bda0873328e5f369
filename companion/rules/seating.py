"""Who sits where: passing the start on, and stand-ins for players who leave in mid-game."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeVar

from companion.cast import ADAPTIVE, ROBOT_LEVELS
from companion.frozen import Frozen, replace
from companion.language import _
from companion.rules.common import IllegalAction, clean_name
from companion.rules.events import GameEvent, like
from companion.rules.names import distinct_names
from companion.rules.notation import Maybe, Name, OneOf, Pair, SeatNumber, Words
from companion.rules.strength import STRENGTH

T = TypeVar("T")

LEVEL = OneOf.named("level", ROBOT_LEVELS)


def passed_on(players: Sequence[T]) -> tuple[T, ...]:
    """The same players in the same chairs, with the next one starting."""
    return (*players[1:], players[0])


class Occupant(NamedTuple):
    name: str
    computer: str | None = None  # The level, if the app plays.


class ChangeSeat(GameEvent):
    """From now on the stand-in plays this seat. With None, the player who began in it is back."""

    written = like("stand-in Ada Cleo") + like("back Ada", stand_in=None, strength=None)
    seat: SeatNumber
    stand_in: Annotated[Occupant | None, Pair(Name(clean_name), Maybe(LEVEL), Occupant)]
    strength: Annotated[int | None, Maybe(STRENGTH)] = None  # Of an `adaptive` robot.


class _Change(NamedTuple):
    turn: int
    seat: int
    left: Occupant
    stand_in: Occupant | None


class Seating(Frozen):
    """Every change of seats so far. A seat's owner is the player who began the game in it."""

    changes: tuple[_Change, ...] = ()

    def after(self, change: ChangeSeat, sitting: Occupant, turn: int) -> tuple["Seating", Occupant]:
        """The new seating, and who now sits where `sitting` sat."""
        if change.stand_in is None and self.stand_in(change.seat) is None:
            raise IllegalAction(_("{name} has not left.").format(name=sitting.name))
        if change.strength is not None and not (change.stand_in and change.stand_in.computer == ADAPTIVE):
            raise IllegalAction("only an adaptive robot has a strength")
        seating = Seating((*self.changes, _Change(turn, change.seat, sitting, change.stand_in)))
        owner = next(made.left for made in seating.changes if made.seat == change.seat)
        return seating, change.stand_in or owner

    def stand_in(self, seat: int) -> Occupant | None:
        return next((made.stand_in for made in reversed(self.changes) if made.seat == seat), None)

    def owners(self, sitting: Sequence[str]) -> tuple[str, ...]:
        """The owners' names, given the names of those who sit at the table now."""
        first = {made.seat: made.left.name for made in reversed(self.changes)}
        return tuple(first.get(seat, name) for seat, name in enumerate(sitting))

    def mostly_stood_in(self, seat: int, seats: int, last_turn: int) -> bool:
        """Whether stand-ins played more than half of this seat's turns. A turn counts for whoever ends it."""
        stood_in = {made.turn: made.stand_in is not None for made in self.changes if made.seat == seat}
        away, balance = False, 0
        for turn in range(last_turn + 1):
            away = stood_in.get(turn, away)
            if turn % seats == seat:
                balance += 1 if away else -1
        return balance > 0


class NamesAtTable:
    """Follows a game's changes of seats, to keep a stand-in's name apart from the other players'."""

    def __init__(self, owners: Sequence[str]) -> None:
        self._owners = tuple(owners)
        self._stand_ins: dict[int, str] = {}

    def with_own_name(self, change: ChangeSeat) -> ChangeSeat:
        """The same change, with a number after the name if somebody in another seat has it."""
        self._stand_ins.pop(change.seat, None)
        if change.stand_in is None:
            return change
        others = [*self._owners[: change.seat], *self._owners[change.seat + 1 :], *self._stand_ins.values()]
        name = self._stand_ins[change.seat] = distinct_names([*others, change.stand_in.name], "")[-1]
        return replace(change, stand_in=change.stand_in._replace(name=name))


def person_standing_in(words: Words) -> str | None:
    """The name in a stored line that hands a seat to a person."""
    return words[2] if len(words) == 3 and words[0] == "stand-in" else None
