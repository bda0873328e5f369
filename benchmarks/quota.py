"""Holds a process to a Pi's pace, by a control group of its own. Without root it holds nothing."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

from benchmarks.measuring import PI_IS_SLOWER, family
from benchmarks.rows import Counted

ROOT = Path("/sys/fs/cgroup")
QUOTA_US = 1000  # The least that Linux allows, so that the process is slowed rather than stopped.
PERIOD_US = QUOTA_US * PI_IS_SLOWER


class Quota:
    """The inner group has the limit. The outer has none, for threads that are let off."""

    def __enter__(self) -> Self:
        self._version_1, self.problem = (ROOT / "cpu/cpu.cfs_quota_us").exists(), ""
        # In version 2, a group that has processes cannot hand a controller down, so ours starts at the top.
        self._outer = (_own_cpu_group() if self._version_1 else ROOT) / f"table-companion-pace-{os.getpid()}"
        self._inner = self._outer / "held"
        try:
            self._inner.mkdir(parents=True)
            if self._version_1:
                (self._inner / "cpu.cfs_period_us").write_text(str(PERIOD_US))
            else:
                (self._inner / "cgroup.type").write_text("threaded")
                (self._outer / "cgroup.subtree_control").write_text("+cpu")
            self.limit(False)
        except OSError as error:
            self.problem = f"that needs root and the control groups' cpu controller ({error})"
        return self

    def __exit__(self, *_error: object) -> None:
        for group in (self._inner, self._outer):
            for _try in range(20):  # A voice's process may still be ending.
                with suppress(OSError):
                    group.rmdir()
                if not group.exists():
                    break
                time.sleep(0.1)

    @property
    def counted(self) -> Counted:
        return Counted.NOT_HELD if self.problem else Counted.HELD

    def hold(self, pid: int) -> None:
        """On one core, with all its threads and children, but without software OpenGL's pixel threads."""
        if self.problem:
            return
        for process in family(pid):
            with suppress(FileNotFoundError, ProcessLookupError):  # A voice has just ended.
                (self._inner / "cgroup.procs").write_text(str(process))
                for thread in Path(f"/proc/{process}/task").iterdir():
                    self._place(thread)
        self.limit(True)

    def _place(self, thread: Path) -> None:
        with suppress(FileNotFoundError, ProcessLookupError):  # It has just ended.
            if (thread / "comm").read_text().startswith("llvmpipe"):
                (self._outer / ("tasks" if self._version_1 else "cgroup.threads")).write_text(thread.name)
            else:
                os.sched_setaffinity(int(thread.name), {max(os.sched_getaffinity(0))})

    def limit(self, on: bool) -> None:
        if self.problem:
            return
        if self._version_1:
            (self._inner / "cpu.cfs_quota_us").write_text(str(QUOTA_US if on else -1))
        else:
            (self._inner / "cpu.max").write_text(f"{QUOTA_US if on else 'max'} {PERIOD_US}")


def why_not_held() -> str:
    with Quota() as quota:
        return quota.problem


def _own_cpu_group() -> Path:
    lines = (line.split(":", 2) for line in Path("/proc/self/cgroup").read_text().splitlines())
    own = next(ROOT / f"cpu{path}" for _number, names, path in lines if "cpu" in names.split(","))
    return own if own.exists() else ROOT / "cpu"  # A container sees its own group as the top.
