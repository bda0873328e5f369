"""The optional buttons, LED and buzzer on the Pi's pins."""

import math
import os
import warnings
from collections import deque
from pathlib import Path
from typing import Any

from companion.cues import Cue, Press
from companion.devices.errors import ErrorLog
from companion.devices.panel_buttons import DebouncedButton
from companion.devices.panel_chip import open_header
from companion.health import Condition, Health
from companion.language import _
from companion.pins import PanelPins

Colour = tuple[float, float, float]  # Red, green and blue, each 0 to 1.

MODEL_FILE = Path("/proc/device-tree/model")
RETRY_S = 30.0
LED, BUZZER = "led", "buzzer"
# Hertz (None is a rest) and seconds. A TonalBuzzer spans 220 to 880 Hz.
TUNES: dict[Cue, tuple[tuple[float | None, float], ...]] = {
    Cue.TILT: ((660, 0.06),),
    Cue.CATCH: ((440, 0.1), (554, 0.1), (659, 0.1), (880, 0.3)),
    Cue.MISMATCH: ((294, 0.16), (None, 0.06), (233, 0.3)),
    Cue.DIE: ((523, 0.05), (392, 0.05), (587, 0.05), (440, 0.05)),
    Cue.CARD: ((784, 0.06),),
    Cue.LEAD: ((523, 0.08), (784, 0.14)),
    Cue.DEAD_END: ((330, 0.14),),
    Cue.RIGHT: ((523, 0.1), (659, 0.1), (784, 0.25)),
    Cue.WRONG: ((392, 0.16), (330, 0.3)),
    Cue.FURRIARTY: ((220, 0.08), (None, 0.08), (262, 0.08), (None, 0.08), (311, 0.12)),
    Cue.WIN: ((392, 0.1), (523, 0.1), (659, 0.1), (784, 0.1), (659, 0.1), (784, 0.3)),
    Cue.STAR: ((659, 0.06), (880, 0.2)),
    Cue.ROBOT_GLAD: ((523, 0.05), (784, 0.05), (659, 0.05), (880, 0.1)),
    Cue.ROBOT_OOPS: ((659, 0.08), (None, 0.05), (440, 0.2)),
    Cue.ROBOT_AMAZED: ((392, 0.06), (523, 0.06), (784, 0.2)),
}


class Panel:
    """Only `poll` and `close` touch the pins, so `show` and `play` may come from any thread.

    Each part works or fails by itself. Every pin library has its own exceptions, hence the broad excepts.
    """

    def __init__(self, pins: PanelPins, pin_factory: Any = None) -> None:
        self._factory = pin_factory
        self._owns_factory = pin_factory is None
        self._wanted = _fitted_parts(pins)
        self._parts: dict[str, Any] = {}
        self._buttons: dict[Press, DebouncedButton] = {}
        self._next_try = -math.inf
        self._tried = False
        self._errors = 0
        self._colour: Colour = (0, 0, 0)
        self._shown: Colour | None = None
        self._cues: deque[Cue] = deque(maxlen=1)
        self._notes: deque[tuple[float | None, float]] = deque()
        self._note_ends = math.inf
        self._log = ErrorLog("panel")

    @property
    def held(self) -> frozenset[Press]:
        return frozenset(press for press, button in list(self._buttons.items()) if button.down)

    @property
    def health(self) -> Health:
        if not self._tried:
            return Health()
        missing = [pin for part, pins in self._wanted.items() if part not in self._parts for pin in pins]
        if not missing:
            return Health(Condition.WORKING, errors=self._errors)
        if self._parts:
            message = _("The button panel cannot use GPIO {pins}. Check the pins in the settings.")
        else:
            message = _("The button panel cannot use the Pi’s pins. Restart the Pi, and tap meanwhile.")
        return Health(Condition.FAILED, message.format(pins=", ".join(map(str, missing))), 0, self._errors)

    def show(self, colour: Colour | None) -> None:
        red, green, blue = (min(max(share, 0.0), 1.0) for share in colour or (0, 0, 0))
        self._colour = (red, green, blue)

    def play(self, cue: Cue) -> None:
        """A new cue cuts off the one that is playing."""
        self._cues.append(cue)

    def poll(self, now: float) -> list[Press]:
        if now >= self._next_try:
            self._open_missing(now)
        presses = []
        for part, device in list(self._parts.items()):
            try:
                if isinstance(part, Press):
                    presses += self._buttons[part].update(now, device.is_active)
                elif part == BUZZER:
                    self._sound(device, now)
                elif self._shown != self._colour:
                    device.value = self._shown = self._colour
            except Exception as error:
                self._log.note(f"using {part}", error)
                self._errors += 1
                self._drop(part)
                self._next_try = now + RETRY_S
        if BUZZER not in self._parts:
            self._cues.clear()
        return presses

    def close(self) -> None:
        for part in list(self._parts):
            self._drop(part)
        if self._owns_factory and self._factory is not None:
            with self._log.going_on_after("closing the pins"):
                self._factory.close()
            self._factory = None
        self._next_try, self._tried = math.inf, False

    def _sound(self, buzzer: Any, now: float) -> None:
        if self._cues:
            self._notes, self._note_ends = deque(TUNES[self._cues.pop()]), now
        if now >= self._note_ends:
            hertz, seconds = self._notes.popleft() if self._notes else (None, math.inf)
            buzzer.play(None if hertz is None else float(hertz))
            self._note_ends = now + seconds

    def _open_missing(self, now: float) -> None:
        self._next_try = math.inf
        if not self._wanted or (self._factory is None and not _has_pins()):
            return
        for part in self._wanted:
            try:
                if part not in self._parts:
                    self._open(part)
            except Exception as error:
                self._log.note(f"opening {part}", error)
                self._errors += 1
                self._drop(part)
                self._next_try = now + RETRY_S
        self._tried = True

    def _open(self, part: str) -> None:
        import gpiozero

        warnings.filterwarnings("ignore", category=gpiozero.GPIOZeroWarning)  # `health` says it better.
        if self._factory is None:
            self._factory = open_header()
        pins = self._wanted[part]
        if isinstance(part, Press):
            device = self._parts[part] = gpiozero.DigitalInputDevice(
                *pins, pull_up=True, bounce_time=0.02, pin_factory=self._factory
            )
            first_button = next(iter(self._wanted))
            button = DebouncedButton(part, can_shut_down=part == first_button, down=device.is_active)
            device.when_activated = button.note_edge
            self._buttons[part] = button
        elif part == BUZZER:
            self._parts[part] = gpiozero.TonalBuzzer(*pins, pin_factory=self._factory)
        else:
            self._parts[part] = gpiozero.RGBLED(*pins, pin_factory=self._factory)
            self._shown = None

    def _drop(self, part: str) -> None:
        if isinstance(part, Press):
            self._buttons.pop(part, None)
        if (device := self._parts.pop(part, None)) is not None:
            with self._log.going_on_after(f"closing {part}"):
                device.close()


def _fitted_parts(pins: PanelPins) -> dict[str, tuple[int | None, ...]]:
    """The first button in this order is the one that also shuts down."""
    parts: dict[str, tuple[int | None, ...]] = {
        Press.CONFIRM: (pins.confirm,),
        Press.UNDO: (pins.undo,),
        Press.ROLL: (pins.roll,),
        LED: (pins.led_red, pins.led_green, pins.led_blue),
        BUZZER: (pins.buzzer,),
    }
    return {part: numbers for part, numbers in parts.items() if None not in numbers}


def _has_pins() -> bool:
    """Asked first, because off a Pi gpiozero is slow to load and then tries every pin library in turn."""
    if "GPIOZERO_PIN_FACTORY" in os.environ:
        return True
    try:
        return b"Raspberry Pi" in MODEL_FILE.read_bytes()
    except OSError:
        return False
