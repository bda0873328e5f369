"""A person's level. It is worked out from their stored games, so it follows every edit of the history."""

import sqlite3
from contextlib import suppress

from companion.rules.catalogue import Catalogue
from companion.rules.strength import REMEMBERED_GAMES, level_after, meetings
from companion.storage.game_rows import read_header, read_standings, stored_spelling
from companion.storage.history import COUNTED
from companion.storage.journal import Unreplayable


def read_level(db: sqlite3.Connection, catalogue: Catalogue, game: str, name: str) -> int:
    """The strength of robot that is a match for them at that game."""
    latest = db.execute(
        "SELECT game_id, seat FROM seats CROSS JOIN games ON games.id = game_id"
        " WHERE player_id = (SELECT id FROM players WHERE name = ?) AND game = ?"
        f" AND {COUNTED} AND instr(setup, ?) ORDER BY game_id DESC LIMIT ?",
        (stored_spelling(db, name), game, '["computer",', REMEMBERED_GAMES),
    )
    games = []
    for number, seat in reversed(latest.fetchall()):
        with suppress(Unreplayable, sqlite3.DataError):  # Whoever opens that game is told what is wrong.
            if header := read_header(db, number, catalogue):
                standings = read_standings(db, number)
                if len(standings) == len(header.players):
                    games.append(meetings(header.rules, header.read_setup(), standings, seat))
    return level_after(games)
