"""What the screen shows of the history."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Self

from companion.frozen import Frozen
from companion.language import Text
from companion.looks import Look
from companion.rules.game import Standing
from companion.rules.seating import Occupant
from companion.storage.history import Career, Summary
from companion.table.events import Venue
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
    mark: str | None = None  # Names a picture, if it is worth jumping to.
    made: int = 0  # How many of the game's actions lie behind it.
    venues: tuple[Venue, ...] = ()  # Where people can play on from here, as practice.

    def with_looks(self, looks_of: LooksOf) -> Self:
        """With the faces and colours that its players have today."""
        return self


class Review(Frozen):
    number: int | None  # None for the game on the table.
    game: str
    moments: tuple[Moment, ...]

    def mark_after(self, at: int) -> int | None:
        """After the last one comes the first."""
        marked = [index for index, moment in enumerate(self.moments) if moment.mark]
        return next((index for index in marked if index > at), marked[0] if marked else None)


class HistoryView(Frozen):
    """Each part is None until a screen has asked for it."""

    games: GamesPage | None = None
    careers: tuple[Career, ...] | None = None
    player: PlayerPage | None = None
    album: Album | None = None
    review: Review | None = None
    bin: "tuple[BinEntry, ...] | None" = None
    undo: Text | None = None  # What undo would take back.
