"""All games as they are at one moment. Taking that is quick, and any thread can then copy them out."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path

from companion.frozen import Frozen
from companion.progress import Progress, stages, unseen
from companion.storage.aside import Aside
from companion.storage.backup import check_limits
from companion.storage.database_file import Damaged, Unavailable, is_disk_trouble
from companion.storage.scratch import Scratch
from companion.storage.soundness import check_everything


class Snapshot(Frozen):
    aside: Aside
    write_unsaved: Callable[[sqlite3.Connection], object] | None
    data_dir: Path

    def copy(self, progress: Progress = unseen, other_places: Iterable[Path] = ()) -> Scratch:
        """It lies in the data folder, unless that has no room. Raises `Damaged` or `Unavailable`."""
        with closing(self.aside):
            places = chain([self.data_dir], other_places)
            games = self.aside.read(lambda db: Scratch.copy_of(db, places, progress))
        with _closed_on_failure(games), games:
            if self.write_unsaved:
                self.write_unsaved(games)
        return games

    def checked_copy(
        self, progress: Progress = unseen, *, other_places: Iterable[Path] = (), of_any_size: bool = False
    ) -> Scratch:
        """Also raises `TooMuch`."""
        copying, checking = stages(progress, 1, 8)
        with closing(self.aside):
            if not of_any_size:
                self.aside.read(check_limits)
            games = self.copy(copying, other_places)
        with _closed_on_failure(games):
            check_everything(games, checking)
        return games


@contextmanager
def _closed_on_failure(games: Scratch) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        games.close()
        raise (Unavailable if is_disk_trouble(error) else Damaged)(str(error)) from error
