"""Each player's album, and what has just been added to it. Both follow from the stored games and stars."""

import sqlite3
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from companion.storage.cups import read_cups
from companion.storage.database_file import Unavailable
from companion.storage.deeds import deeds_in, deeds_of
from companion.storage.journal import Journal, Status
from companion.table.cup_standings import Cup
from companion.table.in_play import InPlay
from companion.table.jobs import Job
from companion.table.paths import all_stars, stars_on_path
from companion.table.profiles import Roster
from companion.table.registration import TableGames
from companion.table.stickers import Album, AlbumPage, Feats, Sticker
from companion.table.store_jobs import StoreJobs


def read_album(db: sqlite3.Connection, games: TableGames, roster: Roster, name: str) -> Album:
    deeds = deeds_of(db, name)
    pages = []
    for game, registered in games.items():
        feats = _feats(roster, game, name, deeds[game])
        crooks = tuple((crook, feats.deeds[crook.deed]) for crook in registered.crooks)
        stickers = tuple((sticker, sticker.count(feats)) for sticker in registered.stickers)
        if stickers:
            pages.append(AlbumPage(game, feats.stars, crooks, stickers))
    cups = (Cup.of(stored, roster) for stored in read_cups(db))
    won = sum(cup.is_over and name in cup.leaders for cup in cups)
    return Album(name, tuple(pages), won)


def _feats(roster: Roster, game: str, name: str, deeds: Counter[str]) -> Feats:
    return Feats(deeds, all_stars(roster, game, name), sum(map(bool, stars_on_path(roster, game, name))))


class NewStickers:
    """Those that the game or puzzle on the table has won since it was opened."""

    def __init__(self, jobs: StoreJobs, games: TableGames) -> None:
        self.jobs, self._games = jobs, games
        self._opened: int | None = None
        self._result: object = None
        self._roster = Roster()
        self.by_name: Mapping[str, tuple[Sticker, ...]] = {}

    def follow(self, in_play: InPlay, roster: Roster, now: float) -> None:
        journal = in_play.journal
        result = (journal.standings, journal.deeds) if journal and journal.status is Status.FINISHED else None
        if in_play.opened != self._opened:
            self.by_name = {}
        elif journal and result != self._result:
            self.by_name = {}
            if result:
                self.jobs.add(self._find(journal, roster, (in_play.opened, result)))
        elif in_play.activity and not journal and roster is not self._roster:
            self.by_name = {**self.by_name, **self._won_on_paths(self._roster, roster)}
        self._opened, self._result, self._roster = in_play.opened, result, roster
        self.jobs.advance(now)

    def _find(self, journal: Journal, roster: Roster, wanted_for: object) -> Job[None]:
        """It adds up all the earlier games of these players, so the podium does not wait for it."""
        with suppress(Unavailable):
            won = yield from self.jobs.read(partial(self._won_in, journal, roster))
            if wanted_for == (self._opened, self._result):
                self.by_name = won

    def _won_in(
        self, journal: Journal, roster: Roster, db: sqlite3.Connection
    ) -> dict[str, tuple[Sticker, ...]]:
        game, robots, won = journal.game, journal.rules.computers(journal.read_setup()), {}
        for seat, name in enumerate(journal.players):
            if name not in robots:
                earlier = deeds_of(db, name, without=journal.id)[game]
                before = _feats(roster, game, name, earlier)
                won[name] = self._new(game, before, before._replace(deeds=earlier + deeds_in(journal, seat)))
        return won

    def _won_on_paths(self, before: Roster, after: Roster) -> dict[str, tuple[Sticker, ...]]:
        won = {}
        for name in (
            name for name, profile in after.profiles.items() if profile != before.profiles.get(name)
        ):
            for game in self._games:
                old, new = (_feats(roster, game, name, Counter()) for roster in (before, after))
                if stickers := self._new(game, old, new):
                    won[name] = stickers
        return won

    def _new(self, game: str, before: Feats, after: Feats) -> tuple[Sticker, ...]:
        return tuple(
            one for one in self._games[game].stickers if one.count(before) < one.needs <= one.count(after)
        )
