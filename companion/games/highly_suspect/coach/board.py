"""Sliding for searches: the same result as `counters.slide`, but on integers and cached."""

from functools import lru_cache
from operator import itemgetter

from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.rules.park import LARGEST, MOST_DETECTIVES, Park
from companion.games.highly_suspect.rules.state import State
from companion.grid import SIDES, Square

# One spare column, so that the end of a row is not next to the start of the next.
WIDTH = LARGEST + 1
_BESIDE = [frozenset((cell - WIDTH, cell - 1, cell + 1, cell + WIDTH)) for cell in range(WIDTH * LARGEST)]
# A lifted detective rests on a cell of its own, far from the park.
_SHELF = 2 * WIDTH * LARGEST

Layout = tuple[int, ...]  # The crook's cell, then the detectives'.
Catchers = tuple[int, ...]  # Indices into a layout.


def cell_of(square: Square) -> int:
    return square.row * WIDTH + square.column


def square_of(cell: int) -> Square:
    return Square(cell % WIDTH, cell // WIDTH)


def layout_of(state: State) -> Layout:
    """In the order of `Setup.detectives`, with those lifted that wait to be put down."""
    waiting = {entry.detective for entry in state.waiting}
    return tuple(
        _SHELF + index if counter in waiting else cell_of(state.position[counter])
        for index, counter in enumerate((CROOK, *state.setup.detectives))
    )


def put(layout: Layout, index: int, square: Square) -> Layout:
    return (*layout[:index], cell_of(square), *layout[index + 1 :])


def lift(layout: Layout, lifted: Catchers) -> Layout:
    return tuple(_SHELF + index if index in lifted else cell for index, cell in enumerate(layout))


def catchers(layout: Layout) -> Catchers:
    beside = _BESIDE[layout[0]]
    if beside.isdisjoint(layout):
        return ()
    return tuple(index for index, cell in enumerate(layout) if cell in beside)


def is_quiet(layout: Layout) -> bool:
    """Whether nobody has caught him."""
    return _BESIDE[layout[0]].isdisjoint(layout)


class Tilts(dict[Layout, tuple[Layout, ...]]):
    """`tilts[layout]` holds the layout after each of `SIDES`. Its length is the layouts worked out.

    A layout has at least two cells, since `itemgetter` gives no tuple for one.
    """

    def __init__(self, park: Park) -> None:
        self._lanes = _lanes(park)

    def __missing__(self, layout: Layout) -> tuple[Layout, ...]:
        look_up, count, results = itemgetter(*layout), len(layout), []
        for ends, step in self._lanes:
            stopped = look_up(ends)
            results.append(stopped if len(set(stopped)) == count else _queued(layout, stopped, step))
        self[layout] = found = tuple(results)
        return found


def _queued(layout: Layout, ends: Layout, step: int) -> Layout:
    """Counters that head for the same cell line up behind the one that is nearest to it."""
    stopped = [-1] * len(layout)
    for index in sorted(range(len(layout)), key=layout.__getitem__, reverse=step > 0):
        cell = ends[index]
        while cell in stopped:
            cell -= step
        stopped[index] = cell
    return tuple(stopped)


@lru_cache(maxsize=4)
def _lanes(park: Park) -> tuple[tuple[dict[int, int], int], ...]:
    """For each side: where a lone counter stops, and the step it takes on its way."""

    def ends(step: int) -> dict[int, int]:
        found: dict[int, int] = {}
        for cell in sorted(map(cell_of, park.free), reverse=step > 0):
            found[cell] = found.get(cell + step, cell)
        return found | {cell: cell for cell in range(_SHELF, _SHELF + MOST_DETECTIVES + 1)}

    steps = [cell_of(Square(*side.step)) for side in SIDES]
    return tuple((ends(step), step) for step in steps)
