"""A dealt game's set-up, and where every card lies after any number of actions."""

from enum import Enum, auto
from typing import NamedTuple

from msgspec import field

from companion.frozen import Frozen, Secret
from companion.games.purrrlock.rules.cards import Card, Claim, Evidence
from companion.games.purrrlock.rules.dealt.card_sets import CardSet, allowed_by
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PAWS_COST, Setup
from companion.games.purrrlock.rules.trail import FURRIARTY_POINTS, Trail
from companion.games.purrrlock.rules.turns import Turns
from companion.rules.seating import Seating

LEVELS = ("easy", "greedy", "hard")
CARDS_SHOWN = 2  # In a turn, and for a new case.
CARDS_DRAWN = 2


class DealtSetup(Setup, kw_only=True):
    computers: tuple[str | None, ...]  # By seat: a level, or None for a person.
    easier_trail: bool = False  # A house rule.


class Detective(NamedTuple):
    """One seat's side of the table."""

    computer: str | None  # Who plays it now.
    personal: bool  # A person has played it, and may come back to it.
    help: Help
    case: Card | None = None  # None only while there is no card to draw.
    hand: tuple[Card, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    wrong_guesses: tuple[Claim, ...] = ()
    solved: tuple[Card, ...] = ()
    guesses: int = 0
    called_paws: bool = False
    forfeits_draw: bool = False
    seen_by_all: CardSet = 0  # What everybody knows to have been elsewhere while this case stood.
    seen_in_hand: CardSet = 0  # What only this seat may know to have been.
    crossed: CardSet = 0  # By the player, in their notebook.
    held_since_shuffle: CardSet = 0  # So these cannot be the next case.

    @property
    def public_candidates(self) -> CardSet:
        return allowed_by(self.evidence, self.wrong_guesses) & ~self.seen_by_all


class Purpose(Enum):
    CASE = auto()
    EVIDENCE = auto()
    HAND = auto()


class Owed(NamedTuple):
    """Cards that must come off the deck before anybody decides anything."""

    purpose: Purpose
    seat: int
    cards: int = 1


class DealtState(Secret, Turns, Frozen):
    setup: DealtSetup
    detectives: tuple[Detective, ...]
    trail: Trail
    deck: tuple[Card, ...]  # The top one first.
    discards: tuple[Card, ...]
    owed: tuple[Owed, ...]
    seating: Seating = field(default_factory=Seating)
    laid: bool = False  # The trail's values are set.
    shuffles: int = 0
    out_of_deck: CardSet = 0  # As far as everybody knows.
    turn: int = 0  # Turns that have ended, but for the one in which he escapes.
    chosen: tuple[Card, ...] = ()  # Taken from the hand, and not shown yet.
    has_investigated: bool = False
    has_guessed: bool = False
    escaped: bool = False
    incomplete: bool = False  # Read from an export that kept secrets, so it cannot be played on.
    # Seats that need no place on the shared screen. Phones come and go, so no action sets this.
    own_screens: frozenset[int] = frozenset()

    @property
    def names(self) -> tuple[str, ...]:
        """Of those who play now."""
        stand_ins = map(self.seating.stand_in, self.seats)
        return tuple(
            one.name if one else owner for one, owner in zip(stand_ins, self.setup.names, strict=True)
        )

    @property
    def cards_to_choose(self) -> int:
        """For the active player's Investigate: fewer than two only when the cards have run out."""
        detective = self.detectives[self.active]
        return 0 if self.has_investigated or not detective.case else min(CARDS_SHOWN, len(detective.hand))

    @property
    def shared_screen(self) -> bool:
        """Some person has only the table's screen, and other people see that too."""
        people = {seat for seat in self.seats if self.detectives[seat].personal}
        return len(people) > 1 and not people <= self.own_screens

    def sees_secrets(self, seat: int) -> bool:
        """A computer sees no more than the person who sees least."""
        return not self.shared_screen or (seat in self.own_screens and not self.detectives[seat].computer)

    def sees_own_hand(self, seat: int) -> bool:
        return seat == self.active or self.sees_secrets(seat)

    def points(self, seat: int, unknown: float = 0) -> float:
        """So far. A Paw Print whose value is not known counts as `unknown`."""
        trail = self.trail
        return (
            sum(trail.values[place] or unknown for place in trail.places_of(seat))
            + FURRIARTY_POINTS * (seat == trail.catcher)
            - PAWS_COST * self.detectives[seat].called_paws
        )

    @property
    def scores(self) -> tuple[int, ...] | None:
        return tuple(int(self.points(seat)) for seat in self.seats) if self.over else None

    @property
    def titled(self) -> tuple[int, ...]:
        return self._titled(self.scores, [len(detective.solved) for detective in self.detectives])

    def changing(self, seat: int, detective: Detective) -> tuple[Detective, ...]:
        return (*self.detectives[:seat], detective, *self.detectives[seat + 1 :])
