"""The blocks that only Purrrlock Holmes has. The script in static/ draws them."""

from collections.abc import Sequence

from companion.frozen import Frozen
from companion.language import Text
from companion.web.blocks import Action, Block, Picture


class Chase(Block):
    round: Text
    distance: Text
    final: bool
    steps: Sequence[Picture]  # The Paw Prints and Furriarty, from the start of the trail.
    furriarty: int  # Which of the steps he is.


class Stand(Frozen):
    name: str
    face: Picture
    case: Picture | None
    tokens: int
    called_paws: bool
    summary: Text  # The tokens and Paws in words.
    colour: str | None
    current: bool
    place: str


class Stands(Block):
    stands: Sequence[Stand]


class Answers(Frozen):
    """The cards on one side of a case."""

    label: Text
    sign: Picture
    cards: Sequence[Picture]
    newest: bool  # Its last card was shown just now.


class Case(Block):
    label: Text
    face: Picture
    colour: str | None
    card: Picture | None
    leads: Answers
    dead_ends: Answers


class Holding(Block):
    """What a player has before them, such as a hand."""

    label: Text
    pictures: Sequence[Picture]


class Cell(Frozen):
    text: str
    label: Text
    out: bool = False
    nudged: bool = False
    picture: Picture | None = None
    action: Action | None = None
    place: str | None = None


class CardRow(Block):
    """Cards to tap, as large as their number allows."""

    label: Text
    cards: Sequence[Cell]
    is_hand: bool = False
    places: int = 0  # It keeps room for so many, so that nothing moves as it fills.


class Column(Frozen):
    suspect: str
    heading: Cell
    cells: Sequence[Cell]


class Sheet(Block):
    """All sixty cards."""

    hours: Sequence[Cell]
    columns: Sequence[Column]


class GlanceRow(Frozen):
    suspect: str
    picture: Picture
    hours: Sequence[int]  # Those that are not crossed out.


class Glance(Block):
    """The notebook in small. A tap opens it."""

    label: Text
    rows: Sequence[GlanceRow]
    place: str


class Share(Frozen):
    sign: Picture
    count: int


class Splitting(Block):
    """How many cards each answer to one card would leave."""

    mark: Picture
    card: Picture
    shares: Sequence[Share]
    better: bool
