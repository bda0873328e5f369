"""Which player owns which seat, and the names that a game's stored lines carry as a result."""

import json
import sqlite3
from collections.abc import Collection, Sequence
from itertools import count
from typing import NamedTuple

from companion.frozen import replace
from companion.rules.catalogue import Catalogue
from companion.rules.common import IllegalAction
from companion.rules.game import names_in, renamed
from companion.rules.names import cut_name, find_name, name_key
from companion.rules.seating import person_standing_in
from companion.storage import bin as the_bin
from companion.storage.bin import Binned
from companion.storage.game_rows import GARBLED, read_header
from companion.storage.journal import Line, Step, Unreplayable, as_lines
from companion.storage.seals import renew_seal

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
    db.executemany(
        "UPDATE seats SET player_id = (SELECT id FROM players WHERE name = ?) WHERE game_id = ? AND seat = ?",
        [(name, *seat) for seat in seats],
    )
    games = {game_id for game_id, _seat in seats}
    for game_id in games:
        update_names(db, game_id, naming)
    for entry, content in the_bin.entries(db, kind=Binned.GAME.value):
        if int(entry.subject) in games:
            for seat in content.rows["seats"]:
                if [seat["game_id"], seat["seat"]] in seats:
                    seat["player_id"] = name
            the_bin.rewrite(db, entry, content)


def update_names(db: sqlite3.Connection, game_id: int, naming: Naming) -> None:
    rows = db.execute(
        "SELECT name FROM seats LEFT JOIN players ON id = player_id WHERE game_id = ? ORDER BY seat",
        (game_id,),
    )
    write_names(db, game_id, _distinct([name for (name,) in rows], naming.guest), naming.catalogue)


def write_names(db: sqlite3.Connection, game_id: int, names: Sequence[str], catalogue: Catalogue) -> None:
    try:
        _rewrite(db, game_id, names, catalogue)
    except (Unreplayable, IllegalAction):
        pass  # Lines that this release cannot read stay as they are.
    except GARBLED as error:
        raise sqlite3.DataError(f"game {game_id} is damaged: {error}") from error


def rename_stand_in(db: sqlite3.Connection, name: str, new_name: str) -> None:
    """In every game, also in the bin. A stand-in owns no seat, so only a line of the game names them."""

    def renamed_line(words: Line) -> Line:
        person = person_standing_in(words)
        return (*words[:2], new_name) if person and name_key(person) == name_key(name) else words

    def renamed_step(text: str) -> str:
        step = Step.from_json(text)
        return replace(step, lines=tuple(map(renamed_line, step.lines))).to_json()

    for game_id, number, text in db.execute(
        "SELECT * FROM steps WHERE instr(step, ?)", [_STAND_IN]
    ).fetchall():
        db.execute(
            "UPDATE steps SET step = ? WHERE game_id = ? AND number = ?",
            (renamed_step(text), game_id, number),
        )
        renew_seal(db, game_id)
    for entry, content in the_bin.entries(db, kind=Binned.GAME.value):
        for row in content.rows["steps"]:
            if _STAND_IN in row["step"] and (text := renamed_step(row["step"])) != row["step"]:
                row["step"], content.rows["games"][0]["seal"] = text, None
                the_bin.rewrite(db, entry, content)


def _distinct(owners: Sequence[str | None], guest: str) -> list[str]:
    """A name for each seat. A player's second seat is "Ada 2"."""
    names: list[str] = []
    for owner in owners:
        name, numbers = owner or guest, count(2)
        while name in names or (name != owner and find_name(name, [*names, *filter(None, owners)])):
            suffix = f" {next(numbers)}"
            name = cut_name(owner or guest, spare=len(suffix)).rstrip() + suffix
        names.append(name)
    return names


def _rewrite(db: sqlite3.Connection, game_id: int, names: Sequence[str], catalogue: Catalogue) -> None:
    """Lines are read and written again, not searched: a player may well be called "red" or "crow"."""
    header = read_header(db, game_id, catalogue)
    if header is None or header.players == tuple(names):
        return
    game, old = header.rules, header.read_setup()
    new = renamed(old, lambda _old: names)
    gone = [json.dumps(was) for was, name in zip(header.players, names, strict=True) if was != name]
    changed = []
    for number, text in db.execute("SELECT number, step FROM steps WHERE game_id = ?", (game_id,)):
        if any(name in text for name in gone):
            step = Step.from_json(text)
            lines = as_lines(game.read_action(old, words).words(names_in(new)) for words in step.lines)
            changed.append((replace(step, lines=lines).to_json(), game_id, number))
    db.execute("UPDATE games SET setup = ? WHERE id = ?", (json.dumps(game.write_setup(new)), game_id))
    db.executemany("UPDATE steps SET step = ? WHERE game_id = ? AND number = ?", changed)
    renew_seal(db, game_id)
