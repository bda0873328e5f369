"""Reading rows and whole games from a database that may fail on any page."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec.structs import fields

from companion.frozen import Frozen
from companion.rules.catalogue import Catalogue
from companion.rules.game import Standing
from companion.storage.game_rows import GARBLED, header_of
from companion.storage.journal import Journal, Status, Step
from companion.storage.rows import Row, Rows, parts_of, select, with_names

UNREADABLE = (sqlite3.Error, MemoryError, *GARBLED)
LONGEST_GAP = 1000  # Ids in a row that cannot be read, after which no more are expected.

_MOST_REDO_STEPS = 50


class FoundGame(Frozen):
    header: Journal  # As its row has it, whatever steps are missing.
    rows: Rows
    seal: int | None
    has_all_steps: bool


class Source:
    """A damaged file, the spares or an automatic copy. Nothing here raises."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    @classmethod
    def of_damaged(cls, path: Path) -> Self:
        # Without a log, SQLite then needs no file of its own, for which the disk may have no room.
        flags = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
        try:
            db = sqlite3.connect(f"{path.absolute().as_uri()}?{flags}", uri=True, check_same_thread=False)
            db.execute("PRAGMA writable_schema = ON")  # Or a file that is cut short is refused as a whole.
        except sqlite3.Error:
            db = sqlite3.connect(":memory:", check_same_thread=False)
        return cls(db)

    def rows(self, table: str, **equal: object) -> list[Row] | None:
        """None if they cannot all be read."""
        with suppress(*UNREADABLE):
            rows = select(self.db, table, **equal)
            if not any(isinstance(value, bytes) for row in rows for value in row.values()):
                return rows
        return None

    def readable_rows(self, table: str) -> list[Row]:
        if (rows := self.rows(table)) is not None:
            return rows
        return [row for rowid in range(1, LONGEST_GAP) for row in self.rows(table, rowid=rowid) or ()]

    def numbers(self, query: str) -> list[int] | None:
        with suppress(*UNREADABLE):
            return [number for (number,) in self.db.execute(query) if type(number) is int]
        return None

    def header(self, game_id: int, catalogue: Catalogue) -> tuple[Row, Journal] | None:
        with suppress(*UNREADABLE):
            (row,) = self.rows("games", id=game_id) or []
            return row, header_of(row, catalogue)
        return None

    def game(self, game_id: int, names: Mapping[int, str], catalogue: Catalogue) -> FoundGame | None:
        """With its steps up to the first gap. A finished game that lacks some keeps its result."""
        if not (found := self.header(game_id, catalogue)):
            return None
        row, header = found
        steps, seats = self._leading_steps(header), self._seats(header, names)
        seal = row.get("seal") if type(row.get("seal")) is int else None
        if len(steps) < header.cursor:
            keeps_result = header.status is Status.FINISHED and seats is not None
            status = Status.FINISHED if keeps_result else Status.PLAYING
            row |= {"cursor": len(steps), "status": status.value, "steps_lost": keeps_result, "revision": 0}
        parts = {
            table: with_names(table, self.rows(table, **{key: game_id}) or [], names)
            for table, key in parts_of("games").items()
            if table not in ("seats", "steps")
        }
        rows = {"games": [row], "seats": seats or _empty_seats(header, names), "steps": steps, **parts}
        return FoundGame(header, rows, seal, len(steps) >= header.cursor)

    def _leading_steps(self, game: Journal) -> list[Row]:
        rows = self.rows("steps", game_id=game.id)
        if rows is None:  # One by one, since a scan also fails on the page after its last row.
            numbers = range(min(game.cursor, 100 * LONGEST_GAP) + _MOST_REDO_STEPS)
            rows = [row for n in numbers for row in self.rows("steps", game_id=game.id, number=n) or ()]
        steps: list[Row] = []
        with suppress(*UNREADABLE):
            for row in rows:
                if row["number"] != len(steps):
                    break
                Step.from_json(row["step"])
                steps.append(row)
        return steps

    def _seats(self, game: Journal, names: Mapping[int, str]) -> list[Row] | None:
        found = self.rows("seats", game_id=game.id) or []
        rows: list[Row] = [{"stood_in": 0} | row for row in found]  # Version 1 had no such column.
        rows = [row | {"deeds": str(row.get("deeds") or "")} for row in rows]
        if [row.get("seat") for row in rows] != list(range(len(game.players))):
            return None
        counts = [row.get(field.name) for row in rows for field in fields(Standing) if field.name != "score"]
        with suppress(TypeError):
            counts += [abs(row.get("score") or 0) for row in rows]
            if all(type(count) is int and 0 <= count < 10**9 for count in counts):
                return [
                    row | {"player_id": row.get("player_id") and names.get(row["player_id"], name)}
                    for row, name in zip(rows, game.players, strict=True)
                ]
        return None


def _empty_seats(game: Journal, names: Mapping[int, str]) -> list[Row]:
    owners = (name if not names or name in names.values() else None for name in game.players)
    return [{"game_id": game.id, "seat": seat, "player_id": owner} for seat, owner in enumerate(owners)]
