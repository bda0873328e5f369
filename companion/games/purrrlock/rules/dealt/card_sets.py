"""Sets of cards as bit masks, which make deduction quick enough to search with."""

from collections.abc import Iterable

from companion.games.purrrlock.rules.cards import DECK, HOURS, UNSEEN, Card, Claim, Evidence, Suspect

CardSet = int

BIT: dict[Card, CardSet] = {card: 1 << index for index, card in enumerate(DECK)} | {
    UNSEEN: 0
}  # It is in no set.
EVERY_CARD: CardSet = (1 << len(DECK)) - 1


def set_of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= BIT[card]
    return found


def cards_in(cards: CardSet) -> tuple[Card, ...]:
    return tuple(card for card in DECK if cards & BIT[card])


# The cases for which a card is a Lead.
LEADS = {card: set_of(filter(card.leads_to, DECK)) for card in DECK}

ONE_DETAIL = (*(Claim(suspect=suspect) for suspect in Suspect), *(Claim(hour=hour) for hour in HOURS))
BOTH_DETAILS = tuple(Claim(*card) for card in DECK)
# The cases for which a guess is right.
FITS = {claim: set_of(filter(claim.fits, DECK)) for claim in ONE_DETAIL + BOTH_DETAILS}


def allowed_by(evidence: Iterable[Evidence], wrong_guesses: Iterable[Claim] = ()) -> CardSet:
    """The cases that agree with these answers."""
    left = EVERY_CARD
    for shown in evidence:
        left &= (LEADS[shown.card] if shown.lead else ~LEADS[shown.card]) & ~BIT[shown.card]
    for claim in wrong_guesses:
        left &= ~FITS[claim]
    return left
