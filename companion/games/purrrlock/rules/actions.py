"""Everything that can happen in a game. Each action is one line of a record."""

from dataclasses import field

from companion.frozen import frozen
from companion.games.purrrlock.rules.cards import Card, Claim, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.rules.seating import ChangeSeat


@frozen
class Clue:
    """The answer is part of it even under a referee, so a record replays without its hidden cards."""

    seat: int
    card: Card
    lead: bool


@frozen
class Guess:
    seat: int
    claim: Claim | Unnamed
    right: bool
    paws: bool = False


@frozen
class Knock:
    seats: tuple[int, ...]  # The offender first.


@frozen
class EndTurn:
    """Clean up; after the last player, Furriarty moves or escapes."""


@frozen
class CardsLeft:
    """The players have counted the cards in the deck and the discards together."""

    count: int
    or_more: bool = False


@frozen
class ShowToken:
    place: int
    value: int


@frozen
class ShowTokens:
    seat: int
    values: tuple[int, ...]


@frozen
class ShowSum:
    """What a player's Paw Prints are worth together, without Furriarty."""

    seat: int
    total: int


@frozen
class UseReferee:
    on: bool


@frozen
class UseNotebook:
    seat: int
    level: Help


@frozen
class CrossOut:
    """A player crosses cards out in their notebook, or brings them back."""

    seat: int
    cards: tuple[Card, ...]
    out: bool = True


@frozen
class Hide:
    """Tell the referee a player's case, or with None make it forget."""

    seat: int
    card: Card | None = field(repr=False)
    sure: bool = False  # It stands there although the app has it down as having been face up.


@frozen
class Amend:
    """The answer that this evidence should have got."""

    seat: int
    card: Card
    lead: bool


@frozen
class Retract:
    """Take a clue or a wrong guess out of the notebook. Hands and tokens stay as they are."""

    seat: int
    entry: Card | Claim


@frozen
class See:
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
