import pytest

from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Setup
from companion.games.highly_suspect.session.view import Nudge, RollDie
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.grid import Square
from companion.table.events import StartGame
from tests.games.highly_suspect.story import PLAYERS
from tests.sim.demo.maker import Maker


@pytest.fixture
def maker(tmp_path):
    maker = Maker(tmp_path)
    yield maker
    maker.sim.close()


@pytest.fixture
def set_up(maker):
    maker.sim.tap(StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, DEFAULT_PARK)))
    maker.wait(0.2)
    for detective, square in ((Counter.RED, (0, 1)), (Counter.BLUE, (8, 2)), (Counter.GREEN, (6, 0))):
        maker.drag(detective, *square)
    assert maker.game.prompt == RollDie(0)
    return maker


def test_a_stuck_counter_is_noticed_by_the_app_and_put_right_by_a_drag(set_up):
    set_up.tap("Roll")
    set_up.touch(set_up.place_of(Counter.GREEN).centre)
    set_up.tap("press north", wait=4)
    assert set_up.game.prompt == Nudge(Counter.GREEN, Square(6, 3))
    set_up.drag(Counter.GREEN, 6, 3)
    assert set_up.game.checked


def test_a_counter_dragged_onto_a_line_is_lost_to_the_squares(set_up):
    set_up.drag(Counter.RED, 0.5, 1)
    set_up.wait(2)
    assert set_up.game.prompt == Nudge(Counter.RED, Square(0, 1), lost=True)


def test_a_knock_is_no_tilt_and_cables_come_out_and_go_back(set_up):
    set_up.tap("Knock", wait=2)
    assert set_up.game.prompt == RollDie(0)
    for topics in ({"imu", "squares"}, set()):
        set_up.tap("Pull IMU")
        set_up.tap("Pull Pico", wait=5)
        assert {notice.topic for notice in set_up.sim.view.notices} == topics


@pytest.mark.parametrize(
    ("game", "button"), [(HIGHLY_SUSPECT, "Play Suspect"), (PURRRLOCK, "Play Purrrlock")]
)
def test_it_plays_either_game_by_itself_to_a_result(maker, game, button):
    maker.tap(button)
    while not maker.sim.view.result and maker.sim.now < 1500:
        maker.wait(2)
    assert maker.game.game == game
    assert maker.sim.view.result
