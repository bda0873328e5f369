"""The board as a block. Its cells count squares from the top left, with north at the top."""

from collections.abc import Sequence

from companion.frozen import Frozen
from companion.language import Text
from companion.web.blocks import Action, Block, Picture


class Cell(Frozen):
    x: int
    y: int


class Piece(Frozen):
    """A counter or a mark. One that keeps its key slides to its new cell."""

    key: str
    picture: Picture
    cell: Cell
    size: float = 1.0


class Track(Frozen):
    """Where a counter has slid, or with an arrow, where a hand must carry it."""

    start: Cell
    end: Cell
    colour: str | None = None
    is_arrow: bool = False


class Spot(Frozen):
    """A lit square."""

    cell: Cell
    label: Text
    action: Action | None


class Edge(Frozen):
    action: Action | None
    wanted: bool  # The reader is to tilt, perhaps without tapping.
    lit: bool
    risky: bool
    note: Text  # Says that it is lit or risky.


class Tip(Frozen):
    """The board tips when the number changes."""

    number: int
    side: int  # Clockwise from north.


class Park(Block):
    columns: int
    rows: int
    turn: int  # Quarters clockwise, until the phone's owner turns it.
    lawn: Picture
    pieces: Sequence[Piece]
    tracks: Sequence[Track]
    spots: Sequence[Spot]
    edges: Sequence[Edge]  # Clockwise from north. None while the squares need the room.
    directions: Sequence[Text]  # What to call the edges, clockwise from the top of the phone.
    tip: Tip | None


class TurnButton(Block):
    label: Text
