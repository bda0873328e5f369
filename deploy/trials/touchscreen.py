"""A touchscreen made with the kernel's uinput, and a finger that finds the app's buttons on it."""

import fcntl
import os
import struct
import time

from watching import page, wait_until

WIDTH, HEIGHT = 720, 1280  # Upright, like Touch Display 2.
NEW_FOR_SECONDS = 1.6  # The app takes no tap on what has only just appeared.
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
    """Plugs a touchscreen in. No tap is repeated, so one that is lost fails the trial."""

    def __init__(self) -> None:
        self._screen = Touchscreen()
        self.upside_down = False
        self._earlier: dict[str, object] = {}  # The targets at the latest tap.
        time.sleep(3)  # From the plug to the screen.

    def tap(self, *names: str) -> None:
        for name in names:
            self._tap(name)

    def _tap(self, name: str) -> None:
        def place() -> tuple[float, float] | None:
            seen = page()
            if name not in seen["targets"]:
                return None
            along, down, is_steady = seen["targets"][name]
            is_a_key = is_steady and self._earlier.get(name) == seen["targets"][name]
            if not is_a_key and time.monotonic() - seen["drawn"] < NEW_FOR_SECONDS:
                return None
            return (1 - down, along) if self.upside_down else (down, 1 - along)

        x, y = wait_until(f"the screen offers “{name}”", place)
        start, self._earlier = time.monotonic(), page()["targets"]
        self._screen.touch(x * WIDTH, y * HEIGHT)
        wait_until(f"the app feels the tap on “{name}”", lambda: page()["lifted"] > start, 20)
