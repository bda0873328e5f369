"""The bin holds what was deleted or merged away, so that it can be taken back."""

import json
import sqlite3
from enum import StrEnum
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import asdict

from companion.frozen import Frozen, replace
from companion.storage.game_rows import GARBLED, header_of, standing_of
from companion.storage.history import Summary
from companion.storage.rows import Row, Rows, layouts, select
from companion.stored import checked, length

# The columns that a merge changed in the row of the heir, the player who stays: each before and after.
HeirChanges = dict[str, Annotated[list[Any], length(2, 2)]]


class Binned(StrEnum):
    GAME = "game"
    PLAYER = "player"
    MERGE = "merge"


class BinEntry(Frozen):
    """What the screen lists."""

    id: int
    kind: Binned
    subject: str  # A game's number or a player's name.
    heir: str | None  # Whom the player was merged into.
    games: int  # How many the player sat in.
    game: Summary | None


class Content(Struct):
    rows: Rows
    seats: list[list[int]]  # A player's, as game and seat.
    heir_changes: HeirChanges


def put(db: sqlite3.Connection, kind: Binned, subject: str, content: Content, heir: str | None = None) -> int:
    row = (kind.value, subject, heir, json.dumps(asdict(content)))
    entry_id = db.execute("INSERT INTO bin (kind, subject, heir, content) VALUES (?, ?, ?, ?)", row).lastrowid
    assert entry_id is not None
    return entry_id


def rewrite(db: sqlite3.Connection, entry: BinEntry, content: Content) -> None:
    db.execute("UPDATE bin SET content = ? WHERE id = ?", (json.dumps(asdict(content)), entry.id))


def entries(db: sqlite3.Connection, **equal: object) -> list[tuple[BinEntry, Content]]:
    """The latest first."""
    try:
        return [entry_of(row) for row in sorted(select(db, "bin", **equal), key=lambda row: -row["id"])]
    except GARBLED as error:
        raise sqlite3.DataError(f"the bin is damaged: {error}") from error


def entry_of(row: Row) -> tuple[BinEntry, Content]:
    """Raises one of `GARBLED`."""
    kind, content = Binned(row["kind"]), checked(json.loads(row["content"]), Content)
    checked(content.rows, dict[str, list[dict[str, str | int | float | None]]])
    if content.rows.keys() - layouts().keys() or content.heir_changes.keys() - {
        *layouts()["players"].columns
    }:
        raise ValueError("no such table or column")
    game = _summary(content.rows) if kind is Binned.GAME else None
    subject = str(game.number if game else content.rows["players"][0]["name"])
    games = len({game_id for game_id, _seat in content.seats})
    return BinEntry(row["id"], kind, subject, row["heir"] and str(row["heir"]), games, game), content


def _summary(rows: Rows) -> Summary:
    header = header_of(rows["games"][0], catalogue={})
    standings = tuple(
        standing_of(seat["score"], seat["won"], seat["demoted"])
        for _name, seat in zip(header.players, rows["seats"], strict=True)
    )
    return Summary.of(replace(header, standings=standings))
