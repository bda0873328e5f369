"""What the screen shows of the history."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Self

from companion.frozen import Frozen
from companion.language import Text
from companion.looks import Look
from companion.rules.game import Standing
from companion.rules.seating import Occupant
from companion.storage.history import Career, Summary
from companion.table.history.events import ShowGames
from companion.table.stickers import Album

if TYPE_CHECKING:
    from companion.storage.bin import BinEntry  # Not worth loading at every start.

GAMES_A_PAGE = 5
LATEST_SCORES = 10

LooksOf = Callable[[tuple[Occupant, ...]], tuple[Look, ...]]  # Given who sits at the table, by seat.


class GamesPage(Frozen):
    asked: ShowGames  # With the nearest page that there is.
    pages: int
    summaries: tuple[Summary, ...]


class PlayerPage(Frozen):
    career: Career
    latest: Mapping[str, tuple[Standing, ...]]  # By game, in the order played.


class Moment(Frozen, kw_only=True):
    """One step of a review. Each game adds what it draws."""

    sentence: Text
    detail: Text = ""
    colour: str | None = None  # Of whoever acted.
    marked: bool = False  # Worth jumping to.

    def with_looks(self, looks_of: LooksOf) -> Self:
        """With the faces and colours that its players have today."""
        return self


class Review(Frozen):
    number: int | None  # None for the game on the table.
    game: str
    moments: tuple[Moment, ...]


class HistoryView(Frozen):
    """Each part is None until a screen has asked for it."""

    games: GamesPage | None = None
    careers: tuple[Career, ...] | None = None
    player: PlayerPage | None = None
    album: Album | None = None
    review: Review | None = None
    bin: "tuple[BinEntry, ...] | None" = None
    undo: Text | None = None  # What undo would take back.
