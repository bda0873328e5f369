"""Everything that can happen in a game. Each action is one line of a record."""

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.counters import Counter
from companion.grid import Side, Square
from companion.rules.seating import ChangeSeat


class Place(Frozen):
    detective: Counter
    square: Square
    anyway: bool = False  # It stands there in spite of the rules on where it may.


class Roll(Frozen):
    pips: int


class Tilt(Frozen):
    side: Side


class Stop(Frozen):
    """Give up the pips that are left."""


class Correct(Frozen):
    """These counters are really there. Straight after a tilt, the tilt is judged anew."""

    moves: tuple[tuple[Counter, Square], ...]


class MendPark(Frozen):
    square: Square
    raised: bool


class KeepScoreOnly(Frozen):
    """Stop following the counters."""


class Catch(Frozen):
    """Who caught him, when only the score is kept."""

    detectives: tuple[Counter, ...]


class ShowCards(Frozen):
    seat: int
    values: tuple[int, ...]


Action = Place | Roll | Tilt | Stop | Correct | MendPark | KeepScoreOnly | Catch | ShowCards | ChangeSeat
