"""What is kept about each player besides their games: a look, and named numbers such as puzzle stars.

It is one JSON value in the player's row, so renaming, the bin, salvage and backups carry it along.
"""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from msgspec import field
from msgspec.structs import asdict

from companion.cast import ROBOT_LEVELS
from companion.colours import COLOURS
from companion.frozen import Frozen, replace
from companion.looks import FACES, Wish
from companion.rules.catalogue import Catalogue
from companion.storage.game_rows import read_header
from companion.storage.journal import Unreplayable
from companion.storage.text_files import parse_json
from companion.stored import checked


class Profile(Frozen):
    wish: Wish | None = None
    numbers: Mapping[str, int] = field(default_factory=dict)

    def merged_with(self, other: "Profile") -> "Profile":
        """This one's look, and the higher of each number, so that no star is lost."""
        numbers = {**other.numbers, **self.numbers}
        highest = {key: max(value, other.numbers.get(key, value)) for key, value in numbers.items()}
        return Profile(self.wish or other.wish, highest)

    def without_change(self, before: "Profile", after: "Profile") -> "Profile":
        """Each part that still stands as in `after` goes back to `before`. What has changed since stays."""
        since = {key: value for key, value in self.numbers.items() if value != after.numbers.get(key)}
        return Profile(before.wish if self.wish == after.wish else self.wish, {**before.numbers, **since})

    def to_json(self) -> str:
        stored = asdict(self.wish) if self.wish else {}
        return json.dumps(stored | ({"numbers": dict(self.numbers)} if self.numbers else {}))

    @classmethod
    def from_json(cls, text: str) -> "Profile":
        """A part that is spoilt is left out, so that it keeps nobody from playing."""
        wish, numbers = None, {}
        with suppress(ValueError):
            wish = checked(parse_json(text), Wish)
        with suppress(ValueError):
            numbers = checked(parse_json(text), _Numbers).numbers
        if wish and wish.colour not in COLOURS:
            wish = replace(wish, colour=None)
        return cls(wish if wish and wish.face in FACES else None, numbers)


class _Numbers(Frozen):
    numbers: dict[str, int]


def read_profiles(db: sqlite3.Connection) -> dict[str, Profile]:
    rows = db.execute("SELECT name, profile FROM players WHERE profile != '{}'")
    return {name: Profile.from_json(text) for name, text in rows}


def write_profiles(db: sqlite3.Connection, profiles: Mapping[str, Profile]) -> None:
    """A new player counts as recent, so that they are offered for the next game."""
    db.executemany(
        "INSERT INTO players (name, last_game, profile) VALUES (?, (SELECT ifnull(max(id), 0) FROM games), ?)"
        " ON CONFLICT (name) DO UPDATE SET profile = excluded.profile",
        [(name, profile.to_json()) for name, profile in profiles.items()],
    )


def read_robots(db: sqlite3.Connection, catalogue: Catalogue) -> dict[str, str]:
    """The names that the computer played in their latest game, each with its level."""

    @cache
    def computers(game_id: int) -> Mapping[str, str]:
        with suppress(Unreplayable, sqlite3.DataError):  # Whoever opens that game is told what is wrong.
            if header := read_header(db, game_id, catalogue):
                return header.rules.computers(header.read_setup())
        return {}

    # Only a set-up that names a level is worth reading.
    latest = db.execute(
        "SELECT name, games.id FROM players JOIN games"
        " ON games.id = (SELECT max(game_id) FROM seats WHERE player_id = players.id)"
        " WHERE EXISTS (SELECT 1 FROM json_each(?) WHERE instr(setup, json_quote(value)))",
        (json.dumps(ROBOT_LEVELS),),
    )
    return {name: level for name, game_id in latest.fetchall() if (level := computers(game_id).get(name))}
