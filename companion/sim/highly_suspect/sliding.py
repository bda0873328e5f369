"""How real counters move down a sloping lane. It shares no code with the rules, so it can contradict them."""

from collections.abc import Mapping
from functools import lru_cache

from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.park import Park
from companion.grid import Side, Square

Point = tuple[float, float]  # In squares, east and north: (2, 3) is the middle of c4.


def to_lane(point: Point, side: Side) -> tuple[int, float]:
    """The lane, and how far downhill in it."""
    east, north = side.step
    return round(point[1] if east else point[0]), point[0] * east + point[1] * north


def from_lane(lane: int, downhill: float, side: Side) -> Point:
    east, north = side.step
    return (downhill * east, lane) if east else (lane, downhill * north)


def lane_end(park: Park, lane: int, downhill: float, side: Side) -> int:
    """How far downhill a lone counter gets from there."""
    rim, *blocks = _stops(park, lane, side)
    return round(min([rim, *(at - 1 for at in blocks if at > downhill)]))


@lru_cache(maxsize=256)
def _stops(park: Park, lane: int, side: Side) -> tuple[float, ...]:
    """How far downhill the rim is, and then each raised square of the lane."""
    rim = max(to_lane(corner, side)[1] for corner in ((0, 0), (park.columns - 1, park.rows - 1)))
    blocks = (to_lane(square, side) for square in park.raised)
    return rim, *(at for across, at in blocks if across == lane)


def slid(park: Park, squares: Mapping[Counter, Square], side: Side) -> dict[Counter, Square]:
    """Where the counters end when none sticks: those bound for the same end queue up before it."""
    places = {counter: to_lane(square, side) for counter, square in squares.items()}
    ends = {}
    for counter, (lane, downhill) in places.items():
        end = lane_end(park, lane, downhill, side)
        ahead = sum(across == lane and downhill < at <= end for across, at in places.values())
        ends[counter] = Square(*map(round, from_lane(lane, end - ahead, side)))
    return ends
