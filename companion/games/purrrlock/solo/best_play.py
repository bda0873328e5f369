"""The fewest clues that make sure of the hidden card, however the answers fall."""

from collections.abc import Iterable

from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.dealt.card_sets import LEADS, CardSet, set_of
from companion.games.purrrlock.solo.cases import Case


class BestPlay:
    """A complete search. It knows what the player knows, and never the hidden card."""

    def __init__(self, case: Case) -> None:
        self._hand = case.hand
        self._needed: dict[CardSet, int] = {}
        self.par = self._clues_needed(set_of(case.cards))

    def best_clue(self, candidates: Iterable[Card]) -> Card | None:
        """Of equally good ones, that which splits the cards most evenly. None once one card is left."""
        left = set_of(candidates)

        def rank(clue: Card) -> tuple[int, int]:
            return self._needed_with(clue, left), abs(2 * (left & LEADS[clue]).bit_count() - left.bit_count())

        return min(self._telling(left), key=rank, default=None)

    def _clues_needed(self, left: CardSet) -> int:
        if left.bit_count() <= 1:
            return 0
        if left not in self._needed:
            fewest, count = len(self._hand), left.bit_count()
            leads = {clue: (left & LEADS[clue]).bit_count() for clue in self._telling(left)}
            for larger_part, clue in sorted((max(part, count - part), clue) for clue, part in leads.items()):
                if 1 + (larger_part - 1).bit_length() >= fewest:
                    break  # Even halving at every further clue would be no better.
                fewest = min(fewest, self._needed_with(clue, left))
            self._needed[left] = fewest
        return self._needed[left]

    def _needed_with(self, clue: Card, left: CardSet) -> int:
        return 1 + max(self._clues_needed(left & LEADS[clue]), self._clues_needed(left & ~LEADS[clue]))

    def _telling(self, left: CardSet) -> list[Card]:
        """A clue that was shown already is never among these, as all that is left agrees with its answer."""
        return [clue for clue in self._hand if left & LEADS[clue] not in (0, left)]
