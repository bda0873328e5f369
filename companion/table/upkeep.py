"""Has the store mended behind play, batch by batch, and tries again whatever the disk has refused."""

import logging
import math
from collections.abc import Callable

from companion.storage.database_file import Damaged, Superseded, Unavailable
from companion.storage.game_store import GameStore
from companion.table.jobs import InBackground, Job
from companion.table.store_jobs import StoreJobs

log = logging.getLogger(__name__)

RETRY_SAVING_SECONDS = 5.0
# Between batches. People are waiting for a salvage, and for nothing else that is mended.
SALVAGING_SECONDS, MENDING_SECONDS = 0.005, 0.1
MOST_DAMAGES = 3  # More would only pile up damaged files.


class Upkeep:
    def __init__(
        self, store: GameStore, in_background: InBackground, is_replacing: Callable[[], bool]
    ) -> None:
        """While the file is about to be replaced, only a salvage is worth going on with."""
        self._is_replacing = is_replacing
        self._store, self._jobs = store, StoreJobs(store, in_background)
        self._due_at, self._damages = math.inf, 0
        self._has_salvaged = False

    @property
    def wake_at(self) -> float:
        return min(self._due_at, self._jobs.wake_at)

    @property
    def progress(self) -> float | None:
        """Of a salvage."""
        salvage = self._store.database.troubles.salvage
        return round(salvage.share_done, 2) if salvage and self._store.salvaging else None

    def plan(self, now: float) -> None:
        """After anything that may have used the disk."""
        store = self._store
        if store.backlog.behind or (self._may_mend and store.mending.is_stuck):
            self._due_at = min(self._due_at, now + RETRY_SAVING_SECONDS)
        elif self._may_mend:
            self._due_at = min(
                self._due_at, now + (SALVAGING_SECONDS if store.salvaging else MENDING_SECONDS)
            )

    def tick(self, now: float) -> bool:
        """True if more games have come back."""
        if now >= self._due_at:
            self._due_at = math.inf
            self._store.backlog.catch_up()
            if self._may_mend:
                self._jobs.add(self._mend())
        self._jobs.advance(now)
        has_salvaged, self._has_salvaged = self._has_salvaged, False
        return has_salvaged

    @property
    def _may_mend(self) -> bool:
        is_wanted = self._store.salvaging or (self._store.mending.is_due and not self._is_replacing())
        return is_wanted and self._jobs.idle and self._damages < MOST_DAMAGES

    def _mend(self) -> Job[None]:
        store, mending = self._store, self._store.mending
        try:
            batch = mending.next_batch()
            is_salvage = store.salvaging
            yield from self._jobs.aside(batch)
            mending.follow()
            mending.is_stuck, self._has_salvaged = False, is_salvage
            store.copy_is_due |= is_salvage
        except Superseded:
            pass
        except Damaged:
            self._damages += 1
            mending.is_stuck = self._damages == MOST_DAMAGES
        except (Unavailable, OSError) as error:
            log.warning("the saved games cannot be mended now: %s", error)
            mending.is_stuck = True
            store.reopen()
