"""A small case as one number, for a profile: six bits for each place among its cards and its hand."""

from collections.abc import Sequence

from companion.games.purrrlock.rules.cards import DECK, Card
from companion.games.purrrlock.solo.cases import Case, Idea
from companion.games.purrrlock.solo.endless import look_alikes

MOST_CARDS, MOST_CLUES = 6, 4
_BITS = 6


def checked_case(cards: Sequence[Card], hand: Sequence[Card]) -> Case | None:
    """None unless the hand can single out each of two cards or more."""
    if len(cards) < 2 or len({*cards, *hand}) < len(cards) + len(hand) or look_alikes(cards, hand):
        return None
    return Case(Idea.SUSPECT_OR_HOUR, tuple(sorted(cards)), tuple(sorted(hand)))


def code_of(case: Case) -> int:
    places = (*enumerate(case.cards), *enumerate(case.hand, start=MOST_CARDS))
    return sum((DECK.index(card) + 1) << (_BITS * place) for place, card in places)


def case_from(code: int) -> Case | None:
    def cards_at(places: range) -> list[Card]:
        numbers = ((code >> (_BITS * place)) % 2**_BITS for place in places)
        return [DECK[number - 1] for number in numbers if 0 < number <= len(DECK)]

    return checked_case(cards_at(range(MOST_CARDS)), cards_at(range(MOST_CARDS, MOST_CARDS + MOST_CLUES)))
