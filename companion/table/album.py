"""Each player's album, and what has just been added to it. Both follow from the stored games and stars."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from companion.storage.cups import read_cups
from companion.storage.database_file import Unavailable
from companion.storage.deeds import deeds_in, deeds_of
from companion.storage.game_store import GameStore
from companion.storage.journal import Journal, Status
from companion.table.cup_standings import Cup
from companion.table.in_play import InPlay
from companion.table.paths import all_stars, stars_on_path
from companion.table.profiles import Roster
from companion.table.registration import TableGames
from companion.table.stickers import Album, AlbumPage, Feats, Sticker


def read_album(store: GameStore, games: TableGames, roster: Roster, name: str) -> Album:
    """Raises `Unavailable`."""
    deeds = store.database.read(partial(deeds_of, name=name))
    pages = []
    for game, registered in games.items():
        feats = _feats(roster, game, name, deeds[game])
        crooks = tuple((crook, feats.deeds[crook.deed]) for crook in registered.crooks)
        stickers = tuple((sticker, sticker.count(feats)) for sticker in registered.stickers)
        if stickers:
            pages.append(AlbumPage(game, feats.stars, crooks, stickers))
    cups = (Cup.of(stored, roster) for stored in store.database.read(read_cups))
    won = sum(cup.is_over and name in cup.leaders for cup in cups)
    return Album(name, tuple(pages), won, is_whole=not store.is_mending)


def _feats(roster: Roster, game: str, name: str, deeds: Counter[str]) -> Feats:
    return Feats(deeds, all_stars(roster, game, name), sum(map(bool, stars_on_path(roster, game, name))))


class NewStickers:
    """Those that the game or puzzle on the table has won since it was opened."""

    def __init__(self, store: GameStore, games: TableGames) -> None:
        self._store, self._games = store, games
        self._opened: int | None = None
        self._result: object = None
        self._roster = Roster()
        self.by_name: Mapping[str, tuple[Sticker, ...]] = {}

    def follow(self, in_play: InPlay, roster: Roster) -> None:
        journal = in_play.journal
        result = (journal.standings, journal.deeds) if journal and journal.status is Status.FINISHED else None
        if in_play.opened != self._opened:
            self.by_name = {}
        elif journal and result != self._result:
            self.by_name = {}
            with suppress(Unavailable):
                self.by_name = self._won_in(journal, roster) if result else {}
        elif in_play.activity and not journal and roster is not self._roster:
            self.by_name = {**self.by_name, **self._won_on_paths(self._roster, roster)}
        self._opened, self._result, self._roster = in_play.opened, result, roster

    def _won_in(self, journal: Journal, roster: Roster) -> dict[str, tuple[Sticker, ...]]:
        game, robots, won = journal.game, journal.rules.computers(journal.read_setup()), {}
        for seat, name in enumerate(journal.players):
            if name not in robots:
                earlier = self._store.database.read(partial(deeds_of, name=name, without=journal.id))[game]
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
