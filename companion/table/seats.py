"""Who sits in each seat of a stored game, how they look, and who may take their place."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from companion.cast import robot_face
from companion.frozen import Frozen, replace
from companion.language import _
from companion.looks import FACES, Look, Wish, seat_looks, wish_of
from companion.rules.common import IllegalAction, clean_name
from companion.rules.game import names_in
from companion.rules.names import find_name
from companion.rules.seating import ChangeSeat, Occupant
from companion.storage.records import AnyPlay
from companion.table.choices import Choice
from companion.table.player_events import HandSeatTo, TakeSeatBack
from companion.table.profiles import Roster


class Seats(Frozen):
    owners: tuple[Occupant, ...]  # Those who began the game.
    occupants: tuple[Occupant, ...]  # Those who play now.

    @classmethod
    def of(cls, play: AnyPlay, actions: Iterable[object]) -> "Seats":
        """After those actions."""
        levels = play.game.computers(play.setup)
        owners = tuple(Occupant(name, levels.get(name)) for name in names_in(play.setup))
        changes = {action.seat: action.stand_in for action in actions if isinstance(action, ChangeSeat)}
        return cls(owners, tuple(changes.get(seat) or owner for seat, owner in enumerate(owners)))

    def looks(self, roster: Roster, colours: Sequence[str] | None = None) -> tuple[Look, ...]:
        """A stand-in brings a face and takes the seat's colour. A game may fix the `colours`, by seat."""
        wishes = (wish_of(one.name, roster.wishes) for one in (*self.owners, *self.occupants))
        return self._looks(tuple(wishes), tuple(colours or ()))

    @lru_cache(maxsize=8)  # noqa: B019 - every view asks, and a few small values may well live on
    def _looks(self, wished: tuple[Wish, ...], colours: tuple[str, ...]) -> tuple[Look, ...]:
        wishes = {one.name: wish for one, wish in zip((*self.owners, *self.occupants), wished, strict=True)}
        names, levels = zip(*self.owners, strict=True)
        looks = list(seat_looks(names, wishes, levels))
        for seat in self._stood_in():
            name, level = self.occupants[seat]
            taken = {look.face for look in looks[:seat] + looks[seat + 1 :]}
            free = (face for face in (wishes[name].face, *FACES) if face in FACES and face not in taken)
            looks[seat] = replace(looks[seat], face=robot_face(level, name) if level else next(free))
        if colours:
            return tuple(Look(look.face, colour) for look, colour in zip(looks, colours, strict=True))
        return tuple(looks)

    def choices(self, levels: Sequence[str | None]) -> Iterator[Choice]:
        """`levels` says who may stand in: None for a person, or a computer player's level."""
        if levels:
            yield Choice.of(HandSeatTo, seat=range(len(self.owners)), computer=levels)
            yield Choice.of(TakeSeatBack, seat=self._stood_in())

    def change(self, event: HandSeatTo | TakeSeatBack, levels: Sequence[str | None]) -> ChangeSeat:
        if not any(event in choice for choice in self.choices(levels)):
            raise IllegalAction(_("That seat cannot change hands now."))
        if isinstance(event, TakeSeatBack):
            return ChangeSeat(event.seat, None)
        name = clean_name(event.name)
        if find_name(name, [player.name for player in (*self.owners, *self.occupants)]):
            raise IllegalAction(_("{name} is playing already.").format(name=name))
        return ChangeSeat(event.seat, Occupant(name, event.computer))

    def _stood_in(self) -> list[int]:
        return [seat for seat, owner in enumerate(self.owners) if self.occupants[seat] != owner]


def seat_named(name: str, occupants: Sequence[Occupant]) -> int | None:
    """The seat that the phone of this name has. A computer's seat is nobody's."""
    people = {one.name: seat for seat, one in enumerate(occupants) if not one.computer}
    found = find_name(name, list(people)) if name else None
    return None if found is None else people[found]
