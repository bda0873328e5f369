"""Runs as root inside the machine that boot.sh starts, and uses the appliance as an owner would."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from saved_games import AT_FIRST, DATA, format_of, rows

if TYPE_CHECKING:  # Importing the app takes long under emulation, and most stories tap nothing.
    from touchscreen import Finger

    from companion.sim.app import SimulatedApp

RELEASE = Path("/opt/table-companion/current")
UPDATES = DATA / "updates" / RELEASE.resolve().name
GOOD, UNDRAWN = "90.0", "91.0"  # The releases on the stick.
TO_SYSTEM = ("menu", "More", "Settings", "System")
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
        time.sleep(1)
    print(f"ok: {what} ({time.monotonic() - start:.0f} s)")


def service(name: str) -> str:
    return shell(f"systemctl show --value -p {name} table-companion")


def running() -> str:
    """The id of this start of the app, once it has drawn a frame."""
    lines = shell("systemctl show -p InvocationID,ActiveState table-companion").split()
    state = dict(line.split("=") for line in lines)
    return state["InvocationID"] if state["ActiveState"] == "active" else ""


def photograph(name: str) -> None:
    print("photograph", name)
    time.sleep(1)


def pixels() -> bytes:
    wayland = os.environ | {"XDG_RUNTIME_DIR": "/run/table-companion"}
    return subprocess.run(["grim", "-t", "ppm", "-"], env=wayland, stdout=subprocess.PIPE, check=True).stdout


def stick() -> Path:
    return next(Path("/media/table-companion").iterdir())


def on_the_stick(number: str) -> bool:
    return any(stick().glob(f"*-{number}.zip"))


def journal(boot: int = 0) -> str:
    return shell(f"journalctl --boot={boot} --unit=table-companion --output=cat")


def version() -> str:
    """The update that the app's process runs from, or nothing for the installed release."""
    found = re.search(r"/updates/[^/]+/([^/]+)/venv", shell(f"pgrep -a {APP}"))
    return found[1] if found else ""


def expect_release(wanted: str) -> None:
    def has_started() -> bool:
        return bool(running()) and not Path("/run/table-companion/starts").exists()

    expect(f"the app runs as {wanted or 'it was installed'}", lambda: has_started() and version() == wanted)
    before = rows(AT_FIRST)
    expect(f"all {len(before)} rows of the games are the same", lambda: before and rows(DATA) == before, 0)
    expect("in that release's format", lambda: format_of(DATA) == format_of(AT_FIRST) + bool(wanted), 0)


def plug_in_a_touchscreen() -> tuple["Finger", "SimulatedApp"]:
    """Also returns the finger's twin of the app."""
    from touchscreen import Finger, Touchscreen

    from companion.sim.app import SimulatedApp

    shell("modprobe uinput")
    screen = Touchscreen()
    twin = SimulatedApp(shutil.copytree(AT_FIRST, Path("/tmp/twin")), as_found=True)
    return Finger(screen, twin, PAUSE), twin


def put_on_the_stick(release: str, twin: "SimulatedApp") -> None:
    shutil.copy(stick() / f"releases/table-companion-{release}.update", stick())
    twin.computer.updater.offer(release)


def install(finger: "Finger") -> None:
    sums = journal().count("The sum is")
    finger.tap("Install")
    expect("the lock asks its sum", lambda: journal().count("The sum is") > sums, 20)
    finger.tap(*re.findall(r"The sum is (\d+)", journal())[-1])
    finger.tap("unlock", wait=False)


def cut_when(name: str, true: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not true():
        if time.monotonic() > deadline:
            photograph("failure")
            sys.exit(f"FAILED: the update never got to {name}")
        time.sleep(0.02)
    if name == "unpacking":
        os.sync()  # So that the card really holds half a release.
    print("cut", name)


def update() -> None:
    print("--- No touch device")
    expect_release("")
    expect("with no input device at all", lambda: not Path("/proc/bus/input/devices").read_text(), 0)
    time.sleep(PAUSE)
    photograph("no-touch")
    warned = pixels()
    finger, twin = plug_in_a_touchscreen()
    expect("the warning goes when a touchscreen comes", lambda: pixels() != warned, 20)
    time.sleep(PAUSE)
    finger.tap("say again")  # cage may lose the first touch of a touchscreen that came late.

    print("--- A damaged file")
    content = bytearray((stick() / f"releases/table-companion-{GOOD}.update").read_bytes())
    content[len(content) // 2] ^= 1
    (stick() / f"table-companion-{GOOD}.update").write_bytes(content)
    finger.tap(*TO_SYSTEM, "Update")
    expect("is refused", lambda: "no update: The update file is damaged" in journal(), 30)
    photograph("update-damaged")

    print("--- An update, with the card as five power cuts would leave it")
    put_on_the_stick(GOOD, twin)
    finger.tap("Look again")
    photograph("update-found")
    install(finger)
    new = UPDATES / GOOD
    cut_when("copying", (new / "wheels").exists)
    cut_when("unpacking", lambda: any(new.glob("venv/lib/*/site-packages/companion/rules")))
    photograph("update-installing")
    cut_when("restarting", (UPDATES / "next").is_symlink)
    old_format = format_of(AT_FIRST)
    cut_when(
        "starting", lambda: (DATA / "before-upgrade/games.sqlite").exists() and format_of(DATA) > old_format
    )
    cut_when("confirmed", (UPDATES / "current").is_symlink)
    expect_release(GOOD)
    photograph("updated")
    owners = {path.lstat().st_uid for path in UPDATES.rglob("*")}
    expect("root has written none of it", lambda: owners == {DATA.stat().st_uid} != {0}, 0)

    print("--- An update that changes the games' format and then fails to draw")
    finger.go_on_after_a_restart()
    put_on_the_stick(UNDRAWN, twin)
    finger.tap(*TO_SYSTEM, "Update")
    install(finger)
    expect("has its games set aside", (DATA / "games.newer-1.sqlite").exists)
    expect_release(GOOD)
    time.sleep(PAUSE)
    photograph("update-taken-back")


def after_a_cut(moment: str) -> None:
    expect("it boots into the app", running)
    if moment in ("restarting", "confirmed"):  # The link may or may not have reached the card.
        expect_release(GOOD if version() else "")
    else:
        expect_release("")
    expect("the journal from before the cut is there", lambda: "Started table-companion" in journal(-1), 0)
    photograph(f"cut-{moment}")


def no_screen() -> None:
    def console() -> str:
        return shell("cat /dev/vcs9 2>/dev/null")

    expect("the console says that the app could not start", lambda: "could not start" in console())
    expect("after three starts", lambda: service("NRestarts") == "3", 0)
    expect("with the reason and the doctor", lambda: "EGL" in console() and "storage" in console(), 0)
    photograph("no-screen")


def table() -> None:
    finger, _twin = plug_in_a_touchscreen()
    expect("it boots into the app", running)

    print("--- An upgrade that fails on the real screen")
    good = RELEASE.resolve()
    upgrade = ["/src-bad/deploy/install.sh", "--no-voice"]
    expect("is refused", lambda: b"stays in use" in subprocess.run(upgrade, capture_output=True).stderr, 0)
    expect("and the old release runs again", lambda: RELEASE.resolve() == good and running(), 0)

    print("--- Touch")
    shell("systemctl stop table-companion")
    closed = service("Result") == "success" and not (DATA / "games.sqlite-wal").exists()
    expect("stopping lets the app close its database", lambda: closed, 0)
    shell("systemctl start table-companion")
    started = running()
    finger.go_on_after_a_restart()
    finger.tap(*TO_SYSTEM, "Back up to a USB stick")
    expect("a backup reaches the stick", lambda: on_the_stick("001"), 30)
    photograph("backup")
    expect("which is unmounted when idle", lambda: not shell("findmnt -t vfat | grep /media"), 30)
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
    before = pixels()
    finger.tap("board")
    game = pixels()
    expect("a touch puts a detective down", lambda: game != before, 0)
    expect("the watchdog has left the healthy app alone", lambda: running() == started, 0)
    shell(f"pkill -KILL -u table-companion {APP}")
    expect("a killed app is started again", lambda: running() not in ("", started))
    started = running()
    finger.go_on_after_a_restart()
    expect("into the same game", lambda: pixels() == game, 30)
    shell(f"pkill -STOP -u table-companion {APP}")
    expect("a frozen app is started again", lambda: running() not in ("", started))
    finger.go_on_after_a_restart()
    expect("into the same game", lambda: pixels() == game, 30)

    finger.tap(*TO_SYSTEM)
    print("tapping Shut down")
    finger.tap("Shut down")
    time.sleep(60)  # systemd ends this on its way down.
    sys.exit("FAILED: the machine is still on")


def main() -> None:
    story = re.search(r"story=(\S+)", Path("/proc/cmdline").read_text())
    if not story or not AT_FIRST.is_dir():
        sys.exit("This is only for the machine that boot.sh starts.")
    if story[1].startswith("cut-"):
        after_a_cut(story[1].removeprefix("cut-"))
    else:
        {"update": update, "no-screen": no_screen, "table": table}[story[1]]()
    print("passed", story[1])


if __name__ == "__main__":
    main()
