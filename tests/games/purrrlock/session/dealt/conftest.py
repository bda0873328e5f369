import pytest

from companion.games.purrrlock.rules.actions import AskGuess, Investigate
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.session.events import GoOn
from companion.sim.app import SimulatedApp
from companion.table.events import StartGame
from tests.games.purrrlock.rules.dealt.tables import setup_of
from tests.games.purrrlock.session.phones import give_phones


class DealtBench(SimulatedApp):
    @property
    def session(self):
        return self.station.table.activity

    @property
    def truth(self):
        return self.session.state

    def start(self, *computers, **options):
        self.tap(StartGame(PURRRLOCK, setup_of(*computers, **options)))

    def give_phones(self, *names):
        give_phones(self, *names)

    def show_cards(self):
        seat = self.truth.active
        self.tap(Investigate(seat, self.truth.detectives[seat].hand[:2]))
        self.settle()

    def play_turn(self):
        self.show_cards()
        self.tap(GoOn())
        self.settle()

    def guess(self, seat, *, right, paws=False):
        hour = self.truth.detectives[seat].case.hour
        self.tap(AskGuess(seat, Claim(hour=hour if right else hour % 12 + 1), paws))


@pytest.fixture
def table(tmp_path):
    sim = DealtBench(tmp_path)
    yield sim
    sim.close()
