"""What the history screens ask of the table."""

from companion.frozen import frozen
from companion.table.events import HistoryEvent


@frozen
class ShowGames(HistoryEvent):
    game: str | None = None  # None: games of every kind.
    page: int = 0
    unfinished: bool = False  # Only those.


@frozen
class ShowPlayers(HistoryEvent):
    pass


@frozen
class ShowPlayer(HistoryEvent):
    name: str


@frozen
class ShowReview(HistoryEvent):
    number: int | None = None  # None: the game on the table.


@frozen
class ShowBin(HistoryEvent):
    pass


@frozen
class TakeBack(HistoryEvent):
    entry: int  # Of the bin.


@frozen
class RenamePlayer(HistoryEvent):
    name: str
    new_name: str


@frozen
class MergePlayers(HistoryEvent):
    name: str
    into: str


@frozen
class DeletePlayer(HistoryEvent):
    name: str


@frozen
class DeleteGame(HistoryEvent):
    number: int


@frozen
class UndoEdit(HistoryEvent):
    pass
