"""Checks of the computer itself: display, touch, permissions, power and storage."""

import os
import re
import shutil
import sqlite3

from companion.devices.touchscreens import find_touchscreens
from companion.doctor.finding import Finding, absent, failed, ok, warning
from companion.doctor.machine import Machine
from companion.storage.database_file import DATABASE_NAME, Unavailable, is_gone
from companion.storage.read_only import read_only
from companion.storage.settings import SETTINGS_NAME
from companion.storage.settings_file import find_settings

LEAST_MEGABYTES, LOW_MEGABYTES = 5, 100
# Bits of `vcgencmd get_throttled`.
LOW_VOLTAGE_NOW, LOW_VOLTAGE_EARLIER, SLOWED_DOWN = 0x1, 0x10000, 0xE000E


def display(machine: Machine) -> Finding:
    screens = {
        status.parent.name.partition("-")[2]: machine.read(status.with_name("modes")).partition("\n")[0]
        for status in machine.find("sys/class/drm/card*-*/status")
        if machine.read(status) == "connected"
    }
    if not screens:
        if window_system := machine.environment.get("DISPLAY"):
            return ok(f"X display {window_system}.")
        return failed(
            "No screen is connected.",
            "Switch off, and check the display's ribbon cable and its power wires."
            if machine.is_pi
            else "Connect a screen, or run this inside a desktop session.",
        )
    listed = ", ".join(f"{name} {mode}".strip() for name, mode in screens.items()) + "."
    sizes = [sorted(map(int, re.findall(r"\d+", mode)[:2])) for mode in screens.values() if "x" in mode]
    if sizes and not any(short >= 480 and long >= 800 for short, long in sizes):
        return failed(listed, "Use a screen of at least 800 x 480.")
    if machine.is_pi and len(screens) > 1:
        return warning(listed, "The kiosk spreads over every screen. Unplug all but the touchscreen.")
    return ok(listed)


def touch(machine: Machine) -> Finding:
    if names := find_touchscreens(machine.root):
        return ok(", ".join(names) + ".")
    if any(
        machine.read(status) == "connected" for status in machine.find("sys/class/drm/card*-DSI-*/status")
    ):
        return failed(
            "The display is connected, but its touch controller is not.",
            "Switch off, and reseat the ribbon cable at both ends.",
        )
    return absent("No touchscreen. A mouse works too.")


def permissions(machine: Machine) -> Finding:
    ports = [machine.root / info.device.lstrip("/") for info in machine.list_ports() if info.is_pico]
    needed = {"dialout": [port for port in ports if port.exists()]}
    if machine.is_pi:
        needed |= {
            "i2c": machine.find("dev/i2c-1"),
            "gpio": machine.find("dev/gpiochip*"),
            "video": machine.find("sys/class/backlight/*/brightness"),
            "render": machine.find("dev/dri/renderD*"),
        }
    denied = {
        group: path
        for group, paths in needed.items()
        for path in paths
        if not machine.may(path, os.R_OK | os.W_OK)
    }
    if not denied:
        return ok("This user may use every device that is there.")
    paths = ", ".join(f"/{path.relative_to(machine.root)}" for path in denied.values())
    return failed(
        f"This user may not use {paths}.",
        f"Run the installer again, or `sudo usermod -aG {','.join(denied)} $USER`. Then restart.",
    )


def power(machine: Machine) -> Finding:
    if not machine.is_pi:
        return absent("Only a Pi reports on its supply.")
    found = re.search(r"throttled=(0x[0-9a-f]+)", machine.output_of(["vcgencmd", "get_throttled"]))
    if not found:
        return warning("`vcgencmd get_throttled` gave no answer.", "Add this user to the group `video`.")
    flags = int(found[1], 16)
    remedy = "Use the official supply (Pi 4: 15 W, Pi 5: 27 W), and give the square sensors their own."
    if flags & LOW_VOLTAGE_NOW:
        return failed("The supply voltage is too low.", remedy)
    if flags & LOW_VOLTAGE_EARLIER:
        return warning("The supply voltage has been too low since the Pi started.", remedy)
    if flags & SLOWED_DOWN:
        return warning("The Pi has slowed down because it is hot.", "Give it more air, or a heat sink.")
    return ok("No low voltage and no overheating since the Pi started.")


def storage(machine: Machine) -> Finding:
    folder = machine.data_dir
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.exists(path))  # noqa: PTH110
    if not nearest.is_dir() or not machine.may(nearest, os.W_OK):
        return failed(
            f"Nothing can be saved in {folder}.",
            "Check who owns the folder. A card that turns read-only is worn out: back up and replace it.",
        )
    free = shutil.disk_usage(nearest).free // 2**20
    if free < LEAST_MEGABYTES:
        return failed(f"The disk is full: {free} MB are free.", "Make room, as with `sudo apt clean`.")
    database = folder / DATABASE_NAME
    try:
        games = read_only(database, _count_games) if database.exists() or is_gone(database) else 0
    except Unavailable as error:
        return failed(
            f"{database}: {error}.",
            "If the file is newer, upgrade. Else start the app, or restore a backup under Settings, System.",
        )
    if notice := find_settings(folder, machine.games).notice:
        return failed(f"{folder / SETTINGS_NAME}: {notice!s}", "Correct it, or start the app to mend it.")
    detail = f"{games} saved game{'' if games == 1 else 's'} in {folder}; {free:,} MB are free."
    return warning(detail, "Make room, as with `sudo apt clean`.") if free < LOW_MEGABYTES else ok(detail)


def _count_games(db: sqlite3.Connection) -> int:
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DataError("the file is damaged")
    return int(db.execute("SELECT count(*) FROM games").fetchone()[0])
