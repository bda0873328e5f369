"""An event with its sender, and whether that sender may send it now."""

import math
from collections.abc import Callable

from companion.frozen import Frozen
from companion.language import Refusal, _
from companion.rules.common import IllegalAction
from companion.rules.events import Event, GameEvent
from companion.table import events
from companion.table.readers import TABLE_SCREEN, Reader, Seat
from companion.table.view import GameView

DOUBLE_TAP_SECONDS = 0.3
SOMETHING_WENT_WRONG = _("Something went wrong there. The game is safe; please report the problem.")
MOVED_ON = _("The game moved on just then. Look again.")
NOT_YOURS = _("That is not yours to do now.")

# What these do depends on how the game stands, so the sender must have seen that.
_MOVES = (GameEvent, events.StartGame, events.Rematch)


class NotAccepted(IllegalAction):
    """The command is stale or not its sender's to send, so the game never got it."""


class NamedPhone(Frozen):
    """A sender that may start a game while none is being played, and solve puzzles of its own."""


class Command(Frozen):
    event: Event
    sender: Reader | NamedPhone = TABLE_SCREEN
    revision: int | None = None  # Of the view that the sender saw. Sensors and buttons see none.
    # Called once on the table's thread, after saving, with the refusal or else None.
    answer: Callable[[Refusal | None], None] = lambda _refusal: None
    id: str = ""  # Saved with the step that it makes. Given by senders that repeat what gets no answer.


def is_between_games(game: GameView | None) -> bool:
    return game is None or game.allows(events.Rematch())


def check_allowed(command: Command, is_current: bool, game_for: Callable[[Reader], GameView | None]) -> None:
    """Raises `NotAccepted`. The table's screen may try anything, and the game then says what is wrong."""
    event, sender = command.event, command.sender
    saw_nothing = command.revision is None and sender == TABLE_SCREEN
    if isinstance(event, _MOVES) and not (is_current or saw_nothing):
        raise NotAccepted(MOVED_ON)
    if isinstance(sender, NamedPhone):
        starts = isinstance(event, events.StartGame | events.Rematch)
        if not (isinstance(event, events.OnPhone) or (starts and is_between_games(game_for(TABLE_SCREEN)))):
            raise NotAccepted(NOT_YOURS)
    elif sender != TABLE_SCREEN:
        game = game_for(sender) if isinstance(sender, Seat) else None
        if not (game and game.allows(event)):
            raise NotAccepted(NOT_YOURS)


class DoubleTaps:
    """Notices a finger that bounces. Undo and redo are let through: people tap those fast on purpose."""

    def __init__(self) -> None:
        self._latest: tuple[Event | None, float] = (None, -math.inf)

    def is_repeat(self, event: Event, now: float) -> bool:
        if not isinstance(event, _MOVES):
            return False
        (last, then), self._latest = self._latest, (event, now)
        soon = now - then < DOUBLE_TAP_SECONDS
        return event == last and soon and not isinstance(event, events.Undo | events.Redo)
