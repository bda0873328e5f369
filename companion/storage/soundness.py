"""Checking a whole database, which may come from anywhere, for damage."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count

from companion.storage import bin as the_bin
from companion.storage import game_rows, seals
from companion.storage.game_rows import GARBLED, LATEST_TIME
from companion.storage.journal import Status, Step
from companion.storage.schema import MIGRATIONS, check_version, migrate

LONGEST_GAME = 6_000_000  # Bytes of steps. The largest record that can be imported makes fewer.

_MOST_ROWS = 200_000  # In a table other than the steps. 128 MB of real games have half as many seats.
# Steps of SQLite's virtual machine. Our schema takes a few hundred, and 128 MB of real games 46 million.
_MOST_SCHEMA_STEPS, _MOST_STEPS = 20_000, 55_000_000

_STATUSES = ", ".join(f"'{status}'" for status in Status)
# Queries for rows that would make a screen or the statistics fail. In a sound database none finds any.
_GARBLED_ROWS = (
    f"""SELECT 1 FROM games WHERE NOT json_valid(setup) OR status NOT IN ({_STATUSES})
        OR NOT started BETWEEN -{LATEST_TIME} AND {LATEST_TIME} OR id NOT BETWEEN 1 AND 1 << 31
        OR revision NOT BETWEEN 0 AND 1 << 31
        OR NOT (SELECT cursor BETWEEN 0 AND count(*) AND total(length(step)) <= {LONGEST_GAME}
                FROM steps WHERE game_id = id)""",
    # The history pairs the set-up's players with the seats. A line that is no list of words counts as -99.
    """SELECT 1 FROM games WHERE (SELECT count(*) FROM seats WHERE game_id = games.id) NOT IN (0, (
        SELECT total(iif(type = 'array', ifnull(json_extract(value, '$[0]') = 'player', -99), -99))
        FROM json_each(setup)))""",
    """SELECT 1 FROM seats
        WHERE NOT (ifnull(score, 0) BETWEEN -1e9 AND 1e9 AND catches BETWEEN 0 AND 1e9
                   AND guesses BETWEEN 0 AND 1e9 AND right_guesses BETWEEN 0 AND 1e9
                   AND typeof(deeds) = 'text' AND length(deeds) < 1000)""",
    """SELECT 1 FROM players WHERE typeof(name) != 'text' OR name = '' OR typeof(last_game) != 'integer'
        OR NOT iif(json_valid(profile), json_type(profile) = 'object', 0)
        OR NOT iif(json_valid(former_names), json_type(former_names) = 'array', 0)""",
    f"SELECT 1 FROM cups LIMIT 1 OFFSET {_MOST_ROWS}",  # `_check_pages` counts only tables with an index.
    "SELECT 1 FROM sqlite_sequence WHERE NOT seq BETWEEN 0 AND 1 << 31",
    "SELECT 1 FROM pragma_foreign_key_check('seats')",
)


def check_untrusted(db: sqlite3.Connection) -> None:
    """Also migrates it. The work is bounded, whatever it holds. Raises as `check_everything` does."""
    _check_tables(db)
    with _at_most(db, _MOST_STEPS):
        _check_pages(db)
        migrate(db)
        _check_rows(db)
        # The app opens this game by itself.
        _check_steps(db, "AND game_id = (SELECT game_id FROM on_the_table)")
        game_rows.read_header(db, game_rows.game_on_the_table(db), catalogue={})


def check_everything(db: sqlite3.Connection) -> None:
    """Raises `sqlite3.DatabaseError` or `NewerDatabase`."""
    try:
        _check_tables(db)
    except UnicodeDecodeError as error:  # In SQLite's message about it.
        raise sqlite3.DataError("the schema is garbled") from error
    _check_pages(db)
    _check_rows(db)
    _check_steps(db)
    seals.check_seals(db)
    the_bin.entries(db)
    game_rows.read_header(db, game_rows.game_on_the_table(db), catalogue={})


def _check_tables(db: sqlite3.Connection) -> None:
    """Comes first, because a view, a trigger or a computed column could make any query endless."""
    version = check_version(db)
    with closing(sqlite3.connect(":memory:")) as ours, _at_most(db, _MOST_SCHEMA_STEPS):
        ours.executescript(";".join(MIGRATIONS[: max(1, version)]))
        if version < 1 or _schema(db) != _schema(ours):
            raise sqlite3.DataError("these are not our tables")


def _check_pages(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise sqlite3.DataError("pages are damaged")
    # Comparing a table with its indexes is slow, so the rows are counted first.
    for (table,) in db.execute("SELECT DISTINCT tbl_name FROM sqlite_schema WHERE type = 'index'").fetchall():
        if db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] > _MOST_ROWS:
            raise sqlite3.DataError(f"{table} has too many rows")
        if db.execute(f"PRAGMA integrity_check({table})").fetchall() != [("ok",)]:
            raise sqlite3.DataError(f"an index of {table} is damaged")


def _check_rows(db: sqlite3.Connection) -> None:
    for query in _GARBLED_ROWS:
        if db.execute(query).fetchone():
            raise sqlite3.DataError("a row is garbled")


def _check_steps(db: sqlite3.Connection, condition: str = "") -> None:
    try:
        for (text,) in db.execute(f"SELECT step FROM steps WHERE NOT json_valid(step) {condition}"):
            Step.from_json(text)  # Python also reads Infinity, which is no JSON.
    except GARBLED as error:
        raise sqlite3.DataError(f"a step is garbled: {error}") from error


@contextmanager
def _at_most(db: sqlite3.Connection, steps: int) -> Iterator[None]:
    """Interrupts the queries within, once together they have taken about that many steps."""
    hundredths = count(1)
    db.set_progress_handler(lambda: next(hundredths) > 100, steps // 100)
    try:
        yield
    finally:
        db.set_progress_handler(None, 0)


def _schema(db: sqlite3.Connection) -> set[tuple[str, ...]]:
    rows = db.execute("SELECT type, name, tbl_name, sql FROM sqlite_schema WHERE name != 'sqlite_stat1'")
    return {(*row[:3], "".join(str(row[3]).split())) for row in rows}
