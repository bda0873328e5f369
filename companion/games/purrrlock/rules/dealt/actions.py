"""What can happen in a dealt game. Each action is one line of a record, and chance is among them."""

from companion.frozen import Frozen, Secret
from companion.games.purrrlock.rules.actions import Clue, CrossOut, Guess, UseNotebook
from companion.games.purrrlock.rules.cards import Card, Claim
from companion.rules.seating import ChangeSeat


class LayTrail(Secret, Frozen):
    values: tuple[int | None, ...]  # From the start. None: kept secret by an export.


class Shuffle(Secret, Frozen):
    """The discards become the deck. At the start, all sixty cards do."""

    cards: tuple[Card, ...]  # The top one first. Empty: kept secret by an export.


class DrawCase(Secret, Frozen):
    seat: int
    card: Card


class Draw(Secret, Frozen):
    seat: int
    cards: tuple[Card, ...]


class Investigate(Secret, Frozen):
    """Choose the cards to show. A `Clue` follows for each."""

    seat: int
    cards: tuple[Card, ...]


class Pass(Secret, Frozen):
    """End the turn by passing on what is left of the hand."""

    seat: int
    cards: tuple[Card, ...]


Action = (
    LayTrail
    | Shuffle
    | DrawCase
    | Draw
    | Investigate
    | Clue
    | Guess
    | Pass
    | ChangeSeat
    | UseNotebook
    | CrossOut
)


class Ask(Frozen):
    """A guess as its player makes it, before the answer."""

    seat: int
    claim: Claim
    paws: bool = False


# What a player can decide. Everything else follows from the cards.
Move = Investigate | Ask | Pass
