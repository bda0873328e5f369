"""Somebody leaves in mid-game, and a guest or the computer plays on for them, until they come back."""

from collections.abc import Sequence

from companion.frozen import Frozen
from companion.rules.seating import Occupant
from companion.sim.people.entry_log import EntryLog
from companion.sim.people.person import Person, Steps
from companion.table.player_events import HandSeatTo, TakeSeatBack

GUESTS = ("Cleo", "Omar", "Mei", "Søren", "Tiago", "Ife")
PEOPLE_ONLY = (None,)
PEOPLE_OR_COMPUTERS = (None, None, None, "adaptive", "easy", "greedy")
COMES_BACK = 0.5


class SeatChange(Frozen):
    event: HandSeatTo | TakeSeatBack
    occupants: tuple[Occupant, ...]  # Afterwards.


class SeatChanges:
    """`levels` says who may stand in: None for a person, or a computer player's level."""

    def __init__(self, person: Person, levels: Sequence[str | None], odds: float) -> None:
        assert person.view.game is not None
        self._person, self._levels, self._odds = person, levels, odds
        self.owners = person.view.game.owners
        self._occupants = person.view.game.occupants

    def wanted(self) -> bool:
        return self._person.changes_seats and self._person.likely(self._odds)

    def choose(self, occupants: Sequence[Occupant]) -> SeatChange:
        chance, owners, after = self._person.chance, self.owners, list(occupants)
        away = [seat for seat, owner in enumerate(owners) if occupants[seat] != owner]
        if away and self._person.likely(COMES_BACK):
            seat = chance.choice(away)
            after[seat] = owners[seat]
            return SeatChange(TakeSeatBack(seat), tuple(after))
        taken = {one.name for one in (*owners, *occupants)}
        name = chance.choice([name for name in GUESTS if name not in taken] or [f"Guest {len(taken)}"])
        seat, level = chance.randrange(len(owners)), chance.choice(self._levels)
        after[seat] = Occupant(name, level)
        return SeatChange(HandSeatTo(seat, name, level), tuple(after))

    def perhaps_enter(self, entries: EntryLog) -> Steps:
        """For a game in which people tap everything in, and so keep no account of their own."""
        if self.wanted():
            change = self.choose(self._occupants)
            self._occupants = change.occupants
            yield from entries.enter(change.event)

    def differences(self, names_in_play: Sequence[str]) -> list[str]:
        """After `perhaps_enter`."""
        assert self._person.view.game is not None
        return seat_differences(self._person.view.game.occupants, names_in_play, self._occupants)


def seat_differences(shown: Sequence[Occupant], names: Sequence[str], real: Sequence[Occupant]) -> list[str]:
    """The screen has the players twice: for their pictures, and as `names` for its sentences."""
    sitting = [one.name for one in real]
    if (list(shown), list(names)) == (list(real), sitting):
        return []
    return [
        f"{', '.join(sitting)} sit at the table, but the screen has {list(shown)} and names {list(names)}"
    ]
