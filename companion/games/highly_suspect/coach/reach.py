"""What one turn can bring about.

A line of tilts ends at its first catch, because what follows depends on where the detective is put.
"""

from companion.games.highly_suspect.coach.board import Catchers, Layout, Tilts, catchers, is_quiet
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import DIE_FACES, Setup


class Reach:
    """Caches its results without limit, so make a new one for each decision."""

    def __init__(self, park: Park, setup: Setup) -> None:
        self.tilts = Tilts(park)
        self._owners = (None, *map(setup.owner, setup.detectives))
        self._catches: dict[int, dict[Layout, frozenset[Catchers]]] = {pips: {} for pips in DIE_FACES}
        self._quiet: dict[Layout, list[Layout]] = {}

    def own(self, caught: Catchers, seat: int) -> int:
        return sum(self._owners[index] == seat for index in caught)

    def gain(self, caught: Catchers, seat: int) -> int:
        """The seat's cards less its rivals'."""
        return 2 * self.own(caught, seat) - len(caught)

    def catches(self, layout: Layout, pips: int) -> frozenset[Catchers]:
        """Every catch that up to so many tilts can make."""
        known = self._catches[pips]
        found = known.get(layout)
        if found is None:
            if pips == 1:
                found = frozenset(filter(None, map(catchers, self.tilts[layout])))
            else:
                found = self.catches(layout, 1)
                for after in self._quiet_after(layout):
                    found |= self.catches(after, pips - 1)
            known[layout] = found
        return found

    def rests(self, layout: Layout, pips: int) -> list[Layout]:
        """Every layout that one tilt or more, up to so many, can leave without a catch."""
        found = self._quiet_after(layout)
        if pips == 1:
            return found
        return list(dict.fromkeys(found + [rest for after in found for rest in self.rests(after, pips - 1)]))

    def _quiet_after(self, layout: Layout) -> list[Layout]:
        found = self._quiet.get(layout)
        if found is None:
            found = self._quiet[layout] = list(filter(is_quiet, self.tilts[layout]))
        return found
