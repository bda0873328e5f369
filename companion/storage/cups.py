"""Family cups. A cup stores only its length, and each game says which cup it was played for."""

import sqlite3
from collections import defaultdict
from itertools import groupby

from companion.frozen import Frozen
from companion.rules.game import Standing
from companion.storage.game_rows import standing_of
from companion.storage.journal import Status

LENGTHS = (3, 5)


class CupGame(Frozen):
    number: int
    game: str
    names: tuple[str | None, ...]  # By seat, as they are today. None where the seat counts for nobody.
    standings: tuple[Standing, ...]


class StoredCup(Frozen):
    id: int
    length: int
    is_put_away: bool
    games: tuple[CupGame, ...]  # The finished ones, in the order of their numbers.


def read_cups(db: sqlite3.Connection, most: int = -1) -> list[StoredCup]:
    """The latest first."""
    cups = db.execute("SELECT id, length, put_away FROM cups ORDER BY id DESC LIMIT ?", (most,)).fetchall()
    if not cups:
        return []
    rows = db.execute(
        "SELECT cup, games.id, game, iif(stood_in, NULL, name), score, won, demoted"
        " FROM games CROSS JOIN seats ON games.id = game_id LEFT JOIN players ON players.id = player_id"
        " WHERE cup >= ? AND status = ? ORDER BY cup, games.id, seat",
        (cups[-1][0], Status.FINISHED.value),
    )
    games = defaultdict(list)
    for (cup, number, game), of_game in groupby(rows, lambda row: row[:3]):
        seats = list(of_game)
        standings = tuple(standing_of(*seat[4:]) for seat in seats)
        games[cup].append(CupGame(number, game, tuple(seat[3] for seat in seats), standings))
    return [StoredCup(cup, length, bool(put_away), tuple(games[cup])) for cup, length, put_away in cups]


def start_cup(db: sqlite3.Connection, length: int) -> None:
    """After a salvage, games may name a cup that is lost. The new one must not inherit them."""
    db.execute(
        "INSERT INTO cups (id, length) SELECT 1 + ifnull(max(id), 0), ?"
        " FROM (SELECT id FROM cups UNION ALL SELECT max(cup) FROM games WHERE cup < 1 << 31)",
        (length,),
    )


def drop_cup(db: sqlite3.Connection) -> None:
    """The latest."""
    db.execute("DELETE FROM cups WHERE id = (SELECT max(id) FROM cups)")


def put_cup_away(db: sqlite3.Connection, away: bool) -> None:
    """The latest. Without `away`, it comes back."""
    db.execute("UPDATE cups SET put_away = ? WHERE id = (SELECT max(id) FROM cups)", (away,))
