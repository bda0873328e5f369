"""Everything that can happen in a game. Each action is one line of a record."""

from companion.frozen import Frozen, Secret
from companion.games.purrrlock.rules.cards import Card, Claim, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.rules.seating import ChangeSeat


class Clue(Frozen):
    """The answer is part of it even under a referee, so a record replays without its hidden cards."""

    seat: int
    card: Card
    lead: bool


class Guess(Frozen):
    seat: int
    claim: Claim | Unnamed
    right: bool
    paws: bool = False


class Knock(Frozen):
    seats: tuple[int, ...]  # The offender first.


class EndTurn(Frozen):
    """Clean up; after the last player, Furriarty moves or escapes."""


class CardsLeft(Frozen):
    """The players have counted the cards in the deck and the discards together."""

    count: int
    or_more: bool = False


class ShowToken(Frozen):
    place: int
    value: int


class ShowTokens(Frozen):
    seat: int
    values: tuple[int, ...]


class ShowSum(Frozen):
    """What a player's Paw Prints are worth together, without Furriarty."""

    seat: int
    total: int


class UseReferee(Frozen):
    on: bool


class UseNotebook(Frozen):
    seat: int
    level: Help


class CrossOut(Frozen):
    """A player crosses cards out in their notebook, or brings them back."""

    seat: int
    cards: tuple[Card, ...]
    out: bool = True


class Hide(Secret, Frozen):
    """Tell the referee a player's case, or with None make it forget."""

    seat: int
    card: Card | None
    sure: bool = False  # It stands there although the app has it down as having been face up.


class Amend(Frozen):
    """The answer that this evidence should have got."""

    seat: int
    card: Card
    lead: bool


class Retract(Frozen):
    """Take a clue or a wrong guess out of the notebook. Hands and tokens stay as they are."""

    seat: int
    entry: Card | Claim


class See(Frozen):
    """A card lies face up without being entered as evidence, or was wrongly thought to."""

    card: Card
    face_up: bool = True


Action = (
    Clue
    | Guess
    | Knock
    | EndTurn
    | CardsLeft
    | ShowToken
    | ShowTokens
    | ShowSum
    | UseReferee
    | UseNotebook
    | CrossOut
    | Hide
    | Amend
    | Retract
    | See
    | ChangeSeat
)
