"""Where the optional panel is plugged in. wiring/pins.toml must agree with these defaults."""

from companion.frozen import Frozen


class PanelPins(Frozen):
    """BCM numbers on the Pi's header; None for a part that is not fitted."""

    roll: int | None = 17
    confirm: int | None = 27
    undo: int | None = 22
    led_red: int | None = 5
    led_green: int | None = 6
    led_blue: int | None = 13
    buzzer: int | None = 12
