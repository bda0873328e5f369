"""Compares where the game has the counters with what the squares sense.

Squares sense only "crook" or "detective". Who a detective is must come from the rules or from people.
"""

from collections.abc import Mapping
from itertools import chain, combinations, starmap

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.counters import CROOK, Counter, Position, slide
from companion.games.highly_suspect.rules.park import Park
from companion.grid import SIDES, Side, Square
from companion.sensing.square_reader import Reading


class Difference(Frozen):
    missing: tuple[Counter, ...]  # Not sensed on their squares.
    extra_crooks: tuple[Square, ...]
    extra_detectives: tuple[Square, ...]

    def __bool__(self) -> bool:
        return bool(self.missing or self.extras)

    @property
    def extras(self) -> tuple[Square, ...]:
        return self.extra_crooks + self.extra_detectives

    def extras_like(self, counter: Counter) -> tuple[Square, ...]:
        return self.extra_crooks if counter is CROOK else self.extra_detectives


def compare(
    expected: Position, reading: Reading, known: Mapping[Square, Counter] | None = None
) -> Difference:
    """`known` names detectives that have not been lifted since we last knew who stood where."""
    crooks, detectives = set(reading.crooks - reading.blind), set(reading.detectives - reading.blind)
    missing = []
    for counter, square in expected.items():
        sensed = crooks if counter is CROOK else detectives
        if square in sensed and (counter is CROOK or not known or known.get(square, counter) is counter):
            sensed.remove(square)
        elif square not in reading.blind:
            missing.append(counter)
    return Difference(tuple(missing), tuple(sorted(crooks)), tuple(sorted(detectives)))


def only_explanation(park: Park, before: Position, reading: Reading) -> Side | None:
    """The side whose tilt gives this reading, if there is exactly one."""
    if not compare(before, reading).extras:
        return None  # A counter that merely vanished may be in somebody's hand.
    sides = [side for side in SIDES if not compare(slide(park, before, side), reading)]
    return sides[0] if len(sides) == 1 else None


def could_have_slid(park: Park, before: Position, side: Side, reading: Reading) -> bool:
    """Whether that tilt gives this reading if counters may stop short, and one may be lost on its way."""
    after = slide(park, before, side)
    difference = compare(after, reading)
    passed = {square for counter in before for square in _way(before[counter], after[counter], side)}
    return (
        passed.issuperset(difference.extras)
        and all(after[counter] != before[counter] for counter in difference.missing)
        and len(difference.missing) - len(difference.extras) <= 1
    )


def rough_explanation(park: Park, before: Position, reading: Reading, arrivals: int) -> Side | None:
    """The only side that explains the reading with mishaps, if that many counters slid all the way."""
    fresh = set(compare(before, reading).extras)
    sides = [
        side
        for side in SIDES
        if len(fresh.intersection(slide(park, before, side).values())) >= arrivals
        and could_have_slid(park, before, side, reading)
    ]
    return sides[0] if len(sides) == 1 else None


def by_lanes(park: Park, before: Position, side: Side, reading: Reading) -> dict[Counter, Square] | None:
    """Who is where after a tilt in which some stuck: counters keep their lane, and their order in it.

    A counter that no square senses may stand on a blind one along its way.
    """
    across = 0 if side in (Side.NORTH, Side.SOUTH) else 1

    def lane_order(square: Square) -> tuple[int, int]:
        return square[across], square[1 - across]

    after = slide(park, before, side)
    counters = sorted(before, key=lambda counter: lane_order(before[counter]))
    lanes = {square[across] for square in before.values()}
    sensed = [s for s in (reading.crooks | reading.detectives) - reading.blind if s[across] in lanes]
    ways = {counter: _way(before[counter], after[counter], side) for counter in before}
    blind_on_the_way = sorted(reading.blind.intersection(chain(*ways.values())))

    def fits(counter: Counter, square: Square) -> bool:
        if square in reading.blind:
            return square in ways[counter]
        return square[across] == before[counter][across] and (counter is CROOK) == (square in reading.crooks)

    if len(sensed) > len(counters):
        return None
    guesses = (
        dict(zip(counters, sorted([*sensed, *hidden], key=lane_order), strict=True))
        for hidden in combinations(blind_on_the_way, len(counters) - len(sensed))
    )
    return min(
        (guess for guess in guesses if all(starmap(fits, guess.items()))),
        key=lambda guess: sum(guess[counter] != after[counter] for counter in guess),
        default=None,
    )


def _way(start: Square, end: Square, side: Side) -> list[Square]:
    way = [start]
    while way[-1] != end:
        way.append(way[-1].towards(side))
    return way
