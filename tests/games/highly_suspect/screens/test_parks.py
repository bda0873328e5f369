import pytest

from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.settings import table_park
from companion.games.highly_suspect.screens.parks import ChooseParkScreen
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.user import User
from companion.table.events import ChangeSettings


@pytest.fixture
def user(tmp_path):
    sim = SimulatedApp(tmp_path, Build.SCREEN)
    sim.tap(ChangeSettings({"welcomed": False}))
    yield User(sim)
    sim.close()


def choosing(user, chosen=None, **options):
    picked = []
    user.navigator.open(ChooseParkScreen(user.navigator, chosen, picked.append, **options))
    user.draw()
    return picked


@pytest.mark.parametrize("for_table", [False, True])
def test_a_park_is_chosen_with_one_tap(user, for_table):
    picked = choosing(user, for_table=for_table)
    user.tap("Garden")
    assert picked == [DEFAULT_PARK]
    assert user.navigator.screen is user.navigator.bottom
    assert table_park(user.sim.view.settings) == (DEFAULT_PARK if for_table else None)
