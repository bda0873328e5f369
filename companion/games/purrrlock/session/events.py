"""What people can tell the app during Purrrlock Holmes."""

from companion.frozen import Secret
from companion.games.purrrlock.rules.actions import Action
from companion.games.purrrlock.rules.cards import Card, Claim
from companion.rules.events import GameEvent


class Enter(GameEvent):
    """Something that the players state in full, so that the table has nothing to add."""

    action: Action


class GoOn(GameEvent):
    """Ends the set-up or the turn. At the last call it answers for everybody who has no phone."""


class NoPaws(GameEvent):
    """At the last call, a player with a phone makes no further guess."""

    seat: int


class CloseScene(GameEvent):
    """Ends a scene early. It changes nothing in the game."""


class AskLead(GameEvent):
    """Show a card as evidence, for the referee to answer."""

    seat: int
    card: Card


class AskGuess(GameEvent):
    """Guess, for the referee to judge."""

    seat: int
    claim: Claim
    paws: bool = False


class CrossPrivately(Secret, GameEvent):
    """A player crosses cards out on their phone, or brings them back."""

    seat: int
    cards: tuple[Card, ...]
    out: bool = True


class NoteCard(Secret, GameEvent):
    """A player notes that a real card is in their hand or on another's stand, or takes that back."""

    seat: int
    card: Card
    owner: int
    there: bool = True


class Peek(GameEvent):
    """A player looks at the face-down tokens that the app holds for them; None puts them away."""

    seat: int | None
