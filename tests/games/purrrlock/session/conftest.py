import pytest

from companion.games.purrrlock.rules.game import GAME
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Options, Player, Setup
from companion.games.purrrlock.session.events import GoOn
from companion.sim.app import SimulatedApp
from companion.table.events import StartGame
from tests.games.purrrlock.typed import NAMES


class CardBench(SimulatedApp):
    def start(self, players=2, notebooks=(), **options):
        seats = tuple(Player(name, Help.FULL if name in notebooks else Help.NONE) for name in NAMES[:players])
        self.tap(StartGame(PURRRLOCK, Setup(seats, Options(**options))))
        self.go_on()

    def go_on(self, times=1):
        for _ in range(times):
            self.tap(GoOn())

    def enter(self, lines):
        for line in lines.split(";"):
            self.tap(GAME.read_action(self.game.table.setup, line.split()))


@pytest.fixture
def table(tmp_path):
    sim = CardBench(tmp_path)
    yield sim
    sim.close()
