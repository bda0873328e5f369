"""A spare of each game that has changed since the latest automatic copy, such as the game in play."""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from companion.frozen import Frozen
from companion.storage import rows, seals
from companion.storage.files import SPARES_FOLDER, keep_spare
from companion.storage.game_rows import GARBLED, game_on_the_table, put_on_the_table
from companion.storage.rows import Rows
from companion.stored import between, checked, versioned

SPARE_GAME_VERSION = 1

_SPOILT = (sqlite3.DataError, sqlite3.IntegrityError, sqlite3.ProgrammingError, *GARBLED)


_Number = Annotated[int, between(0, 2**63 - 1)]


class _Spare(Frozen):
    rows: Rows


class _Header(Frozen):
    id: _Number
    seed: _Number
    revision: _Number


def keep_game(data_dir: Path, db: sqlite3.Connection, game_id: int) -> None:
    """With its players, whose faces may be as new as the game."""
    game = rows.rows_of(db, "games", game_id)
    if not game["games"]:  # A salvage has not brought it back.
        return
    names = filter(None, (seat["player_id"] for seat in game["seats"]))
    players = [row for name in names for row in rows.select(db, "players", name=name)]
    content = {"version": SPARE_GAME_VERSION, "rows": {"players": players, **game}}
    keep_spare(_path(data_dir, game_id), json.dumps(content).encode())


def spare_games(data_dir: Path) -> list[Rows]:
    """Those that can be read, in the order of their numbers."""
    games = []
    for path in _paths(data_dir):
        with suppress(OSError, *GARBLED):
            game = versioned(json.loads(path.read_bytes()), _Spare, SPARE_GAME_VERSION).rows
            checked(game["games"], tuple[_Header])
            games.append(game)
    return sorted(games, key=_number)


def is_ahead(game: Rows, db: sqlite3.Connection) -> bool:
    """Whether the spare has a later save. A game that is missing under a used number has been deleted."""
    (header,) = game["games"]
    for stored in rows.select(db, "games", id=header["id"]):
        return bool(stored["seed"] == header["seed"] and stored["revision"] < header["revision"])
    return not db.execute("SELECT 1 FROM sqlite_sequence WHERE seq >= ?", (header["id"],)).fetchone()


def catch_up(db: sqlite3.Connection, games: list[Rows]) -> bool:
    """Takes from the spares what the database has lost without noticing. False if that is nothing."""
    had_lost = False
    for game in games:
        if is_ahead(game, db):
            with suppress(*_SPOILT), db:
                _replace(db, game)
                had_lost = True
    return had_lost


def drop_games(data_dir: Path, copied: sqlite3.Connection | None = None) -> None:
    """All of them, or all that an automatic copy has made needless."""
    needed = set()
    if copied:
        needed = {_number(game) for game in spare_games(data_dir) if is_ahead(game, copied)}
        needed.add(game_on_the_table(copied) or 0)
    for path in set(_paths(data_dir)) - {_path(data_dir, number) for number in needed}:
        path.unlink()


def _replace(db: sqlite3.Connection, game: Rows) -> None:
    rows.put_players(db, game["players"])
    rows.put_game(db, game)
    seals.check_seals(db, _number(game))
    put_on_the_table(db, _number(game))


def _number(game: Rows) -> int:
    return int(game["games"][0]["id"])


def _path(data_dir: Path, game_id: int) -> Path:
    return data_dir / SPARES_FOLDER / f"game-{game_id}.json"


def _paths(data_dir: Path) -> list[Path]:
    return list((data_dir / SPARES_FOLDER).glob("game-*.json"))
