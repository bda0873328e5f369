from random import Random

import pytest

from companion.games.highly_suspect.coach.players import choose
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.rules.counters import next_to_crook, slide
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.grid import SIDES
from companion.sim.highly_suspect.match import Tally, play_match
from companion.sim.highly_suspect.parks import random_park, random_parks


def test_a_tie_is_half_a_win_and_the_interval_is_wilsons():
    tally = Tally(wins=70, ties=20, losses=10, stalled=0)
    assert tally.win_share == 0.8
    assert tally.interval == pytest.approx((0.7112, 0.8666), abs=1e-4)


def test_seats_swap_after_every_game():
    starters = []

    def watched(level, state, chance):
        if len(state.position) == 1:
            starters.append(level)
        return choose(level, state, chance)

    play_match("easy", "greedy", [DEFAULT_PARK], games=4, seed=1, chooser=watched)
    assert starters == ["easy", "greedy", "easy", "greedy"]


def test_a_game_that_stalls_is_called_off():
    def shy(level, state, chance):
        if state.waiting:
            return choose(level, state, chance)
        return Tilt(min(SIDES, key=lambda side: len(next_to_crook(slide(state.park, state.position, side)))))

    assert play_match("easy", "easy", [DEFAULT_PARK], games=2, seed=1, chooser=shy).stalled == 2


def test_random_parks_follow_their_seed():
    assert random_parks(1) == random_parks(1)
    assert len({*random_parks(1), *random_parks(2)}) == 20


@pytest.mark.parametrize(("columns", "rows"), [(5, 5), (6, 9), (11, 11)])
def test_random_parks_are_playable(columns, rows):
    park = random_park(Random(1), columns, rows)
    assert (park.columns, park.rows, park.flaw()) == (columns, rows, None)
    assert park.raised
