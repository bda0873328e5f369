"""Everything that can happen in a game. Each action is one line of a record."""

from typing import Annotated

from companion.frozen import Secret
from companion.games.purrrlock.rules import notation
from companion.games.purrrlock.rules.cards import DECK, Card, Claim, Unnamed
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.notation import (
    AnyCard,
    Cards,
    ClaimWords,
    DealtCards,
    Lead,
    Named,
    OrSecret,
)
from companion.games.purrrlock.rules.trail import LONGEST_TRAIL, possible_sums
from companion.rules.events import GameEvent, like
from companion.rules.notation import Flag, Many, Number, OneOf, PlayerName, SeatNumber
from companion.rules.seating import ChangeSeat

# With either model of the cards.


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
    right: Annotated[bool, notation.VERDICT]
    paws: bool = False


class UseNotebook(GameEvent):
    written = like("notebook Ada on")
    seat: SeatNumber
    level: Annotated[Help, notation.HELP]


class CrossOut(GameEvent):
    """A player crosses cards out in their notebook, or brings them back."""

    written = like("cross-out Ada goose 4 rat 5", out=True) + like("bring-back Ada goose 4", out=False)
    seat: SeatNumber
    cards: Cards
    out: bool = True


CardlessAction = UseNotebook | CrossOut | ChangeSeat  # These move no card, so both models apply them alike.

# With real cards.


class Knock(GameEvent):
    written = like("knock Ada Ben")
    seats: Annotated[tuple[int, ...], Many(PlayerName())]  # The offender first.


class EndTurn(GameEvent):
    """The active player cleans up. After the last player, Furriarty moves or escapes."""

    written = like("end-turn")


class CardsLeft(GameEvent):
    """The players have counted the cards in the deck and the discards together."""

    written = like("cards-left 3")
    count: Annotated[int, Number("the count of cards", 0, len(DECK))]
    or_more: Annotated[bool, Flag("or-more")] = False


class ShowToken(GameEvent):
    written = like("token 4 2")
    place: Annotated[int, notation.TrailPlace()]
    value: Annotated[int, notation.TOKEN_VALUE]


class ShowTokens(GameEvent):
    written = like("tokens Ada 1 3 2")
    seat: SeatNumber
    values: Annotated[tuple[int, ...], Many(notation.TOKEN_VALUE, may_be_empty=True)]


class ShowSum(GameEvent):
    """A player says what their Paw Prints are worth together, without Furriarty."""

    written = like("token-sum Ada 6")
    seat: SeatNumber
    total: Annotated[int, Number("a sum of Paw Prints", 0, possible_sums(LONGEST_TRAIL)[-1])]


class UseReferee(GameEvent):
    written = like("referee on")
    on: Annotated[bool, OneOf.switch("setting", "off", "on")]


class Hide(Secret, GameEvent):
    """The referee is told a player's case, or with None forgets it."""

    written = like("hide Ada crow 6") + like("unhide Ada", card=None, sure=False)
    seat: SeatNumber
    card: Annotated[Card | None, notation.CARD]
    # It stands there although the app has it down as having been face up.
    sure: Annotated[bool, Flag("sure")] = False


class Amend(GameEvent):
    """A clue gets the answer that it should have got."""

    written = like("amend Ada goose 4 lead")
    seat: SeatNumber
    card: AnyCard
    lead: Lead


class RetractClue(GameEvent):
    """A clue is taken out of the notebook. Hands and tokens stay as they are."""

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


TokenEntry = ShowToken | ShowTokens | ShowSum
Correction = Amend | RetractClue | RetractGuess | See
CountedAction = (
    Clue | Guess | Knock | EndTurn | CardsLeft | TokenEntry | UseReferee | Hide | Correction | CardlessAction
)

# With cards that the app deals. Chance is written down like any other action.


class LayTrail(Secret, GameEvent):
    written = like("trail 1 3 2 2 1 3 3 2 1 1 2")
    values: Annotated[tuple[int | None, ...], Many(OrSecret(notation.TOKEN_VALUE, None))]  # From the start.


class Shuffle(Secret, GameEvent):
    """The discards become the deck. At the start, all sixty cards do."""

    written = like("shuffle crow 6 rat 5 goose 4")
    cards: Annotated[tuple[Card, ...], OrSecret(Many(notation.DEALT_CARD), ())]  # The top one first.


class DrawCase(Secret, GameEvent):
    written = like("case Ada crow 6")
    seat: SeatNumber
    card: Annotated[Card, notation.DEALT_CARD]


class Draw(Secret, GameEvent):
    written = like("draw Ada rat 5 goose 4")
    seat: SeatNumber
    cards: DealtCards


class Investigate(Secret, GameEvent):
    """A player chooses the cards to show. A `Clue` follows for each, in this order."""

    written = like("investigate Ada rat 5 goose 4")
    seat: SeatNumber
    cards: DealtCards


class Pass(Secret, GameEvent):
    """A player ends their turn by passing on what is left of their hand."""

    written = like("pass Ada rat 5 goose 4")
    seat: SeatNumber
    cards: DealtCards


DealtAction = LayTrail | Shuffle | DrawCase | Draw | Investigate | Clue | Guess | Pass | CardlessAction
Action = CountedAction | DealtAction

# Questions to the app about a case that it knows. With its answer, each becomes an action.


class AskLead(GameEvent):
    written = like("ask-clue Ada goose 4")
    seat: SeatNumber
    card: AnyCard


class AskGuess(GameEvent):
    written = like("ask-guess Ada crow 6", paws=False) + like("ask-paws Ben rat", paws=True)
    seat: SeatNumber
    claim: Named
    paws: bool = False
