"""One line on a terminal that shows how far a slow command has got."""

import sys
import time
from collections.abc import Iterable, Iterator, Sized
from contextlib import suppress
from threading import Event, Lock, Thread
from typing import Self, TypeVar

import click

from companion.progress import counted

T = TypeVar("T")

QUIET_SECONDS = 0.5  # From the start of the command.
REDRAW_SECONDS = 0.1
BAR_WIDTH = 20

_STARTED = time.monotonic()


class ProgressLine:
    """It appears once the command has taken half a second, and is gone when the block ends.

    Until it is told how much is done, it counts the seconds. Pipes and files never get it.
    """

    def __init__(self, label: str) -> None:
        self.label = label
        self._done: float | None = None
        self._shown = ""
        self._ended, self._writing = Event(), Lock()

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            Thread(target=self._keep_drawing, name="progress", daemon=True).start()
        return self

    def __exit__(self, *_error: object) -> None:
        with self._writing:
            self._ended.set()
            self._show("")

    def report(self, done: float) -> None:
        """From 0 to 1. It is cheap, and may be called from any thread."""
        self._done = done

    def each(self, items: Iterable[T], count: int = 0) -> Iterator[T]:
        """Reports while the items are worked through. Those that have no length need a `count`."""
        return counted(items, len(items) if isinstance(items, Sized) else count, self.report)

    def echo(self, text: str, *, err: bool = False) -> None:
        """Prints above the line."""
        with self._writing:
            self._show("")
            click.echo(text, err=err)

    def _keep_drawing(self) -> None:
        wait = _STARTED + QUIET_SECONDS - time.monotonic()
        while not self._ended.wait(max(wait, 0)):
            with self._writing:
                if not self._ended.is_set():
                    self._show(self._text())
            wait = REDRAW_SECONDS

    def _text(self) -> str:
        seconds = f"{time.monotonic() - _STARTED:.0f} s"
        if self._done is None:
            return f"{self.label} ... {seconds}"
        return f"{self.label} [{'#' * int(self._done * BAR_WIDTH):-<{BAR_WIDTH}}] {self._done:4.0%} {seconds}"

    def _show(self, text: str) -> None:
        if text != self._shown:
            with suppress(OSError):  # The work goes on if its terminal has been closed.
                click.echo(f"{text:{len(self._shown)}}\r", nl=False, err=True)
            self._shown = text
