"""Journals to rows and back. `Database` decides what happens when these fail."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import astuple, fields

from companion.frozen import replace
from companion.rules.catalogue import Catalogue
from companion.rules.game import Standing
from companion.rules.names import name_key
from companion.rules.seating import person_standing_in
from companion.storage import seals
from companion.storage.journal import Journal, Status, Step, as_lines, common_length, stored_rules
from companion.storage.seat_names import due_names

LATEST_TIME = 10**11  # In seconds, either side of 1970. Dates beyond it cannot be shown.
GARBLED = (ValueError, TypeError, LookupError, OverflowError, RecursionError)  # From reading a row's values.

_STANDING = ", ".join(field.name for field in fields(Standing))


def write_journal(db: sqlite3.Connection, journal: Journal, saved_steps: Sequence[Step] = ()) -> int:
    """Writes the next revision, and returns the game's id. `saved_steps` are those of the one before."""
    stored = db.execute("SELECT revision FROM games WHERE id = ?", (journal.id,)).fetchone()
    game_id = journal.id if stored else _insert_game(db, journal)
    assert game_id is not None
    # After a salvage, the database may have less of this game than the journal believes.
    saved = common_length(saved_steps, journal.steps) if stored == (journal.revision,) else 0
    if db.execute("DELETE FROM stale_names WHERE game_id = ?", (game_id,)).rowcount:
        saved = 0  # The journal was read with today's names.
        db.execute("UPDATE games SET setup = ? WHERE id = ?", (json.dumps(journal.setup), game_id))
    db.execute("DELETE FROM steps WHERE game_id = ? AND number >= ?", (game_id, saved))
    db.executemany(
        "INSERT INTO steps VALUES (?, ?, ?)",
        [(game_id, number, step.to_json()) for number, step in enumerate(journal.steps[saved:], start=saved)],
    )
    db.execute(
        "UPDATE games SET cursor = ?, revision = ?, steps_lost = 0, cup = ? WHERE id = ?",
        (journal.cursor, journal.revision + 1, journal.cup, game_id),
    )
    _add_stand_ins(db, game_id, journal.steps[saved:])
    _write_result(db, game_id, journal)
    return game_id


def reseal(db: sqlite3.Connection, game_id: int, catalogue: Catalogue) -> None:
    """Stores the result that the steps give. A game that this release cannot play is left unsealed."""
    if journal := _read_as_stored(db, game_id, catalogue):
        journal, was_played = journal.recounted()
        _add_stand_ins(db, game_id, journal.steps)
        _write_result(db, game_id, journal)
        if not (was_played or journal.steps_lost):
            db.execute("UPDATE games SET seal = NULL WHERE id = ?", (game_id,))


def _write_result(db: sqlite3.Connection, game_id: int, journal: Journal) -> None:
    row = (journal.status.value, journal.fingerprint, game_id)
    db.execute("UPDATE games SET status = ?, fingerprint = ? WHERE id = ?", row)
    deeds = journal.deeds or [""] * len(journal.players)
    db.executemany(
        f"UPDATE seats SET ({_STANDING}, deeds) = (?, ?, ?, ?, ?, ?, ?, ?) WHERE game_id = ? AND seat = ?",
        [
            (*astuple(standing), deeds[seat], game_id, seat)
            for seat, standing in enumerate(journal.standings or [Standing(None)] * len(journal.players))
        ],
    )
    seals.seal(db, game_id)


def _add_stand_ins(db: sqlite3.Connection, game_id: int, steps: Iterable[Step]) -> None:
    """They are players too, so that they can be renamed and erased."""
    names = [name for step in steps for words in step.lines if (name := person_standing_in(words))]
    if names:
        db.execute("UPDATE games SET has_stand_in = 1 WHERE id = ?", (game_id,))
    for name in _stored_spellings(db, names):
        db.execute(
            "INSERT OR IGNORE INTO players (name, last_game)"
            " SELECT :name, :game"
            " WHERE NOT EXISTS (SELECT 1 FROM bin WHERE kind != 'game' AND subject = :name)",
            {"name": name, "game": game_id},
        )


def _insert_game(db: sqlite3.Connection, journal: Journal) -> int | None:
    started = journal.started if abs(journal.started) <= LATEST_TIME else 0
    game_id = db.execute(
        "INSERT INTO games (id, game, rules_version, seed, setup, started, cursor, status, practice)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            journal.id, journal.game, journal.rules_version, journal.seed,
            json.dumps(journal.setup), started, journal.cursor, journal.status.value, journal.practice,
        ),
    ).lastrowid  # fmt: skip
    for seat, name in enumerate(_stored_spellings(db, journal.players)):
        db.execute(
            "INSERT INTO players (name, last_game) VALUES (?, ?)"
            " ON CONFLICT (name) DO UPDATE SET last_game = max(last_game, excluded.last_game)",
            (name, game_id),
        )
        db.execute(
            "INSERT INTO seats (game_id, seat, player_id) SELECT ?, ?, id FROM players WHERE name = ?",
            (game_id, seat, name),
        )
    return game_id


def stored_spelling(db: sqlite3.Connection, name: str) -> str:
    return next(_stored_spellings(db, [name]))


def _stored_spellings(db: sqlite3.Connection, names: Iterable[str]) -> Iterator[str]:
    """It reads all players at most once. The exact spelling wins, as old games may hold both Ada and ada."""
    by_key: dict[str, str] = {}
    for name in names:
        if db.execute("SELECT 1 FROM players WHERE name = ?", (name,)).fetchone():
            yield name
            continue
        if not by_key:
            known = db.execute("SELECT name FROM players ORDER BY name DESC")
            by_key = {name_key(one): one for (one,) in known}
        yield by_key.setdefault(name_key(name), name)


def read_journal(db: sqlite3.Connection, game_id: int | None, catalogue: Catalogue) -> Journal | None:
    """Raises `sqlite3.DataError` for garbled rows. Only a game that is not sealed is replayed here."""
    journal = _as_called_today(db, _read_as_stored(db, game_id, catalogue))
    if journal and game_id and not seals.is_sealed(db, game_id):
        return journal.recounted()[0]
    return journal


def _as_called_today(db: sqlite3.Connection, journal: Journal | None) -> Journal | None:
    if not (journal and (names := due_names(db, journal.id))):
        return journal
    try:
        return journal.with_names(names)
    except GARBLED as error:
        raise sqlite3.DataError(f"game {journal.id} is damaged: {error}") from error


def _read_as_stored(db: sqlite3.Connection, game_id: int | None, catalogue: Catalogue) -> Journal | None:
    """Its names may be stale, and its result unchecked."""
    header = header_as_stored(db, game_id, catalogue)
    if header is None:
        return None
    rows = db.execute("SELECT step FROM steps WHERE game_id = ? ORDER BY number", (game_id,)).fetchall()
    try:
        steps = tuple(Step.from_json(text) for (text,) in rows)
        if header.cursor > len(steps):
            raise ValueError("steps are missing")
    except GARBLED as error:
        raise sqlite3.DataError(f"game {game_id} is damaged: {error}") from error
    query = f"SELECT deeds, {_STANDING} FROM seats WHERE game_id = ? ORDER BY seat"
    seats = db.execute(query, (game_id,)).fetchall()
    standings = tuple(standing_of(*seat[1:]) for seat in seats)
    return replace(header, steps=steps, standings=standings, deeds=tuple(seat[0] for seat in seats))


def read_standings(db: sqlite3.Connection, game_id: int) -> tuple[Standing, ...]:
    seats = db.execute(f"SELECT {_STANDING} FROM seats WHERE game_id = ? ORDER BY seat", (game_id,))
    return tuple(standing_of(*seat) for seat in seats)


def read_header(db: sqlite3.Connection, game_id: int | None, catalogue: Catalogue) -> Journal | None:
    """A journal without its steps."""
    return _as_called_today(db, header_as_stored(db, game_id, catalogue))


def header_as_stored(db: sqlite3.Connection, game_id: int | None, catalogue: Catalogue) -> Journal | None:
    cursor = db.execute("SELECT * FROM games WHERE id = ?", (game_id,))
    row = cursor.fetchone()
    try:
        return (
            header_of(dict(zip((c[0] for c in cursor.description), row, strict=True)), catalogue)
            if row
            else None
        )
    except GARBLED as error:
        raise sqlite3.DataError(f"game {game_id} is damaged: {error}") from error


def header_of(row: Mapping[str, Any], catalogue: Catalogue) -> Journal:
    """From a row of `games`. Raises one of `GARBLED`."""
    setup = as_lines(json.loads(row["setup"]))
    if not (abs(row["started"]) <= LATEST_TIME and type(row["cursor"]) is int and row["cursor"] >= 0):
        raise ValueError("no such time or step")
    return Journal(
        str(row["game"]),
        int(row["rules_version"]),
        int(row["seed"]),
        setup,
        tuple(words[1] for words in setup if words[0] == "player"),
        float(row["started"]),
        cursor=int(row["cursor"]),
        status=Status(row["status"]),
        id=row["id"],
        revision=int(row.get("revision", 0)),
        steps_lost=bool(row.get("steps_lost")),
        known_rules=stored_rules(str(row["game"]), int(row["rules_version"]), catalogue),
        practice=bool(row.get("practice")),
        cup=row["cup"] if type(row.get("cup")) is int else None,
        fingerprint=row["fingerprint"] if type(row.get("fingerprint")) is int else None,
    )


def standing_of(score: int | None, won: int, demoted: int, *rest: int) -> Standing:
    catches, guesses, right_guesses, stood_in = rest or (0, 0, 0, 0)
    return Standing(score, bool(won), bool(demoted), catches, guesses, right_guesses, bool(stood_in))


def latest_game(db: sqlite3.Connection, game: str | None = None) -> int | None:
    query = "SELECT max(id) FROM games" + (" WHERE game = ?" if game else "")
    game_id: int | None = db.execute(query, (game,) if game else ()).fetchone()[0]
    return game_id


def last_played(db: sqlite3.Connection, game: str) -> int | None:
    """Not always the latest: an older game can be continued, and a newer one imported."""
    row = db.execute("SELECT game_id FROM last_played WHERE game = ?", (game,)).fetchone()
    return row[0] if row else latest_game(db, game)


def game_on_the_table(db: sqlite3.Connection) -> int | None:
    row = db.execute("SELECT game_id FROM on_the_table").fetchone()
    return row[0] if row else None


def put_on_the_table(db: sqlite3.Connection, game_id: int | None) -> None:
    if game_on_the_table(db) != game_id:
        db.execute("INSERT OR REPLACE INTO on_the_table VALUES (1, ?)", (game_id,))
        # Practice does not take the place of the game that Home offers to continue.
        latest = "SELECT game, id FROM games WHERE id = ? AND NOT practice"
        db.execute(f"INSERT OR REPLACE INTO last_played {latest}", (game_id,))


def recent_players(db: sqlite3.Connection, most: int) -> list[str]:
    return [
        name for (name,) in db.execute("SELECT name FROM players ORDER BY last_game DESC LIMIT ?", (most,))
    ]
