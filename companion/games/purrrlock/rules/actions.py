"""Everything that can happen in a game. Each action is one line of a record."""

from typing import Annotated, get_args

from companion.frozen import Secret
from companion.games.purrrlock.rules.cards import DECK, Card, Claim, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.notation import (
    CARD,
    HELP,
    TOKEN_VALUE,
    AnyCard,
    Cards,
    ClaimWords,
    Lead,
    Named,
    TrailPlace,
)
from companion.games.purrrlock.rules.trail import LONGEST_TRAIL, possible_sums
from companion.rules.events import GameEvent, Vocabulary, like
from companion.rules.notation import Flag, Many, Number, OneOf, PlayerName, SeatNumber
from companion.rules.seating import ChangeSeat


class Clue(GameEvent):
    """The answer is part of it even under a referee, so a record replays without its hidden cards."""

    written = like("clue Ada goose 4 dead-end")
    seat: SeatNumber
    card: AnyCard
    lead: Lead


class Guess(GameEvent):
    written = like("guess Ada crow 6 right", paws=False) + like("paws Ben rat wrong", paws=True)
    seat: SeatNumber
    claim: Annotated[Claim | Unnamed, ClaimWords(may_be_unnamed=True)]
    right: Annotated[bool, OneOf.switch("answer", "wrong", "right")]
    paws: bool = False


class Knock(GameEvent):
    written = like("knock Ada Ben")
    seats: Annotated[tuple[int, ...], Many(PlayerName())]  # The offender first.


class EndTurn(GameEvent):
    """Clean up; after the last player, Furriarty moves or escapes."""

    written = like("end-turn")


class CardsLeft(GameEvent):
    """The players have counted the cards in the deck and the discards together."""

    written = like("cards-left 3")
    count: Annotated[int, Number("the count of cards", 0, len(DECK))]
    or_more: Annotated[bool, Flag("or-more")] = False


class ShowToken(GameEvent):
    written = like("token 4 2")
    place: Annotated[int, TrailPlace()]
    value: Annotated[int, TOKEN_VALUE]


class ShowTokens(GameEvent):
    written = like("tokens Ada 1 3 2")
    seat: SeatNumber
    values: Annotated[tuple[int, ...], Many(TOKEN_VALUE, may_be_empty=True)]


class ShowSum(GameEvent):
    """What a player's Paw Prints are worth together, without Furriarty."""

    written = like("token-sum Ada 6")
    seat: SeatNumber
    total: Annotated[int, Number("a sum of Paw Prints", 0, possible_sums(LONGEST_TRAIL)[-1])]


class UseReferee(GameEvent):
    written = like("referee on")
    on: Annotated[bool, OneOf.switch("setting", "off", "on")]


class UseNotebook(GameEvent):
    written = like("notebook Ada on")
    seat: SeatNumber
    level: Annotated[Help, HELP]


class CrossOut(GameEvent):
    """A player crosses cards out in their notebook, or brings them back."""

    written = like("cross-out Ada goose 4 rat 5", out=True) + like("bring-back Ada goose 4", out=False)
    seat: SeatNumber
    cards: Cards
    out: bool = True


class Hide(Secret, GameEvent):
    """Tell the referee a player's case, or with None make it forget."""

    written = like("hide Ada crow 6") + like("unhide Ada", card=None, sure=False)
    seat: SeatNumber
    card: Annotated[Card | None, CARD]
    # It stands there although the app has it down as having been face up.
    sure: Annotated[bool, Flag("sure")] = False


class Amend(GameEvent):
    """The answer that this evidence should have got."""

    written = like("amend Ada goose 4 lead")
    seat: SeatNumber
    card: AnyCard
    lead: Lead


class RetractClue(GameEvent):
    """Take a clue out of the notebook. Hands and tokens stay as they are."""

    written = like("retract-clue Ada goose 4")
    seat: SeatNumber
    entry: AnyCard


class RetractGuess(GameEvent):
    written = like("retract-guess Ada crow")
    seat: SeatNumber
    entry: Named


class See(GameEvent):
    """A card lies face up without being entered as evidence, or was wrongly thought to."""

    written = like("seen rat 5", face_up=True) + like("unseen rat 5", face_up=False)
    card: AnyCard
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
    | RetractClue
    | RetractGuess
    | See
    | ChangeSeat
)
ACTIONS = Vocabulary(get_args(Action))
