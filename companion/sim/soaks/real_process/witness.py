"""Watches the people, who compare the screen with their real table, and keeps the story of the run."""

import math
import time
from collections import Counter
from collections.abc import Callable

from companion.rules.events import Event
from companion.sim.people import Observer
from companion.sim.people.remedies import Remedy
from companion.sim.soaks.real_process.account import Failure
from companion.sim.soaks.real_process.messages import Moment
from companion.table.view import View

SENSORS_START_SECONDS = 3.0  # After the first frame.


class Witness(Observer):
    """People may have to correct the app from a kill until they close a turn with its sensors running."""

    def __init__(self, on_finished: Callable[[], None]) -> None:
        self.story: list[str] = []
        self.turns = 0
        self.corrections: Counter[Remedy] = Counter()
        self._started, self._on_finished = time.monotonic(), on_finished
        self._troubled_until, self._closed_at = math.inf, -math.inf
        self._said = ""

    def saw(self, view: View) -> None:
        said = " | ".join(
            [str(view.game.sentence) if view.game else "(home)", *(str(n.text) for n in view.notices)]
        )
        if said != self._said:
            self._said = said
            self.did(f"    screen: {said}")

    def undone(self) -> None:
        self.did("somebody else taps undo")
        self._troubled_until = math.inf

    def killed(self, moment: Moment) -> None:
        self.did(f"kill {moment}")
        self._troubled_until, self._said = math.inf, ""

    def restarted(self) -> None:
        self._troubled_until = time.monotonic() + SENSORS_START_SECONDS

    def did(self, what: str) -> None:
        self.story.append(f"{time.monotonic() - self._started:8.2f} s  {what}")

    def tapped(self, event: Event) -> None:
        self.did(f"tap {event}")

    def corrected(self, how: Remedy) -> None:
        self.did(f"correct: {how}")
        self.corrections[how] += 1
        if self._closed_at > self._troubled_until:
            raise Failure(f"nothing had gone wrong, yet people had to {how}")

    def closed_turn(self, differences: list[str]) -> None:
        self.turns += 1
        self._closed_at = time.monotonic()
        if differences:
            raise Failure("; ".join(differences))

    def finished(self, differences: list[str]) -> None:
        if differences:
            raise Failure("; ".join(differences))
        self._on_finished()

    def got_lost(self, why: str) -> None:
        raise Failure(f"people are stuck: {why}")
