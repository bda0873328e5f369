"""Adding a record to the history, so that no game is there twice.

A record is compared only with the games that have its fingerprint, or none yet, and these get theirs.
"""

import hashlib
import json
import math
import sqlite3
from contextlib import suppress

from companion.rules.catalogue import Catalogue
from companion.rules.common import IllegalAction
from companion.rules.game import names_in, renamed
from companion.rules.play import Play
from companion.storage.game_rows import read_journal, write_journal
from companion.storage.journal import Journal, Unreplayable
from companion.storage.records import AnyPlay, Record, fingerprint, write_record


def import_game(
    db: sqlite3.Connection, journal: Journal, record: Record, catalogue: Catalogue
) -> tuple[int, bool]:
    """The game's number, and whether it is new. Like games on two dates are two games."""
    digests = _digests(record.play, record.started)
    known = (
        next(iter(_imported_as(db, digests)), None)
        or _stored_as(db, record.play, record.started, catalogue)
        or _stored_under_new_names(db, record, catalogue)
    )
    if known:
        return known, False
    number = write_journal(db, journal)
    db.execute("INSERT INTO imports VALUES (?, ?)", (number, digests[0]))
    return number, True


def remove_twin(db: sqlite3.Connection, number: int, catalogue: Catalogue) -> None:
    """For a game that is back from the bin, and may have been imported again meanwhile."""
    own = [digest for (digest,) in db.execute("SELECT digest FROM imports WHERE game_id = ?", (number,))]
    with suppress(Unreplayable):
        if journal := read_journal(db, number, catalogue):
            play = journal.play()
            for twin in _imported_as(db, [*own, *_digests(play, journal.started)]):
                if twin > number and _is_game(db, twin, play, catalogue):  # Not if it has been played on.
                    db.execute("DELETE FROM games WHERE id = ?", (twin,))


def _bare(play: AnyPlay) -> AnyPlay:
    """A game is the same game however it looks."""
    setup = play.game.bare(play.setup)
    return play if setup == play.setup else Play(play.game, setup, play.actions)


def _digests(play: AnyPlay, started: float | None) -> list[str]:
    """With its date and without. They are of the record as we write it, whatever spelling a file has."""
    play = _bare(play)
    return [hashlib.sha256(write_record(play, date).encode()).hexdigest() for date in (started, None)]


def _imported_as(db: sqlite3.Connection, digests: list[str]) -> list[int]:
    query = "SELECT game_id FROM imports WHERE digest IN (SELECT value FROM json_each(?))"
    return [number for (number,) in db.execute(query, (json.dumps(digests),))]


def _stored_as(
    db: sqlite3.Connection, play: AnyPlay, started: float | None, catalogue: Catalogue
) -> int | None:
    game = play.game
    standings = game.standings(play.state)
    scores = [one.score for one in standings] if standings else [None] * len(names_in(play.setup))
    alike = "SELECT id FROM games INDEXED BY games_by_fingerprint WHERE fingerprint IS ?"
    alike += " AND started > ? AND started < ? AND game = ?"
    alike += " AND (instr(setup, ?) = 1 OR EXISTS (SELECT 1 FROM stale_names WHERE game_id = id))"
    alike += " AND (SELECT score FROM seats WHERE game_id = id AND seat = ?) IS ?" * len(scores)
    first_lines = json.dumps(game.write_setup(game.bare(play.setup))).removesuffix("]")
    dates = (-math.inf, math.inf) if started is None else (started - 1, started + 1)
    values = [*dates, game.name, first_lines, *(part for seat in enumerate(scores) for part in seat)]
    for printed in (fingerprint(play), None):
        for (number,) in db.execute(alike, [printed, *values]).fetchall():
            if _is_game(db, number, play, catalogue):
                return int(number)
    return None


def _stored_under_new_names(db: sqlite3.Connection, record: Record, catalogue: Catalogue) -> int | None:
    """For an export from before a player was renamed."""
    play = record.play
    today = dict(db.execute("SELECT value, name FROM players, json_each(former_names)"))
    setup = renamed(play.setup, lambda names: [today.get(name, name) for name in names])
    if setup != play.setup:
        with suppress(IllegalAction):  # Two of the names are one player's.
            return _stored_as(db, Play(play.game, setup, play.actions), record.started, catalogue)
    return None


def _is_game(db: sqlite3.Connection, number: int, play: AnyPlay, catalogue: Catalogue) -> bool:
    with suppress(Unreplayable):
        if journal := read_journal(db, number, catalogue):
            stored = journal.play()
            db.execute("UPDATE games SET fingerprint = ? WHERE id = ?", (fingerprint(stored), number))
            return write_record(_bare(stored)) == write_record(_bare(play))
    return False
