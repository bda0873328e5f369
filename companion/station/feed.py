"""A feed reads one device, and tells the table what it finds."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol

from companion.frozen import replace
from companion.health import Health
from companion.rules.events import Event
from companion.table.events import Device, HealthChanged, Inspection
from companion.table.view import View

REPORT_SECONDS = 0.1  # While a screen shows live values.
IDLE_SECONDS = 0.25  # Between looks for a device that is not there.


def is_unwatched(view: View) -> bool:
    """Nothing on the screen follows the sensors, so they can be read in larger batches."""
    return view.game is None and view.sensors.inspection is Inspection.NONE


class Feed(Protocol):
    def poll(self, now: float) -> float:
        """Returns the seconds until it wants to be polled again."""

    def close(self) -> None: ...


class DeviceFeed(ABC):
    """Feeds learn what is wanted of them from the table's latest view, so they share nothing with it."""

    device: Device

    def __init__(self, view: Callable[[], View], post: Callable[[Event], None]) -> None:
        self._view, self._post = view, post
        self._health = Health()
        self._reported_at = -math.inf

    @abstractmethod
    def poll(self, now: float) -> float: ...

    @abstractmethod
    def close(self) -> None: ...

    def _report_is_due(self, view: View, health: Health, now: float) -> bool:
        """Posts a change of condition at once.

        Rates and error counts are posted only while a screen shows them, and it returns whether that is due.
        """
        due = view.sensors.inspection is not Inspection.NONE and now - self._reported_at >= REPORT_SECONDS
        changed = replace(health, rate=self._health.rate, errors=self._health.errors) != self._health
        if changed or (due and health != self._health):
            self._health = health
            self._post(HealthChanged(self.device, health))
        if due:
            self._reported_at = now
        return due
