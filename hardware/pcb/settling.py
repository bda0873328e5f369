"""ngspice on the board's signal line: does it settle in time, and does an open channel read as dead?

Resistors and the lengths of tracks come from the board, and the order of events from the firmware.
"""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from companion.sensing.frames import FULL_SCALE, LOWEST_LIVE
from hardware.pcb import firmware_steps, layout, saved

VOLTS = 3.3
ONE_CODE = VOLTS / 4096
DEAD_BELOW = VOLTS * LOWEST_LIVE / FULL_SCALE
KEPT_SAMPLES = 4

# Ends of the ranges. The sensor's current is from its data sheet, and the rest are estimates.
# Not modelled: how the sensor's amplifier recovers from being switched, ripple, and noise.
SENSOR_AMPS, SENSOR_OHMS, SENSOR_VOLTS = 1e-3, 1000, (0.2, 3.1)
SWITCH_OHMS, PIN_OHMS, RESISTOR_FACTOR = 500, 150, 1.01
COMMON_PF, PF_PER_MM = (25, 75), (0.04, 0.15)
CHANNEL_PF, ADC_PF = 10, 10
LEAK_AMPS = 6 * 0.8e-6 + 1e-6  # Six multiplexers and the Pico's pin.
CALL_US = (3, 30)


@dataclass(frozen=True)
class Line:
    series_ohms: float
    pull_down_ohms: float
    line_mm: float
    channel_mm: float
    multiplexers: int
    added_pf: float = 0
    is_drained: bool = True


@dataclass(frozen=True)
class Corner:
    common_pf: float
    pf_per_mm: float
    leak_amps: float
    call_us: float
    volts_before: float
    volts: float | None  # None for an open channel.


def signal_line(board: saved.SavedBoard) -> Line:
    series, pull_down = (1000 * float(board.parts[name].value.removesuffix("k")) for name in ("R5", "R7"))
    longest = max(board.track_lengths[str(square)] for square in layout.SQUARES)
    multiplexers = sum(part.value == "74HC4067" for part in board.parts.values())
    return Line(series, pull_down, board.track_lengths["SIG"], longest, multiplexers)


def corners(*volts: float | None) -> Iterator[Corner]:
    ranges = (COMMON_PF, PF_PER_MM, (-LEAK_AMPS, LEAK_AMPS), CALL_US, SENSOR_VOLTS, volts)
    return (Corner(*values) for values in product(*ranges))


def settling_error(line: Line) -> float:
    """The most volts between the ADC's pin at the end of the firmware's wait, and where it comes to rest."""
    return max(abs(found["waited"] - found["rest"]) for found in _simulate(line, *SENSOR_VOLTS))


def open_channel_reading(line: Line) -> float:
    """The highest that the firmware would report."""
    return max(
        sum(found[f"kept{n}"] for n in range(KEPT_SAMPLES)) / KEPT_SAMPLES for found in _simulate(line, None)
    )


def _simulate(line: Line, *volts: float | None) -> Iterator[dict[str, float]]:
    for corner in corners(*volts):
        circuit = _circuit(line, corner)
        run = subprocess.run(["ngspice", "-b"], input=circuit, capture_output=True, text=True, check=True)
        yield {name: float(value) for name, value in re.findall(r"^(\w+) += +(\S+)$", run.stdout, re.M)}


def _circuit(line: Line, corner: Corner) -> str:
    """Two sensors are read in turn, and the second is measured. It then stays on until it is at rest."""
    before, turn = firmware_steps.turns(corner.call_us)
    end = turn.enabled[1] + 50
    line_pf = line.multiplexers * corner.common_pf + line.line_mm * corner.pf_per_mm + line.added_pf
    channel_pf = CHANNEL_PF + line.channel_mm * corner.pf_per_mm
    moments = {"waited": turn.enabled[0] + turn.waited, "rest": end - 1}
    moments |= {f"kept{n}": time for n, time in enumerate(turn.samples[-KEPT_SAMPLES:])}
    return "\n".join(
        [
            "The joined signal line",
            _sensor("first", corner.volts_before, channel_pf),
            _sensor("second", corner.volts, channel_pf),
            _switch("first", "first sig", SWITCH_OHMS, before.enabled),
            _switch("second", "second sig", SWITCH_OHMS, [turn.enabled[0], end]),
            _switch("drain", "adc 0", PIN_OHMS, before.drained + turn.drained if line.is_drained else []),
            f"Cline sig 0 {line_pf}p",
            f"Ileak 0 sig {corner.leak_amps}",
            "Dhigh sig supply clamp\nDlow 0 sig clamp\n.model clamp D",
            f"Vsupply supply 0 {VOLTS}",
            f"R7 sig 0 {line.pull_down_ohms * RESISTOR_FACTOR}",
            f"R5 sig adc {line.series_ohms * RESISTOR_FACTOR}",
            f"Cadc adc 0 {ADC_PF}p",
            ".options reltol=1e-5",
            f".tran 0.2u {end}u uic",
            *(f".meas tran {name} find v(adc) at={time}u" for name, time in moments.items()),
            ".end\n",
        ]
    )


def _sensor(node: str, volts: float | None, picofarads: float) -> str:
    if volts is None:  # Between scans, leakage may have charged the open track to the supply.
        return f"C{node} {node} 0 {picofarads}p ic={VOLTS}"
    drive = f"{SENSOR_AMPS} * tanh(({volts} - v({node})) / {SENSOR_AMPS * SENSOR_OHMS})"
    return f"C{node} {node} 0 {picofarads}p ic={volts}\nB{node} 0 {node} I = {drive}"


def _switch(name: str, ends: str, ohms: float, changes: list[float]) -> str:
    """It is open at first, and closes and opens by turns at those times."""
    levels = " ".join(f"{time}u {n % 2} {time + 0.1}u {1 - n % 2}" for n, time in enumerate(changes))
    current = f"v({ends.replace(' ', ',')}) * v({name}_on) / {ohms}"
    return f"V{name} {name}_on 0 pwl(0 0 {levels})\nBswitch_{name} {ends} I = {current}"


def failures(board: saved.SavedBoard) -> Iterator[str]:
    """Prints each figure on the way."""
    line = signal_line(board)
    print(f"Joined line: {line.line_mm:.0f} mm. Longest channel: {line.channel_mm:.0f} mm")
    trials = (  # The faults show that each check can fail.
        ("Left to settle", settling_error, line, ONE_CODE, True),
        ("Left to settle, with 1 nF added", settling_error, replace(line, added_pf=1000), ONE_CODE, False),
        ("Open channel", open_channel_reading, line, DEAD_BELOW, True),
        (
            "Open channel, without draining",
            open_channel_reading,
            replace(line, is_drained=False),
            DEAD_BELOW,
            False,
        ),
        (
            "Open channel, without R7",
            open_channel_reading,
            replace(line, pull_down_ohms=1e12),
            DEAD_BELOW,
            False,
        ),
    )
    for name, measure, circuit, limit, should_pass in trials:
        volts = measure(circuit)
        print(
            f"{name}: {1000 * volts:.2f} mV; must be {'under' if should_pass else 'over'} {1000 * limit:.2f}"
        )
        if (volts < limit) != should_pass:
            yield f"ngspice: this is on the wrong side of its limit: {name}"
