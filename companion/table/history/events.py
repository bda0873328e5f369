"""What the history screens ask of the table."""

from companion.table.events import HistoryEvent


class ShowGames(HistoryEvent):
    game: str | None = None  # None: games of every kind.
    page: int = 0
    unfinished: bool = False  # Only those.


class ShowPlayers(HistoryEvent):
    pass


class ShowPlayer(HistoryEvent):
    name: str


class ShowAlbum(HistoryEvent):
    name: str


class ShowReview(HistoryEvent):
    number: int | None = None  # None: the game on the table.


class ShowBin(HistoryEvent):
    pass


class TakeBack(HistoryEvent):
    entry: int  # Of the bin.


class RenamePlayer(HistoryEvent):
    name: str
    new_name: str


class MergePlayers(HistoryEvent):
    name: str
    into: str


class DeletePlayer(HistoryEvent):
    name: str


class DeleteGame(HistoryEvent):
    number: int


class UndoEdit(HistoryEvent):
    pass
