"""A button panel on gpiozero's mock pins. docs/harness.md names it, so it must not move."""

from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

from companion.cues import Press
from companion.pins import PanelPins


class _Pin(MockPWMPin):  # type: ignore[misc]
    def _change_state(self, value: float) -> bool:
        del self.states[:-1]  # A mock pin would remember every change for ever.
        return bool(super()._change_state(value))


class _Factory(MockFactory):  # type: ignore[misc]
    failing = False

    def pin(self, name: object, *args: Any, **kwargs: Any) -> Any:
        if self.failing:
            raise OSError("can not open gpiochip")
        return super().pin(name, *args, **kwargs)


class SimulatedPanel:
    """Give `pin_factory` to a Panel. With `failing`, no pin can be opened until `mend()`."""

    def __init__(self, pins: PanelPins | None = None, failing: bool = False) -> None:
        pins = pins or PanelPins()
        self.pin_factory = _Factory(pin_class=_Pin)
        buttons = {Press.ROLL: pins.roll, Press.CONFIRM: pins.confirm, Press.UNDO: pins.undo}
        self._buttons = {press: self._pin(number) for press, number in buttons.items()}
        self._led = [self._pin(number) for number in (pins.led_red, pins.led_green, pins.led_blue)]
        self._buzzer = self._pin(pins.buzzer)
        self.pin_factory.failing = failing

    @property
    def colour(self) -> tuple[float, float, float] | None:
        red, green, blue = (float(pin.state) if pin else 0.0 for pin in self._led)
        return (red, green, blue) if red or green or blue else None

    @property
    def tone(self) -> float | None:
        """In hertz."""
        return float(self._buzzer.frequency) if self._buzzer and self._buzzer.state else None

    def press(self, button: Press) -> None:
        if pin := self._buttons[button]:
            pin.drive_low()

    def release(self, button: Press) -> None:
        if pin := self._buttons[button]:
            pin.drive_high()

    def tap(self, button: Press) -> None:
        self.press(button)
        self.release(button)

    def bounce(self, button: Press, times: int = 5) -> None:
        """The contact chatters, and ends as it was."""
        if pin := self._buttons[button]:
            moves = (self.press, self.release) if pin.state else (self.release, self.press)
            for move in moves * times:
                move(button)

    def mend(self) -> None:
        self.pin_factory.failing = False

    def _pin(self, number: int | None) -> Any:
        return None if number is None else self.pin_factory.pin(number)
