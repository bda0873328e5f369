"""What the screen shows of Highly Suspect! A prompt is what people should do next, as data."""

from collections.abc import Mapping
from enum import Enum, auto

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.actions import MendPark
from companion.games.highly_suspect.rules.counters import Counter, Position
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.state import Setup
from companion.grid import Side, Square
from companion.language import Text
from companion.looks import Look
from companion.table.view import GameView, Offer, View


class Placing(Frozen):
    detective: Counter
    by: int
    square: Square | None = None  # A computer player's choice.


class PutOnEdge(Placing):
    """The game is being set up."""


class PutElsewhere(Placing):
    """The detective has caught him."""


class RollDie(Frozen):
    by: int


class TiltBoard(Frozen):
    by: int
    side: Side | None = None  # A computer player's choice.


class Thinking(Frozen):
    by: int


class ConfirmCatch(Frozen):
    detectives: tuple[Counter, ...]


class WhoseTilt(Frozen):
    """A tilt came when no pips were left. It may be the first of this player's turn."""

    by: int


class RestoreReason(Enum):
    """Why the real counters may not be where the game has them."""

    UNDONE = auto()
    RESUMED = auto()
    PRACTICE = auto()
    STRUCK = auto()
    TILTED_TOO_SOON = auto()


class Restore(Frozen):
    because: RestoreReason


class Paused(Frozen):
    pass


class Nudge(Frozen):
    counter: Counter
    square: Square
    lost: bool = False  # No square senses it.
    instead_of: Counter | None = None  # Another detective stands there.


class ClearSquare(Frozen):
    square: Square


class IllegalSquare(Frozen):
    detective: Counter
    square: Square


class WhichDetective(Frozen):
    square: Square
    candidates: tuple[Counter, ...]


class ScoreTurn(Frozen):
    by: int


class CatchScored(Frozen):
    detectives: tuple[Counter, ...]


class EnterCards(Frozen):
    by: int
    count: int


class TurnUpCards(Frozen):
    """The app's own cards are turned up one player at a time."""

    by: int


class Result(Frozen):
    winners: tuple[int, ...]


class GivenUp(Frozen):
    pass


Objection = Nudge | ClearSquare | IllegalSquare | WhichDetective
Finale = EnterCards | TurnUpCards | Result | GivenUp
ForSeat = Placing | RollDie | TiltBoard | Thinking | WhoseTilt | ScoreTurn | EnterCards | TurnUpCards
Prompt = ForSeat | Objection | Finale | ConfirmCatch | CatchScored | Restore | Paused


class CatchScene(Frozen):
    """Covers the screen for a moment. The prompt beneath it already stands."""

    detectives: tuple[Counter, ...]
    ends_at: float  # It tells one scene from the next.
    headline: Text
    reward: Text
    colour: str | None  # None if the detectives belong to several players.
    picture: str  # Of the crook, who is caught in another way each time.


class Advice(Frozen):
    """What a hint has said so far, for its picture."""

    tilts: int  # To a catch; 0 if none is within reach.
    stop: bool = False  # Ending the turn is best.


class BoardView(Frozen):
    park: Park
    position: Position
    origin: Position | None = None  # Where the unconfirmed slide began.
    pressed: Side | None = None  # The side that caused that slide.
    tip: tuple[int, Side | None] | None = None  # On the screen: how many tilts there were, and the latest.
    astray: tuple[Counter, Square | None] | None = None  # One that is to be nudged, and where it is sensed.
    side: Side | None = None  # To press.
    risky: tuple[Side, ...] = ()  # A hint warns that these give a rival a card.
    catchers: tuple[Counter, ...] = ()
    lit: frozenset[Square] = frozenset()
    suggested: frozenset[Square] = frozenset()
    wrong: frozenset[Square] = frozenset()
    line: tuple[Side, ...] = ()  # A whole hint, to animate.
    carry: tuple[tuple[Square, Square], ...] = ()  # Counters to move by hand: from where, and to where.

    @property
    def drawn(self) -> Position:
        """A counter that is astray is drawn where it is, if at all, so that its own square shows the star."""
        moved = dict([self.astray] if self.astray else [])
        return {one: at for one, square in self.position.items() if (at := moved.get(one, square))}

    @property
    def tracks(self) -> list[tuple[Counter, Square, Square]]:
        """Each counter that has slid, with the squares where it began and ended."""
        ways = ((counter, start, self.position[counter]) for counter, start in (self.origin or {}).items())
        return [(one, a, b) for one, a, b in ways if a != b and (a.column == b.column or a.row == b.row)]


class HighlySuspectView(GameView, kw_only=True):
    setup: Setup
    detectives: Mapping[Counter, Look]  # Each has its own colour and its owner's face.
    prompt: Prompt
    board: BoardView | None  # None when only the score is kept.
    turn: int
    active: int  # Whose turn it is.
    acting: int  # Who must do what the prompt says.
    yours: bool  # The reader is that seat, and can do it.
    pips: int
    rolled: int
    cards: tuple[int, ...]
    values: tuple[tuple[int, ...] | None, ...]  # By seat, those that the reader may see.
    scores: tuple[int, ...] | None
    over: bool = False
    end_unconfirmed: bool = False  # The finale has begun, but the last catch can still be corrected.
    disputed: bool = False  # People have said No to the catch, and are to correct the counters.
    waiting: tuple[Counter, ...] = ()
    checked: bool = True  # The real board is known to match.
    restoring: bool = False  # The counters are to be put as the screen shows them.
    sensing: bool = False  # The squares check it, so nobody has to.
    arrows: bool = False  # Tilts are entered by hand.
    die_for: int | None = None  # Whose real roll may be tapped.
    placing: Placing | None = None  # The prompt, or the move that would confirm a predicted catch.
    scene: CatchScene | None = None
    advice: Advice | None = None
    proposal: MendPark | None = None  # A change to the park that people are asked about.
    # Each of these buttons has a place of its own, where it is greyed out unless it is among the offers.
    main: Offer | None = None
    no: Offer | None = None
    hint: Offer | None = None

    @property
    def on_screen(self) -> bool:
        return self.setup.options.app_board

    def cards_to_go(self, seat: int) -> int:
        """So many empty places show how far the game's end is."""
        options = self.setup.options
        return 0 if options.per_detective or self.over else max(0, options.cards_to_end - self.cards[seat])


def game_of(view: View) -> HighlySuspectView:
    assert isinstance(view.game, HighlySuspectView)
    return view.game
