"""What a step stores besides its actions is read as released versions wrote it."""

import json

import pytest

from companion.games.highly_suspect.rules.actions import Correct, Place, Roll, Tilt
from companion.games.highly_suspect.rules.game import GAME
from companion.games.highly_suspect.rules.state import Setup
from companion.games.highly_suspect.session.events import ChangeRoll, HandOver, StrikeTilt
from companion.games.highly_suspect.session.steps import step
from companion.games.highly_suspect.session.turns import Turns
from companion.rules.play import Play
from tests.games.highly_suspect.story import EAST, PARK, PLAYERS, RED, START, WEST, at

STORED = '{"held": [["tilt", "east"], ["correct", "red", "c6"]], "unconfirmed": true, "early_roll": [1, 2]}'


@pytest.fixture
def play():
    return Play(GAME, Setup(PLAYERS, PARK), [Place(one, at(square)) for one, square in START.items()])


def test_held_tilts_and_an_early_roll_count_once_the_roll_before_them_is_entered(play):
    turns = Turns.stored(play, 1, json.loads(STORED))
    assert turns.aside(paused=True) == json.loads(STORED) | {"paused": True}
    counted = step(turns, Roll(1))
    assert counted.play.actions[3:] == [Roll(1), Tilt(EAST), Correct(((RED, at("c6")),)), Roll(2)]
    assert counted.aside() == {"unconfirmed": True}


@pytest.mark.parametrize("stored", [{"held": "tilt east"}, {"unconfirmed": "yes"}, {"early_roll": [1]}])
def test_another_shape_is_refused(play, stored):
    with pytest.raises(ValueError, match=next(iter(stored))):
        Turns.stored(play, 1, stored)


@pytest.mark.parametrize("repair", [ChangeRoll(1), HandOver(), StrikeTilt(), Correct(((RED, at("c6")),))])
def test_a_repair_leaves_the_game_that_it_began_with_alone(play, repair):
    play.do(Roll(3), Tilt(EAST), Tilt(WEST))
    before = list(play.actions)
    assert step(Turns(play, 1), repair).play.actions != before
    assert play.actions == before
