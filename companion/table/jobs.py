"""Slow work, one job at a time, so that backups, restores and copies cannot race.

A job is a generator. It runs on the table's thread, and yields whenever it has to wait.
"""

import math
from collections import deque
from collections.abc import Callable, Generator
from typing import TypeVar

T = TypeVar("T")
Job = Generator[None, None, T]
InBackground = Callable[[Callable[[], None]], None]

FIRST_POLL_SECONDS, POLL_SECONDS = 0.003, 0.05  # A job that has just begun may be about to end.
SLOW_SECONDS = 0.4  # After so long, whoever waits for a job is shown its progress.


class Jobs:
    def __init__(self, in_background: InBackground) -> None:
        self._in_background = in_background
        self._queue: deque[Job[None]] = deque()
        self._began = math.inf
        self.wake_at = math.inf
        self.share = 0.0  # Of the current job, from 0 to 1.
        self.is_slow = False

    @property
    def idle(self) -> bool:
        return not self._queue

    def add(self, job: Job[None]) -> None:
        self._queue.append(job)

    def report(self, share: float) -> None:
        """From any thread."""
        self.share = round(share, 2)

    def advance(self, now: float) -> None:
        self._began = min(self._began, now)
        self.is_slow = now - self._began >= SLOW_SECONDS
        self.wake_at = now + min(POLL_SECONDS, FIRST_POLL_SECONDS + (now - self._began) / 5)
        while self._queue:
            job = self._queue.popleft()
            for _waiting in job:
                self._queue.appendleft(job)
                return
            self.share = 0.0
        self.wake_at, self._began, self.is_slow = math.inf, math.inf, False

    def in_background(self, work: Callable[[], T]) -> Job[T]:
        """Returns or raises what `work` does. It may touch nothing that the table's thread uses."""
        results: list[T] = []
        errors: list[Exception] = []

        def run() -> None:
            try:
                results.append(work())
            except Exception as error:  # Raised again below, in the job.
                errors.append(error)

        self._in_background(run)
        while not (results or errors):
            yield
        if errors:
            raise errors[0]
        return results[0]
