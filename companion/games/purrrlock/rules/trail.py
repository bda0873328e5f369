"""The trail of Paw Prints, and Furriarty on it."""

from companion.frozen import Frozen, replace

# Players: Paw Prints face down, face up, and face down beyond Furriarty.
LAYOUTS = {2: (3, 2, 6), 3: (4, 3, 6), 4: (5, 4, 5), 5: (6, 5, 4)}
TOKEN_VALUES = (1, 2, 3)
LONGEST_TRAIL = max(map(sum, LAYOUTS.values()))
FURRIARTY_POINTS = 3


def possible_sums(tokens: int) -> range:
    return range(tokens * min(TOKEN_VALUES), tokens * max(TOKEN_VALUES) + 1)


class Trail(Frozen):
    """A Paw Print keeps its place, counted from 0 at the start, also once it is taken."""

    values: tuple[int | None, ...]  # By place, where known to everybody.
    first_face_up: int
    furriarty: int  # The first place ahead of him.
    holders: tuple[int, ...] = ()  # The seat that took each Paw Print.
    catcher: int | None = None

    @classmethod
    def laid_for(cls, players: int, *, easier: bool = False) -> "Trail":
        """On the easier trail, all but one of the face-down Paw Prints at its start lie at its end."""
        down, up, ahead = LAYOUTS[players]
        if easier:
            down, ahead = 1, ahead + down - 1
        return cls((None,) * (down + up + ahead), first_face_up=down, furriarty=down + up)

    @property
    def behind(self) -> int:
        return self.furriarty - len(self.holders)

    @property
    def ahead(self) -> int:
        return len(self.values) - self.furriarty

    @property
    def to_catch(self) -> int:
        """How many more tokens must be taken, Furriarty being the last of them."""
        return self.behind + 1

    def face_up(self, place: int) -> bool:
        return self.first_face_up <= place < self.furriarty

    def places_of(self, seat: int) -> tuple[int, ...]:
        return tuple(place for place, holder in enumerate(self.holders) if holder == seat)

    def take(self, seat: int, count: int) -> "Trail":
        holders = self.holders + (seat,) * min(count, self.behind)
        return replace(self, holders=holders, catcher=seat if count > self.behind else None)

    def advance(self) -> "Trail":
        return replace(self, furriarty=self.furriarty + 1)

    def with_values(self, known: dict[int, int]) -> "Trail":
        return replace(self, values=tuple(known.get(place, old) for place, old in enumerate(self.values)))
