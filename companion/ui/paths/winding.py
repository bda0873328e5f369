"""Where the stops lie, and the picture of the road that winds through them."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from companion.table.paths import STOPS
from companion.ui.artwork import artwork, document, inside
from companion.ui.page import Point

_IN_A_ROW = 10
_MARGIN, _TOP, _BOTTOM = 66, 76, 58
_BEND = 46  # How far the road swings out between two rows.
_WAVE = 15
_ORNAMENT = 40


class Landscape(NamedTuple):
    ground: str
    road: str
    kerb: str
    ornaments: tuple[str, ...]  # Pictures in art/.


def stop_places(width: float, height: float) -> list[Point]:
    """In rows that run to and fro, from the top left."""
    rows = len(STOPS) // _IN_A_ROW
    places = []
    for index in range(len(STOPS)):
        row, along = divmod(index, _IN_A_ROW)
        column = _IN_A_ROW - 1 - along if row % 2 else along
        x = _MARGIN + column * (width - 2 * _MARGIN) / (_IN_A_ROW - 1)
        places.append((x, _TOP + row * (height - _TOP - _BOTTOM) / (rows - 1) + _wave(column)))
    return places


@lru_cache(maxsize=2)
def road_picture(landscape: Landscape, width: float, height: float) -> str:
    places = stop_places(width, height)
    line = _curve([(-40, places[0][1] + 20), *_with_bends(places, width), (width + 40, places[-1][1] - 20)])
    stroke = f'd="{line}" fill="none" stroke-linecap="round" stroke-linejoin="round"'
    parts = [
        f'<rect width="{width:g}" height="{height:g}" fill="{landscape.ground}"/>',
        f'<path {stroke} stroke="{landscape.kerb}" stroke-width="36"/>',
        f'<path {stroke} stroke="{landscape.road}" stroke-width="28"/>',
    ]
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(places)):
        if index % 2 == index // _IN_A_ROW % 2 and x != next_x:
            ornament = inside(
                artwork(landscape.ornaments[index // 2 % len(landscape.ornaments)], landscape.kerb)
            )
            left, top = (x + next_x - _ORNAMENT) / 2, max(2, (y + next_y) / 2 - 76)
            parts.append(
                f'<g transform="translate({left:g} {top:g}) scale({_ORNAMENT / 100})">{ornament}</g>'
            )
    return document("".join(parts), width, height)


def _wave(column: int) -> float:
    return _WAVE * math.sin(column * 1.05)


def _with_bends(places: list[Point], width: float) -> list[Point]:
    points = places[:1]
    for (x, y), following in pairwise(places):
        if following[0] == x:
            points.append((x + math.copysign(_BEND, x - width / 2), (y + following[1]) / 2))
        points.append(following)
    return points


def _curve(points: list[Point]) -> str:
    """A smooth line through the points (a Catmull-Rom spline), as an SVG path."""
    spots = [complex(*point) for point in (points[0], *points, points[-1])]
    path = f"M{points[0][0]:g} {points[0][1]:g}"
    for before, start, end, after in zip(spots, spots[1:], spots[2:], spots[3:], strict=False):
        handles = (start + (end - before) / 5, end - (after - start) / 5, end)
        path += "C" + " ".join(f"{spot.real:.1f} {spot.imag:.1f}" for spot in handles)
    return path
