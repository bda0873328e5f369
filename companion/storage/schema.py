"""The database's tables. `PRAGMA user_version` counts the migrations that have run."""

import sqlite3

# Append only: released databases must open for ever.
MIGRATIONS = (
    """
    CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        last_game INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX players_by_last_game ON players (last_game);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        rules_version INTEGER NOT NULL,
        seed INTEGER NOT NULL,
        setup TEXT NOT NULL,
        started REAL NOT NULL,
        cursor INTEGER NOT NULL,
        status TEXT NOT NULL
    );
    CREATE INDEX games_by_kind ON games (game, id);
    CREATE TABLE seats (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player_id INTEGER REFERENCES players ON DELETE SET NULL,
        score INTEGER,
        won INTEGER NOT NULL DEFAULT 0,
        demoted INTEGER NOT NULL DEFAULT 0,
        catches INTEGER NOT NULL DEFAULT 0,
        guesses INTEGER NOT NULL DEFAULT 0,
        right_guesses INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_player ON seats (player_id);
    CREATE TABLE steps (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        step TEXT NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE imports (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        digest TEXT NOT NULL
    );
    CREATE INDEX imports_by_digest ON imports (digest);
    CREATE TABLE last_played (
        game TEXT PRIMARY KEY,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE TABLE on_the_table (
        only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
        game_id INTEGER REFERENCES games ON DELETE SET NULL
    );
    """,
    # The bin and the salvage find a game's or player's rows by their `REFERENCES ... ON DELETE CASCADE`.
    # They carry rows as JSON, so no column may hold a BLOB.
    """
    ALTER TABLE games ADD COLUMN steps_lost INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE players ADD COLUMN profile TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE seats ADD COLUMN stood_in INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE bin (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        subject TEXT NOT NULL,
        heir TEXT,
        content TEXT NOT NULL
    );
    UPDATE players SET profile = known.profile FROM (
        SELECT player_id, json_object('numbers', json_group_object('knows ' || game, 1)) AS profile FROM (
            SELECT DISTINCT player_id, game FROM seats JOIN games ON id = game_id WHERE status = 'finished'
        ) GROUP BY player_id
    ) AS known WHERE id = known.player_id;
    """,
    # The revision counts a game's saves, which tells whether its spare is newer. For the seal, see seals.py;
    # for the fingerprint, imports.py; and for stale names, seat_names.py.
    """
    ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN seal INTEGER;
    ALTER TABLE games ADD COLUMN practice INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN cup INTEGER;
    ALTER TABLE seats ADD COLUMN deeds TEXT NOT NULL DEFAULT '';
    ALTER TABLE players ADD COLUMN former_names TEXT NOT NULL DEFAULT '[]';
    CREATE TABLE cups (
        id INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 1 << 31),
        length INTEGER NOT NULL CHECK (length IN (3, 5)),
        put_away INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX games_by_cup ON games (cup) WHERE cup IS NOT NULL;
    CREATE INDEX games_unsealed ON games (id) WHERE seal IS NULL;
    CREATE INDEX games_unfinished ON games (game, id) WHERE status = 'playing';
    ALTER TABLE games ADD COLUMN fingerprint INTEGER;
    ALTER TABLE games ADD COLUMN has_stand_in INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE stale_names (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        guest TEXT NOT NULL
    );
    CREATE INDEX games_by_fingerprint ON games (fingerprint, started);
    CREATE INDEX games_with_stand_ins ON games (id) WHERE has_stand_in;
    CREATE INDEX games_counted ON games (id, game) WHERE status = 'finished' AND NOT practice;
    CREATE INDEX games_with_robots ON games (game, id) WHERE instr(setup, '["computer",');
    UPDATE players SET profile = json_patch(players.profile, known.profile) FROM (
        SELECT player_id, json_object('numbers', json_group_object('knows ' || game, 1)) AS profile FROM (
            SELECT DISTINCT player_id, game FROM seats JOIN games ON id = game_id WHERE status = 'finished'
        ) GROUP BY player_id
    ) AS known WHERE id = known.player_id AND json_valid(players.profile);
    """,
)


class NewerDatabase(Exception):
    """Written by a later release, so this one must leave it alone."""


def check_version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerDatabase(f"the database has version {version}; this release reads up to {len(MIGRATIONS)}")
    return version


def migrate(connection: sqlite3.Connection) -> None:
    """All the way, or not at all."""
    if scripts := ";".join(MIGRATIONS[check_version(connection) :]):
        connection.executescript(
            f"BEGIN IMMEDIATE; {scripts}; PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
        )
