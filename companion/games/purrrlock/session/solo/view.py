"""What the screen shows of a solo case."""

from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.help import Notes, Nudge
from companion.games.purrrlock.solo.cases import Case
from companion.rules.events import GameEvent
from companion.table.paths import PathView


class SoloView(PathView, kw_only=True):
    case: Case
    par: int
    notes: Notes
    sure: bool  # The answers leave one card, and the player's level of help lets the app say so.
    best_clue: Card | None  # A hint is this or a nudge.
    nudge: Nudge | None
    wrong_guess: Card | None  # While its verdict is shown.
    found: Card | None  # The player's own right guess.


class AskHint(GameEvent):
    """The other events are a game's, about seat 0."""
