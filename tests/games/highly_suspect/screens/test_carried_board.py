"""The screen says when tilts are ignored because the board seems to be carried."""

from random import Random

import pytest

from companion.games.highly_suspect.session import view as prompts
from companion.sim.hardware import Build


@pytest.fixture
def lifted(visit, hands):
    user = visit(Build.TILT)
    hands.start(user, ["Ada", "Ben"], app_die=True)
    hands.play_until(user, prompts.TiltBoard, Random(1))
    user.wait(1)
    assert not says_so(user)
    user.sim.hardware.board.lift_and_put_back(user.sim.now)
    user.wait(0.5)
    return user


def says_so(user):
    return "Put it down" in user.texts


def test_it_shows_until_the_board_stands_again(lifted):
    assert says_so(lifted)
    lifted.wait(3)
    assert not says_so(lifted)


def test_it_goes_when_the_sensor_is_unplugged_meanwhile(lifted):
    assert says_so(lifted)
    lifted.sim.hardware.chip.unplug()
    lifted.wait(3)
    assert not says_so(lifted)
