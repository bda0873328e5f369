"""How much the notebook helps a player. Like the notebook, nothing here can reach a hidden card."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cached_property

from companion.frozen import Frozen
from companion.games.purrrlock.rules.cards import DECK, Card, Evidence
from companion.games.purrrlock.rules.notebook import Answer, Notebook


class Help(StrEnum):
    """From least to most. The values are the words in a record."""

    NONE = "off"
    OWN = "own"  # The player crosses cards out.
    CHECK = "check"  # As OWN, and is told after crossing out too many.
    NUDGE = "nudge"  # As CHECK, and may ask what to cross out next and why.
    FULL = "on"  # The app crosses out, and gives the odds.


class Nudge(Frozen):
    reason: Answer | None  # None: these cards were seen elsewhere.
    cards: frozenset[Card]  # Ruled out, and not yet crossed out.


class Notes(Frozen, dict=True):
    """A player's notebook as their level of help shows it."""

    level: Help
    notebook: Notebook
    crossed: frozenset[Card] = frozenset()  # By the player.

    @cached_property
    def struck(self) -> frozenset[Card]:
        """The cards to draw as out. Only the last level lets the app's own deduction show."""
        if self.level is Help.FULL:
            return frozenset(DECK).difference(self.notebook.candidates)
        return frozenset() if self.level is Help.NONE else self.crossed | self.shown

    @cached_property
    def shown(self) -> frozenset[Card]:
        """The player's own clues. They lie face up, so nobody has to cross them out."""
        return frozenset(evidence.card for evidence in self.notebook.evidence)

    def turning(self, cards: Iterable[Card]) -> tuple[tuple[Card, ...], bool]:
        """Which of these cards a tap changes, and whether they go out. They come back if all are out."""
        touched = tuple(card for card in cards if card not in self.shown)
        return touched, not self.crossed.issuperset(touched)

    @property
    def mistakes(self) -> int:
        """How many crossed-out cards are still possible. Saying which could give the answer away."""
        if self.level not in (Help.CHECK, Help.NUDGE):
            return 0
        return len(self.crossed.intersection(self.notebook.candidates))

    @cached_property
    def nudge(self) -> Nudge | None:
        """The easiest reason that still rules out something: Dead Ends, wrong guesses, then Leads."""
        notebook = self.notebook
        left = frozenset(DECK) - self.crossed - self.shown
        for answer in sorted(notebook.answers, key=lambda one: isinstance(one, Evidence) and one.lead):
            if cards := frozenset(card for card in left if _rules_out(answer, card)):
                return Nudge(answer, cards)
        seen = left.intersection(sighting.card for sighting in notebook.sightings)
        return Nudge(None, seen) if seen else None


def _rules_out(answer: Answer, card: Card) -> bool:
    return not answer.allows(card) if isinstance(answer, Evidence) else answer.fits(card)
