"""What the history screens ask of the table."""

from companion.table.events import HistoryEvent


class Lookup(HistoryEvent):
    """It changes nothing. The others are edits."""


class ShowGames(Lookup):
    game: str | None = None  # None: games of every kind.
    page: int = 0
    unfinished: bool = False  # Only those.


class ShowPlayers(Lookup):
    pass


class ShowPlayer(Lookup):
    name: str


class ShowAlbum(Lookup):
    name: str


class ShowReview(Lookup):
    number: int | None = None  # None: the game on the table.


class ShowBin(Lookup):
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
