"""What players note on their own phones.

These are no actions of the game. So no export holds them, undo passes over them, and they do not make another
player's tap stale.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from msgspec import field

from companion.frozen import Frozen, Secret, replace
from companion.games.purrrlock.rules.cards import DECK, Card, Claim
from companion.games.purrrlock.rules.notebook import Sighting, Where
from companion.games.purrrlock.session.events import NoteCard
from companion.storage.journal import PRIVATE_NOTES, Journal
from companion.stored import checked

_CARDS = {str(card): card for card in DECK}
_Stored = tuple[
    list[tuple[int, int, list[str]]], list[tuple[int, str, int, int]]
]  # Crosses, and noted cards.

Case = tuple[
    int, int
]  # A seat, and the number of its case. So undoing a right guess brings the crosses back.


class NotedCard(NamedTuple):
    seat: int  # Who noted it.
    card: Card
    owner: int  # It was in this seat's hand if that is `seat`, and else on its stand.
    at: int  # How many actions the game had then.

    @property
    def sighting(self) -> Sighting:
        return Sighting(self.card, Where.HAND if self.owner == self.seat else Where.STAND, self.owner)


class PrivateNotes(Secret, Frozen):
    crosses: Mapping[Case, frozenset[Card]] = field(default_factory=dict)
    noted: tuple[NotedCard, ...] = ()
    # For each Suspect or Hour that was crossed out whole, the crosses that it had before. Not stored.
    earlier: Mapping[tuple[Case, Claim], frozenset[Card]] = field(default_factory=dict)

    @classmethod
    def kept_in(cls, journal: Journal) -> Self:
        """The latest step that has notes has all of them. Damaged notes are no reason to lose a game."""
        asides = (step.aside for step in reversed(journal.steps[: journal.cursor]))
        stored: object = next((aside[PRIVATE_NOTES] for aside in asides if PRIVATE_NOTES in aside), ([], []))
        try:
            crosses, noted = checked(stored, _Stored)
            return cls(
                {(seat, case): frozenset(_CARDS[name] for name in names) for seat, case, names in crosses},
                tuple(NotedCard(seat, _CARDS[name], owner, at) for seat, name, owner, at in noted),
            )
        except (KeyError, ValueError):
            return cls()

    def added_to(self, aside: Mapping[str, Any]) -> dict[str, Any]:
        crosses = [[*case, list(map(str, sorted(cards)))] for case, cards in self.crosses.items()]
        noted = [[seat, str(card), owner, at] for seat, card, owner, at in self.noted]
        return {**aside, PRIVATE_NOTES: [crosses, noted]}

    def with_crosses(self, case: Case, crossed: frozenset[Card]) -> Self:
        return replace(self, crosses={**self.crosses, case: crossed})

    def with_line_turned(self, case: Case, heading: Claim, before: frozenset[Card], shown: set[Card]) -> Self:
        """A line that comes back keeps its earlier crosses, and those of whole lines that run across it.

        The cards that were `shown` as clues are out without a cross.
        """
        line, earlier = frozenset(heading.cards), dict(self.earlier)
        if not line <= before | shown:
            earlier[case, heading] = before & line
            return replace(self.with_crosses(case, before | line), earlier=earlier)
        kept = earlier.pop((case, heading), frozenset())
        across = (other.cards for whose, other in earlier if whose == case and before.issuperset(other.cards))
        return replace(self.with_crosses(case, before - line.difference(kept, *across)), earlier=earlier)

    def noting(self, note: NoteCard, at: int) -> Self:
        noted = [old for old in self.noted if (old.seat, old.card) != (note.seat, note.card)]
        if note.there:
            noted.append(NotedCard(note.seat, note.card, note.owner, at))
        return replace(self, noted=tuple(noted))

    def after_undo(self, actions: int) -> Self:
        """A card that was noted later than the game now stands counts as noted just now."""
        return replace(self, noted=tuple(old._replace(at=min(old.at, actions)) for old in self.noted))
