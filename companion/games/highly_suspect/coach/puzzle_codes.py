"""A puzzle as one number, for a profile: a checksum of its park, and then a byte for each counter."""

import zlib
from collections.abc import Iterable

from companion.games.highly_suspect.coach.board import Layout, Tilts, cell_of
from companion.games.highly_suspect.coach.endless import LONGEST
from companion.games.highly_suspect.coach.puzzles import Puzzle, puzzle_at
from companion.games.highly_suspect.rules.park import Park

_COUNTERS, _ABSENT = 3, 255


def code_of(puzzle: Puzzle) -> int:
    cells = bytes(puzzle.layout).ljust(_COUNTERS, bytes([_ABSENT]))
    return int.from_bytes(_checksum(puzzle.park).to_bytes(4) + cells)


def puzzle_from(code: int, parks: Iterable[Park]) -> Puzzle | None:
    """Solved anew. None if its park is not among these."""
    checksum, cells = divmod(code, 256**_COUNTERS)
    layout = tuple(cells.to_bytes(_COUNTERS).removesuffix(bytes([_ABSENT])))
    park = next((park for park in parks if _checksum(park) == checksum), None)
    if park is None or len(set(map(cell_of, park.free)).intersection(layout)) < len(layout):
        return None
    return solved(park, layout)


def solved(park: Park, layout: Layout) -> Puzzle | None:
    return puzzle_at(park, Tilts(park), layout, LONGEST)


def _checksum(park: Park) -> int:
    return zlib.crc32("/".join(park.to_rows()).encode())
