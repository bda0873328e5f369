"""What guesses and clues are worth, counting every candidate as equally likely."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.rules.dealt.card_sets import BOTH_DETAILS, FITS, LEADS, ONE_DETAIL, CardSet

_ONE_DETAIL = [(claim, FITS[claim]) for claim in ONE_DETAIL]


class Bet(NamedTuple):
    claim: Claim
    details: int
    hits: CardSet  # The candidates for which it is right.
    chance: float


def best_bets(candidates: CardSet) -> tuple[Bet, Bet]:
    """The likeliest guess of one detail, and one of both."""
    count = candidates.bit_count()
    claim, fits = max(_ONE_DETAIL, key=lambda entry: (entry[1] & candidates).bit_count())
    hits = fits & candidates
    card = hits.bit_length() - 1
    return Bet(claim, 1, hits, hits.bit_count() / count), Bet(BOTH_DETAILS[card], 2, 1 << card, 1 / count)


def outcomes(candidates: CardSet, cards: Sequence[Card]) -> list[CardSet]:
    """The candidates that remain after each way in which these cards can be answered."""
    parts = [candidates]
    for card in cards:
        leads = LEADS[card]
        parts = [part for whole in parts for part in (whole & leads, whole & ~leads) if part]
    return parts
