"""The thirty solo cases. In each, the hand can tell any two of the possible cards apart."""

from collections.abc import Iterable
from enum import IntEnum

from companion.frozen import Frozen
from companion.games.purrrlock.rules.cards import DECK, HOURS, Card, Suspect


class Idea(IntEnum):
    """What a case teaches, in the order of the path."""

    SAME_SUSPECT = 0
    SAME_HOUR = 1
    NEIGHBOURS = 2
    TWELVE_AND_ONE = 3
    SUSPECT_OR_HOUR = 4
    HALVING = 5
    CROSSING_OUT = 6
    WHOLE_DECK = 7


class Case(Frozen):
    idea: Idea
    cards: tuple[Card, ...]  # The hidden card is any one of these.
    hand: tuple[Card, ...]


def _cards(names: str) -> tuple[Card, ...]:
    return tuple(Card(Suspect(suspect), int(hour)) for suspect, hour in map(str.split, names.split(",")))


def _every(suspects: str, hours: Iterable[int] = HOURS) -> tuple[Card, ...]:
    return tuple(Card(Suspect(suspect), hour) for suspect in suspects.split() for hour in hours)


def _cases(idea: Idea, *cards_and_hands: tuple[tuple[Card, ...], str]) -> list[Case]:
    dealt = ((cards, _cards(hand)) for cards, hand in cards_and_hands)
    return [Case(idea, tuple(card for card in cards if card not in hand), hand) for cards, hand in dealt]


CASES = (
    *_cases(
        Idea.SAME_SUSPECT,
        (_every("goose rat", [3]), "rat 9"),
        (_every("crow dog toad", [3]), "dog 9, toad 9"),
        (_every("crow dog goose rat", [6]), "dog 10, crow 10, rat 10"),
    ),
    *_cases(
        Idea.SAME_HOUR,
        (_every("dog", [3, 8]), "toad 3"),
        (_every("rat", [2, 6, 10]), "crow 2, goose 6"),
        (_every("toad", [3, 6, 9]), "crow 6, toad 11, dog 9"),
    ),
    *_cases(
        Idea.NEIGHBOURS,
        (_every("goose", [5, 9]), "rat 4"),
        (_every("crow", [5, 6]), "dog 9, rat 4"),
        (_every("dog", [4, 5, 6]), "rat 3, crow 5, toad 7"),
        (_every("rat", [4, 5, 6, 7]), "crow 3, goose 4, toad 6, dog 8"),
    ),
    *_cases(
        Idea.TWELVE_AND_ONE,
        (_every("toad", [1, 6]), "crow 12"),
        (_every("goose", [11, 12]), "rat 8, dog 1"),
        (_every("crow", [11, 12, 1, 2]), "rat 1, goose 3, dog 11, toad 12"),
    ),
    *_cases(
        Idea.SUSPECT_OR_HOUR,
        (_every("dog rat", [3, 8]), "dog 7, crow 3, rat 11"),
        (_cards("crow 7, goose 2, goose 7, toad 2, toad 7"), "rat 1, crow 3, goose 6, toad 11"),
    ),
    *_cases(
        Idea.HALVING,
        (_every("rat", [2, 4, 6, 8]), "crow 1, dog 3, goose 5, toad 9"),
        (_every("toad", range(3, 9)), "crow 2, dog 4, dog 5, goose 6, crow 7, rat 9"),
        (_every("goose rat", range(3, 7)), "dog 2, crow 3, crow 5, rat 7, toad 7, goose 10"),
    ),
    *_cases(
        Idea.CROSSING_OUT,
        (_every("crow dog", range(1, 7)), "dog 10, rat 3, rat 7, toad 1, toad 5"),
        (_every("crow dog", range(7, 13)), "crow 3, rat 1, rat 8, toad 9, toad 10"),
        (_every("goose"), "crow 4, crow 10, dog 9, rat 1, rat 2, rat 3, rat 8"),
        (_every("dog goose rat", range(4, 10)), "crow 5, dog 2, goose 3, goose 12, toad 6, toad 7"),
        (
            _every("crow goose toad"),
            "crow 5, crow 6, crow 8, crow 10, rat 4, rat 12, toad 2, toad 10, toad 12",
        ),
        (
            _every("crow dog rat toad"),
            "crow 2, dog 2, dog 6, dog 7, goose 1, goose 12, rat 3, toad 7, toad 8, toad 9",
        ),
    ),
    *_cases(
        Idea.WHOLE_DECK,
        (DECK, "crow 1, crow 5, dog 2, dog 12, goose 4, goose 6, rat 8, rat 10, toad 9, toad 10"),
        (DECK, "crow 6, crow 7, dog 7, goose 3, goose 5, rat 1, rat 11, rat 12, toad 4, toad 8"),
        (DECK, "crow 4, dog 1, dog 7, dog 9, dog 11, dog 12, goose 8, rat 1, toad 3, toad 5"),
        (DECK, "crow 5, crow 7, dog 9, dog 11, goose 2, goose 10, rat 1, rat 3, toad 6"),
        (DECK, "crow 1, crow 11, dog 12, goose 7, goose 8, goose 9, rat 3, rat 5, toad 4"),
        (DECK, "crow 2, dog 1, dog 3, dog 5, dog 7, goose 10, rat 9, rat 11, toad 6"),
    ),
)
