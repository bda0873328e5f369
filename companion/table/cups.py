"""Keeps the latest family cup up to date, and enters the games that are played for it."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from companion.frozen import replace
from companion.language import _
from companion.rules.common import IllegalAction
from companion.storage.cups import LENGTHS, drop_cup, put_cup_away, read_cups, start_cup
from companion.storage.database_file import Unavailable
from companion.storage.game_store import GameStore
from companion.storage.journal import Status
from companion.table.cup_standings import Cup
from companion.table.events import CupEvent, PutCupAway, StartCup
from companion.table.in_play import InPlay
from companion.table.profiles import Roster


class Cups:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._opened: int | None = None
        self._read_at: object = None  # Whatever a game can change that the standings depend on.
        self.latest: Cup | None = None

    def reload(self) -> None:
        """For when the stored games or players have changed by other means."""
        self._read_at = None

    def handle(self, event: CupEvent) -> None:
        work: Callable[[sqlite3.Connection], None]
        match event:
            case StartCup(length) if length in LENGTHS and not (self.latest and self.latest.is_running):
                work = partial(start_cup, length=length)
            case PutCupAway(away=True) if self.latest and self.latest.is_running and not self.latest.games:
                work = drop_cup  # So a cup that was started by mistake leaves the way back to the one before.
            case PutCupAway(away):
                work = partial(put_cup_away, away=away)
            case _:
                raise IllegalAction(_("That cannot be done now."))
        try:
            self._store.database.write(work)
        except Unavailable:
            raise IllegalAction(_("Nothing was changed: the disk is full or read-only.")) from None
        self._store.copy_is_due = True
        self.reload()

    def follow(self, in_play: InPlay, roster: Roster, now: float) -> None:
        """After the game has been saved."""
        journal = in_play.journal
        state = (journal and (journal.status, journal.standings), self._store.behind)
        if state != self._read_at:
            self._read_at = state
            with suppress(Unavailable):
                stored = self._store.database.read(partial(read_cups, most=1))
                self.latest = Cup.of(stored[0], roster) if stored else None
        if in_play.opened != self._opened:
            self._opened = in_play.opened
            self._enter(in_play, now)

    def _enter(self, in_play: InPlay, now: float) -> None:
        """A game belongs to the cup that was running when it last came onto the table unfinished.

        So a game that was left lying cannot change a cup that has been decided without it.
        """
        session = in_play.session
        if session and session.journal.status is Status.PLAYING and not session.journal.practice:
            cup = self.latest.id if self.latest and self.latest.is_running else None
            if session.journal.cup != cup:
                session.journal, session.unsaved = replace(session.journal, cup=cup), True
                in_play.save(now)
