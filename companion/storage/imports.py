"""Adding a record to the history, so that no game is there twice."""

import hashlib
import json
import sqlite3
from contextlib import suppress

from companion.rules.catalogue import Catalogue
from companion.rules.common import IllegalAction
from companion.rules.game import names_in, renamed
from companion.rules.play import Play
from companion.storage.game_rows import read_journal, write_journal
from companion.storage.journal import Journal, Unreplayable
from companion.storage.records import AnyPlay, Record, write_record


def import_game(
    db: sqlite3.Connection, journal: Journal, record: Record, catalogue: Catalogue
) -> tuple[int, bool]:
    """The game's number, and whether it is new. Like games on two dates are two games."""
    known = (
        _imported_as(db, _digests(record.play, record.started))
        or _stored_as(db, record.play, record.started, catalogue)
        or _stored_under_new_names(db, record, catalogue)
    )
    if known:
        return known[0], False
    number = write_journal(db, journal)
    db.execute("INSERT INTO imports VALUES (?, ?)", (number, _digests(record.play, record.started)[0]))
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
    return [hashlib.sha256(write_record(_bare(play), date).encode()).hexdigest() for date in (started, None)]


def _imported_as(db: sqlite3.Connection, digests: list[str]) -> list[int]:
    query = "SELECT game_id FROM imports WHERE digest IN (SELECT value FROM json_each(?))"
    return [number for (number,) in db.execute(query, (json.dumps(digests),))]


def _stored_as(
    db: sqlite3.Connection, play: AnyPlay, started: float | None, catalogue: Catalogue
) -> list[int]:
    game = play.game
    standings = game.standings(play.state)
    scores = [one.score for one in standings] if standings else [None] * len(names_in(play.setup))
    alike = "SELECT id FROM games WHERE game = ? AND instr(setup, ?) = 1 AND ifnull(abs(started - ?) < 1, 1)"
    alike += " AND (SELECT score FROM seats WHERE game_id = id AND seat = ?) IS ?" * len(scores)
    first_lines = json.dumps(game.write_setup(game.bare(play.setup))).removesuffix("]")
    values = [game.name, first_lines, started]
    values += (part for seat in enumerate(scores) for part in seat)
    numbers = (number for (number,) in db.execute(alike, values).fetchall())
    return [number for number in numbers if _is_game(db, number, play, catalogue)]


def _stored_under_new_names(db: sqlite3.Connection, record: Record, catalogue: Catalogue) -> list[int]:
    """For an export from before a player was renamed."""
    play = record.play
    today = dict(db.execute("SELECT value, name FROM players, json_each(former_names)"))
    setup = renamed(play.setup, lambda names: [today.get(name, name) for name in names])
    if setup != play.setup:
        with suppress(IllegalAction):  # Two of the names are one player's.
            return _stored_as(db, Play(play.game, setup, play.actions), record.started, catalogue)
    return []


def _is_game(db: sqlite3.Connection, number: int, play: AnyPlay, catalogue: Catalogue) -> bool:
    with suppress(Unreplayable):
        stored = read_journal(db, number, catalogue)
        return stored is not None and write_record(_bare(stored.play())) == write_record(_bare(play))
    return False
