"""Solving a solo case, perfectly or as a person might. It shares no code with the app's search or rules."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeVar

from companion.sim.purrrlock.cards import RealCard, is_lead

CardT = TypeVar("CardT", bound=RealCard)


def fewest_clues(cards: Sequence[RealCard], hand: Sequence[RealCard]) -> int | None:
    """That always single out the hidden card. None if the whole hand cannot."""
    leads = [frozenset(card for card in cards if is_lead(clue, card)) for clue in hand]

    @cache
    def enough(left: frozenset[RealCard], clues: int) -> bool:
        if len(left) <= 1 or len(left) > 2**clues:
            return len(left) <= 1
        return any(enough(left & lead, clues - 1) and enough(left - lead, clues - 1) for lead in leads)

    return next((clues for clues in range(len(hand) + 1) if enough(frozenset(cards), clues)), None)


class Sleuth(NamedTuple):
    """Shows clues that seem to tell something, and crosses out after each. They ignore the app's warnings."""

    carelessness: float  # The chance of misjudging one card against one answer.

    def suspect(
        self,
        cards: Sequence[CardT],
        hand: Sequence[CardT],
        ask: Callable[[CardT], bool | None],
        chance: Random,
    ) -> CardT:
        """`ask` gives a clue's answer, or None if no more may be shown."""
        left = list(cards)
        for clue in chance.sample(list(hand), len(hand)):
            if len({is_lead(clue, card) for card in left}) < 2:
                continue
            if (answer := ask(clue)) is None:
                break
            fits = [
                one for one in left if (is_lead(clue, one) == answer) != (chance.random() < self.carelessness)
            ]
            left = fits or left
        return chance.choice(left)


SLEUTHS = {"weak": Sleuth(0.12), "middling": Sleuth(0.06), "strong": Sleuth(0.04)}
