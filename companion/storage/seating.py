"""Which player owns which seat, and the names that a game's stored lines carry as a result."""

import json
import sqlite3
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from companion.frozen import replace
from companion.progress import Progress, counted, unseen
from companion.rules.catalogue import Catalogue
from companion.rules.names import name_key
from companion.rules.seating import person_standing_in
from companion.storage import bin as the_bin
from companion.storage.bin import Binned
from companion.storage.game_rows import GARBLED, header_as_stored
from companion.storage.journal import Line, Step
from companion.storage.rows import Row
from companion.storage.seals import check_seals, renew_seal
from companion.storage.seat_names import due_names

REWRITTEN_AT_ONCE = 20  # Of the games that an edit concerns. The others follow behind play.

_STAND_IN = '["stand-in",'  # As a stored step begins such a line.


class Naming(NamedTuple):
    """What it takes to write other names into a stored game."""

    guest: str  # For a seat without a player.
    catalogue: Catalogue


Seats = Collection[Sequence[int]]  # Each a game's number and a seat in it.


def seats_of(db: sqlite3.Connection, name: str) -> list[list[int]]:
    """Also in deleted games, which must come back to whoever owns their seats by then."""
    stored = db.execute(
        "SELECT game_id, seat FROM seats JOIN players ON id = player_id WHERE name = ?", (name,)
    )
    return [list(seat) for seat in stored] + [
        [seat["game_id"], seat["seat"]]
        for _entry, content in the_bin.entries(db, kind=Binned.GAME.value)
        for seat in content.rows["seats"]
        if seat["player_id"] == name
    ]


def give_seats(db: sqlite3.Connection, name: str | None, seats: Seats, naming: Naming) -> None:
    """Gives the seats to that player, or with None to nobody, also in the games in the bin."""
    values = {"name": name, "seats": json.dumps(list(seats)), "guest": naming.guest}
    given = "(game_id, seat) IN (SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]')"
    given += " FROM json_each(:seats))"
    db.execute(
        f"UPDATE seats SET player_id = (SELECT id FROM players WHERE name = :name) WHERE {given}", values
    )
    db.execute(f"REPLACE INTO stale_names SELECT game_id, :guest FROM seats WHERE {given}", values)
    rewrite_stale_names(db, naming.catalogue, REWRITTEN_AT_ONCE)
    wanted = set(map(tuple, seats))
    _reseat_in_the_bin(db, name, lambda seat: (seat["game_id"], seat["seat"]) in wanted)


def follow_renaming(db: sqlite3.Connection, name: str, new_name: str, naming: Naming) -> None:
    """For a player whose row has the new name already."""
    db.execute(
        "REPLACE INTO stale_names SELECT game_id, ? FROM seats JOIN players ON id = player_id WHERE name = ?",
        (naming.guest, new_name),
    )
    rewrite_stale_names(db, naming.catalogue, REWRITTEN_AT_ONCE)
    _reseat_in_the_bin(db, new_name, lambda seat: seat["player_id"] == name)
    rename_stand_in(db, name, new_name)


def _reseat_in_the_bin(db: sqlite3.Connection, name: str | None, is_theirs: Callable[[Row], bool]) -> None:
    for entry, content in the_bin.entries(db, kind=Binned.GAME.value):
        if seats := list(filter(is_theirs, content.rows["seats"])):
            for seat in seats:
                seat["player_id"] = name
            the_bin.rewrite(db, entry, content)


def update_names(db: sqlite3.Connection, game_id: int, naming: Naming) -> None:
    db.execute("REPLACE INTO stale_names VALUES (?, ?)", (game_id, naming.guest))
    rewrite_names(db, game_id, naming.catalogue)


def rewrite_stale_names(db: sqlite3.Connection, catalogue: Catalogue, most: int) -> int:
    """The latest games first. Returns how many there were."""
    stale = db.execute("SELECT game_id FROM stale_names ORDER BY game_id DESC LIMIT ?", (most,)).fetchall()
    for (game_id,) in stale:
        rewrite_names(db, game_id, catalogue)
    return len(stale)


def rewrite_all_stale_names(
    db: sqlite3.Connection, catalogue: Catalogue, progress: Progress = unseen
) -> None:
    (count,) = db.execute("SELECT count(*) FROM stale_names").fetchone()
    for _game in counted(range(count), count, progress):
        rewrite_stale_names(db, catalogue, 1)


def rewrite_names(db: sqlite3.Connection, game_id: int, catalogue: Catalogue) -> None:
    """If they are stale."""
    if names := due_names(db, game_id):
        write_names(db, game_id, names, catalogue)
    db.execute("DELETE FROM stale_names WHERE game_id = ?", (game_id,))


def write_names(db: sqlite3.Connection, game_id: int, names: Sequence[str], catalogue: Catalogue) -> None:
    check_seals(db, game_id)  # A new seal would hide the damage.
    header = header_as_stored(db, game_id, catalogue)
    if header is None or header.players == tuple(names):
        return
    # Few steps name anybody, and reading the others would take most of the time.
    gone = [json.dumps(was) for was, name in zip(header.players, names, strict=False) if was != name]
    naming_them = db.execute(
        "SELECT DISTINCT number, step FROM json_each(?) CROSS JOIN steps"
        " WHERE game_id = ? AND instr(step, value)",
        (json.dumps(gone), game_id),
    ).fetchall()
    try:
        new = replace(header, steps=tuple(Step.from_json(text) for _number, text in naming_them)).with_names(
            names
        )
    except GARBLED as error:
        raise sqlite3.DataError(f"game {game_id} is damaged: {error}") from error
    if new.players != header.players:
        db.execute("UPDATE games SET setup = ? WHERE id = ?", (json.dumps(new.setup), game_id))
        changed = [
            (step.to_json(), game_id, row[0]) for row, step in zip(naming_them, new.steps, strict=True)
        ]
        db.executemany("UPDATE steps SET step = ? WHERE game_id = ? AND number = ?", changed)
        renew_seal(db, game_id)


def step_with_stand_in_renamed(text: str, name: str, new_name: str) -> str:
    """Takes and gives a step as it is stored."""

    def renamed_line(words: Line) -> Line:
        person = person_standing_in(words)
        return (*words[:2], new_name) if person and name_key(person) == name_key(name) else words

    if _STAND_IN not in text:
        return text
    try:
        step = Step.from_json(text)
    except GARBLED as error:
        raise sqlite3.DataError(f"a step is garbled: {error}") from error
    return replace(step, lines=tuple(map(renamed_line, step.lines))).to_json()


def rename_stand_in(db: sqlite3.Connection, name: str, new_name: str) -> None:
    """In every game, also in the bin. A stand-in owns no seat, so only a line of the game names them."""

    renamed_step = partial(step_with_stand_in_renamed, name=name, new_name=new_name)
    # A game without a seal has not been looked through yet.
    games = "SELECT id FROM games WHERE has_stand_in UNION SELECT id FROM games WHERE seal IS NULL"
    steps = f"SELECT * FROM steps WHERE game_id IN ({games}) AND instr(step, ?)"
    for game_id, number, text in db.execute(steps, [_STAND_IN]).fetchall():
        if renamed_step(text) == text:
            continue
        check_seals(db, game_id)
        db.execute(
            "UPDATE steps SET step = ? WHERE game_id = ? AND number = ?",
            (renamed_step(text), game_id, number),
        )
        renew_seal(db, game_id)
    for entry, content in the_bin.entries(db, kind=Binned.GAME.value):
        for row in content.rows["steps"]:
            if (text := renamed_step(row["step"])) != row["step"]:
                row["step"], content.rows["games"][0]["seal"] = text, None
                the_bin.rewrite(db, entry, content)
