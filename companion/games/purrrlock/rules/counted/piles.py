"""How many cards lie where, which decides hand sizes once the deck runs out.

A table that only keeps score does not say whether a solved case had the turn's two cards among its evidence.
So a game holds every count that could be true, the likeliest first. They differ in the hands only when the
cards run out, and `CardsLeft` then settles it.
"""

from collections.abc import Iterable

from companion.frozen import Frozen, replace
from companion.games.purrrlock.rules.cards import DECK, LARGEST_HAND, PAIR

NEW_CASE = 1 + PAIR


class CleanUp(Frozen):
    passed: int
    neighbour_draws: int
    draws: int


class Piles(Frozen):
    stock: int  # Deck and discards together.
    hands: tuple[int, ...]  # As they were when the turn began.
    evidence: tuple[int, ...]
    to_show: int = PAIR  # Cards of this turn's Investigate that are not yet counted as evidence.

    @classmethod
    def dealt_for(cls, players: int) -> "Piles":
        hands = (LARGEST_HAND,) + (PAIR,) * (players - 1)
        return cls(len(DECK) - NEW_CASE * players - sum(hands), hands, (PAIR,) * players)

    def show(self, seat: int, count: int) -> "Piles":
        evidence = _with(self.evidence, seat, self.evidence[seat] + count)
        return replace(self, evidence=evidence, to_show=self.to_show - count)

    def discard_case(self, seat: int, *, solved: bool) -> "Piles":
        stock = self.stock + self.evidence[seat] + (not solved)
        return replace(self, stock=stock, evidence=_with(self.evidence, seat, 0))

    def draw_case(self, seat: int) -> "Piles":
        drawn = min(NEW_CASE, self.stock)
        return replace(self, stock=self.stock - drawn, evidence=_with(self.evidence, seat, max(drawn - 1, 0)))

    def clean_up(self, seat: int, *, forfeit: bool) -> CleanUp:
        passed = max(self.hands[seat] - PAIR, 0)
        neighbour_draws = 0 if passed else min(PAIR, self.stock)
        return CleanUp(passed, neighbour_draws, 0 if forfeit else min(PAIR, self.stock - neighbour_draws))

    def end_turn(self, seat: int, *, forfeit: bool) -> "Piles":
        clean_up, neighbour = self.clean_up(seat, forfeit=forfeit), (seat + 1) % len(self.hands)
        next_hand = self.hands[neighbour] + clean_up.passed + clean_up.neighbour_draws
        return Piles(
            stock=self.stock - clean_up.neighbour_draws - clean_up.draws,
            hands=_with(_with(self.hands, seat, clean_up.draws), neighbour, next_hand),
            evidence=self.show(seat, self.to_show).evidence,
            to_show=min(PAIR, next_hand),
        )


def distinct(counts: Iterable[Piles]) -> tuple[Piles, ...]:
    return tuple(dict.fromkeys(counts))


def partly_shown(counts: Iterable[Piles], seat: int, entered: int, *, midway: bool) -> tuple[Piles, ...]:
    """The active player's case ends, before or after Investigate, or even `midway` through it."""
    ways = [
        piles.show(seat, shown)
        for piles in counts
        for shown in range(piles.to_show, -1, -1)
        if midway or shown in (0, piles.to_show)
    ]
    return _fitting({piles: piles.evidence[seat] for piles in ways}, entered)


def wholly_shown(counts: Iterable[Piles], seat: int, entered: int) -> tuple[Piles, ...]:
    """The counts that can still be true when the active player has investigated."""
    return _fitting({piles: piles.evidence[seat] + piles.to_show for piles in counts}, entered)


def _fitting(evidence: dict[Piles, int], entered: int) -> tuple[Piles, ...]:
    """The counts with at least as much evidence as was entered. Those that match it exactly come first."""
    fitting = [piles for piles, count in evidence.items() if count >= entered] or list(evidence)
    return tuple(sorted(fitting, key=lambda piles: evidence[piles] != entered))


def _with(counts: tuple[int, ...], seat: int, count: int) -> tuple[int, ...]:
    return (*counts[:seat], count, *counts[seat + 1 :])
