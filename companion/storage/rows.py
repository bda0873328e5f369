"""Rows that can leave one database and enter another, for the bin and the salvage.

A row is a dict, so that it outlives a migration. It refers to a player by name, because ids are reused.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from functools import cache
from itertools import groupby
from typing import Any

from companion.frozen import Frozen
from companion.storage.schema import migrate

Row = dict[str, Any]
Rows = dict[str, list[Row]]  # By table, each after the tables that it refers to.


class TableLayout(Frozen):
    columns: tuple[str, ...]
    player_columns: tuple[str, ...]
    belongs_to: Mapping[str, str]  # The tables whose rows take these along when deleted, and by which column.


@cache
def layouts() -> dict[str, TableLayout]:
    """Read from the schema, so that a new table needs no code here."""
    with closing(sqlite3.connect(":memory:")) as db:
        migrate(db)
        found = {}
        tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        references = 'SELECT "table", "from", on_delete FROM pragma_foreign_key_list(?)'
        for (table,) in db.execute(tables).fetchall():
            keys = db.execute(references, (table,)).fetchall()
            found[table] = TableLayout(
                tuple(name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))),
                tuple(column for parent, column, _on_delete in keys if parent == "players"),
                {parent: column for parent, column, on_delete in keys if on_delete == "CASCADE"},
            )
        return found


def parts_of(parent: str) -> dict[str, str]:
    """The tables that hold parts of a game or a player, each with the column that says of which."""
    return {name: table.belongs_to[parent] for name, table in layouts().items() if parent in table.belongs_to}


def select(db: sqlite3.Connection, table: str, **equal: object) -> list[Row]:
    """As they are stored, with players' ids."""
    condition = " AND ".join(f"{column} = ?" for column in equal) or "1"
    cursor = db.execute(f"SELECT * FROM {table} WHERE {condition}", tuple(equal.values()))
    columns = [column[0] for column in cursor.description]
    return [dict(zip(columns, row, strict=True)) for row in cursor]


def with_names(table: str, rows: Iterable[Row], names: Mapping[int, str]) -> list[Row]:
    columns = layouts()[table].player_columns
    return [row | {column: names.get(row.get(column, 0)) for column in columns} for row in rows]


def rows_of(db: sqlite3.Connection, parent: str, row_id: int) -> Rows:
    """A game or a player, with all its parts."""
    names = dict(db.execute("SELECT id, name FROM players"))
    return {
        table: with_names(table, select(db, table, **{column: row_id}), names)
        for table, column in {parent: "id", **parts_of(parent)}.items()
    }


def insert(db: sqlite3.Connection, rows: Rows) -> None:
    """Rows that are there already stay as they are. A player who is named and unknown is added."""
    for table, entries in rows.items():
        layout = layouts()[table]
        for keys, alike in groupby(entries, key=tuple):
            columns = [column for column in layout.columns if column in keys]
            values = [
                [_player_id(db, row[c]) if c in layout.player_columns else row[c] for c in columns]
                for row in alike
            ]
            marks = ", ".join("?" * len(columns))
            db.executemany(f"INSERT OR IGNORE INTO {table} ({', '.join(columns)}) VALUES ({marks})", values)


def insert_player(db: sqlite3.Connection, row: Row) -> None:
    """Under the same id, if that is still free."""
    insert(db, {"players": [row, row | {"id": None}]})


def put_players(db: sqlite3.Connection, players: Iterable[Row]) -> None:
    """Those who are there already get these profiles."""
    for player in players:
        insert_player(db, player)
        db.execute("UPDATE players SET profile = :profile, last_game = :last_game WHERE name = :name", player)


def put_game(db: sqlite3.Connection, game: Rows) -> None:
    """In place of the one with its number."""
    for table, column in {**parts_of("games"), "games": "id"}.items():
        db.execute(f"DELETE FROM {table} WHERE {column} = ?", (game["games"][0]["id"],))
    insert(db, game)


def _player_id(db: sqlite3.Connection, name: str | None) -> int | None:
    if name is None:
        return None
    db.execute("INSERT OR IGNORE INTO players (name) VALUES (?)", (name,))
    player_id: int = db.execute("SELECT id FROM players WHERE name = ?", (name,)).fetchone()[0]
    return player_id
