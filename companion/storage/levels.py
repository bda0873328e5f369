"""A person's level. It is worked out from their stored games, so it follows every edit of the history."""

import sqlite3
from contextlib import suppress

from companion.rules.catalogue import Catalogue
from companion.rules.strength import REMEMBERED_GAMES, level_after, meetings
from companion.storage.game_rows import read_header, read_standings, stored_spelling
from companion.storage.history import COUNTED
from companion.storage.journal import Unreplayable

_FEW_GAMES = 1000
_THEIRS = "player_id = (SELECT id FROM players WHERE name = :name)"
_ROBOT_GAMES = "games INDEXED BY games_with_robots"


def read_level(db: sqlite3.Connection, catalogue: Catalogue, game: str, name: str) -> int:
    """The strength of robot that is a match for them at that game."""
    # For somebody with many games, it is quicker to begin with the games that had a robot.
    values = {"name": stored_spelling(db, name), "game": game, "most": REMEMBERED_GAMES}
    (is_frequent,) = db.execute(
        f"SELECT count(*) > {_FEW_GAMES} FROM (SELECT 1 FROM seats WHERE {_THEIRS} LIMIT {_FEW_GAMES + 1})",
        values,
    ).fetchone()
    tables, number = (
        (f"{_ROBOT_GAMES} CROSS JOIN seats", "id")
        if is_frequent
        else (f"seats CROSS JOIN {_ROBOT_GAMES}", "game_id")
    )
    latest = db.execute(
        f"SELECT game_id, seat FROM {tables} ON id = game_id WHERE {_THEIRS} AND game = :game"
        f""" AND instr(setup, '["computer",') AND {COUNTED} ORDER BY {number} DESC LIMIT :most""",
        values,
    )
    games = []
    for number, seat in reversed(latest.fetchall()):
        with suppress(Unreplayable, sqlite3.DataError):  # Whoever opens that game is told what is wrong.
            if header := read_header(db, number, catalogue):
                standings = read_standings(db, number)
                if len(standings) == len(header.players):
                    games.append(meetings(header.rules, header.read_setup(), standings, seat))
    return level_after(games)
