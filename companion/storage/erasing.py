"""Emptying the bin, and taking the names of the people in it out of a database for good."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from itertools import product

from companion.frozen import replace
from companion.progress import Progress, stages, unseen
from companion.rules.names import find_name, name_key
from companion.storage import bin as the_bin
from companion.storage import players, rows
from companion.storage.journal import Line, Step, as_lines
from companion.storage.seals import renew_seal
from companion.storage.seating import (
    Naming,
    rename_stand_in,
    rewrite_all_stale_names,
    step_with_stand_in_renamed,
)

Heirs = Mapping[str, str | None]  # Each name to erase, with the player whom it was merged into.


def names_in_the_bin(db: sqlite3.Connection) -> Heirs:
    """With their former names, but none that a player has today."""
    living = _names(db)
    heirs: dict[str, str | None] = {}
    for entry, content in the_bin.entries(db):  # The latest first, so that an heir's own fate is known.
        for player in content.rows.get("players", ()):
            heir = entry.heir and (find_name(entry.heir, living) or heirs.get(entry.heir))
            names = [player["name"], *json.loads(player.get("former_names", "[]"))]
            heirs |= {name: heir for name in names if not find_name(name, living)}
    return heirs


def erase(db: sqlite3.Connection, heirs: Heirs, naming: Naming, progress: Progress = unseen) -> None:
    """Also for an old backup, in which these people may still be players."""
    rewriting, searching, packing = stages(progress, 8, 1, 1)
    with db:
        for name, heir in heirs.items():
            while stored := find_name(name, _names(db)):
                if heir is None:
                    players.delete_player(db, stored, naming)
                elif known := find_name(heir, _names(db)):
                    players.merge_players(db, stored, known, naming)
                else:
                    players.rename_player(db, stored, heir, naming)
            rename_stand_in(db, name, heir or naming.guest)
        db.execute("DELETE FROM bin")
        rewrite_all_stale_names(db, naming.catalogue, rewriting)
        _erase_former_names(db, heirs)
        _erase_from_unreadable_games(db, heirs, naming.guest)
    searching(1)
    db.execute("VACUUM")  # Deleted rows would otherwise stay in the file's free space.
    packing(1)


def carry_over(
    live: sqlite3.Connection, erased: sqlite3.Connection, games: Iterable[int], heirs: Heirs, guest: str
) -> None:
    """Into a copy that has been erased: whatever has been played and won since it was made."""
    with erased:
        rows.put_players(erased, rows.select(live, "players"))
        heirs = {name: heir for name, heir in heirs.items() if not find_name(name, _names(erased))}
        for game_id in games:
            game = rows.rows_of(live, "games", game_id)
            for row, (name, heir) in product(game["steps"], heirs.items()):
                row["step"] = step_with_stand_in_renamed(row["step"], name, heir or guest)
            rows.put_game(erased, game)
            renew_seal(erased, game_id)
        for table in ("cups", "on_the_table", "last_played"):
            erased.execute(f"DELETE FROM {table}")
            rows.insert(erased, {table: rows.select(live, table)})


def _names(db: sqlite3.Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM players")]


def _erase_former_names(db: sqlite3.Connection, heirs: Heirs) -> None:
    for player, former in db.execute("SELECT id, former_names FROM players").fetchall():
        kept = [name for name in json.loads(former) if not find_name(name, heirs)]
        db.execute("UPDATE players SET former_names = ? WHERE id = ?", (json.dumps(kept), player))


def _erase_from_unreadable_games(db: sqlite3.Connection, heirs: Heirs, guest: str) -> None:
    """Deleting a player leaves lines that this release cannot read. In those, the name goes as a word."""
    instead = {name_key(name): heir or guest for name, heir in heirs.items()}

    def without_names(lines: tuple[Line, ...]) -> tuple[Line, ...]:
        return tuple((first, *(instead.get(name_key(word), word) for word in rest)) for first, *rest in lines)

    for game_id, text in db.execute("SELECT id, setup FROM games"):
        setup = as_lines(json.loads(text))
        if any(words[0] == "player" and name_key(words[1]) in instead for words in setup):
            db.execute("UPDATE games SET setup = ? WHERE id = ?", (json.dumps(without_names(setup)), game_id))
            steps = db.execute("SELECT number, step FROM steps WHERE game_id = ?", (game_id,)).fetchall()
            for number, stored in steps:
                step = Step.from_json(stored)
                row = (replace(step, lines=without_names(step.lines)).to_json(), game_id, number)
                db.execute("UPDATE steps SET step = ? WHERE game_id = ? AND number = ?", row)
            renew_seal(db, game_id)
