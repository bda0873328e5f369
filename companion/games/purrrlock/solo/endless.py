"""Cases made on the spot. Every set of cards has a number, and gets a hand that can tell them all apart."""

from collections.abc import Iterable, Sequence
from itertools import count
from math import comb
from random import Random

from companion.games.purrrlock.rules.cards import DECK, Card
from companion.games.purrrlock.rules.dealt.card_sets import LEADS, CardSet, set_of
from companion.games.purrrlock.solo.cases import Case, Idea
from companion.rules.shuffling import shuffled

# For each level: how many cards it may be, how many clues the hand has at least, and the hardest idea.
LEVELS = (
    (2, 1, Idea.SAME_SUSPECT),
    (3, 2, Idea.SAME_HOUR),
    (3, 3, Idea.NEIGHBOURS),
    (4, 3, Idea.TWELVE_AND_ONE),
    (5, 4, Idea.SUSPECT_OR_HOUR),
    (6, 5, Idea.HALVING),
    (8, 6, Idea.HALVING),
    (12, 6, Idea.CROSSING_OUT),
    (17, 7, Idea.CROSSING_OUT),
    (24, 8, Idea.CROSSING_OUT),
    (32, 9, Idea.CROSSING_OUT),
)
LARGEST_HAND = 10


def next_case(first: int, level: int) -> tuple[Case, int]:
    """From that number on, the first set of cards that has such a hand, and the number to go on from."""
    size, fewest_clues, idea = LEVELS[level - 1]
    numbers = count(first)
    while True:
        number = next(numbers)
        cards, chance = _numbered_cards(number, size), Random(number)
        clues = [clue for clue in DECK if clue not in cards and _is_taught(clue, cards, idea)]
        clues.sort(key=lambda _clue: chance.random())
        hand: list[Card] = []
        while len(hand) < LARGEST_HAND and (clue := most_useful(clues, cards, hand)):
            hand.append(clue)
        if not look_alikes(cards, hand):
            hand += [clue for clue in clues if clue not in hand][: max(0, fewest_clues - len(hand))]
            return Case(idea, cards, tuple(sorted(hand))), number + 1


def look_alikes(cards: Iterable[Card], hand: Iterable[Card]) -> list[CardSet]:
    """The groups of cards for which every clue of the hand gets the same answer."""
    groups = [set_of(cards)]
    for clue in hand:
        groups = [part for group in groups for part in (group & LEADS[clue], group & ~LEADS[clue]) if part]
    return [group for group in groups if group.bit_count() > 1]


def most_useful(clues: Sequence[Card], cards: Iterable[Card], hand: Iterable[Card]) -> Card | None:
    """The first of the clues that tell most pairs of cards apart which the hand cannot, if any does."""
    groups = look_alikes(cards, hand)

    def pairs(clue: Card) -> int:
        leads = LEADS[clue]
        return sum((group & leads).bit_count() * (group & ~leads).bit_count() for group in groups)

    best = max(clues, key=pairs, default=None)
    return best if best and pairs(best) else None


def _numbered_cards(number: int, size: int) -> tuple[Card, ...]:
    rank, cards = shuffled(number, comb(len(DECK), size)), list[Card]()
    for index, card in enumerate(DECK):
        if len(cards) == size:
            break
        with_it = comb(len(DECK) - index - 1, size - len(cards) - 1)
        if rank < with_it:
            cards.append(card)
        else:
            rank -= with_it
    return tuple(cards)


def _is_taught(clue: Card, cards: Iterable[Card], idea: Idea) -> bool:
    """Whether it is a Lead for these cards only by that idea and those before it."""
    by_hours_apart = {0: Idea.SAME_HOUR, 1: Idea.NEIGHBOURS, 11: Idea.TWELVE_AND_ONE}
    return idea >= Idea.TWELVE_AND_ONE or all(
        card.suspect is clue.suspect or by_hours_apart.get(abs(card.hour - clue.hour), idea) <= idea
        for card in cards
    )
