"""The blocks that only Purrrlock Holmes has. static/purrrlock.js draws them."""

from collections.abc import Sequence

from companion.frozen import frozen
from companion.language import Text
from companion.web.blocks import Action, Block, Picture


@frozen
class Chase(Block):
    round: Text
    distance: Text
    final: bool
    steps: Sequence[Picture]  # The Paw Prints and Furriarty, from the start of the trail.
    furriarty: int  # Which of the steps he is.


@frozen
class Stand:
    name: str
    face: Picture
    case: Picture | None
    tokens: int
    called_paws: bool
    summary: Text  # The tokens and Paws in words.
    colour: str | None
    current: bool
    place: str


@frozen
class Stands(Block):
    stands: Sequence[Stand]


@frozen
class Answers:
    """The cards on one side of a case."""

    label: Text
    sign: Picture
    cards: Sequence[Picture]
    newest: bool  # Its last card was shown just now.


@frozen
class Case(Block):
    label: Text
    face: Picture
    colour: str | None
    card: Picture | None
    leads: Answers
    dead_ends: Answers


@frozen
class Holding(Block):
    """What a player has before them, such as a hand."""

    label: Text
    pictures: Sequence[Picture]


@frozen
class Cell:
    text: str
    label: Text
    out: bool = False
    nudged: bool = False
    picture: Picture | None = None
    action: Action | None = None
    place: str | None = None


@frozen
class Column:
    suspect: str
    heading: Cell
    cells: Sequence[Cell]


@frozen
class Sheet(Block):
    """All sixty cards."""

    hours: Sequence[Cell]
    columns: Sequence[Column]


@frozen
class GlanceRow:
    suspect: str
    picture: Picture
    hours: Sequence[int]  # Those that are not crossed out.


@frozen
class Glance(Block):
    """The notebook in small. A tap opens it."""

    label: Text
    rows: Sequence[GlanceRow]
    place: str
