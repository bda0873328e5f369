"""A player's chance of winning, judged from how many cards everybody holds and never from their values."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from math import prod

from companion.games.highly_suspect.coach.board import Catchers
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.state import Options, Setup

# Roughly how often a turn ends in a catch, for turns beyond the search.
CATCH_RATE = 0.45

Cards = tuple[int, ...]  # By holder: a player, or a detective if cards count per detective.


class Odds:
    def __init__(self, owners: tuple[int, ...], options: Options, seat: int) -> None:
        self._owners, self._options, self._seat = owners, options, seat
        self._players = max(owners) + 1
        self._holders = tuple(range(len(owners))) if options.per_detective else owners
        self._shares: dict[tuple[Cards, int], float] = {}

    def held(self, setup: Setup, draws: tuple[Counter, ...]) -> Cards:
        holders = [self._holders[setup.detectives.index(detective)] for detective in draws]
        return tuple(map(holders.count, range(max(self._holders) + 1)))

    def dealt(self, cards: Cards, caught: Catchers, active: int) -> Cards:
        held = list(cards)
        clockwise = sorted(caught, key=lambda index: (self._owners[index - 1] - active) % self._players)
        for index in clockwise[: len(self._options.pile) - sum(cards)]:
            held[self._holders[index - 1]] += 1
        return tuple(held)

    def is_over(self, cards: Cards) -> bool:
        return max(cards) >= self._options.cards_to_end or sum(cards) == len(self._options.pile)

    def share(self, cards: Cards, active: int) -> float:
        """The expected win share when it is that seat's turn, whatever the position."""
        found = self._shares.get((cards, active))
        if found is None:
            found = self._at_the_end(cards) if self.is_over(cards) else self._after_next_card(cards, active)
            self._shares[cards, active] = found
        return found

    def _after_next_card(self, cards: Cards, active: int) -> float:
        weights = [(1 - CATCH_RATE) ** ((owner - active) % self._players) for owner in self._owners]
        shares = [
            self.share(self.dealt(cards, (index,), owner), (owner + 1) % self._players)
            for index, owner in enumerate(self._owners, start=1)
        ]
        return sum(weight * share for weight, share in zip(weights, shares, strict=True)) / sum(weights)

    def _at_the_end(self, cards: Cards) -> float:
        counts = [0] * self._players
        for holder, owner in dict(zip(self._holders, self._owners, strict=True)).items():
            counts[owner] += cards[holder]
        own = counts.pop(self._seat)
        return _win_share(self._options.pile, own, tuple(sorted(counts)))


@lru_cache(maxsize=8)
def odds_for(owners: tuple[int, ...], options: Options, seat: int) -> Odds:
    """The odds of a table stay the same all game, so they are worked out once."""
    return Odds(owners, options, seat)


@lru_cache(maxsize=256)
def _win_share(pile: tuple[int, ...], own: int, rivals: tuple[int, ...]) -> float:
    share = 0.0
    for score, chance in _scores(pile, own).items():
        lower = [sum(p for other, p in _scores(pile, count).items() if other < score) for count in rivals]
        equal = [_scores(pile, count).get(score, 0.0) for count in rivals]
        for ties in product((False, True), repeat=len(rivals)):
            all_behind = prod(equal[rival] if tie else lower[rival] for rival, tie in enumerate(ties))
            share += chance * all_behind / (1 + sum(ties))
    return share


@lru_cache(maxsize=32)
def _scores(pile: tuple[int, ...], count: int) -> dict[int, float]:
    """The chance of each score. Treating draws as independent is near enough to choose moves by."""
    if not count:
        return {0: 1.0}
    chances: dict[int, float] = defaultdict(float)
    for (score, chance), value in product(_scores(pile, count - 1).items(), pile):
        chances[score + value] += chance / len(pile)
    return dict(chances)
