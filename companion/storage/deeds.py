"""What one player has done, added up from the deeds that each seat of a finished game is stored with."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Mapping

from companion.storage.history import COUNTED, COUNTED_GAMES
from companion.storage.journal import Journal

# Every game's result has these, so they count even where only the result could be saved.
WIN, CATCH, RIGHT_GUESS = _OF_THE_RESULT = ("win", "catch", "right-guess")


def deeds_of(db: sqlite3.Connection, name: str, without: int | None = None) -> Mapping[str, Counter[str]]:
    """By kind of game, and without the game of that number. It replays nothing."""
    rows = db.execute(
        "SELECT game, group_concat(deeds, ' '), sum(won), sum(catches), sum(right_guesses)"
        f" FROM seats CROSS JOIN {COUNTED_GAMES} ON id = game_id"
        f" WHERE player_id = (SELECT id FROM players WHERE name = ?) AND {COUNTED}"
        " AND id IS NOT ? GROUP BY game",
        (name, without),
    )
    return defaultdict(Counter, {game: _counted(deeds, *result) for game, deeds, *result in rows})


def deeds_in(journal: Journal, seat: int) -> Counter[str]:
    """Of a finished game, which need not be on the disk yet."""
    did = journal.standings[seat]
    if journal.practice or did.stood_in:
        return Counter()
    return _counted(journal.deeds[seat], did.won, did.catches, did.right_guesses)


def _counted(deeds: str, *result: int) -> Counter[str]:
    return Counter(deeds.split()) + Counter(dict(zip(_OF_THE_RESULT, result, strict=True)))
