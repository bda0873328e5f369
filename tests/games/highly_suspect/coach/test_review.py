from random import Random

from companion.games.highly_suspect.coach.review import missed_catches
from companion.games.highly_suspect.rules.actions import Correct, KeepScoreOnly, Place, Roll, Stop, Tilt
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.game import GAME
from companion.games.highly_suspect.rules.park import Park
from companion.grid import Side, Square
from companion.rules.play import Play
from companion.sim.highly_suspect.match import computer_setup, play_game
from tests.games.highly_suspect.coach.positions import cards_won, catching_lines

# Red shares the crook's row, so east catches him. North parts them, and nobody else comes near.
PARK = Park.from_rows([".......", "X......", ".......", "...C...", ".......", ".XXXXXX", "......."])
SETUP = computer_setup(["easy"] * 3, PARK)
PLACED = [
    Place(Counter.RED, Square.named("a4")),
    Place(Counter.BLUE, Square.named("c1")),
    Place(Counter.GREEN, Square.named("e1")),
]


def marks(*actions):
    play = Play(GAME, SETUP, [*PLACED, *actions])
    return [(play.actions[index], missed.line) for index, missed in missed_catches(play).items()]


def test_a_missed_catch_is_marked_with_its_line():
    assert marks(Roll(1), Tilt(Side.NORTH)) == [(Roll(1), (Side.EAST,))]


def test_a_catch_given_up_is_marked_at_its_last_chance():
    assert marks(Roll(2), Tilt(Side.SOUTH), Stop()) == [(Roll(2), (Side.EAST,))]
    (mark,) = marks(Roll(3), Tilt(Side.NORTH), Stop())
    assert mark[0] == Tilt(Side.NORTH)


def test_turns_with_a_catch_or_without_a_known_end_are_not_marked():
    assert marks(Roll(1), Tilt(Side.EAST)) == []
    assert marks(Roll(3), Tilt(Side.NORTH)) == []
    assert marks(Roll(3), KeepScoreOnly(), Stop()) == []


def test_corrections_decide_what_was_missed():
    red_beside_him, red_far_away = (Correct(((Counter.RED, Square.named(name)),)) for name in ("c7", "a1"))
    assert marks(Roll(1), Tilt(Side.NORTH), red_beside_him) == []
    assert marks(Roll(1), red_far_away, Tilt(Side.NORTH)) == []
    assert marks(Roll(1), Tilt(Side.EAST), red_far_away) == [(Roll(1), (Side.EAST,))]


def test_every_marked_line_of_a_whole_game_would_have_caught_him():
    setup = computer_setup(["easy", "easy"], DEFAULT_PARK)
    play = Play(GAME, setup, play_game(setup, Random(3)).actions)
    assert missed_catches(play)
    for index, missed in missed_catches(play).items():
        state = play.states[index + 1]
        assert cards_won(dict(catching_lines(state))[missed.line], state.active)[0]
