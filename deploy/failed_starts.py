"""Runs as root before each start of the app. After three that failed, it says why before the next.

It needs only the standard library, since the app may be what is broken.
"""

import json
import os
import re
import subprocess
import textwrap
import time
from contextlib import suppress
from pathlib import Path

from card.console import GREY, MARGIN, RED, WHITE, YELLOW, Lines, keep_showing, plain

TALLY = Path("/run/table-companion/starts")  # kiosk.sh adds a byte for each start.
REPORT = Path("/boot/firmware/table-companion-failure.txt")
FAILED_STARTS = 3
DOCTOR_SECONDS = 45
READING_SECONDS = 60  # With the doctor's, less than the unit's TimeoutStartSec.
REASON_ROWS = 6
ADVICE = (
    "It tries again in a minute. If this comes back, switch off and check the screen's cables. "
    f"To get help, send {REPORT.name}, which any computer finds on the card."
)


def output_of(*command: str) -> str:
    try:
        return subprocess.run(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace",
            timeout=DOCTOR_SECONDS,
        ).stdout  # fmt: skip
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)


def reasons(log: str) -> list[str]:
    """The errors of the latest start that has ended, or else its last words."""
    starts = [
        part for part in re.split(r"(?m)^Starting table-companion.*\n", log) if "Scheduled restart" in part
    ]
    lines = [line for line in (starts or [log])[-1].splitlines() if line.strip()]
    lines = [line for line in lines if not re.search("Scheduled restart|^Stopped |: Consumed ", line)]
    errors = [line for line in lines if re.search(r"^[\w.]*(Error|Exception)\b|\[ERROR\]|timed out", line)]
    # wlroots begins each line with a time and its source file.
    return list(
        dict.fromkeys(re.sub(r"^[\d:.]+ \[ERROR\] \[.*?\] ", "", line) for line in errors or lines[-3:])
    )


def findings(answer: str) -> Lines:
    """The doctor's answer with the worst first, and all that is well in one line."""
    try:
        checks = json.loads(answer[answer.index("{") :])["checks"]
    except (ValueError, KeyError):
        return [(RED, "Checking them failed too: " + answer.strip().rpartition("\n")[2])]
    result = [
        (colour, f"{name}: {check['detail']} {check['remedy']}")
        for status, colour in (("failed", RED), ("warning", YELLOW))
        for name, check in checks.items()
        if check["status"] == status
    ]
    for status, words in (("ok", "Working"), ("absent", "Not fitted, or not found")):
        if names := [name for name, check in checks.items() if check["status"] == status]:
            result.append((GREY, f"{words}: {', '.join(names)}"))
    return result


def lines(log: str, answer: str, columns: int, rows: int) -> Lines:
    def wrapped(paragraphs: Lines) -> Lines:
        width = columns - 2 * len(MARGIN)
        return [(colour, line) for colour, text in paragraphs for line in textwrap.wrap(plain(text), width)]

    gap = (GREY, "")
    why = wrapped([(YELLOW, reason) for reason in reasons(log)])[:REASON_ROWS]
    top = [gap, (WHITE, "Table Companion could not start, because:"), *why, gap, (WHITE, "Its parts:")]
    end = [gap, *wrapped([(WHITE, ADVICE)])]
    return [*top, *wrapped(findings(answer))[: max(0, rows - len(top) - len(end))], *end][:rows]


def write_report(path: Path, log: str, answer: str) -> None:
    parts = [
        f"{time.strftime('%Y-%m-%d %H:%M')}  Table Companion could not start.",
        "\n".join(reasons(log)),
        f"The doctor says:\n{answer}",
        f"The log:\n{log}",
    ]
    with suppress(OSError), path.open("w", encoding="utf-8") as file:
        file.write("\n\n".join(parts))
        file.flush()
        os.fsync(file.fileno())


def main() -> None:
    failed = TALLY.lstat().st_size if TALLY.exists() else 0
    if not failed or failed % FAILED_STARTS:
        return
    log = output_of("journalctl", "--boot", "--unit=table-companion", "--lines=200", "--output=cat")
    answer = output_of("/usr/local/bin/companion", "doctor", "--json")
    if failed == FAILED_STARTS:  # Only once: the plug is about to be pulled, and FAT does not like that.
        write_report(REPORT, log, answer)
    keep_showing(lambda columns, rows: lines(log, answer, columns, rows))
    time.sleep(READING_SECONDS)


if __name__ == "__main__":
    main()
