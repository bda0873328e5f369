"""A game's seal is a checksum of its set-up, steps and result, as they were saved together.

SQLite has no checksums, and replaying every game would be too slow for the history. So a stored result is
trusted while its seal holds. Games that an earlier release stored have none until they have been replayed.
"""

import sqlite3
import zlib
from collections.abc import Iterator

from companion.progress import Progress, counted

# Stored seals depend on this list, so a migration that changes it must set them all to NULL.
# So must one that adds a kind of deed, to have the old games counted again.
_SEALED = """
    SELECT id, seal, game, rules_version, seed, setup, started, cursor,
        status || iif(practice, ' practice', ''), steps_lost,
        (SELECT group_concat(printf('%s %s %s %s %s %s %s%s',
            score, won, demoted, catches, guesses, right_guesses, stood_in, deeds))
            FROM seats WHERE game_id = id),
        (SELECT CAST(group_concat(step) AS BLOB) FROM steps WHERE game_id = id)
    FROM games
"""


def seal(db: sqlite3.Connection, game_id: int) -> None:
    for _id, _stored, actual in _seals(db, game_id):
        db.execute("UPDATE games SET seal = ? WHERE id = ?", (actual, game_id))


def renew_seal(db: sqlite3.Connection, game_id: int) -> None:
    """After a change of names, which says nothing about a result that has not been checked yet."""
    if db.execute("SELECT 1 FROM games WHERE id = ? AND seal IS NOT NULL", (game_id,)).fetchone():
        seal(db, game_id)


def is_sealed(db: sqlite3.Connection, game_id: int) -> bool:
    return any(stored == actual for _id, stored, actual in _seals(db, game_id))


def check_seals(db: sqlite3.Connection, game_id: int) -> None:
    """Raises `sqlite3.DataError` if that game has changed since it was sealed."""
    _check(_seals(db, game_id))


def check_all_seals(db: sqlite3.Connection, progress: Progress) -> None:
    _check(counted(_seals(db, None), db.execute("SELECT count(*) FROM games").fetchone()[0], progress))


def _check(seals: Iterator[tuple[int, int | None, int]]) -> None:
    for number, stored, actual in seals:
        if stored not in (None, actual):
            raise sqlite3.DataError(f"game {number} is not as it was saved")


def unsealed_games(db: sqlite3.Connection, below: int, most: int) -> list[int]:
    """The latest first."""
    query = "SELECT id FROM games WHERE seal IS NULL AND id < ? ORDER BY id DESC LIMIT ?"
    return [game_id for (game_id,) in db.execute(query, (below, most))]


def _seals(db: sqlite3.Connection, game_id: int | None) -> Iterator[tuple[int, int | None, int]]:
    """Each game's number, the seal that it has, and the one that it should have."""
    rows = db.execute(_SEALED) if game_id is None else db.execute(f"{_SEALED} WHERE id = ?", (game_id,))
    for number, stored, *values, steps in rows:
        yield number, stored, zlib.crc32(steps or b"", zlib.crc32(ascii(values).encode()))
