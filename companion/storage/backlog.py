"""Writing behind a full disk: whatever cannot be written now is tried again later."""

from collections.abc import Callable
from contextlib import suppress

from companion.storage.database_file import Unavailable

Save = Callable[[], object]  # Writes the latest state of something. Raises `Unavailable` or `OSError`.


class Backlog:
    def __init__(self) -> None:
        self._waiting: list[Save] = []

    @property
    def behind(self) -> bool:
        return bool(self._waiting)

    def holds(self, save: Save) -> bool:
        return save in self._waiting

    def write(self, save: Save) -> None:
        if save not in self._waiting:
            self._waiting.append(save)
        self.catch_up()

    def catch_up(self) -> bool:
        """True if everything is saved."""
        for save in list(self._waiting):
            with suppress(Unavailable, OSError):
                save()
                self._waiting.remove(save)
        return not self._waiting
