"""Checks of the parts that a build may have: I2C, tilt sensor, Pico, its firmware, and the panel's pins."""

import math
from contextlib import chdir
from tempfile import TemporaryDirectory

from companion.devices.imu import Imu
from companion.devices.link import BUSY, CRASHED, NO_FIRMWARE, WRONG_VERSION
from companion.devices.panel import Panel
from companion.devices.protocol import VERSION
from companion.devices.usb import has_blank_pico
from companion.doctor.finding import Finding, absent, failed, ok, warning
from companion.doctor.machine import Machine
from companion.health import Condition, Health
from companion.sensing.grid_noise import MOST_NOISE_MV

GRAVITY = 9.81
GRAVITY_TOLERANCE = 0.25
SAMPLE_SECONDS = 1.2  # Starting the chip takes half of that.
FLASH = "Tap Settings, System, Set up the Pico. Or close the app, and run `companion flash`."


def i2c(machine: Machine) -> Finding:
    if not machine.is_pi:
        return absent("Only a Pi's bus is used.")
    if machine.find("dev/i2c-1"):
        return ok("/dev/i2c-1 is switched on.")
    remedy = "Run `sudo raspi-config nonint do_i2c 0`, and restart."
    if machine.settings.tilt_calibration:
        return failed("I2C is switched off, and the tilt sensor needs it.", remedy)
    return warning("I2C is switched off. Only a tilt sensor needs it.", remedy)


def imu(machine: Machine) -> Finding:
    wiring = "Check its four wires against wiring/pins.md."
    if health := machine.held_by_app.get("imu"):
        return _from_the_app(health, wiring)
    sensor, forces, end = Imu(machine.open_bus, machine.sleep), [], machine.clock() + SAMPLE_SECONDS
    while machine.clock() < end:
        forces += [math.hypot(one.ax, one.ay, one.az) for one in sensor.poll(machine.clock())]
        if not sensor.found:
            break
        machine.sleep(0.01)
    sensor.close()
    if not sensor.found:
        if machine.settings.tilt_calibration:
            return warning(f"A tilt sensor was calibrated here, but {sensor.cause}.", wiring)
        return absent(f"No tilt sensor: {sensor.cause}.")
    if not forces:
        return failed(f"The tilt sensor gives no readings: {sensor.cause}.", wiring)
    force = sum(forces) / len(forces) / GRAVITY
    if abs(force - 1) > GRAVITY_TOLERANCE:
        remedy = "Try again with the board at rest. If that changes nothing, replace the module."
        return failed(f"The tilt sensor feels {force:.2f} g instead of 1.", remedy)
    return ok(f"The tilt sensor answers, and feels {force:.2f} g.")


def serial(machine: Machine) -> Finding:
    ports = [info.device for info in machine.list_ports() if info.is_pico]
    cable = "Check the Pico's USB cable; some only charge."
    if not ports:
        if has_blank_pico(machine.root):
            return failed("The Pico waits for MicroPython.", FLASH)
        if "squares" in machine.held_by_app:
            return failed("The app had a Pico, and it is gone.", cable)
        if machine.settings.grid_calibration:
            return warning("Square sensors were calibrated here, but there is no Pico.", cable)
        return absent("No Pico, so no square sensors.")
    health, _hello = machine.pico
    if "squares" in machine.held_by_app:
        return _from_the_app(health, "If that does not help, stop the app and run the doctor again.")
    if health.message == BUSY:
        return warning(f"Another program is using {ports[0]}.", "Close it, and run the doctor again.")
    if health.working:
        return ok(f"{ports[0]} sends {health.rate:.0f} frames a second.")
    if health.message in (NO_FIRMWARE, CRASHED, WRONG_VERSION):
        return ok(f"{ports[0]} is open.")  # The rest is for the firmware check.
    return failed(f"{ports[0]} sends no frames.", str(health.message) or cable)


def firmware(machine: Machine) -> Finding:
    if not any(info.is_pico for info in machine.list_ports()):
        return absent("No Pico to ask.")
    health, hello = machine.pico
    if hello and hello.version != VERSION:
        return failed(f"The Pico has version {hello.version}, and this app needs {VERSION}.", FLASH)
    if health.working:  # The link accepts no other version.
        return ok(f"Version {VERSION}" + (f", for {hello.columns} x {hello.rows} squares." if hello else "."))
    if health.message in (NO_FIRMWARE, CRASHED, WRONG_VERSION):
        return failed("The Pico does not run this app's firmware.", FLASH)
    return warning("The Pico cannot be asked for its version.", "See the serial check.")


def noise(machine: Machine) -> Finding:
    health = machine.pico[0] if any(info.is_pico for info in machine.list_ports()) else Health()
    if not health.working or health.noise_mv is None:
        return absent("No square sensors to measure.")
    measured = f"The square sensors have {health.noise_mv} mV rms of noise."
    if health.noise_mv > MOST_NOISE_MV:
        remedy = f"Up to {MOST_NOISE_MV} mV works. Check their supply, their ground and the Pico's cable."
        return failed(measured, remedy)
    return ok(measured)


def gpio(machine: Machine) -> Finding:
    remedy = "Install python3-lgpio, and check that nothing else uses the pins in the settings."
    if health := machine.held_by_app.get("panel"):
        return _from_the_app(health, remedy)
    if not machine.is_pi:
        return absent("Only a Pi has the pins for a panel.")
    panel = Panel(machine.settings.pins, machine.pin_factory)
    with TemporaryDirectory() as folder, chdir(folder):  # lgpio makes a pipe wherever it is.
        panel.poll(machine.clock())
        health, held = panel.health, panel.held
        panel.close()
    if health.condition is Condition.ABSENT:
        return absent("The settings give the panel no pins.")
    if not health.working:
        return failed(str(health.message), remedy)
    if held:
        stuck = ", ".join(sorted(held))
        return warning(
            f"These buttons read as pressed: {stuck}.", "Check their wires against wiring/pins.md."
        )
    return ok("The panel's pins can be used. Try its buttons under Settings, Sensors.")


def _from_the_app(health: Health, remedy: str) -> Finding:
    if health.working and health.message:
        return warning(f"The running app says: {health.message}", "Look under Settings, Sensors.")
    if health.working:
        return ok("The running app is using it.")
    return failed(f"The running app says: {health.message}", remedy)
