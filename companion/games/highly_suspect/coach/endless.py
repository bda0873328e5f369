"""Puzzles made on the spot. Every way to put the counters on a park has a number."""

from itertools import count

from companion.games.highly_suspect.coach.board import Layout, Tilts, cell_of
from companion.games.highly_suspect.coach.puzzles import Puzzle, puzzle_at
from companion.games.highly_suspect.rules.park import Park
from companion.rules.shuffling import shuffled

LONGEST = 10  # Tilts.
# The search is bounded by its work and not by a clock, so it finds the same on every computer.
MOST_TRIES, MOST_POSITIONS = 100, 700


def next_puzzle(park: Park, first: int, tilts: int) -> tuple[Puzzle, int]:
    """From that number on, one of so many tilts, or else the longest of the shorter ones that were tried.

    Also returns the number to go on from. Every legal park has a catch in one tilt, so the search ends.
    """
    board, cells = Tilts(park), sorted(map(cell_of, park.connected_to([park.start])))
    best, numbers = None, count(first)
    while True:
        number = next(numbers)
        layout = _layout(cells, number)
        puzzle = puzzle_at(park, board, layout, tilts) if layout else None
        if puzzle and (best is None or puzzle.difficulty > best[0].difficulty):
            best = puzzle, number + 1
        is_spent = number - first >= MOST_TRIES or len(board) >= MOST_POSITIONS
        if best and (is_spent or len(best[0].solution) == tilts):
            return best


def _layout(cells: list[int], number: int) -> Layout | None:
    """Blue on Red's square stands for a puzzle without him."""
    rest, crook = divmod(shuffled(number, len(cells) ** 3), len(cells))
    blue, red = divmod(rest, len(cells))
    if crook in (red, blue):
        return None
    return tuple(cells[index] for index in dict.fromkeys((crook, red, blue)))
