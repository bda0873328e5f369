"""Renaming, merging and deleting players, and bringing them back from the bin."""

import json
import sqlite3
from collections.abc import Iterable

from companion.language import _
from companion.rules.common import IllegalAction, clean_name
from companion.rules.names import find_name
from companion.storage import bin as the_bin
from companion.storage import rows
from companion.storage.bin import BinEntry, Binned, Content, HeirChanges
from companion.storage.profiles import Profile
from companion.storage.rows import Row
from companion.storage.seating import Naming, follow_renaming, give_seats, seats_of


def check_unused(name: str, others: Iterable[str]) -> None:
    if other := find_name(name, others):
        raise IllegalAction(_("{name} exists already. You can merge the two.").format(name=other))


def rename_player(db: sqlite3.Connection, name: str, new_name: str, naming: Naming) -> None:
    """The old name is remembered, so that erasing the player finds it in old backups too."""
    new_name = clean_name(new_name)
    others = db.execute("SELECT name FROM players WHERE name != ?", (name,)).fetchall()
    check_unused(new_name, (other for (other,) in others))
    _set_name(db, name, new_name, [*json.loads(_player(db, name)["former_names"]), name], naming)


def undo_renaming(db: sqlite3.Connection, name: str, naming: Naming) -> None:
    *earlier, old_name = json.loads(_player(db, name)["former_names"])
    if name != old_name and rows.select(db, "players", name=old_name):
        check_unused(old_name, [old_name])
    _set_name(db, name, old_name, earlier, naming)


def _set_name(db: sqlite3.Connection, name: str, new_name: str, former: list[str], naming: Naming) -> None:
    _update(db, name, {"former_names": json.dumps(former), "name": new_name})
    db.execute("UPDATE bin SET heir = ? WHERE heir = ?", (new_name, name))
    follow_renaming(db, name, new_name, naming)


def merge_players(db: sqlite3.Connection, name: str, into: str, naming: Naming) -> int:
    """Returns the entry in the bin."""
    if name == into:
        raise IllegalAction(_("Choose two different players."))
    changes = _add_to_heir(db, into, _player(db, name))
    content = _remove(db, name, into, naming)
    content.heir_changes = changes
    return the_bin.put(db, Binned.MERGE, name, content, into)


def delete_player(db: sqlite3.Connection, name: str, naming: Naming) -> int:
    """The games stay, for the others who played in them. Returns the entry in the bin."""
    return the_bin.put(db, Binned.PLAYER, name, _remove(db, name, None, naming))


def bring_back_player(db: sqlite3.Connection, entry: BinEntry, content: Content, naming: Naming) -> None:
    """Somebody who has played under the same name since is taken to be the same person."""
    (player,) = content.rows.pop("players")
    if entry.heir and rows.select(db, "players", name=entry.heir):
        _undo_merge(db, entry.heir, entry, content)
    for namesake in rows.select(db, "players", name=entry.subject):
        _update(db, entry.subject, _merged(namesake | player, namesake))
    rows.insert_player(db, player)
    rows.insert(db, content.rows)
    give_seats(db, entry.subject, content.seats, naming)
    # The heir may be in the bin too by now, and must not come back with these seats.
    returned = set(map(tuple, content.seats))
    for later, other in the_bin.entries(db):
        if later.id > entry.id and returned.intersection(map(tuple, other.seats)):
            other.seats = [seat for seat in other.seats if tuple(seat) not in returned]
            the_bin.rewrite(db, later, other)


def _undo_merge(db: sqlite3.Connection, heir: str, entry: BinEntry, content: Content) -> None:
    """Later merges into the same player built on this one, so they are undone first and then made again."""
    later = [merge for merge in the_bin.entries(db, heir=heir) if merge[0].id > entry.id]
    for _entry, merge in [*later, (entry, content)]:
        _take_from_heir(db, heir, merge.heir_changes)
    for later_entry, merge in reversed(later):
        merge.heir_changes = _add_to_heir(db, heir, merge.rows["players"][0])
        the_bin.rewrite(db, later_entry, merge)


def _add_to_heir(db: sqlite3.Connection, name: str, gone: Row) -> HeirChanges:
    heir = _player(db, name)
    merged = _merged(heir, gone)
    _update(db, name, merged)
    return {column: [heir[column], value] for column, value in merged.items()}


def _take_from_heir(db: sqlite3.Connection, name: str, changes: HeirChanges) -> None:
    """The heir keeps whatever they have earned or chosen since."""
    heir = _player(db, name)
    values = {column: old for column, (old, new) in changes.items() if heir[column] == new}
    if "profile" in changes and "profile" not in values:
        now, before, after = map(Profile.from_json, (heir["profile"], *changes["profile"]))
        values["profile"] = now.without_change(before, after).to_json()
    _update(db, name, values)


def _merged(kept: Row, gone: Row) -> Row:
    return {
        "last_game": max(kept["last_game"], gone["last_game"]),
        "profile": Profile.from_json(kept["profile"])
        .merged_with(Profile.from_json(gone["profile"]))
        .to_json(),
    }


def _player(db: sqlite3.Connection, name: str) -> Row:
    for row in rows.select(db, "players", name=name):
        return row
    raise IllegalAction(_("There is no player called {name}.").format(name=name))


def _update(db: sqlite3.Connection, name: str, values: Row) -> None:
    for column, value in values.items():
        db.execute(f"UPDATE players SET {column} = ? WHERE name = ?", (value, name))


def _remove(db: sqlite3.Connection, name: str, heir: str | None, naming: Naming) -> Content:
    player_id = _player(db, name)["id"]
    content = Content(rows.rows_of(db, "players", player_id), seats_of(db, name), {})
    give_seats(db, heir, content.seats, naming)
    db.execute("DELETE FROM players WHERE id = ?", (player_id,))
    return content
