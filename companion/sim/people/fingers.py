"""People's fingers on the drawn page, clumsy on request."""

import math
from collections.abc import Callable, Generator
from random import Random

from companion.games.highly_suspect.session.events import SkipScene, TurnUpCard
from companion.games.purrrlock.session.events import CloseScene
from companion.rules.events import Event
from companion.sim.app import TAP_SECONDS, SimulatedApp
from companion.sim.people.routes import Stroke, route
from companion.sim.user import User
from companion.table.events import Redo, Undo
from companion.table.view import View
from companion.ui.box import Box
from companion.ui.page import Page, Point
from companion.ui.screen import Navigator

SECOND_TAP_SECONDS = (0.1, 1.4)
LATEST_TAP_SECONDS = 0.6
LONGEST_DRIFT = 50

Trying = Generator[float, None, bool]  # Yields the seconds until it goes on, and returns whether it worked.


class Fingers(User):
    """`complain` hears of each stray touch that did anything, and `look` sees each page that is drawn."""

    def __init__(
        self,
        sim: SimulatedApp,
        chance: Random,
        complain: Callable[[str], None],
        look: Callable[[Navigator, Page], None],
    ) -> None:
        self._chance, self._complain, self._look = chance, complain, look
        self.second_taps = self.late_taps = 0  # That are still to be made.
        self.strays = 0  # That have been made.
        self.is_busy = False  # A move is half entered.
        self._late: tuple[float, Page] | None = None  # When it will land, and the page that it is aimed at.
        self._resting: tuple[float, int, Point] | None = None  # When it is lifted, which finger, and where.
        super().__init__(sim)

    @property
    def is_resting(self) -> bool:
        return self._resting is not None

    @property
    def wake_at(self) -> float:
        return min(due[0] if due else math.inf for due in (self._late, self._resting))

    def advance(self, now: float) -> None:
        if self._station is not self.sim.station:
            self._attach()
        if not self.sim.running:
            self._late = self._resting = None
        if self._late and now >= self._late[0]:
            (_at, aimed_at), self._late = self._late, None
            self._tap_late(aimed_at)
        if self._resting and now >= self._resting[0]:
            (_at, finger, point), self._resting = self._resting, None
            self._stray("a resting hand", lambda: self._lift(finger, point))

    def draw(self, *, unasked: bool = False) -> None:
        super().draw(unasked=unasked)
        self._look(self.navigator, self.page)

    def rest(self, seconds: float) -> None:
        """A hand lands on some target, and drifts a little before it is lifted."""
        if self.sim.running and self.page.targets:
            finger, (x, y) = next(self._fingers), self._point_in(self._chance.choice(self.page.targets).box)
            self.touches.down(finger, (x, y), self.sim.now)
            dx, dy = (self._chance.uniform(-LONGEST_DRIFT, LONGEST_DRIFT) for _axis in "xy")
            self._resting = (self.sim.now + seconds, finger, (x + dx, y + dy))

    def enter(self, event: Event) -> Trying:
        """False if they know no way to it by touch, as for the rarer repairs."""
        self.is_busy, self.sent, station = True, [], self._station
        try:
            for stroke in route(event, lambda: self.navigator.view, lambda: self.page, self._chance):
                was_made = yield from self._make(stroke, doubled=not isinstance(event, Undo | Redo))
                if was_made and event not in self.sent:
                    yield TAP_SECONDS
                if event in self.sent or self._station is not station:  # A power cut takes the move along.
                    return True
                if not was_made:
                    break
            self.navigator.start_over()
            self.draw()
            return False
        finally:
            self.is_busy = False

    def _make(self, stroke: Stroke, *, doubled: bool) -> Trying:
        """They wait while the spot shows that it is not ready, and give up if the target goes meanwhile."""
        name, share = stroke.target, (self._chance.random(), self._chance.random())
        station = self._station
        while True:
            target = next((target for target in self.page.targets if target.name == name), None)
            if target is None or self._station is not station:
                return False
            point = _within(stroke.within or target.box, *share)
            if self._late is None and self.touches.is_ready(point, self.sim.now):
                break
            yield 0.1
        self._press(point, (point[0] + stroke.by[0], point[1] + stroke.by[1]))
        if doubled and self.second_taps and stroke.by == (0, 0):
            self.second_taps -= 1
            yield self._chance.uniform(*SECOND_TAP_SECONDS)
            if self.sim.running and self._station is station:
                self._stray(f"a second tap on {name}", lambda: self._press(point, point), is_second=True)
        return True

    def _tap_late(self, aimed_at: Page) -> None:
        """At a target that has given way to another since."""
        points = [
            (target.name, self._point_in(target.box)) for target in aimed_at.targets for _try in range(5)
        ]
        gone = [(name, point) for name, point in points if _name_at(self.page, point) not in (name, None)]
        if gone:
            self.late_taps -= 1
            name, point = self._chance.choice(gone)
            self._stray(f"a late tap on {name}", lambda: self._press(point, point))

    def _stray(self, what: str, touch: Callable[[], None], *, is_second: bool = False) -> None:
        """It may skip a scene or turn up one more of the app's cards, and do nothing else."""
        marks, earlier, self.sent = self.page.marks, self.sent, []
        touch()
        self.strays += 1
        sent, self.sent = self.sent, earlier
        turns_a_card = is_second and sent == earlier[-1:] == [TurnUpCard()]
        if not turns_a_card and (sent not in ([], [CloseScene()], [SkipScene()]) or self.page.marks != marks):
            self._complain(f"{what} {f'sent {sent[0]}' if sent else 'changed the page'}")

    def _point_in(self, box: Box) -> Point:
        return _within(box, self._chance.random(), self._chance.random())

    def _attach(self) -> None:
        self._station, self._late, self._resting = self.sim.station, None, None
        super()._attach()

    def _show(self, view: View) -> None:
        if self.sim.station.unasked and self.late_taps and self._late is None and not self.is_busy:
            self._late = (self.sim.now + self._chance.uniform(0, LATEST_TAP_SECONDS), self.page)
        super()._show(view)


def _within(box: Box, across: float, down: float) -> Point:
    box = box.inset(2)
    return box.x + box.width * across, box.y + box.height * down


def _name_at(page: Page, point: Point) -> str | None:
    return next((target.name for target in reversed(page.targets) if target.box.holds(*point)), None)
