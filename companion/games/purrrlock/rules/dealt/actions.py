"""What can happen in a dealt game. Each action is one line of a record, and chance is among them."""

from typing import Annotated, get_args

from companion.frozen import Frozen, Secret
from companion.games.purrrlock.rules.actions import Clue, CrossOut, Guess, UseNotebook
from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.rules.dealt.card_sets import UNSEEN
from companion.games.purrrlock.rules.notation import CARD, TOKEN_VALUE
from companion.rules.events import GameEvent, Vocabulary, like
from companion.rules.notation import Many, Names, Notation, SeatNumber, Unread, Words
from companion.rules.seating import ChangeSeat


class OrSecret(Notation):
    """A dash stands for what an export keeps secret."""

    inner: Notation
    secret: object

    def read(self, words: Unread, names: Names) -> object:
        if words and words[0] == "-":
            words.take()
            return self.secret
        return self.inner.read(words, names)

    def write(self, value: object, names: Names) -> Words:
        return ["-"] if value == self.secret else self.inner.write(value, names)


_CARD = OrSecret(CARD, UNSEEN)
_Cards = Annotated[tuple[Card, ...], Many(_CARD, may_be_empty=True)]


class LayTrail(Secret, GameEvent):
    written = like("trail 1 3 2 2 1 3 3 2 1 1 2")
    values: Annotated[tuple[int | None, ...], Many(OrSecret(TOKEN_VALUE, None))]  # From the start.


class Shuffle(Secret, GameEvent):
    """The discards become the deck. At the start, all sixty cards do."""

    written = like("shuffle crow 6 rat 5 goose 4")
    cards: Annotated[tuple[Card, ...], OrSecret(Many(_CARD), ())]  # The top one first.


class DrawCase(Secret, GameEvent):
    written = like("case Ada crow 6")
    seat: SeatNumber
    card: Annotated[Card, _CARD]


class Draw(Secret, GameEvent):
    written = like("draw Ada rat 5 goose 4")
    seat: SeatNumber
    cards: _Cards


class Investigate(Secret, GameEvent):
    """Choose the cards to show. A `Clue` follows for each."""

    written = like("investigate Ada rat 5 goose 4")
    seat: SeatNumber
    cards: _Cards


class Pass(Secret, GameEvent):
    """End the turn by passing on what is left of the hand."""

    written = like("pass Ada rat 5 goose 4")
    seat: SeatNumber
    cards: _Cards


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
ACTIONS = Vocabulary(get_args(Action))


class Ask(Frozen):
    """A guess as its player makes it, before the answer."""

    seat: int
    claim: Claim
    paws: bool = False


# What a player can decide. Everything else follows from the cards.
Move = Investigate | Ask | Pass
