"""Score-only games, in which each ended turn is one saved step."""

from random import getrandbits

from companion.games.highly_suspect.rules.actions import Stop
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Setup
from companion.sim.app import SimulatedApp
from companion.table.events import StartGame
from tests.games.highly_suspect.story import PLAYERS

# A later evening in the same folder repeats no seed or revision, and outlives a fault, as the real app does.
AS_THE_REAL_APP = {"new_seed": lambda: getrandbits(62), "first_revision": None, "raise_faults": False}


class Evening(SimulatedApp):
    def __init__(self, folder, **options):
        super().__init__(folder, as_found=True, **AS_THE_REAL_APP | options)

    @property
    def warnings(self):
        return " ".join(self.notices)

    def play(self, turns):
        self.send(StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, None)), *[Stop()] * turns)
