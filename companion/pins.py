"""Where the optional panel is plugged in. wiring/pins.toml must agree with these defaults."""

from typing import Annotated

from companion.frozen import Frozen
from companion.stored import between

Pin = Annotated[int, between(0, 27)] | None


class PanelPins(Frozen, forbid_unknown_fields=True):
    """BCM numbers on the Pi's header; None for a part that is not fitted."""

    roll: Pin = 17
    confirm: Pin = 27
    undo: Pin = 22
    led_red: Pin = 5
    led_green: Pin = 6
    led_blue: Pin = 13
    buzzer: Pin = 12
