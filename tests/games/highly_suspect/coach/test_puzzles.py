"""The path of puzzles, judged by the simulation's sliding, which shares no code with the search."""

from functools import cache
from random import Random

import pytest

from companion.games.highly_suspect.coach import puzzle_path
from companion.games.highly_suspect.coach.puzzles import Verdict
from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import Park
from companion.grid import SIDES
from companion.sim.highly_suspect.parks import random_park
from companion.sim.highly_suspect.sliding import slid
from companion.table.paths import STOPS

RICH = {
    "default": DEFAULT_PARK,
    "smallest": random_park(Random(1), 5, 5),
    "largest": random_park(Random(1), 11, 11),
    "oblong": random_park(Random(1), 5, 11),
}
PLAIN = {
    "lawn": Park.from_rows([".....", ".....", "..C..", ".....", "....."]),
    "crossroads": Park.from_rows(["XX.XX", "XX.XX", "..C..", "XX.XX", "XX.XX"]),
    "lane": Park.from_rows(["C.....X", *["XXXXXXX"] * 4]),
    "walled garden": Park.from_rows(["..C....", ".......", "XXXXXXX", "..X..X.", "......."]),
}
PARKS = RICH | PLAIN


@cache
def path_on(park):
    return puzzle_path.path_on(park, Random(0))


def beside_the_crook(position):
    return [one for one, square in position.items() if square.distance(position[CROOK]) == 1]


def winning_lines(park, position, tilts):
    if caught := beside_the_crook(position):
        return [()] if caught == [Counter.RED] else []
    onward = {side: slid(park, position, side) for side in SIDES} if tilts else {}
    return [
        (side, *line)
        for side, after in onward.items()
        if after != position
        for line in winning_lines(park, after, tilts - 1)
    ]


@pytest.mark.parametrize("name", PARKS)
def test_every_legal_park_has_thirty_that_take_just_so_many_tilts_and_never_get_easier(name):
    park, path = PARKS[name], path_on(PARKS[name])
    assert park.flaw() is None
    assert len(path) == len(STOPS)
    assert len(path[0].solution) == 1
    assert [one.difficulty for one in path] == sorted(one.difficulty for one in path)
    for puzzle in path:
        lines = winning_lines(park, puzzle.position, puzzle.difficulty.tilts)
        assert puzzle.solution in lines
        assert {len(line) for line in lines} == {puzzle.difficulty.tilts}
        assert len(lines) == puzzle.solutions
        assert all(puzzle.judge(line) is Verdict.SOLVED for line in lines)
        assert set(puzzle.position.values()) <= park.connected_to([park.start])


@pytest.mark.parametrize("name", RICH)
def test_an_ordinary_park_goes_up_to_six_tilts_and_repeats_none(name):
    path = path_on(RICH[name])
    assert "".join(str(len(one.solution)) for one in path) == "111122222233333344444555556666"
    assert len({one.layout for one in path}) == len(path)


def test_the_next_side_is_known_just_while_the_puzzle_can_still_be_solved():
    for puzzle in path_on(DEFAULT_PARK)[4:20]:
        starts = {line[:2] for line in winning_lines(puzzle.park, puzzle.position, len(puzzle.solution))}
        for side in SIDES:
            following = puzzle.next_side([side])
            assert (side, following) in starts if following else side not in dict(starts)


def test_a_catch_by_blue_fails_at_once():
    puzzle, side = next(
        (puzzle, side)
        for puzzle in path_on(DEFAULT_PARK)[10:]
        for side in SIDES
        if Counter.BLUE in beside_the_crook(puzzle.position_after([side]))
    )
    assert puzzle.judge([side]) is Verdict.FAILED
