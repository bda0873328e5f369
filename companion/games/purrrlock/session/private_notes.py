"""What players note on their own phones.

These are no actions of the game. So no export holds them, undo passes over them, and they do not make another
player's tap stale.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from msgspec import field

from companion.frozen import Frozen, Secret, replace
from companion.games.purrrlock.rules.cards import DECK, Card
from companion.games.purrrlock.session.events import CrossPrivately, NoteCard
from companion.storage.journal import PRIVATE_NOTES, Journal

_CARDS = {str(card): card for card in DECK}


class NotedCard(NamedTuple):
    seat: int  # Who noted it.
    card: Card
    owner: int  # It was in this seat's hand if that is `seat`, and else on its stand.
    at: int  # How many actions the game had then.


class PrivateNotes(Secret, Frozen):
    # By seat and by the number of that seat's case, so that undoing a right guess brings the crosses back.
    crosses: Mapping[tuple[int, int], frozenset[Card]] = field(default_factory=dict)
    noted: tuple[NotedCard, ...] = ()
    # By seat, case and the cards of a Suspect or Hour that was crossed out whole. Not stored.
    earlier: Mapping[tuple[int, int, tuple[Card, ...]], frozenset[Card]] = field(default_factory=dict)

    @classmethod
    def kept_in(cls, journal: Journal) -> Self:
        """The latest step that has notes has all of them. Damaged notes are no reason to lose a game."""
        asides = (step.aside for step in reversed(journal.steps[: journal.cursor]))
        try:
            crosses, noted = next(
                (aside[PRIVATE_NOTES] for aside in asides if PRIVATE_NOTES in aside), ([], [])
            )
            return cls(
                {
                    (int(seat), int(case)): frozenset(_CARDS[x] for x in cards)
                    for seat, case, cards in crosses
                },
                tuple(NotedCard(int(seat), _CARDS[x], int(owner), int(at)) for seat, x, owner, at in noted),
            )
        except (KeyError, TypeError, ValueError):
            return cls()

    def added_to(self, aside: Mapping[str, Any]) -> dict[str, Any]:
        crosses = [[*key, list(map(str, sorted(cards)))] for key, cards in self.crosses.items()]
        return {
            **aside,
            PRIVATE_NOTES: [crosses, [[seat, str(card), *rest] for seat, card, *rest in self.noted]],
        }

    def crossed(self, seat: int, case: int, at_the_table: frozenset[Card]) -> frozenset[Card]:
        """A player who takes a phone in the middle of a case starts from their crosses at the table."""
        return self.crosses.get((seat, case), at_the_table)

    def crossing(self, cross: CrossPrivately, case: int, at_the_table: frozenset[Card]) -> Self:
        """Bringing a whole Suspect or Hour back keeps the crosses that it had before it was crossed out."""
        before, line = self.crossed(cross.seat, case, at_the_table), (cross.seat, case, cross.cards)
        earlier = dict(self.earlier)
        if not cross.out:
            kept = earlier.pop(line, frozenset())
            lines = (
                cards for *whose, cards in earlier if whose == [cross.seat, case] and before.issuperset(cards)
            )
            after = before - frozenset(cross.cards).difference(kept, *(lines if cross.cards[1:] else ()))
        else:
            after = before.union(cross.cards)
            if cross.cards[1:] and after != before:
                earlier[line] = before.intersection(cross.cards)
        return replace(self, crosses={**self.crosses, (cross.seat, case): after}, earlier=earlier)

    def noting(self, note: NoteCard, at: int) -> Self:
        others = tuple(old for old in self.noted if (old.seat, old.card) != (note.seat, note.card))
        return replace(self, noted=others + (NotedCard(note.seat, note.card, note.owner, at),) * note.there)

    def after_undo(self, actions: int) -> Self:
        """A card that was noted later than the game now stands counts as noted just now."""
        return replace(self, noted=tuple(old._replace(at=min(old.at, actions)) for old in self.noted))
