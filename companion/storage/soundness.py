"""Checking a whole database, which may come from anywhere, for damage."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from itertools import count

from companion.progress import Progress, counted, stages, unseen
from companion.storage import bin as the_bin
from companion.storage import game_rows, seals
from companion.storage.game_rows import GARBLED, LATEST_TIME
from companion.storage.journal import Status, Step
from companion.storage.schema import MIGRATIONS, check_version, migrate

LONGEST_GAME = 6_000_000  # Bytes of steps. The largest record that can be imported makes fewer.

MOST_GAMES = 200_000  # In a backup.

_MOST_SEATS = 8 * MOST_GAMES
# Steps of SQLite's virtual machine. Our schema takes a few hundred, and real games less than half of these.
_MOST_SCHEMA_STEPS, _STEPS_A_PAGE, _STEPS_A_GAME, _STEPS_FOR_ANY_FILE = 20_000, 2000, 2000, 20_000_000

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
    f"SELECT 1 FROM cups LIMIT 1 OFFSET {MOST_GAMES}",  # Only tables with an index are counted first.
    "SELECT 1 FROM stale_names WHERE typeof(guest) != 'text' OR length(guest) > 100",
    "SELECT 1 FROM sqlite_sequence WHERE NOT seq BETWEEN 0 AND 1 << 31",
    "SELECT 1 FROM pragma_foreign_key_check('seats')",
)
_STEPS_WITHOUT_A_GAME = """WITH RECURSIVE owners (owner) AS (
        SELECT min(game_id) FROM steps UNION ALL
        SELECT (SELECT min(game_id) FROM steps WHERE game_id > owner) FROM owners WHERE owner NOT NULL)
    SELECT 1 FROM owners WHERE owner NOT NULL AND NOT EXISTS (SELECT 1 FROM games WHERE id = owner)"""


def check_untrusted(db: sqlite3.Connection, progress: Progress = unseen) -> None:
    """Also migrates it. Its size bounds the work, whatever it holds. Raises as `check_everything` does."""
    check_tables(db)
    for_its_size = _STEPS_FOR_ANY_FILE + _STEPS_A_PAGE * db.execute("PRAGMA page_count").fetchone()[0]
    with _at_most(db, for_its_size):
        games = _check_amounts(db)
    of_pages, of_rows = stages(progress, 1, 1)
    with _at_most(db, for_its_size + _STEPS_A_GAME * games):
        _check_pages(db, of_pages)
        migrate(db)
        _check_rows(db, of_rows)
        # The app opens this game by itself.
        _check_steps(db, "AND game_id = (SELECT game_id FROM on_the_table)")
        game_rows.read_header(db, game_rows.game_on_the_table(db), catalogue={})


def check_everything(db: sqlite3.Connection, progress: Progress = unseen) -> None:
    """Raises `sqlite3.DatabaseError` or `NewerDatabase`."""
    of_pages, of_rows, of_steps, of_seals = stages(progress, 1, 1, 1, 1)
    check_tables(db)
    _check_pages(db, of_pages)
    _check_rows(db, of_rows)
    _check_steps(db)
    of_steps(1)
    seals.check_all_seals(db, of_seals)
    the_bin.entries(db)
    game_rows.read_header(db, game_rows.game_on_the_table(db), catalogue={})


def check_tables(db: sqlite3.Connection) -> None:
    """Comes first, because a view, a trigger or a computed column could make any query endless."""
    try:
        version = check_version(db)
        with _at_most(db, _MOST_SCHEMA_STEPS):
            if version < 1 or _schema(db) != _our_schema(MIGRATIONS[:version]):
                raise sqlite3.DataError("these are not our tables")
    except UnicodeDecodeError as error:  # In SQLite's message about it.
        raise sqlite3.DataError("the schema is garbled") from error


def _check_amounts(db: sqlite3.Connection) -> int:
    """Returns how many games there are. It refuses a file that is stuffed with rows before reading it all."""
    counts = {}
    for table in _indexed_tables(db):
        most = _MOST_SEATS if table == "seats" else MOST_GAMES
        # A plain count(*) cannot be interrupted, and pages that point in circles would make it endless.
        (counts[table],) = db.execute(
            f"SELECT count(*) FROM (SELECT 1 FROM {table} LIMIT {most + 1})"
        ).fetchone()
        if counts[table] > most:
            raise sqlite3.DataError(f"{table} has too many rows")
    if db.execute(_STEPS_WITHOUT_A_GAME).fetchone():
        raise sqlite3.DataError("steps belong to no game")
    return int(counts["games"])


@cache
def _our_schema(migrations: tuple[str, ...]) -> set[tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as ours:
        ours.executescript(";".join(migrations))
        return _schema(ours)


def _indexed_tables(db: sqlite3.Connection) -> list[str]:
    return [
        name for (name,) in db.execute("SELECT DISTINCT tbl_name FROM sqlite_schema WHERE type = 'index'")
    ]


def _check_pages(db: sqlite3.Connection, progress: Progress) -> None:
    checks = ["quick_check(1)", *(f"integrity_check({table})" for table in _indexed_tables(db))]
    for check in counted(checks, len(checks), progress):
        if db.execute(f"PRAGMA {check}").fetchall() != [("ok",)]:
            raise sqlite3.DataError(f"pages are damaged, by {check}")


def _check_rows(db: sqlite3.Connection, progress: Progress) -> None:
    for query in counted(_GARBLED_ROWS, len(_GARBLED_ROWS), progress):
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
