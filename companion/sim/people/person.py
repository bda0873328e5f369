"""A simulated person, who reads the screen, taps it, pushes buttons and makes slips."""

from collections.abc import Callable, Generator, Iterator, Sequence
from enum import StrEnum
from random import Random

from companion.cues import Press
from companion.rules.events import Event
from companion.sim.hardware import Build
from companion.sim.highly_suspect.world import PUSH_SECONDS, World
from companion.sim.people.remedies import Remedy
from companion.table.events import ContinueGame, DismissNotice, LeaveGame, Redo, StartGame, Undo
from companion.table.view import View

Steps = Iterator[float]  # Something that people do. Each number is the seconds until they go on.

TAP_SECONDS = 0.35
DOUBLE_TAP_SECONDS = 0.12
GLANCE_SECONDS = 0.1


class Slip(StrEnum):
    FORGOTTEN_ROLL = "forgotten-roll"
    MISTYPED_ROLL = "mistyped-roll"
    TILT_TOO_MANY = "tilt-too-many"
    ILLEGAL_PLACEMENT = "illegal-placement"
    DOUBLE_TAP = "double-tap"


class Lost(Exception):
    """People cannot get the screen to agree with their table."""


class Observer:
    """Is told what people do, and has no say in it. The soak's checker is one."""

    def did(self, what: str) -> None:
        pass

    def tapped(self, event: Event) -> None:
        pass

    def slipped(self, slip: Slip) -> None:
        pass

    def corrected(self, how: Remedy) -> None:
        """The screen was not like the table, and they are putting it right."""

    def closed_turn(self, differences: list[str]) -> None:
        """Play goes on, with these differences between screen and table."""

    def finished(self, differences: list[str]) -> None:
        pass

    def got_lost(self, why: str) -> None:
        pass


def is_offered(view: View, event: Event) -> bool:
    """Whether a finger could send it."""
    if view.game is None:
        return isinstance(event, StartGame | ContinueGame)
    return isinstance(event, LeaveGame | DismissNotice) or view.game.allows(event)


class Person:
    def __init__(
        self,
        view: Callable[[], View | None],
        tap: Callable[[Event], None],
        world: World,
        chance: Random,
        observer: Observer,
        pace: float,
    ) -> None:
        self._view, self._tap = view, tap
        self.world, self.chance, self.observer = world, chance, observer
        self.pace = pace  # Seconds of thought before each move.
        self.by_touch: Callable[[Event], Generator[float, None, bool]] | None = (
            None  # False if it knows no way.
        )
        self.blackouts = 0  # Times that they have found the screen dark.
        self.slips: set[Slip] = set()  # Each happens at the next opportunity.
        self.changes_seats = False  # Now and then somebody leaves, or comes back.
        # The lines of the game on the table. Only they hold the order of the cards that the app deals.
        self.record: Callable[[], Sequence[tuple[str, ...]]] | None = None

    @property
    def view(self) -> View:
        view = self._view()
        assert view is not None, "people do nothing while the screen is dark"
        return view

    @property
    def has_buttons(self) -> bool:
        return self.world.hardware.build is not Build.SCREEN and self.view.sensors.panel.working

    def likely(self, odds: float) -> bool:
        return self.chance.random() < odds

    def slips_on(self, slip: Slip) -> bool:
        if slip not in self.slips:
            return False
        self.slips.remove(slip)
        self.observer.slipped(slip)
        return True

    def can_tap(self, event: Event) -> bool:
        return is_offered(self.view, event)

    def tap(self, event: Event) -> Steps:
        """Nothing happens if the screen has no such thing to tap."""
        if self.can_tap(event):
            self.observer.tapped(event)
            bounces = not isinstance(event, Undo | Redo) and self.slips_on(Slip.DOUBLE_TAP)
            is_entered = not bounces and self.by_touch and (yield from self.by_touch(event))
            if not is_entered and self.can_tap(event):
                self._tap(event)
            if bounces:
                blackouts = self.blackouts
                yield DOUBLE_TAP_SECONDS
                if blackouts == self.blackouts:
                    self._tap(event)
        yield TAP_SECONDS

    def tap_or_push(self, event: Event, button: Press) -> Steps:
        """For what the panel can do as well as the screen."""
        if self.has_buttons and self.can_tap(event) and self.likely(0.3):
            return self.push(button)
        return self.tap(event)

    def push(self, button: Press) -> Steps:
        self.observer.did(f"push the {button} button")
        self.world.push(button)
        yield PUSH_SECONDS + TAP_SECONDS

    def wait_for(self, done: Callable[[], object], patience: float) -> Steps:
        for _glance in range(round(patience / GLANCE_SECONDS)):
            if done():
                return
            yield GLANCE_SECONDS
