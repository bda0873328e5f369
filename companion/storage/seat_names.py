"""What the seats of a stored game are called today.

A game's lines carry its players' names, and rewriting thousands of games takes long. So an edit only lists
them in `stale_names`. Until their lines have been rewritten, they are read with the names of their owners.
"""

import sqlite3
from collections.abc import Sequence
from itertools import count

from companion.rules.names import cut_name, find_name


def due_names(db: sqlite3.Connection, game_id: int | None) -> tuple[str, ...] | None:
    """None if its lines are up to date."""
    seats = db.execute(
        "SELECT name, guest FROM stale_names CROSS JOIN seats USING (game_id)"
        " LEFT JOIN players ON id = player_id WHERE game_id = ? ORDER BY seat",
        (game_id,),
    ).fetchall()
    return _distinct([name for name, _guest in seats], str(seats[0][1])) if seats else None


def has_stale_names(db: sqlite3.Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM stale_names").fetchone())


def _distinct(owners: Sequence[str | None], guest: str) -> tuple[str, ...]:
    """A name for each seat. A player's second seat is "Ada 2"."""
    names: list[str] = []
    for owner in owners:
        name, numbers = owner or guest, count(2)
        while name in names or (name != owner and find_name(name, [*names, *filter(None, owners)])):
            suffix = f" {next(numbers)}"
            name = cut_name(owner or guest, spare=len(suffix)).rstrip() + suffix
        names.append(name)
    return tuple(names)
