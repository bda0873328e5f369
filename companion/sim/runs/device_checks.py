"""Checks that the app knows which of its devices work. Otherwise people would just tap more, unnoticed."""

from collections.abc import Collection, Iterator

from companion.colours import COLOURS
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build

LOOK_SECONDS = 0.25
# How long the app may be wrong.
RECOVERY_SECONDS, NOTICING_SECONDS, LED_SECONDS = 10.0, 3.0, 1.0
PINS_SECONDS = 35.0  # It tries them again only twice a minute.


class DeviceChecks:
    def __init__(self, sim: SimulatedApp) -> None:
        self._sim, self._looked_at = sim, sim.now
        self._wrong_since: dict[str, float] = {}

    def look(self, faulty_parts: Collection[str]) -> Iterator[str]:
        """Yields what has been wrong for too long."""
        now = self._sim.now
        if now < self._looked_at + LOOK_SECONDS:
            return
        if now > self._looked_at + 4 * LOOK_SECONDS:  # Nobody was watching.
            self._wrong_since = {}
        self._looked_at = now
        wrong = dict(self._wrong_now(faulty_parts))
        self._wrong_since = {what: self._wrong_since.get(what, now) for what in wrong}
        for what, patience in wrong.items():
            if now - self._wrong_since[what] > patience:
                yield f"for {patience:g} s, {what}"

    def _wrong_now(self, faulty_parts: Collection[str]) -> Iterator[tuple[str, float]]:
        hardware, view = self._sim.hardware, self._sim.view
        if not self._sim.running or hardware.build is Build.SCREEN:
            return
        sensors, game = view.sensors, view.game
        if not sensors.imu.working and "imu" not in faulty_parts:
            yield "the app did without a sound IMU", RECOVERY_SECONDS
        if sensors.imu.working and not hardware.chip.plugged:
            yield "the app relied on an IMU that is unplugged", NOTICING_SECONDS
        if not sensors.panel.working and "power" not in faulty_parts:
            yield "the app did without a sound panel", PINS_SECONDS
        colour = game.colour if game else None
        if sensors.panel.working and hardware.panel.colour != (COLOURS[colour].led if colour else None):
            yield f"the LED was not {colour or 'off'} at revision {view.revision}", LED_SECONDS
        if hardware.build is Build.FULL:
            yield from self._wrong_about_the_squares(faulty_parts)

    def _wrong_about_the_squares(self, faulty_parts: Collection[str]) -> Iterator[tuple[str, float]]:
        game, sensing = self._sim.game, [self._sim.view.sensors.squares.working]
        if isinstance(game, HighlySuspectView) and game.board and not game.on_screen:
            sensing.append(game.sensing)
        if not all(sensing) and "link" not in faulty_parts:
            yield "the app did without sound square sensors", RECOVERY_SECONDS
        if any(sensing) and not self._sim.hardware.pico.plugged_in:
            yield "the app relied on a Pico that is unplugged", NOTICING_SECONDS
