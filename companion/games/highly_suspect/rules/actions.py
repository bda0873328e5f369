"""Everything that can happen in a game. Each action is one line of a record."""

from companion.frozen import frozen
from companion.games.highly_suspect.rules.counters import Counter
from companion.grid import Side, Square
from companion.rules.seating import ChangeSeat


@frozen
class Place:
    detective: Counter
    square: Square
    anyway: bool = False  # It stands there in spite of the rules on where it may.


@frozen
class Roll:
    pips: int


@frozen
class Tilt:
    side: Side


@frozen
class Stop:
    """Give up the pips that are left."""


@frozen
class Correct:
    """These counters are really there. Straight after a tilt, the tilt is judged anew."""

    moves: tuple[tuple[Counter, Square], ...]


@frozen
class MendPark:
    square: Square
    raised: bool


@frozen
class KeepScoreOnly:
    """Stop following the counters."""


@frozen
class Catch:
    """Who caught him, when only the score is kept."""

    detectives: tuple[Counter, ...]


@frozen
class ShowCards:
    seat: int
    values: tuple[int, ...]


Action = Place | Roll | Tilt | Stop | Correct | MendPark | KeepScoreOnly | Catch | ShowCards | ChangeSeat
