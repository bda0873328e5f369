"""How slow work tells how far it has come, to the screen's bar or to a command's line."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[float], None]  # Is told how much is done, from 0 to 1.


def unseen(_share: float) -> None:
    """For work that nobody watches."""


def stages(progress: Progress, *weights: float) -> list[Progress]:
    """One for each stage of some work, which takes about that much of the time."""

    def stage(end: float, weight: float) -> Progress:
        return lambda share: progress((end - weight + share * weight) / sum(weights))

    return list(map(stage, accumulate(weights), weights))


def counted(items: Iterable[T], total: int, progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items, start=1):
        yield item
        progress(done / max(done, total))
