"""How a guest watches the app, and talks to machine.sh outside."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

PAGE = Path("/run/table-companion/page.json")  # From spy/.
PATIENCE = 180
T = TypeVar("T")


def story() -> str:
    found = re.search(r"\bstory=(\S+)", Path("/proc/cmdline").read_text())
    if not found or not Path("/etc/systemd/system/trial.service").exists():
        sys.exit("This is only for the machine that machine.sh starts.")
    return found[1]


def shell(command: str) -> str:
    done = subprocess.run(command, shell=True, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
    return done.stdout.strip()


def ask_the_host(request: str, name: str) -> None:
    print(request, name)
    input()


def photograph(name: str, after: float = 2) -> None:
    time.sleep(after)  # For the page to reach the screen.
    ask_the_host("photograph", name)


def wait_until(what: str, true: Callable[[], T | None], seconds: float = PATIENCE, every: float = 0.1) -> T:
    deadline = time.monotonic() + seconds
    while not (found := true()):
        if time.monotonic() > deadline:
            photograph("failure")
            sys.exit(f"FAILED: {what}. The screen has {page()}")
        time.sleep(every)
    return found


def expect(what: str, true: Callable[[], object], seconds: float = PATIENCE) -> None:
    start = time.monotonic()
    wait_until(what, true, seconds, every=1)
    print(f"ok: {what} ({time.monotonic() - start:.0f} s)")


def page() -> Any:
    try:
        return json.loads(PAGE.read_text())
    except FileNotFoundError:
        return {"texts": [], "targets": {}, "lifted": 0}


def on_screen(pattern: str) -> re.Match[str] | None:
    return re.search(pattern, "\n".join(page()["texts"]))


def says(pattern: str) -> None:
    expect(f"the screen says “{pattern}”", lambda: on_screen(pattern), 90)


def running() -> str:
    """The id of this start of the app, once it has drawn a frame."""
    lines = shell("systemctl show -p InvocationID,ActiveState table-companion").split()
    state = dict(line.split("=") for line in lines)
    return state["InvocationID"] if state["ActiveState"] == "active" else ""


def has_started() -> bool:
    """The app removes the count of its starts once everything runs."""
    return PAGE.exists() and not PAGE.with_name("starts").exists() and bool(running())
