"""What can happen in a dealt game. Each action is one line of a record, and chance is among them."""

from dataclasses import field

from companion.frozen import frozen
from companion.games.purrrlock.rules.actions import Clue, CrossOut, Guess, UseNotebook
from companion.games.purrrlock.rules.cards import Card, Claim
from companion.rules.seating import ChangeSeat


@frozen
class LayTrail:
    values: tuple[int | None, ...] = field(repr=False)  # From the start. None: kept secret by an export.


@frozen
class Shuffle:
    """The discards become the deck. At the start, all sixty cards do."""

    cards: tuple[Card, ...] = field(repr=False)  # The top one first. Empty: kept secret by an export.


@frozen
class DrawCase:
    seat: int
    card: Card = field(repr=False)


@frozen
class Draw:
    seat: int
    cards: tuple[Card, ...] = field(repr=False)


@frozen
class Investigate:
    """Choose the cards to show. A `Clue` follows for each."""

    seat: int
    cards: tuple[Card, ...] = field(repr=False)


@frozen
class Pass:
    """End the turn by passing on what is left of the hand."""

    seat: int
    cards: tuple[Card, ...] = field(repr=False)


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


@frozen
class Ask:
    """A guess as its player makes it, before the answer."""

    seat: int
    claim: Claim
    paws: bool = False


# What a player can decide. Everything else follows from the cards.
Move = Investigate | Ask | Pass
