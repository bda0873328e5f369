"""A release on a USB stick, as the table and the screen know it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from companion.frozen import Frozen
from companion.progress import Progress


class Release(Frozen):
    path: Path
    version: str
    changes: tuple[str, ...]


class Updater(Protocol):
    """Both are slow, and raise `Refusal` with the cause."""

    def find(self, sticks: Sequence[Path], progress: Progress) -> Release:
        """The newest release on these sticks, if it is whole and can be installed."""

    def install(self, release: Release, progress: Progress) -> None:
        """Then closes the app, whose next start tries that release."""
