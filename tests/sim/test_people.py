from contextlib import closing

import pytest

from companion.games.highly_suspect.rules.actions import Place, Roll, Stop
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Player, Setup
from companion.games.highly_suspect.session import events
from companion.games.listed import GAMES
from companion.grid import Square
from companion.sim.app import SimulatedApp
from companion.sim.highly_suspect.world import World
from companion.sim.people import Observer, People
from companion.sim.people.person import is_offered
from companion.table.events import Redo, StartGame, Undo

PLAYERS = (Player("Ada", (Counter.RED, Counter.GREEN)), Player("Ben", (Counter.BLUE, Counter.YELLOW)))


class Notes(Observer):
    def __init__(self):
        self.results, self.trouble = 0, []

    def closed_turn(self, differences):
        self.trouble += differences

    def finished(self, differences):
        self.results += 1
        self.trouble += differences

    def got_lost(self, why):
        self.trouble.append(why)


@pytest.fixture
def sim(tmp_path):
    with closing(SimulatedApp(tmp_path)) as sim:
        yield sim


@pytest.mark.parametrize("game", GAMES)
def test_people_start_a_game_and_others_pick_it_up_at_any_moment(sim, game):
    world, notes = World(sim.hardware), Notes()
    for seed in range(60):
        people = People(lambda: sim.view, sim.station.post, world, seed=seed, game=game, observer=notes)
        sim.actors[:] = [world, people]
        sim.wait(7.3, until=lambda: notes.results)
        if notes.results:
            break
    assert (seed > 1, notes.results, notes.trouble) == (True, 1, [])


def test_they_play_on_a_clock_that_is_read_once_a_frame_and_then_play_again(sim):
    world, notes = World(sim.hardware), Notes()
    people = People(lambda: sim.view, sim.station.post, world, pace=0.5, observer=notes)
    while notes.results < 2 and sim.now < 2000:
        sim.wait(0.07)
        world.advance(sim.now)
        people.advance(sim.now)
    assert (notes.results, notes.trouble) == (2, [])


def test_only_what_the_screen_offers_can_be_tapped(sim):
    sim.tap(StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, DEFAULT_PARK)))
    a2 = Square.named("a2")
    tried = [
        Place(Counter.RED, a2), Place(Counter.BLUE, a2), events.ReallyAt(Counter.RED, a2),
        Roll(2), Stop(), events.AcceptBoard(), events.StrikeTilt(), Undo(), Redo(),
    ]  # fmt: skip
    assert [event for event in tried if is_offered(sim.view, event)] == tried[:1]
