"""The buttons, the LED and the buzzer, for both games."""

import math
from collections.abc import Callable

from companion.colours import COLOURS
from companion.cues import Cue, NumberedCues, Press
from companion.devices.panel import Panel
from companion.health import Condition
from companion.rules.events import Event
from companion.station.feed import DeviceFeed
from companion.table.events import ButtonPressed, Device, Inspection, SensorsInspected
from companion.table.view import View

POLL_SECONDS = 1 / 20
ABSENT_SECONDS = 2.0
# The Confirm button acts on release. A release this soon after an undo is dropped, because the press was
# meant for the screen before the undo.
STALE_PRESS_SECONDS = 0.3
_TEST_COLOURS = ("red", "green", "blue")


class PanelFeed(DeviceFeed):
    device = Device.PANEL

    def __init__(self, panel: Panel, view: Callable[[], View], post: Callable[[Event], None]) -> None:
        super().__init__(view, post)
        self.panel = panel
        self._shown: View | None = None
        self._cue: tuple[int, NumberedCues | None] | None = None
        self._tries = 0
        self._undone_at = -math.inf

    def poll(self, now: float) -> float:
        view = self._view()
        if view is not self._shown:
            if _is_undo(self._shown, view):
                self._undone_at = now
            self._shown = view
            self._signal(view)
        for press in self.panel.poll(now):
            if press is not Press.CONFIRM or now - self._undone_at > STALE_PRESS_SECONDS:
                self._post(ButtonPressed(press))
        health = self.panel.health
        if self._report_is_due(view, health, now):
            self._post(SensorsInspected({"held": self.panel.held}))
        return ABSENT_SECONDS if health.condition is Condition.ABSENT else POLL_SECONDS

    def close(self) -> None:
        self.panel.close()

    def _signal(self, view: View) -> None:
        game, tries = view.game, view.sensors.panel_tries
        colour = game.colour if game else None
        if view.sensors.inspection is not Inspection.NONE:
            colour = _TEST_COLOURS[(tries - 1) % len(_TEST_COLOURS)] if tries else None
        self.panel.show(COLOURS[colour].led if colour else None)
        if tries != self._tries:
            self._tries = tries
            self.panel.play(list(Cue)[(tries - 1) % len(Cue)])
        if game and game.cue and (view.opened, game.cue) != self._cue:
            self._cue = (view.opened, game.cue)
            self.panel.play(game.cue[1])


def _is_undo(before: View | None, after: View) -> bool:
    old, new = before and before.game, after.game
    return bool(old and new and new.redo and (old.undo, old.redo) != (new.undo, new.redo))
