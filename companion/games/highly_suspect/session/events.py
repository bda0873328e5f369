"""What people can tell the app besides the rules' own actions: repairs, answers and requests.

Problem reports store the keywords: add to them, but never change one.
"""

from typing import Annotated

from companion.games.highly_suspect.rules.actions import COUNTER, Detective, Pips
from companion.games.highly_suspect.rules.counters import Counter
from companion.rules.events import GameEvent, like
from companion.rules.notation import AnySquare, OneOf

_YES_OR_NO = OneOf.switch("answer", "no", "yes")


class ChangeRoll(GameEvent):
    """The roll of the latest tilt's turn was mistyped."""

    written = like("change-roll 2")
    pips: Pips


class Confirm(GameEvent):
    """The real board looks as the screen shows it."""

    written = like("confirm")


class ReallyAt(GameEvent):
    written = like("correct red c4")
    counter: Annotated[Counter, COUNTER]
    square: AnySquare


class HandOver(GameEvent):
    """The latest tilt was the next player's."""

    written = like("hand-over")


class StrikeTilt(GameEvent):
    """The latest tilt was an accident, or one too many."""

    written = like("strike")


class CountRepeat(GameEvent):
    """Pressing the same side again was meant as a tilt."""

    written = like("count")


class Pause(GameEvent):
    """For practice tilts, or to move the board. `Confirm` ends it."""

    written = like("pause")


class Caught(GameEvent):
    written = like("caught red")
    detective: Detective


class DisputeCatch(GameEvent):
    """People say No to a predicted catch, or take that back. Only a correction cancels the catch."""

    written = like("dispute yes")
    disputed: Annotated[bool, _YES_OR_NO]


class TurnUpCard(GameEvent):
    """Turns up one more of the app's cards. `Confirm` turns up the whole hand."""

    written = like("turn-up")


class AskHint(GameEvent):
    written = like("hint")


class AskPrivateHint(GameEvent):
    """Only the seat that must move gets to see it."""

    written = like("private-hint")


class AcceptBoard(GameEvent):
    """The counters stay where the squares sense them."""

    written = like("accept")


class OverruleSensor(GameEvent):
    """The app's objection to this square is wrong: its counter is there already, or nothing is."""

    written = like("overrule c4")
    square: AnySquare


class Identify(GameEvent):
    written = like("identify red c4")
    detective: Detective
    square: AnySquare


class AnswerProposal(GameEvent):
    written = like("answer yes")
    accepted: Annotated[bool, _YES_OR_NO]


class ThrowDie(GameEvent):
    """Has the app's die rolled, in a game on the screen."""

    written = like("throw")


class PlaceForMe(GameEvent):
    """Has the app choose the squares for all detectives that this player must put down."""

    written = like("put-for-me")


class SkipScene(GameEvent):
    written = like("skip")


EVENTS = (
    ChangeRoll, Confirm, ReallyAt, HandOver, StrikeTilt, CountRepeat, Pause, Caught, DisputeCatch, TurnUpCard,
    AskHint, AskPrivateHint, AcceptBoard, OverruleSensor, Identify, AnswerProposal,
    ThrowDie, PlaceForMe, SkipScene,
)  # fmt: skip
