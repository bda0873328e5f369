"""Solving a puzzle, perfectly or as a person might. It shares no code with the app's search or sliding."""

from collections import deque
from random import Random
from typing import NamedTuple

from companion.games.highly_suspect.rules.counters import Counter, Position
from companion.games.highly_suspect.rules.park import Park
from companion.grid import Side
from companion.sim.highly_suspect.sliding import slid

Line = tuple[Side, ...]


def shortest_line(park: Park, start: Position) -> Line:
    """After which Red alone is beside the crook, as nobody was before. Empty if there is none."""
    seen, waiting = {tuple(start.values())}, deque[tuple[Position, Line]]([(start, ())])
    while waiting:
        position, line = waiting.popleft()
        if caught := _beside_the_crook(position):
            if caught == {Counter.RED}:
                return line
            continue
        for side in Side:
            after = slid(park, position, side)
            if tuple(after.values()) not in seen:
                seen.add(tuple(after.values()))
                waiting.append((after, (*line, side)))
    return ()


class Thinker(NamedTuple):
    """Tries lines in their head, one after another, and plays the first that seems to work."""

    patience: int  # How many tilts they imagine before they just try something.
    carelessness: float  # The chance, at each of them, of forgetting that one counter slides too.

    def plan(self, park: Park, start: Position, tilts: int, chance: Random) -> Line:
        """Empty if they have found nothing."""
        waiting: list[tuple[Position, Line]] = [(start, (side,)) for side in chance.sample(list(Side), 4)]
        for _thought in range(self.patience):
            if not waiting:
                break
            position, line = waiting.pop()
            after = slid(park, position, line[-1])
            if chance.random() < self.carelessness:
                forgotten = chance.choice(list(position))
                after[forgotten] = position[forgotten]
            caught = _beside_the_crook(after)
            if caught == {Counter.RED}:
                return line
            if not caught and after != position and len(line) < tilts:
                others = [side for side in Side if side is not line[-1]]
                waiting += [(after, (*line, side)) for side in chance.sample(others, 3)]
        return ()


THINKERS = {"weak": Thinker(10, 0.08), "middling": Thinker(50, 0.03), "strong": Thinker(300, 0.01)}


def _beside_the_crook(position: Position) -> set[Counter]:
    column, row = position[Counter.CROOK]
    return {one for one, (x, y) in position.items() if abs(x - column) + abs(y - row) == 1}
