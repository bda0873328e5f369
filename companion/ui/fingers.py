"""Several fingers at once. Kivy takes only the first, as a mouse, so a resting hand would block the rest."""

import struct
from ctypes import CFUNCTYPE, c_int, c_int64, c_void_p, string_at
from functools import cache

from kivy.clock import Clock
from kivy.core.window.window_sdl2 import SDL2MotionEventProvider

from companion.sdl import sdl

_ACTIONS = {0x700: "fingerdown", 0x701: "fingerup", 0x702: "fingermotion"}  # By SDL's type of event.
_FINGER_EVENT = struct.Struct("I4x8xqff")  # Of SDL_TouchFingerEvent: the type, the finger, x and y.
_NO_SUCH_TOUCHSCREEN = c_int64(0)


@cache
def take_every_finger() -> None:
    sdl().SDL_AddEventWatch(_watch, None)
    sdl().SDL_SetHint(b"SDL_TOUCH_MOUSE_EVENTS", b"0")  # Or the first finger would arrive twice.
    Clock.schedule_interval(look_for_a_touchscreen, 1)


def look_for_a_touchscreen(_seconds: float) -> None:
    """SDL lists the touchscreens anew only when it meets an unknown one, and it drops that touch.

    So a touchscreen that comes after the app has started would lose its first tap.
    """
    if not sdl().SDL_GetNumTouchDevices():
        sdl().SDL_GetNumTouchFingers(_NO_SUCH_TOUCHSCREEN)


@CFUNCTYPE(c_int, c_void_p, c_void_p)  # type: ignore[untyped-decorator]
def _watch(_data: int | None, event: int) -> int:
    """Hands touches to the provider that Kivy feeds in this way on Android."""
    kind, finger, x, y = _FINGER_EVENT.unpack(string_at(event, _FINGER_EVENT.size))
    if kind in _ACTIONS:
        SDL2MotionEventProvider.q.appendleft((_ACTIONS[kind], finger, x, y, 1.0))
    return 0
