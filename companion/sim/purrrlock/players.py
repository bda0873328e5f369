"""Simulated people who play Purrrlock Holmes with real cards, and say aloud what happens."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from companion.frozen import Frozen
from companion.sim.purrrlock.cards import ALL_CARDS, CardTable, RealCard, is_lead


class Temper(Frozen):
    """Chances, each for one opportunity."""

    guess: float = 0.9  # Of guessing at all.
    confidence: float = 0.5  # The lowest odds at which they do.
    paws: float = 0.04
    knock: float = 0.01
    last_call: float = 0.0  # Of a Paws guess just before Furriarty escapes.


KEEN = Temper()
RECKLESS = Temper(guess=0.8, confidence=0, paws=0.08, knock=0.03)
TIMID = Temper(guess=0.12, paws=0.01, knock=0.003)  # With four or five of them, the cards run out.


class CaseDrawn(Frozen):
    player: int
    card: RealCard


class Shown(Frozen):
    player: int
    card: RealCard
    lead: bool


class Guessed(Frozen):
    player: int
    suspect: str | None
    hour: int | None
    right: bool
    paws: bool


class LastCall(Frozen):
    """The last turn is played, and he is about to escape."""


class KnockedOver(Frozen):
    players: tuple[int, ...]


class CleanedUp(Frozen):
    cards_left_before: int
    passed: int
    next_drew: int
    drew: int


Happening = CaseDrawn | Shown | Guessed | LastCall | KnockedOver | CleanedUp


def best_hunch(
    possible: Sequence[RealCard], confidence: float, chance: Random
) -> tuple[str | None, int | None] | None:
    """The guess that wins most on average, among those with at least these odds."""
    hunches = Counter(
        hunch
        for suspect, hour in chance.sample(possible, len(possible))
        for hunch in ((suspect, hour), (suspect, None), (None, hour))
    )
    likely = [hunch for hunch in hunches if hunches[hunch] >= confidence * len(possible)]
    return max(likely, key=lambda hunch: hunches[hunch] * (2 if all(hunch) else 1), default=None)


class Players:
    def __init__(self, table: CardTable, chance: Random, temper: Temper = KEEN) -> None:
        self._table, self._chance, self._temper = table, chance, temper

    def play(self) -> Iterator[Happening]:
        """A whole game. Each happening has just been done to the cards when it is yielded."""
        for player in range(len(self._table.seats)):
            yield from self._announce_case(player)
        while not self._table.over:
            for happening in self._turn():
                yield happening
                if self._table.over:
                    return

    def _turn(self) -> Iterator[Happening]:
        table, player = self._table, self._table.active
        guess_first = self._chance.random() < 0.3
        if guess_first:
            yield from self._perhaps_guess(player, self._temper.guess, paws=False)
        for _ in range(min(2, len(table.seats[player].hand))):
            yield from self._interruptions()
            card = self._chance.choice(table.seats[player].hand)
            yield Shown(player, card, table.investigate(card))
        if not guess_first:
            yield from self._perhaps_guess(player, self._temper.guess, paws=False)
        yield from self._interruptions()
        if self._temper.last_call and player == len(table.seats) - 1 and table.trail[-1] is table.furriarty:
            yield from self._last_call()
        yield CleanedUp(table.cards_left, *table.clean_up())

    def _last_call(self) -> Iterator[Happening]:
        if callers := [player for player, seat in enumerate(self._table.seats) if not seat.called_paws]:
            yield LastCall()
        for caller in callers:
            yield from self._perhaps_guess(caller, self._temper.last_call, paws=True)

    def _interruptions(self) -> Iterator[Happening]:
        seats = self._table.seats
        caller = self._chance.randrange(len(seats))
        if not seats[caller].called_paws:
            yield from self._perhaps_guess(caller, self._temper.paws, paws=True)
        clumsy = self._chance.sample(range(len(seats)), self._chance.choice((1, 2)))
        if self._chance.random() < self._temper.knock and all(seats[player].evidence for player in clumsy):
            self._table.knock_over(clumsy)
            yield KnockedOver(tuple(clumsy))
            for player in filter(clumsy.__contains__, self._table.clockwise_from_active()):
                yield from self._announce_case(player)

    def _perhaps_guess(self, player: int, chance: float, *, paws: bool) -> Iterator[Happening]:
        if self._chance.random() >= chance or not self._table.seats[player].evidence:
            return
        if not (hunch := best_hunch(self._possible(player), self._temper.confidence, self._chance)):
            return
        suspect, hour = hunch
        right = self._table.guess(player, suspect, hour, paws=paws)
        yield Guessed(player, suspect, hour, right, paws)
        if right:
            yield from self._announce_case(player)

    def _possible(self, player: int) -> list[RealCard]:
        """What this player can work out, seeing their own hand and the others' stands."""
        me, seats = self._table.seats[player], self._table.seats
        visible = {card for seat in seats for card in seat.evidence + seat.solved}
        visible.update(me.hand, (seat.case for seat in seats if seat is not me))
        answers = [(card, is_lead(card, me.case)) for card in me.evidence]
        unseen = (card for card in ALL_CARDS if card not in visible)
        return [case for case in unseen if all(is_lead(card, case) == lead for card, lead in answers)]

    def _announce_case(self, player: int) -> Iterator[Happening]:
        seat = self._table.seats[player]
        yield CaseDrawn(player, seat.case)
        for card in list(seat.evidence):
            yield Shown(player, card, is_lead(card, seat.case))
