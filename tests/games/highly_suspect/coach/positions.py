"""Positions for the coach's tests, and brute force over the real rules."""

from random import Random

from hypothesis import strategies as st

from companion.frozen import replace
from companion.games.highly_suspect.rules import rulebook
from companion.games.highly_suspect.rules.actions import Place, Roll, Tilt
from companion.games.highly_suspect.rules.counters import CROOK, next_to_crook
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import Options
from companion.grid import SIDES, Square
from companion.sim.highly_suspect.match import computer_setup
from companion.sim.highly_suspect.parks import random_park

LAWN = Park.from_rows([".....", ".....", "..C..", ".....", "....."])


def position(park=LAWN, *, pips=0, options=None, players=2, **squares):
    """`position(crook="c3", red="a3", ...)`, in the first player's turn."""
    setup = computer_setup(["hard"] * players, park, options)
    placed = {counter: Square.named(squares[counter]) for counter in (CROOK, *setup.detectives)}
    return replace(rulebook.start(setup), position=placed, waiting=(), pips=pips, rolled=pips)


@st.composite
def rolled_states(draw, largest=11):
    chance = Random(draw(st.integers(0, 10**9)))
    park = random_park(chance, chance.randint(5, largest), chance.randint(5, largest))
    players = chance.randint(2, 4)
    setup = computer_setup(["hard"] * players, park, Options(all_pips=chance.random() < 0.3))
    counters = (CROOK, *setup.detectives)
    while next_to_crook(placed := dict(zip(counters, chance.sample(sorted(park.free), 5), strict=False))):
        pass
    state = replace(rulebook.start(setup), position=placed, waiting=(), turn=chance.randrange(players))
    return rulebook.apply(state, Roll(chance.choice((1, 2, 3, 3))))


def catching_lines(state, line=()):
    """Every line that the pips allow up to its first catch, with the state after it."""
    for side in SIDES:
        after = rulebook.apply(state, Tilt(side))
        if after.catchers:
            yield (*line, side), after
        elif after.pips:
            yield from catching_lines(after, (*line, side))


def cards_won(after, seat):
    """The seat's own catchers, and everybody else's."""
    own = sum(after.setup.owner(detective) == seat for detective in after.catchers)
    return own, len(after.catchers) - own


def can_catch(state, seat, pips):
    rolled = replace(state, turn=seat, pips=pips, rolled=pips)
    return any(cards_won(after, seat)[0] for _, after in catching_lines(rolled))


def placed_on(state, square):
    return rulebook.apply(state, Place(state.waiting[0].detective, square))
