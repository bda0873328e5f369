"""What a reader is shown of a dealt game."""

from companion.frozen import Frozen
from companion.games.purrrlock.rules.actions import Clue
from companion.games.purrrlock.rules.cards import Card, Claim, Suspect
from companion.games.purrrlock.rules.dealt.observation import Observation
from companion.games.purrrlock.rules.help import Notes
from companion.games.purrrlock.session.events import AskGuess
from companion.games.purrrlock.session.scenes import Scene
from companion.rules.events import GameEvent
from companion.table.view import GameView, Offer


class ShowCards(GameEvent):
    """Investigate with these cards of the hand, in this order."""

    seat: int
    cards: tuple[Card, ...]


class PlayHere(GameEvent):
    """Show the active player's hand on the table's screen for this turn, in place of their phone."""


class NewCase(Frozen):
    seat: int


class ComputerBegins(Frozen):
    seat: int


class Passed(Frozen):
    seat: int  # Who got the cards, and is next.
    cards: int


# What has just happened. It is shown for a few seconds, so that people can follow.
News = Scene | Clue | NewCase | ComputerBegins | Passed


class DealtView(GameView, kw_only=True):
    table: Observation
    notes: tuple[Notes | None, ...]  # By seat; None for a notebook that this reader may not open.
    news: News | None
    focus: int  # The seat whose case and evidence matter now.
    holder: int | None  # The seat whose hand and notebook this reader has before them.
    last_call: bool
    last_answer: Offer | None  # This reader's button at the last call.

    def may_guess(self, seat: int, *, paws: bool = False) -> bool:
        return self.allows(AskGuess(seat, Claim(Suspect.CROW), paws))
