"""Random parks, for testing on more than the default one."""

from random import Random

from companion.games.highly_suspect.coach.chance import pick
from companion.games.highly_suspect.rules.park import Park
from companion.grid import Square

RAISED_SHARE = 0.15  # As in the default park.


def random_park(chance: Random, columns: int = 9, rows: int = 9) -> Park:
    """A playable park with the crook in the centre and no free square walled in. It may have traps."""
    empty = Park.empty(columns, rows)
    while True:
        raised: set[Square] = set()
        while len(raised) < round(RAISED_SHARE * columns * rows):
            raised.add(pick(chance, empty.squares))
        park = Park(columns, rows, frozenset(raised), empty.start)
        if not park.flaw() and park.connected_to([park.start]) == park.free:
            return park


def random_parks(seed: int, count: int = 10) -> list[Park]:
    chance = Random(f"parks {seed}")
    return [random_park(chance) for _ in range(count)]
