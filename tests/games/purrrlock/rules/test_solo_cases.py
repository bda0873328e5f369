from functools import cache

import pytest

from companion.games.purrrlock.solo.best_play import BestPlay
from companion.games.purrrlock.solo.cases import CASES, Idea
from companion.table.paths import STOPS


def apart(one, other):
    return min(abs(one.hour - other.hour), 12 - abs(one.hour - other.hour))


def is_lead(clue, card):
    return clue.suspect == card.suspect or apart(clue, card) <= 1


@cache
def enough(cards, hand, clues):
    """Whether so many clues always single out the card. It shares nothing with the app's search."""
    if len(cards) <= 1 or len(cards) > 2**clues:
        return len(cards) <= 1
    return any(
        all(
            enough(tuple(card for card in cards if is_lead(clue, card) == answer), hand - {clue}, clues - 1)
            for answer in (True, False)
        )
        for clue in hand
    )


@pytest.mark.parametrize("stop", STOPS)
def test_par_is_the_fewest_clues_that_always_do_and_the_hints_keep_to_it(stop):
    case = CASES[stop - 1]
    best = BestPlay(case)
    assert enough(case.cards, frozenset(case.hand), best.par)
    assert not enough(case.cards, frozenset(case.hand), best.par - 1)
    for hidden in case.cards:
        left = case.cards
        for _clue in range(best.par):
            if clue := best.best_clue(left):
                left = tuple(card for card in left if is_lead(clue, card) == is_lead(clue, hidden))
        assert left == (hidden,)


def ideas_in(case):
    """The reasons for which a clue of this case can be a Lead."""

    def reason(clue, card):
        if clue.suspect == card.suspect:
            return Idea.SAME_SUSPECT
        return {0: Idea.SAME_HOUR, 1: Idea.NEIGHBOURS, 11: Idea.TWELVE_AND_ONE}[abs(clue.hour - card.hour)]

    return {reason(clue, card) for clue in case.hand for card in case.cards if is_lead(clue, card)}


def test_the_ideas_come_in_order_and_no_case_needs_one_before_it_is_taught():
    ideas = [case.idea for case in CASES]
    assert len(ideas) == len(STOPS)
    assert ideas == sorted(ideas)
    assert set(ideas) == set(Idea)
    for case in CASES:
        assert set(case.hand).isdisjoint(case.cards)
        assert case.idea > Idea.TWELVE_AND_ONE or max(ideas_in(case)) is case.idea
        assert case.idea is not Idea.WHOLE_DECK or len({*case.cards, *case.hand}) == 60
