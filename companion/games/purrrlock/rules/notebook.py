"""Deduction about one case, from public knowledge only: nothing here can reach a hidden card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cached_property

from companion.frozen import Frozen
from companion.games.purrrlock.rules.cards import DECK, Card, Claim, Evidence


class Where(Enum):
    EVIDENCE = auto()
    SOLVED = auto()
    DISCARDS = auto()
    TABLE = auto()
    HAND = auto()  # These only where the app deals: they are not public.
    STAND = auto()
    ELSEWHERE = auto()  # Face up, or else known not to have been in the deck.


class Sighting(Frozen):
    """A card that was elsewhere while the case stood."""

    card: Card
    where: Where
    seat: int | None = None  # Whose evidence or solved case.


Answer = Evidence | Claim  # A claim here is one that was called wrong.
Reason = Answer | Sighting


class Notebook(Frozen, dict=True):
    evidence: tuple[Evidence, ...] = ()
    wrong_guesses: tuple[Claim, ...] = ()
    sightings: tuple[Sighting, ...] = ()

    @property
    def answers(self) -> tuple[Answer, ...]:
        return (*self.evidence, *self.wrong_guesses)

    @cached_property
    def candidates(self) -> tuple[Card, ...]:
        return tuple(card for card in self._unseen() if not self.answers_against(card))

    def why_out(self, card: Card) -> Reason | None:
        """The plainest reason why the case cannot be this card."""
        seen = (sighting for sighting in reversed(self.sightings) if sighting.card == card)
        return next(seen, None) or next(iter(self.answers_against(card)), None)

    @cached_property
    def doubtful(self) -> tuple[Answer, ...]:
        """When no card is left: each answer that would leave one if it alone were the other way round."""
        if self.candidates:
            return ()
        objections = [self.answers_against(card) for card in self._unseen()]
        return tuple(answer for answer in self.answers if [answer] in objections)

    def has_seen(self, card: Card) -> bool:
        return any(sighting.card == card for sighting in self.sightings)

    def _unseen(self) -> list[Card]:
        seen = {sighting.card for sighting in self.sightings}
        return [card for card in DECK if card not in seen]

    def answers_against(self, card: Card) -> list[Answer]:
        return [
            *(evidence for evidence in self.evidence if not evidence.allows(card)),
            *(claim for claim in self.wrong_guesses if claim.fits(card)),
        ]


class Odds(Frozen):
    """Each of these equally good guesses is right for `hits` of the `out_of` cards that are left."""

    claims: tuple[Claim, ...]
    hits: int
    out_of: int


def best_guesses(candidates: Sequence[Card]) -> tuple[Odds, ...]:
    """For the Suspect, the Hour and both; nothing if no card is left."""
    if not candidates:
        return ()
    return (
        _best([Claim(suspect=card.suspect) for card in candidates]),
        _best([Claim(hour=hour) for hour in sorted(card.hour for card in candidates)]),
        _best([Claim(*card) for card in candidates]),
    )


def _best(claims: Sequence[Claim]) -> Odds:
    hits = Counter(claims)
    most = max(hits.values())
    return Odds(tuple(claim for claim in hits if hits[claim] == most), most, len(claims))


class Split(Frozen):
    """How many cards each answer to this card would leave."""

    card: Card
    if_lead: int
    if_dead_end: int

    @property
    def most_left(self) -> int:
        return max(self.if_lead, self.if_dead_end)

    @property
    def expected(self) -> float:
        left = self.if_lead + self.if_dead_end
        return (self.if_lead**2 + self.if_dead_end**2) / left if left else 0


def most_telling(candidates: Sequence[Card], cards: Iterable[Card]) -> tuple[Split, ...]:
    """These cards of a hand, starting with the one that leaves the fewest candidates on average."""
    held = list(dict.fromkeys(cards))
    left = [case for case in candidates if case not in held]
    leads = {card: sum(map(card.leads_to, left)) for card in held}
    splits = (Split(card, count, len(left) - count) for card, count in leads.items())
    return tuple(sorted(splits, key=lambda split: split.expected))
