"""What the table may do to the machine it runs on."""

from collections.abc import Callable, Sequence
from pathlib import Path

from companion.frozen import Frozen
from companion.progress import Progress
from companion.release import Updater
from companion.table.thinking import Ask, at_once


class Computer(Frozen):
    """By default it has no sticks, never shuts down, leaves the clock alone, and does slow work at once."""

    sticks: Callable[[], Sequence[Path]] = tuple
    shut_down: Callable[[], None] = lambda: None  # May raise OSError.
    powers_off: bool = False
    in_background: Callable[[Callable[[], None]], None] = lambda work: work()
    set_clock: Callable[[float], None] | None = None  # Takes Unix time. May be slow, and raise OSError.
    updater: Updater | None = None
    # Takes columns and rows. Is slow, and may raise Refusal.
    set_up_pico: Callable[[int, int, Progress], None] | None = None
    ask: Ask = at_once  # For robots and searches.
