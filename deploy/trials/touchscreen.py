"""A touchscreen made with the kernel's uinput, and a finger that finds the app's buttons on it."""

import fcntl
import os
import struct
import time

from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.sim.parts.network_manager import SimulatedNetworkManager
from companion.ui import theme
from companion.ui.home import HomeScreen
from companion.ui.page import Page
from companion.ui.screen import Navigator

WIDTH, HEIGHT = 720, 1280  # Upright, like Touch Display 2.
# From linux/input-event-codes.h and linux/uinput.h.
EV_SYN, EV_KEY, EV_ABS, BTN_TOUCH, ABS_X, ABS_Y, INPUT_PROP_DIRECT = 0, 1, 3, 0x14A, 0, 1, 1
UI_SET_EVBIT, UI_SET_KEYBIT, UI_SET_ABSBIT, UI_SET_PROPBIT = 0x40045564, 0x40045565, 0x40045567, 0x4004556E
UI_DEV_SETUP, UI_ABS_SETUP, UI_DEV_CREATE = 0x405C5503, 0x401C5504, 0x5501


class Touchscreen:
    def __init__(self) -> None:
        self._device = device = os.open("/dev/uinput", os.O_WRONLY)
        for request, bit in (
            (UI_SET_EVBIT, EV_KEY), (UI_SET_EVBIT, EV_ABS), (UI_SET_KEYBIT, BTN_TOUCH),
            (UI_SET_ABSBIT, ABS_X), (UI_SET_ABSBIT, ABS_Y), (UI_SET_PROPBIT, INPUT_PROP_DIRECT),
        ):  # fmt: skip
            fcntl.ioctl(device, request, bit)
        for axis, size in ((ABS_X, WIDTH), (ABS_Y, HEIGHT)):
            fcntl.ioctl(device, UI_ABS_SETUP, struct.pack("H6i", axis, 0, 0, size - 1, 0, 0, 0))
        fcntl.ioctl(device, UI_DEV_SETUP, struct.pack("4H80sI", 0x18, 0, 0, 0, b"Trial touchscreen", 0))
        fcntl.ioctl(device, UI_DEV_CREATE)

    def touch(self, x: float, y: float) -> None:
        for events in (
            [(EV_ABS, ABS_X, round(x)), (EV_ABS, ABS_Y, round(y)), (EV_KEY, BTN_TOUCH, 1)],
            [(EV_KEY, BTN_TOUCH, 0)],
        ):
            for event in (*events, (EV_SYN, 0, 0)):
                os.write(self._device, struct.pack("2qHHi", 0, 0, *event))
            time.sleep(0.1)


class Finger:
    """Knows where the buttons are from a windowless twin of the app, which gets the same taps."""

    def __init__(self, screen: Touchscreen, twin: SimulatedApp, pause: float) -> None:
        self._screen, self._twin, self._pause = screen, twin, pause
        self._attach()

    def go_on_after_a_restart(self) -> None:
        """The app first has the players check the counters."""
        self._twin.restart()
        self._attach()
        time.sleep(2 * self._pause)  # The emulated compositor takes its time to hand touches to a new window.
        self.tap(*(str(offer.label) for offer in self._twin.view.game.offers if offer.is_main))

    def tap(self, *names: str, wait: bool = True) -> None:
        """Without `wait`, the twin is left behind."""
        scale = WIDTH / theme.HEIGHT
        for name in names:
            page = Page(HEIGHT / scale)
            self._navigator.show(self._twin.view)
            self._navigator.draw(page)
            target = next(target for target in page.targets if target.name == name)
            point = target.box.x + 30, target.box.centre[1]  # On a board, a square at the edge.
            along, down = (scale * length for length in point)
            if self._twin.view.settings.upside_down:
                self._screen.touch(WIDTH - down, along)
            else:
                self._screen.touch(down, HEIGHT - along)
            if wait:
                target.on_touch(point, point)
                time.sleep(self._pause)

    def _attach(self) -> None:
        self._twin.fit_radio(SimulatedNetworkManager(self._twin.clock))  # Settings then has the same buttons.
        self._navigator = Navigator(self._twin.view, self._twin.tap, GAMES, HomeScreen)
