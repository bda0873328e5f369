"""Jobs that work on the saved games from another thread, through a connection of their own."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from companion.storage.aside import Aside
from companion.storage.database_file import Damaged, Unavailable
from companion.storage.game_store import GameStore
from companion.table.jobs import InBackground, Job, Jobs

T = TypeVar("T")


class StoreJobs(Jobs):
    def __init__(self, store: GameStore, in_background: InBackground) -> None:
        super().__init__(in_background)
        self._store = store

    def aside(self, work: Callable[[Aside], T], aside: Aside | None = None) -> Job[T]:
        """Raises `Unavailable`, or `Damaged` once a salvage has begun."""
        opened = aside or self._store.database.aside()

        def run() -> T:
            with closing(opened):
                return work(opened)

        try:
            return (yield from self.in_background(run))
        except Damaged as damage:
            if opened.is_current:  # Or another job has met it first.
                self._store.report_damage(damage)
            raise

    def despite_damage(self, work: Callable[[Aside], T]) -> Job[T]:
        """After damage, it works on what the salvage has so far. Raises `Unavailable`."""
        for _attempt in range(2):
            try:
                return (yield from self.aside(work))
            except Damaged as damage:
                cause = damage
        raise Unavailable(str(cause)) from cause

    def read(self, work: Callable[[sqlite3.Connection], T]) -> Job[T]:
        return self.despite_damage(lambda aside: aside.read(work))

    def discard(self, close: Callable[[], None]) -> None:
        """Even deleting a large file takes time."""
        self._in_background(close)
