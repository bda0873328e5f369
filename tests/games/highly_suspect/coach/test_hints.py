import pytest
from hypothesis import assume, given, settings

from companion.frozen import replace
from companion.games.highly_suspect.coach.board import Tilts, layout_of
from companion.games.highly_suspect.coach.hints import Hint, advise_placement, hint
from companion.games.highly_suspect.rules import rulebook
from companion.games.highly_suspect.rules.actions import KeepScoreOnly, Tilt
from companion.games.highly_suspect.rules.counters import Counter, slide
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.grid import SIDES, Side
from companion.sim.highly_suspect.match import computer_setup
from tests.games.highly_suspect.coach.positions import (
    can_catch,
    cards_won,
    catching_lines,
    placed_on,
    position,
    rolled_states,
)


@given(rolled_states())
def test_the_fast_board_slides_as_the_rules_do(state):
    slid = [replace(state, position=slide(state.park, state.position, side)) for side in SIDES]
    assert list(Tilts(state.park)[layout_of(state)]) == [layout_of(after) for after in slid]


@settings(max_examples=200)
@given(rolled_states())
def test_hints_agree_with_brute_force(state):
    advice, lines = hint(state), dict(catching_lines(state))
    won = {line: cards_won(after, state.active) for line, after in lines.items()}
    costs = {line: (given_away, len(line)) for line, (own, given_away) in won.items() if own}
    assert costs.get(advice.line) == min(costs.values(), default=None)
    assert set(advice.catchers) == set(lines[advice.line].catchers if advice.line else ())
    assert set(advice.gifts) == {line[0] for line in lines if len(line) == 1 and won[line][1]}


def test_a_hint_names_the_catch_and_warns_of_the_gift():
    state = position(pips=1, players=3, crook="c3", red="a3", blue="c1", green="e5")
    advice = hint(state)
    assert advice.line in ((Side.EAST,), (Side.WEST,))
    assert advice.catchers == (Counter.RED,)
    assert advice.gifts == (Side.NORTH, Side.SOUTH)


def test_there_is_no_hint_unless_a_tilt_is_due():
    state = position(pips=2, players=3, crook="c3", red="a3", blue="c1", green="e5")
    assert hint(replace(state, pips=0)) == Hint()
    assert hint(rulebook.apply(state, Tilt(Side.NORTH))) == Hint()  # Blue waits to be put down.
    assert hint(rulebook.apply(state, KeepScoreOnly())) == Hint()


@settings(max_examples=25)
@given(rolled_states(largest=6))
def test_placing_advice_agrees_with_brute_force(rolled):
    state = next((after for _, after in catching_lines(rolled) if len(after.waiting) == 1), None)
    assume(state)
    placer, own_catch = state.waiting[0].by, cards_won(state, rolled.active)[0]

    def lucky_rolls(placed, seat):
        return sum(can_catch(placed, seat, pips) for pips in ([state.pips] if state.pips else [1, 2, 3]))

    def merit(square):
        placed = placed_on(state, square)
        danger = 0 if state.active == placer else lucky_rolls(placed, state.active)
        return own_catch and square in state.farthest_squares(), -danger, lucky_rolls(placed, placer)

    squares = advise_placement(state)
    merits = [merit(square) for square in squares]
    assert sorted(squares) == sorted(state.legal_squares())
    assert merits == sorted(merits, reverse=True)


def test_following_the_advice_sets_up_a_game():
    state = rulebook.start(computer_setup(["easy", "easy"], DEFAULT_PARK))
    assert set(advise_placement(state)) == DEFAULT_PARK.starting_squares
    while state.waiting:
        state = placed_on(state, advise_placement(state)[0])
    assert len(state.position) == 5
    with pytest.raises(ValueError, match="no detective is waiting"):
        advise_placement(state)
