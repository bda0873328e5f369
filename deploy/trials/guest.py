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

from saved_games import AT_FIRST, DATA, format_of, rows
from touchscreen import Finger
from watching import (
    ask_the_host,
    expect,
    has_started,
    on_screen,
    photograph,
    running,
    says,
    shell,
    story,
    wait_until,
)

RELEASE = Path("/opt/table-companion/current")
UPDATES = DATA / "updates" / RELEASE.resolve().name
GOOD, UNDRAWN = "90.0", "91.0"  # The releases on the stick.
TO_SYSTEM = ("menu", "More", "Settings", "System")
APP = "-f '^[^ ]*python.* --fullscreen'"  # For pgrep.
LAST_WORDS = "no update: The update file is damaged"  # In the journal, before the power cuts.
TOLD_AFTER_A_CUT = {"restarting": f"Version {GOOD} is installed", "starting": f"Version {GOOD} did not start"}
JOURNAL_SECONDS = 32  # Just over its SyncIntervalSec.


def service(name: str) -> str:
    return shell(f"systemctl show --value -p {name} table-companion")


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
    expect(f"the app runs as {wanted or 'it was installed'}", lambda: has_started() and version() == wanted)
    before = rows(AT_FIRST)
    expect(f"all {len(before)} rows of the games are the same", lambda: before and rows(DATA) == before, 0)
    expect("in that release's format", lambda: format_of(DATA) == format_of(AT_FIRST) + bool(wanted), 0)


def put_on_the_stick(release: str) -> Path:
    return Path(shutil.copy(stick() / f"releases/table-companion-{release}.update", stick()))


def answer_the_sum(finger: Finger) -> None:
    asked = wait_until("the lock asks its sum", lambda: on_screen(r"(\d+) × (\d+) ="), 20)
    finger.tap(*str(int(asked[1]) * int(asked[2])), "unlock")


def cut_when(moment: str, true: Callable[[], object]) -> None:
    wait_until(f"the update gets to {moment}", true, every=0.02)
    if moment in ("copied", "unpacking"):
        os.sync()  # So that the card really holds half a release.
    ask_the_host("cut", moment)
    expect("the cut came at that moment", true, 0)


def update() -> None:
    print("--- No touch device")
    expect_release("")
    expect("with no input device at all", lambda: not Path("/proc/bus/input/devices").read_text(), 0)
    says("No touchscreen was found")
    photograph("no-touch")
    finger = Finger()
    expect("the warning goes when a touchscreen comes", lambda: not on_screen("No touchscreen"), 20)
    finger.tap("menu")
    says("How to play")

    print("--- A damaged file")
    damaged = put_on_the_stick(GOOD)
    content = bytearray(damaged.read_bytes())
    content[len(content) // 2] ^= 1
    damaged.write_bytes(content)
    finger.tap(*TO_SYSTEM[1:], "Update")
    says("The update file is damaged")
    expect("and so does the journal", lambda: LAST_WORDS in journal(), 10)
    logged = time.monotonic()
    photograph("update-damaged")

    print("--- An update, with the card as five power cuts would leave it")
    put_on_the_stick(GOOD)
    finger.tap("Look again")
    says(GOOD)
    photograph("update-found")
    finger.tap("Install")
    photograph("update-sum")
    time.sleep(max(0, logged + JOURNAL_SECONDS - time.monotonic()))
    answer_the_sum(finger)
    new, old_format = UPDATES / GOOD, format_of(AT_FIRST)
    package = f"venv/lib/python3.{sys.version_info.minor}/site-packages/companion"
    cut_when("copied", lambda: any(new.glob("wheels/*.whl")) and not (new / package).exists())
    cut_when("unpacking", lambda: (new / package / "rules").exists() and (new / "wheels").exists())
    photograph("update-installing", after=0)
    cut_when("restarting", lambda: (UPDATES / "next").is_symlink() and not shell(f"pgrep {APP}"))
    cut_when("starting", lambda: (UPDATES / "trying").is_symlink() and format_of(DATA) > old_format)
    cut_when("confirmed", lambda: on_screen(f"Version {GOOD} is installed"))
    photograph("updated")
    expect_release(GOOD)
    owners = {path.lstat().st_uid for path in UPDATES.rglob("*")}
    expect("root has written none of it", lambda: owners == {DATA.stat().st_uid} != {0}, 0)

    print("--- An update that changes the games' format and then fails to draw")
    put_on_the_stick(UNDRAWN)
    finger.tap(*TO_SYSTEM, "Update", "Install")
    answer_the_sum(finger)
    expect("has its games set aside", (DATA / "games.newer-1.sqlite").exists)
    expect_release(GOOD)
    says(f"Version {UNDRAWN} did not start")
    photograph("update-taken-back")


def after_a_cut(moment: str) -> None:
    expect_release(GOOD if moment in ("restarting", "confirmed") else "")
    finger = Finger()
    says("Ada, put Red on an edge square")
    if moment in TOLD_AFTER_A_CUT:
        says(TOLD_AFTER_A_CUT[moment])
    expect("the journal from before the cut is there", lambda: LAST_WORDS in journal(-1), 0)
    photograph(f"cut-{moment}")
    if moment == "unpacking":
        print("--- The same update again, over what is left of the first")
        put_on_the_stick(GOOD)
        finger.tap(*TO_SYSTEM, "Update", "Install")
        answer_the_sum(finger)
        expect_release(GOOD)


def no_screen() -> None:
    def console() -> str:
        return shell("cat /dev/vcs9 2>/dev/null")

    expect("the console says that the app could not start", lambda: "could not start" in console())
    expect("after three starts", lambda: service("NRestarts") == "3", 0)
    expect("with the reason and the doctor", lambda: "EGL" in console() and "storage" in console(), 0)
    photograph("no-screen")


def turn_the_screen(finger: Finger) -> None:
    finger.tap("Turn the screen upside down")
    finger.upside_down = not finger.upside_down
    time.sleep(2)


def end_the_app(how: str, signal: str) -> None:
    started = running()
    shell(f"pkill -{signal} -u table-companion {APP}")
    expect(f"a {how} app is started again", lambda: running() not in ("", started) and has_started())
    says("Check that the counters stand like this")


def table() -> None:
    expect("it boots into the app", has_started)
    finger = Finger()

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
    expect("it starts again", has_started)
    started = running()
    finger.tap(*TO_SYSTEM, "Back up to a USB stick")
    expect("a backup reaches the stick", lambda: on_the_stick("001"), 30)
    photograph("backup")
    expect("which is unmounted when idle", lambda: not shell("findmnt -t vfat | grep /media"), 30)
    turn_the_screen(finger)
    finger.tap("Back up to a USB stick")
    expect("touches turn with the picture", lambda: on_the_stick("002"), 30)
    photograph("upside-down")
    turn_the_screen(finger)
    finger.tap("Date and time", "year +1")
    year = time.localtime().tm_year
    finger.tap("Set the clock")
    expect("the app sets the clock", lambda: time.localtime().tm_year == year + 1, 30)
    expect("and the clock chip", lambda: shell("hwclock").startswith(str(year + 1)), 30)
    photograph("clock")
    other_unit = "runuser -u table-companion -- systemctl --no-ask-password start apt-daily.service 2>&1"
    expect("its user may start no other unit", lambda: "uthentication required" in shell(other_unit), 0)
    while not on_screen("Ada, put Red"):
        finger.tap("back")
    checks = json.loads(shell("companion doctor --json"))["checks"]
    passed = {name for name, check in checks.items() if check["status"] == "ok"}
    expect("the doctor finds screen, touch and storage", lambda: {"display", "touch", "storage"} <= passed, 0)

    print("--- Crashes and freezes")
    finger.tap("board")
    says("Undo putting Red down")
    expect("the watchdog has left the healthy app alone", lambda: running() == started, 0)
    games = rows(DATA)
    end_the_app("killed", "KILL")
    expect("with the same games", lambda: rows(DATA) == games, 0)
    finger.tap("They are in place")
    says("Ben, put Blue on an edge square")
    end_the_app("frozen", "STOP")
    photograph("restarted")
    finger.tap("They are in place")
    says("Ben, put Blue on an edge square")

    finger.tap(*TO_SYSTEM)
    print("tapping Shut down")
    finger.tap("Shut down")
    time.sleep(60)  # systemd ends this on its way down.
    sys.exit("FAILED: the machine is still on")


def main() -> None:
    if story().startswith("cut-"):
        after_a_cut(story().removeprefix("cut-"))
    else:
        {"update": update, "no-screen": no_screen, "table": table}[story()]()
    print("passed", story())


if __name__ == "__main__":
    main()
