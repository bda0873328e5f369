"""What the home screen lists. It is read from the store only when that may have changed."""

from contextlib import suppress

from companion.frozen import Frozen
from companion.storage.game_store import GameStore
from companion.storage.history import Summary
from companion.storage.journal import Unreplayable
from companion.table.view import LatestGame


class HomeLists(Frozen):
    latest: tuple[LatestGame, ...] = ()
    unfinished: tuple[Summary, ...] = ()
    names: tuple[str, ...] = ()


def home_lists(store: GameStore, *, with_unfinished: bool) -> HomeLists:
    """The latest games are always listed, since a phone may start the next one from any game's podium."""
    latest = []
    for journal in filter(None, map(store.latest_header, store.catalogue)):
        with suppress(Unreplayable):  # The history lists it, with the reason.
            latest.append(LatestGame(journal.game, journal.players, journal.read_setup()))
    games = store.catalogue if with_unfinished else ()
    unfinished = tuple(one for game in games for one in store.unfinished(game, most=2))
    return HomeLists(tuple(latest), unfinished, store.recent_names())
