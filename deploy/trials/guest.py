"""Runs as root inside the machine that boot.sh starts, and uses the appliance as an owner would."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from touchscreen import Finger, Touchscreen

from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.state import (
    HIGHLY_SUSPECT,
    Options,
    Player,
    Setup,
    usual_detectives,
)
from companion.sim.app import SimulatedApp
from companion.table.events import StartGame

DATA = Path("/var/lib/table-companion")
RELEASE = Path("/opt/table-companion/current")
APP = "-f '^[^ ]*python.* --fullscreen'"  # For pgrep.
PATIENCE = 180
PAUSE = 2  # After each tap.


def shell(command: str) -> str:
    return subprocess.run(command, shell=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def expect(what: str, true: Callable[[], object], seconds: float = PATIENCE) -> None:
    start = time.monotonic()
    while not true():
        if time.monotonic() - start > seconds:
            photograph("failure")
            sys.exit(f"FAILED: {what}")
        time.sleep(0.5)
    print(f"ok: {what} ({time.monotonic() - start:.0f} s)")


def service(name: str) -> str:
    return shell(f"systemctl show --value -p {name} table-companion")


def running() -> str:
    """The id of this start of the app, once it has drawn a frame."""
    lines = shell("systemctl show -p InvocationID,ActiveState table-companion").split()
    state = dict(line.split("=") for line in lines)
    return state["InvocationID"] if state["ActiveState"] == "active" else ""


def photograph(name: str) -> bytes:
    shell(f"XDG_RUNTIME_DIR=/run/table-companion grim /root/{name}.png; sync")
    return Path(f"/root/{name}.png").read_bytes()


def on_the_stick(number: str) -> bool:
    return any(Path("/media/table-companion").glob(f"*/*-{number}.zip"))


def put_a_game_on_the_table() -> SimulatedApp:
    """Returns the twin that has the same game."""
    twin = SimulatedApp(Path("/tmp/twin"))
    players = (Player("Ada", usual_detectives(0, 2)), Player("Ben", usual_detectives(1, 2)))
    twin.tap(StartGame(HIGHLY_SUSPECT, Setup(players, DEFAULT_PARK, Options())))
    shell("systemctl stop table-companion")
    closed = service("Result") == "success" and not (DATA / "games.sqlite-wal").exists()
    expect("stopping lets the app close its database", lambda: closed, 0)
    shell(f"rm -r {DATA}/*; cp -r /tmp/twin/* {DATA}")
    shell(f"chown -R table-companion: {DATA}; systemctl start table-companion")
    return twin


def main() -> None:
    if shell("systemd-detect-virt") not in ("kvm", "qemu") or not Path("/src-bad").is_dir():
        sys.exit("This is only for the machine that boot.sh starts.")
    shell("modprobe uinput")
    screen = Touchscreen()
    expect("it boots into the app", running)

    print("--- An upgrade that fails on the real screen")
    good = RELEASE.resolve()
    upgrade = ["/src-bad/deploy/install.sh", "--no-voice"]
    expect("is refused", lambda: b"stays in use" in subprocess.run(upgrade, capture_output=True).stderr, 0)
    expect("and the old release runs again", lambda: RELEASE.resolve() == good and running(), 0)

    print("--- Touch")
    finger = Finger(screen, put_a_game_on_the_table(), PAUSE)
    started = running()
    time.sleep(PAUSE)
    finger.tap("menu", "More", "Settings", "System", "Back up to a USB stick")
    expect("a backup reaches the stick", lambda: on_the_stick("001"), 30)
    photograph("backup")
    expect("which is unmounted when idle", lambda: not shell("findmnt -t vfat"), 30)
    finger.tap("Turn the screen upside down", "Back up to a USB stick")
    expect("touches turn with the picture", lambda: on_the_stick("002"), 30)
    photograph("upside-down")
    finger.tap("Turn the screen upside down", "Date and time", "year +1")
    year = time.localtime().tm_year
    finger.tap("Set the clock")
    expect("the app sets the clock", lambda: time.localtime().tm_year == year + 1, 30)
    expect("and the clock chip", lambda: shell("hwclock").startswith(str(year + 1)), 30)
    photograph("clock")
    other_unit = "runuser -u table-companion -- systemctl --no-ask-password start apt-daily.service 2>&1"
    expect("its user may start no other unit", lambda: "uthentication required" in shell(other_unit), 0)
    finger.tap("back", "back", "back", "back")
    checks = json.loads(shell("companion doctor --json"))["checks"]
    passed = {name for name, check in checks.items() if check["status"] == "ok"}
    expect("the doctor finds screen, touch and storage", lambda: {"display", "touch", "storage"} <= passed, 0)

    print("--- Crashes and freezes")
    before = photograph("game")
    finger.tap("board")
    game = photograph("game")
    expect("a touch puts a detective down", lambda: game != before, 0)
    expect("the watchdog has left the healthy app alone", lambda: running() == started, 0)
    shell(f"pkill -KILL -u table-companion {APP}")
    expect("a killed app is started again", lambda: running() not in ("", started))
    started = running()
    finger.go_on_after_a_restart()
    expect("into the same game", lambda: photograph("after-kill") == game, 30)
    shell(f"pkill -STOP -u table-companion {APP}")
    expect("a frozen app is started again", lambda: running() not in ("", started))
    finger.go_on_after_a_restart()
    expect("into the same game", lambda: photograph("after-freeze") == game, 30)

    finger.tap("menu", "More", "Settings", "System")
    print("tapping Shut down")
    finger.tap("Shut down")
    time.sleep(60)  # systemd ends this on its way down.
    sys.exit("FAILED: the machine is still on")


if __name__ == "__main__":
    main()
