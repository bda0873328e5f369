"""What people can tell the app during Highly Suspect!"""

from companion.games.highly_suspect.rules.counters import Counter
from companion.grid import Side, Square
from companion.table.events import GameEvent


class Rolled(GameEvent):
    pips: int


class ChangeRoll(GameEvent):
    """The roll of the latest tilt's turn was mistyped."""

    pips: int


class TiltEntered(GameEvent):
    side: Side


class Confirm(GameEvent):
    """The real board looks as the screen shows it."""


class EndTurn(GameEvent):
    pass


class PutDown(GameEvent):
    detective: Counter
    square: Square


class ReallyAt(GameEvent):
    counter: Counter
    square: Square


class HandOver(GameEvent):
    """The latest tilt was the next player's."""


class StrikeTilt(GameEvent):
    """The latest tilt was an accident, or one too many."""


class CountRepeat(GameEvent):
    """Pressing the same side again was meant as a tilt."""


class Pause(GameEvent):
    """For practice tilts, or to move the board. `Confirm` ends it."""


class SwitchToScoreOnly(GameEvent):
    pass


class Caught(GameEvent):
    detective: Counter


class CardsEntered(GameEvent):
    seat: int
    values: tuple[int, ...]


class AskHint(GameEvent):
    pass


class AskPrivateHint(GameEvent):
    """Only the seat that must move gets to see it."""


class AcceptBoard(GameEvent):
    """The counters stay where the squares sense them."""


class OverruleSensor(GameEvent):
    """The app's objection to this square is wrong: its counter is there already, or nothing is."""

    square: Square


class Identify(GameEvent):
    detective: Counter
    square: Square


class AnswerProposal(GameEvent):
    accepted: bool
