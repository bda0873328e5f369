"""Running faults side by side, on request or at random."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from companion.frozen import replace
from companion.sim.faults.fault import Aim, Course, Fault, Scene

SECONDS_BETWEEN = (3.0, 8.0, 25.0)  # Mean seconds between faults. Each game picks one.


@dataclass
class Running:
    fault: Fault
    due: float
    course: Course = field(init=False)
    happened: bool | None = None  # Known at the latest when it is over.


class FaultScheduler:
    def __init__(self, scene: Scene, began: Callable[[Fault], None], ended: Callable[[Fault], None]) -> None:
        self._scene, self._began, self._ended = scene, began, ended
        self.running: list[Running] = []
        self.happened: Counter[str] = Counter()
        self._at_random: Sequence[Fault] = ()
        self._mean = scene.chance.choice(SECONDS_BETWEEN)
        self._next_at = math.inf
        self.must_wait: Callable[[], bool] = lambda: False  # People would not notice a fault just now.

    @property
    def wake_at(self) -> float:
        if self.must_wait():
            return math.inf
        return min([self._next_at, *(running.due for running in self.running)])

    def start(self, fault: Fault, aim: Aim | None = None) -> Running:
        self._began(fault)
        running = Running(fault, self._scene.sim.now)
        running.course = fault.course(
            replace(self._scene, aim=aim or Aim(), count=lambda: self._count(running))
        )
        self.running.append(running)
        self._go_on(running, running.due)
        return running

    def strike_at_random(self, faults: Sequence[Fault]) -> None:
        self._at_random = faults
        self._plan(self._scene.sim.now)

    def advance(self, now: float) -> None:
        if self.must_wait():
            return
        for running in [running for running in self.running if running.due <= now]:
            self._go_on(running, now)
        if now >= self._next_at:
            self._plan(now)
            fault = self._scene.chance.choice(self._at_random)
            if all(running.fault.part != fault.part for running in self.running):
                self.start(fault)

    def _plan(self, now: float) -> None:
        self._next_at = now + self._scene.chance.expovariate(1 / self._mean) if self._at_random else math.inf

    def _count(self, running: Running) -> None:
        self.happened[running.fault.name] += not running.happened
        running.happened = True

    def _go_on(self, running: Running, now: float) -> None:
        try:
            running.due = now + next(running.course)
        except StopIteration as end:
            self.running.remove(running)
            if end.value:
                self._count(running)
            running.happened = bool(running.happened)
            self._ended(running.fault)
