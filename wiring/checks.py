"""Mistakes that a pin map can hold. Each check yields one sentence for each that it finds."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from itertools import chain, islice
from pathlib import Path
from runpy import run_path
from typing import Any

from msgspec import to_builtins

from companion.pins import PanelPins
from wiring.pinmap import PinMap

FIRMWARE_CONFIG = Path(__file__).parent.parent / "firmware" / "config.py"
LOGIC_VOLTS = 3.3
MOST_MISTAKES = 100

I2C_BUS_1 = {"imu.SDA": "GPIO2", "imu.SCL": "GPIO3"}
PANEL = {
    "roll": "roll.A", "confirm": "confirm.A", "undo": "undo.A",
    "led_red": "led.red", "led_green": "led.green", "led_blue": "led.blue", "buzzer": "buzzer.+",
}  # fmt: skip
# The app pulls the buttons up, and drives the LED and the buzzer high.
PANEL_RETURNS = ("roll.B", "confirm.B", "undo.B", "led.cathode", "buzzer.-")


def mistakes(pin_map: PinMap) -> list[str]:
    found = chain(
        pins_used_twice(pin_map),
        too_many_volts(pin_map),
        short_circuits(pin_map),
        differences_from_app(pin_map, PanelPins()),
        differences_from_firmware(pin_map, run_path(str(FIRMWARE_CONFIG))),
    )
    return list(islice(found, MOST_MISTAKES))


def pins_used_twice(pin_map: PinMap) -> Iterator[str]:
    uses = Counter(pin for wire in pin_map.wires for pin in (wire.start, wire.end) if pin.part.header)
    yield from (f"{pin} is used {count} times" for pin, count in uses.items() if count > 1)
    for pin in uses:
        if pin.gives is None:
            others = pin_map.net(pin, through_resistors=False) - {pin}
            shared = sorted(str(other) for other in others if not other.part.resistor)
            if len(shared) > 1:
                yield f"{pin} serves both {' and '.join(shared)}"


def too_many_volts(pin_map: PinMap) -> Iterator[str]:
    for supply in pin_map.pins:
        if (supply.gives or 0) > LOGIC_VOLTS:
            for pin in sorted(pin_map.net(supply, through_resistors=True), key=str):
                if not (pin.takes_5v or pin.part.resistor or pin.gives == supply.gives):
                    yield f"{supply} puts {supply.gives:g} V on {pin}"


def short_circuits(pin_map: PinMap) -> Iterator[str]:
    for supply in pin_map.pins:
        if supply.gives:
            for pin in sorted(pin_map.net(supply, through_resistors=False) - {supply}, key=str):
                if pin.gives is not None or pin.part.header:
                    yield f"{supply} is shorted to {pin}"


def differences_from_app(pin_map: PinMap, panel: PanelPins) -> Iterator[str]:
    wanted = {
        PANEL[role]: f"GPIO{number}" for role, number in to_builtins(panel).items() if number is not None
    }
    yield from _differences(
        pin_map, "the app", "pi", I2C_BUS_1 | wanted | dict.fromkeys(PANEL_RETURNS, "GND")
    )


def differences_from_firmware(pin_map: PinMap, config: Mapping[str, Any]) -> Iterator[str]:
    wanted = {
        "mux.SIG": config["ADC_PIN"],
        **{f"mux.S{bit}": number for bit, number in enumerate(config["SELECT_PINS"])},
        **{f"enables.M{index}": number for index, number in enumerate(config["ENABLE_PINS"])},
    }
    yield from _differences(pin_map, "the firmware", "pico", {end: f"GP{n}" for end, n in wanted.items()})
    ours = asdict(pin_map.grid)
    theirs = {
        "columns": config["COLUMNS"],
        "rows": config["ROWS"],
        "channels": 2 ** len(config["SELECT_PINS"]),
    }
    for what in ours:
        if ours[what] != theirs[what]:
            yield f"the map has {ours[what]} {what}, but the firmware has {theirs[what]}"


def _differences(pin_map: PinMap, who: str, computer: str, wanted: Mapping[str, str]) -> Iterator[str]:
    for reference, name in wanted.items():
        end = pin_map.pin(reference)
        found = sorted(
            {pin.name for pin in pin_map.net(end, through_resistors=True) if pin.part.key == computer}
        )
        if found != [name]:
            yield f"{end} is wired to {' and '.join(found) or 'nothing'}, but {who} expects {name}"
