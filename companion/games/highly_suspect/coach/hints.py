"""Advice for people: a line that catches him, sides to avoid, and where to put a detective."""

from collections.abc import Iterator

from companion.frozen import Frozen
from companion.games.highly_suspect.coach.board import Catchers, Layout, Tilts, catchers, layout_of, put
from companion.games.highly_suspect.coach.reach import Reach
from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.rules.state import DIE_FACES, State
from companion.grid import SIDES, Side, Square


class Hint(Frozen):
    line: tuple[Side, ...] = ()  # Empty if the pips left allow no catch.
    catchers: tuple[Counter, ...] = ()  # At the end of the line; may include a rival's.
    gifts: tuple[Side, ...] = ()  # Pressing one of these now lets a rival catch him.


def hint(state: State) -> Hint:
    """The shortest of the catching lines that give rivals least. Empty unless a tilt is due."""
    if state.park is None or state.waiting or not state.pips:
        return Hint()
    setup, layout, reach = state.setup, layout_of(state), Reach(state.park, state.setup)

    at_once = zip(SIDES, map(catchers, reach.tilts[layout]), strict=True)
    gifts = tuple(side for side, caught in at_once if len(caught) > reach.own(caught, state.active))
    ranked = [
        (len(caught) - own, len(line), -own, line, caught)
        for line, caught in _catching_lines(reach.tilts, layout, state.pips)
        if (own := reach.own(caught, state.active))
    ]
    if not ranked:
        return Hint(gifts=gifts)
    line, caught = min(ranked)[-2:]
    return Hint(line, tuple(setup.detectives[index - 1] for index in caught), gifts)


def _catching_lines(tilts: Tilts, layout: Layout, pips: int) -> Iterator[tuple[tuple[Side, ...], Catchers]]:
    for side, after in zip(SIDES, tilts[layout], strict=True):
        if caught := catchers(after):
            yield (side,), caught
        elif pips > 1:
            yield from (((side, *line), caught) for line, caught in _catching_lines(tilts, after, pips - 1))


def advise_placement(state: State) -> list[Square]:
    """Every legal square for the first waiting detective. The best for whoever puts it down comes first.

    After an own catch the far squares come first, as the rules expect. Then a square is better the less
    likely it makes a catch by a rival who tilts next, and then the likelier it makes one by the placer.
    Between equals, a rival's detective goes far from the crook and one's own goes near.
    """
    if state.park is None or not state.waiting:
        raise ValueError("no detective is waiting to be put down")
    detective, placer = state.waiting[0].detective, state.waiting[0].by
    layout, reach = layout_of(state), Reach(state.park, state.setup)
    index = state.setup.detectives.index(detective) + 1
    fitting = state.fitting_squares()
    away = -1 if state.setup.owner(detective) == placer else 1

    def lucky_rolls(placed: Layout, seat: int) -> int:
        rolls = {state.pips} if state.pips and seat == state.active else set(DIE_FACES)
        return sum(any(reach.own(caught, seat) for caught in reach.catches(placed, pips)) for pips in rolls)

    def merit(square: Square) -> tuple[int, ...]:
        placed = put(layout, index, square)
        danger = 0 if state.active == placer else lucky_rolls(placed, state.active)
        distance = square.distance(state.position[CROOK])
        return square in fitting, -danger, lucky_rolls(placed, placer), away * distance

    return sorted(sorted(state.legal_squares()), key=merit, reverse=True)
