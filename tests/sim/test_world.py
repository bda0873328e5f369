from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.highly_suspect.rules.counters import Counter, slide
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.grid import SIDES, Side, Square
from companion.sim.hardware import Build, Hardware
from companion.sim.highly_suspect.parks import random_park
from companion.sim.highly_suspect.sliding import slid
from companion.sim.highly_suspect.world import Cable, Mishap, World

CROOK, RED, BLUE, GREEN, YELLOW = Counter
at = Square.named


def laid(squares, park=DEFAULT_PARK):
    world = World(Hardware(Build.FULL, lambda: 0.0), park)
    world.lay_out(squares)
    return world


@pytest.fixture
def world():
    return laid({CROOK: at("e5"), RED: at("b6"), BLUE: at("a6")})


def press(world, side, seconds=3):
    world.press(side)
    world.advance(world.now + seconds)


@given(st.integers(0, 10**6), st.integers(5, 11), st.integers(5, 11), st.sampled_from(SIDES))
def test_the_table_and_the_rules_slide_alike_without_sharing_code(seed, columns, rows, side):
    chance = Random(seed)
    park = random_park(chance, columns, rows)
    squares = dict(zip(Counter, chance.sample(sorted(park.free), 5), strict=True))
    world = laid(squares, park)
    press(world, side)
    assert world.squares == slid(park, squares, side) == slide(park, squares, side)


def test_counters_wait_for_the_slope_and_then_take_time(world):
    world.press(Side.EAST)
    steep = world.hardware.board.last_press.steep
    world.advance(steep - 0.01)
    assert world.squares[RED] == at("b6")
    world.advance(steep + 0.1)
    assert 2 < world.pieces[RED].at[0] < 6
    assert not world.at_rest
    world.advance(5)
    assert (world.squares[RED], world.at_rest) == (at("h6"), True)


@pytest.mark.parametrize(
    ("mishap", "red", "blue"),
    [
        (Mishap.STICKS, at("e6"), at("d6")),
        (Mishap.PAUSES, at("h6"), at("g6")),
        (Mishap.STOPS_ON_A_LINE, None, None),
        (Mishap.TOPPLES, None, at("d6")),
        (Mishap.FALLS_OFF, None, at("h6")),
    ],
)
def test_a_mishap_also_affects_the_counter_behind(world, mishap, red, blue):
    world.plan_mishap(mishap, RED)
    press(world, Side.WEST)
    assert world.is_coming(mishap)
    press(world, Side.EAST)
    assert (world.squares.get(RED), world.squares.get(BLUE), world.is_coming(mishap)) == (red, blue, False)


def test_a_stuck_counter_comes_free_with_the_next_press_but_not_one_that_is_held_fast(world):
    world.plan_mishap(Mishap.STICKS, RED)
    world.held_fast.add(CROOK)
    press(world, Side.EAST)
    press(world, Side.EAST)
    assert (world.squares[RED], world.squares[CROOK]) == (at("h6"), at("e5"))


@pytest.mark.parametrize("cable", Cable)
def test_a_cable_can_be_pulled_and_plugged(world, cable):
    world.pull(cable)
    assert [other for other in Cable if not world.plugged(other)] == [cable]
    world.plug(cable)
    assert world.plugged(cable)
