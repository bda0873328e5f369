"""Time and memory of a real process."""

import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

PI_IS_SLOWER = 5
PATIENCE_SECONDS = 30

# A child inherits its parent's peak memory, so a small process in between starts and measures it.
_GO_BETWEEN = """import resource, subprocess, sys, time
began, child = time.monotonic(), subprocess.Popen(sys.argv[2:], stdout=subprocess.DEVNULL)
resource.prlimit(child.pid, resource.RLIMIT_CPU, [int(sys.argv[1])] * 2)
status, used = child.wait(), resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, time.monotonic() - began, used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6)"""


class Usage(NamedTuple):
    status: int
    seconds: float
    cpu_seconds: float
    megabytes: float  # At its peak.
    errors: str
    cut_short: bool


def run_python(*words: object, patience: int = PATIENCE_SECONDS) -> Usage:
    """It is cut short after that many seconds of CPU time."""
    command = [sys.executable, "-S", "-c", _GO_BETWEEN, str(patience), sys.executable, *map(str, words)]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    status, seconds, cpu, memory = map(float, done.stdout.split())
    return Usage(int(status), seconds, cpu, memory, done.stderr.strip(), status < 0 and cpu > patience - 1)


def paced(seconds: float, cpu_seconds: float) -> float:
    """Milliseconds on a Pi, for what took that long here and kept the processor busy for so much of it."""
    return 1000 * (seconds + (PI_IS_SLOWER - 1) * cpu_seconds)


def cpu_seconds(pid: int) -> float:
    return time.clock_gettime(~pid << 3 | 2)  # As `clock_getcpuclockid` numbers it, which Python lacks.


def family(pid: int) -> list[int]:
    """The process and those of its group, such as the one in which robots think."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(ProcessLookupError):
            found += [int(folder.name)] if os.getpgid(int(folder.name)) == pid else []
    return found or [pid]


def megabytes(pid: int) -> float:
    """With what the processes that it has started do not share with it."""
    others = (one for one in family(pid) if one != pid)
    return _megabytes(pid, "status", "VmRSS") + sum(
        _megabytes(one, "smaps_rollup", "Private_Dirty") for one in others
    )


def peak_megabytes(pid: int) -> float:
    """Since this was last asked."""
    peak = _megabytes(pid, "status", "VmHWM")
    Path(f"/proc/{pid}/clear_refs").write_text("5")
    return peak


def _megabytes(pid: int, file: str, field: str) -> float:
    return int(Path(f"/proc/{pid}/{file}").read_text().split(f"{field}:")[1].split()[0]) * 1024 / 1e6


def p95(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1] if values[1:] else values[0]


def while_waiting(pids: Sequence[int], seconds: float) -> list[tuple[float, float]]:
    """For each process, its per cent of a core over that time, and its megabytes."""
    before = {pid: sum(map(cpu_seconds, family(pid))) for pid in pids}
    time.sleep(seconds)
    used = {pid: sum(map(cpu_seconds, family(pid))) - before[pid] for pid in pids}
    return [(100 * used[pid] / seconds, megabytes(pid)) for pid in pids]
