"""What the soak and the app's process tell each other."""

from enum import StrEnum
from typing import NamedTuple

from companion.table.view import View


class Moment(StrEnum):
    """When a kill comes. The soak sends one to arm a trap, and the app sends it back as its last word."""

    ANY = "at any moment"
    START_UP = "during start-up"
    OPENING = "while the database is opened"
    TAP = "just after a tap"
    UNDO = "just after an undo"
    BEFORE_COMMIT = "before a slow commit"
    COMMIT = "during a commit"
    AFTER_COMMIT = "just after a commit"
    COPY = "during an automatic copy"


class Record(NamedTuple):
    """A game in the form in which it is stored. Its seed tells it from all others."""

    seed: int
    cursor: int
    steps: tuple[str, ...]


class Look(NamedTuple):
    """Answered by `Looked` once the table and the screen have dealt with all that came before."""


class Played(NamedTuple):
    """How the game stands in the app's memory. These are numbered from 0, in the order sent."""

    record: Record | None


class Shown(NamedTuple):
    view: View
    played: int  # The number of the `Played` that it shows.


class Looked(NamedTuple):
    threads: frozenset[str]  # The names of those that live.
    unpolled: dict[str, float]  # By device, the seconds since its driver was last polled.
