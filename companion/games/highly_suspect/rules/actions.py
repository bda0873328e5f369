"""Everything that can happen in a game. Each action is one line of a record."""

from typing import Annotated, get_args

from companion.games.highly_suspect.rules.counters import DETECTIVES, Counter
from companion.games.highly_suspect.rules.state import CARD_VALUE
from companion.grid import SIDES, Side, Square
from companion.rules.events import GameEvent, Vocabulary, like
from companion.rules.notation import AnySquare, Flag, Many, Number, OneOf, Pair, SeatNumber, SquareName
from companion.rules.seating import ChangeSeat

DETECTIVE, COUNTER = OneOf.named("detective", DETECTIVES), OneOf.named("counter", Counter)

Detective = Annotated[Counter, DETECTIVE]
Pips = Annotated[int, Number("a roll", 1, 3)]
AnySide = Annotated[Side, OneOf.named("side", SIDES)]
CardValues = Annotated[tuple[int, ...], Many(CARD_VALUE, may_be_empty=True)]


class Place(GameEvent):
    written = like("place red a5")
    detective: Detective
    square: AnySquare
    anyway: Annotated[bool, Flag("anyway")] = False  # It stands there in spite of the rules on where it may.


class Roll(GameEvent):
    written = like("roll 2")
    pips: Pips


class Tilt(GameEvent):
    written = like("tilt north")
    side: AnySide


class Stop(GameEvent):
    """Give up the pips that are left."""

    written = like("stop")


class Correct(GameEvent):
    """These counters are really there. Straight after a tilt, the tilt is judged anew."""

    written = like("correct red c4")
    moves: Annotated[tuple[tuple[Counter, Square], ...], Many(Pair(COUNTER, SquareName()))]


class MendPark(GameEvent):
    written = like("square c4 raised")
    square: AnySquare
    raised: Annotated[bool, OneOf.switch("height", "flat", "raised")]


class KeepScoreOnly(GameEvent):
    """Stop following the counters."""

    written = like("score-only")


class Catch(GameEvent):
    """Who caught him, when only the score is kept."""

    written = like("catch red")
    detectives: Annotated[tuple[Counter, ...], Many(DETECTIVE)]


class ShowCards(GameEvent):
    written = like("cards Ada 3 0 2")
    seat: SeatNumber
    values: CardValues


Action = Place | Roll | Tilt | Stop | Correct | MendPark | KeepScoreOnly | Catch | ShowCards | ChangeSeat
ACTIONS = Vocabulary(get_args(Action))
