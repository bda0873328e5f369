from itertools import permutations
from random import Random
from statistics import fmean

import pytest
from hypothesis import given

from companion.cast import ROBOT_LEVELS
from companion.frozen import replace
from companion.games.highly_suspect.coach.odds import odds_for
from companion.games.highly_suspect.coach.players import choose
from companion.games.highly_suspect.rules import rulebook
from companion.games.highly_suspect.rules.actions import Place, Tilt
from companion.games.highly_suspect.rules.counters import CROOK
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.game import GAME
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import DEFAULT_PILE, Options
from companion.grid import Side
from companion.rules.play import Play
from companion.sim.highly_suspect.match import computer_setup, play_game, play_match
from tests.games.highly_suspect.coach.positions import cards_won, catching_lines, position, rolled_states

CORNERED = {"crook": "a1", "red": "a5", "blue": "b5", "green": "a4"}


def play_to_a_catch(level, state):
    chance = Random(1)
    while state.pips and not state.catchers:
        state = rulebook.apply(state, choose(level, state, chance))
    return state


def gain(after, seat):
    own, given_away = cards_won(after, seat)
    return own - given_away


def best_gain(state):
    return max((gain(after, state.active) for _, after in catching_lines(state)), default=0)


@given(rolled_states())
def test_greedy_gets_the_best_result_of_the_turn(state):
    can_keep_quiet = any(not rulebook.apply(state, Tilt(side)).catchers for side in Side)
    best = max(best_gain(state), 0) if can_keep_quiet else best_gain(state)
    assert gain(play_to_a_catch("greedy", state), state.active) == best


@given(rolled_states())
def test_hard_never_passes_up_a_catch_that_gains(state):
    after = play_to_a_catch("hard", state)
    assert (gain(after, state.active) > 0) == (best_gain(state) > 0)


@pytest.mark.parametrize("level", ROBOT_LEVELS)
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    "options",
    [Options(), Options(cards_to_end=4, all_pips=True, per_detective=True), Options(pile=(0, 1, 2, 3))],
)
def test_every_level_plays_a_legal_game_to_its_end(level, players, options):
    setup = computer_setup([level] * players, DEFAULT_PARK, options)
    played = play_game(setup, Random(players))
    assert Play(GAME, setup, played.actions).state.scores == played.scores
    assert not any(isinstance(action, Place) and action.anyway for action in played.actions)


@pytest.mark.parametrize("level", ROBOT_LEVELS)
def test_a_tilt_that_moves_nothing_is_avoided_even_when_every_pip_must_be_used(level):
    # A wall keeps the crook from everybody, so no tilt is better than another.
    state = position(pips=3, options=Options(all_pips=True), players=3, **CORNERED)
    state = replace(state, park=Park.from_rows([".....", ".....", "XXXXX", ".....", "C...."]))
    assert Tilt(Side.WEST) not in {choose(level, state, Random(seed)) for seed in range(20)}


def test_hard_puts_a_detective_far_away_after_its_own_catch():
    state = position(pips=1, players=3, crook="c3", red="a3", blue="c1", green="e5")
    state = rulebook.apply(state, Tilt(Side.WEST))
    assert choose("hard", state, Random(1)).square in state.farthest_squares()


@pytest.mark.parametrize("level", ROBOT_LEVELS)
def test_play_goes_on_when_every_free_square_is_next_to_the_crook(level):
    park = Park.from_rows(["X..XX", "XXX.X", "XXXCX", "XXXXX", "X.XXX"])
    state = position(pips=1, players=4, crook="d4", red="d3", blue="c5", green="b5", yellow="b1")
    state = rulebook.apply(replace(state, park=park), Tilt(Side.SOUTH))
    assert state.waiting
    assert all(square.distance(state.position[CROOK]) == 1 for square in state.legal_squares())
    assert not rulebook.apply(state, choose(level, state, Random(1))).waiting


def test_the_levels_differ_in_strength():
    assert play_match("hard", "greedy", [DEFAULT_PARK], games=30, seed=5).win_share > 0.68
    assert play_match("easy", "greedy", [DEFAULT_PARK], games=100, seed=5).win_share < 0.35


def test_the_odds_at_the_end_are_near_those_of_a_real_pile():
    leads = [sum(cards[:3]) - sum(cards[3:]) for cards in permutations(DEFAULT_PILE, 5)]
    exact = fmean(0.5 if lead == 0 else lead > 0 for lead in leads)
    assert odds_for((0, 0, 1, 1), Options(), 0).share((3, 2), 0) == pytest.approx(exact, abs=0.01)


def test_the_odds_of_all_seats_add_up():
    shares = [odds_for((0, 1, 2), Options(), seat).share((1, 0, 2), 1) for seat in range(3)]
    assert sum(shares) == pytest.approx(1)
    assert shares[2] > shares[0] > shares[1]


def test_a_level_that_cannot_move_says_why():
    state = position(players=3, **CORNERED)
    with pytest.raises(ValueError, match="unknown level 'expert'"):
        choose("expert", state, Random(1))
    with pytest.raises(ValueError, match="nobody has"):
        choose("hard", state, Random(1))
