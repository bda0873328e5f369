"""What people can tell the app during Highly Suspect!"""

from companion.frozen import frozen
from companion.games.highly_suspect.rules.counters import Counter
from companion.grid import Side, Square
from companion.table.events import GameEvent


@frozen
class Rolled(GameEvent):
    pips: int


@frozen
class ChangeRoll(GameEvent):
    """The roll of the latest tilt's turn was mistyped."""

    pips: int


@frozen
class TiltEntered(GameEvent):
    side: Side


@frozen
class Confirm(GameEvent):
    """The real board looks as the screen shows it."""


@frozen
class EndTurn(GameEvent):
    pass


@frozen
class PutDown(GameEvent):
    detective: Counter
    square: Square


@frozen
class ReallyAt(GameEvent):
    counter: Counter
    square: Square


@frozen
class HandOver(GameEvent):
    """The latest tilt was the next player's."""


@frozen
class StrikeTilt(GameEvent):
    """The latest tilt was an accident, or one too many."""


@frozen
class CountRepeat(GameEvent):
    """Pressing the same side again was meant as a tilt."""


@frozen
class Pause(GameEvent):
    """For practice tilts, or to move the board. `Confirm` ends it."""


@frozen
class SwitchToScoreOnly(GameEvent):
    pass


@frozen
class Caught(GameEvent):
    detective: Counter


@frozen
class CardsEntered(GameEvent):
    seat: int
    values: tuple[int, ...]


@frozen
class AskHint(GameEvent):
    pass


@frozen
class AskPrivateHint(GameEvent):
    """Only the seat that must move gets to see it."""


@frozen
class AcceptBoard(GameEvent):
    """The counters stay where the squares sense them."""


@frozen
class OverruleSensor(GameEvent):
    """The app's objection to this square is wrong: its counter is there already, or nothing is."""

    square: Square


@frozen
class Identify(GameEvent):
    detective: Counter
    square: Square


@frozen
class AnswerProposal(GameEvent):
    accepted: bool
