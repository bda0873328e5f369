"""A fault takes its course on simulated time, and ends by saying whether it really happened."""

from collections.abc import Callable, Generator
from random import Random

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.counters import Counter
from companion.grid import Square
from companion.sim.app import SimulatedApp
from companion.sim.faults.harms import Harm
from companion.sim.hardware import Build
from companion.sim.highly_suspect.world import World
from companion.sim.people import People
from companion.sim.people.fingers import Fingers

Course = Generator[float, None, bool]  # Yields the seconds until it goes on.

WITH_IMU = frozenset([Build.TILT, Build.FULL])
WITH_SQUARES = frozenset([Build.FULL])
LOOK_SECONDS = 0.1


class Aim(Frozen):
    """What a scenario may say about a fault. The rest is left to chance."""

    counter: Counter | None = None
    square: Square | None = None
    seconds: float | None = None


class Scene(Frozen):
    sim: SimulatedApp
    world: World
    people: People
    chance: Random
    aim: Aim
    fingers: Callable[[], Fingers]  # From the first call on, people enter their moves by touch.
    count: Callable[[], object] = lambda: None  # For a fault that has happened but may outlast the game.

    def lasting(self, shortest: float, longest: float) -> float:
        return self.chance.uniform(shortest, longest) if self.aim.seconds is None else self.aim.seconds


class Fault(Frozen):
    name: str
    part: str  # The soak gives a part one fault at a time, while those of different parts overlap.
    course: Callable[[Scene], Course]
    builds: frozenset[Build] = frozenset(Build)
    takes: tuple[str, ...] = ()  # Fields of `Aim`.
    needs_board: bool = False  # Of Highly Suspect!, with the app following it.
    harm: Harm | None = None  # Without any, the app must show no doubt and need no correction.


def watch(sign: Callable[[], object], patience: float) -> Course:
    """Waits for a sign that the fault really reached the app."""
    waited = 0.0
    while not sign():
        if waited >= patience:
            return False
        yield LOOK_SECONDS
        waited += LOOK_SECONDS
    return True
