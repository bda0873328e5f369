BEGIN TRANSACTION;
CREATE TABLE bin (
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        subject TEXT NOT NULL,
        heir TEXT,
        content TEXT NOT NULL
    );
INSERT INTO "bin" VALUES(1,'game','1',NULL,'{"rows": {"games": [{"id": 1, "game": "purrrlock", "rules_version": 1, "seed": 0, "setup": "[[\"player\", \"Noor\"], [\"player\", \"Ben\"]]", "started": 1767290400.0, "cursor": 12, "status": "finished", "steps_lost": 0, "revision": 1, "seal": 2415261494}], "seats": [{"game_id": 1, "seat": 0, "player_id": "Noor", "score": 9, "won": 1, "demoted": 0, "catches": 1, "guesses": 4, "right_guesses": 4, "stood_in": 0}, {"game_id": 1, "seat": 1, "player_id": "Ben", "score": 0, "won": 0, "demoted": 0, "catches": 0, "guesses": 2, "right_guesses": 0, "stood_in": 0}], "steps": [{"game_id": 1, "number": 0, "step": "[\"clue\",[[\"clue\",\"Noor\",\"crow\",\"3\",\"lead\"]],0,{}]"}, {"game_id": 1, "number": 1, "step": "[\"guess\",[[\"guess\",\"Noor\",\"both\",\"right\"]],0,{}]"}, {"game_id": 1, "number": 2, "step": "[\"end-turn\",[[\"end-turn\"]],0,{}]"}, {"game_id": 1, "number": 3, "step": "[\"guess\",[[\"guess\",\"Ben\",\"one\",\"wrong\"]],0,{}]"}, {"game_id": 1, "number": 4, "step": "[\"end-turn\",[[\"end-turn\"]],0,{}]"}, {"game_id": 1, "number": 5, "step": "[\"guess\",[[\"guess\",\"Noor\",\"both\",\"right\"]],0,{}]"}, {"game_id": 1, "number": 6, "step": "[\"end-turn\",[[\"end-turn\"]],0,{}]"}, {"game_id": 1, "number": 7, "step": "[\"guess\",[[\"guess\",\"Ben\",\"one\",\"wrong\"]],0,{}]"}, {"game_id": 1, "number": 8, "step": "[\"end-turn\",[[\"end-turn\"]],0,{}]"}, {"game_id": 1, "number": 9, "step": "[\"guess\",[[\"guess\",\"Noor\",\"both\",\"right\"]],0,{}]"}, {"game_id": 1, "number": 10, "step": "[\"paws\",[[\"paws\",\"Noor\",\"both\",\"right\"]],0,{}]"}, {"game_id": 1, "number": 11, "step": "[\"tokens\",[[\"tokens\",\"Noor\",\"1\",\"1\",\"1\",\"1\",\"1\",\"1\",\"1\"]],0,{}]"}], "imports": [], "last_played": []}, "seats": [], "heir_changes": {}}');
CREATE TABLE cups (
        id INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 1 << 31),
        length INTEGER NOT NULL CHECK (length IN (3, 5)),
        put_away INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "cups" VALUES(1,3,0);
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        rules_version INTEGER NOT NULL,
        seed INTEGER NOT NULL,
        setup TEXT NOT NULL,
        started REAL NOT NULL,
        cursor INTEGER NOT NULL,
        status TEXT NOT NULL
    , steps_lost INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0, seal INTEGER, practice INTEGER NOT NULL DEFAULT 0, cup INTEGER);
INSERT INTO "games" VALUES(2,'highly-suspect',1,1,'[["player", "Eve", "red", "green"], ["player", "Ben", "blue", "yellow"], ["no-hints", "Eve"], ["no-park"]]',1767376800.0,10,'finished',0,1,1018048850,0,1);
INSERT INTO "games" VALUES(3,'highly-suspect',1,3783205635949337925,'[["player", "Ada", "red"], ["player", "Ben", "blue"], ["player", "Noor", "green"], ["no-park"]]',1798760000.0,3,'playing',0,4,540408873,0,1);
CREATE TABLE imports (
        game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        digest TEXT NOT NULL
    );
CREATE TABLE last_played (
        game TEXT PRIMARY KEY,
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE
    ) WITHOUT ROWID;
INSERT INTO "last_played" VALUES('highly-suspect',3);
CREATE TABLE on_the_table (
        only_row INTEGER PRIMARY KEY CHECK (only_row = 1),
        game_id INTEGER REFERENCES games ON DELETE SET NULL
    );
INSERT INTO "on_the_table" VALUES(1,3);
CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        last_game INTEGER NOT NULL DEFAULT 0
    , profile TEXT NOT NULL DEFAULT '{}', former_names TEXT NOT NULL DEFAULT '[]');
INSERT INTO "players" VALUES(1,'Noor',3,'{"face": "rabbit", "colour": "green", "rank": 0}','[]');
INSERT INTO "players" VALUES(2,'Ben',3,'{"face": "monkey", "colour": "blue", "rank": 0}','[]');
INSERT INTO "players" VALUES(3,'Eve',2,'{}','["Ada"]');
INSERT INTO "players" VALUES(4,'Ada',3,'{"face": "owl", "colour": "red", "rank": 0}','[]');
CREATE TABLE seats (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player_id INTEGER REFERENCES players ON DELETE SET NULL,
        score INTEGER,
        won INTEGER NOT NULL DEFAULT 0,
        demoted INTEGER NOT NULL DEFAULT 0,
        catches INTEGER NOT NULL DEFAULT 0,
        guesses INTEGER NOT NULL DEFAULT 0,
        right_guesses INTEGER NOT NULL DEFAULT 0, stood_in INTEGER NOT NULL DEFAULT 0, deeds TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (game_id, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(2,0,3,6,1,0,3,0,0,0,'in-a-row lucky criminal burglar thief');
INSERT INTO "seats" VALUES(2,1,2,1,0,0,1,0,0,0,'thief');
INSERT INTO "seats" VALUES(3,0,4,NULL,0,0,0,0,0,0,'');
INSERT INTO "seats" VALUES(3,1,2,NULL,0,0,0,0,0,0,'');
INSERT INTO "seats" VALUES(3,2,1,NULL,0,0,0,0,0,0,'');
CREATE TABLE steps (
        game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        step TEXT NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;
INSERT INTO "steps" VALUES(2,0,'["roll",[["roll","1"]],0,{}]');
INSERT INTO "steps" VALUES(2,1,'["catch",[["catch","red"]],0,{}]');
INSERT INTO "steps" VALUES(2,2,'["roll",[["roll","1"]],0,{}]');
INSERT INTO "steps" VALUES(2,3,'["catch",[["catch","blue"]],0,{}]');
INSERT INTO "steps" VALUES(2,4,'["roll",[["roll","1"]],0,{}]');
INSERT INTO "steps" VALUES(2,5,'["catch",[["catch","red"]],0,{}]');
INSERT INTO "steps" VALUES(2,6,'["roll",[["roll","1"]],0,{}]');
INSERT INTO "steps" VALUES(2,7,'["catch",[["catch","green"]],0,{}]');
INSERT INTO "steps" VALUES(2,8,'["cards",[["cards","Eve","3","2","1"]],0,{}]');
INSERT INTO "steps" VALUES(2,9,'["cards",[["cards","Ben","1"]],0,{}]');
INSERT INTO "steps" VALUES(3,0,'["stop",[["stop"]],0,{}]');
INSERT INTO "steps" VALUES(3,1,'["stop",[["stop"]],0,{}]');
INSERT INTO "steps" VALUES(3,2,'["stop",[["stop"]],0,{}]');
CREATE INDEX players_by_last_game ON players (last_game);
CREATE INDEX games_by_kind ON games (game, id);
CREATE INDEX seats_by_player ON seats (player_id);
CREATE INDEX imports_by_digest ON imports (digest);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
PRAGMA user_version = 3;
