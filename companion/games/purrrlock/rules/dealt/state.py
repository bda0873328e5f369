"""Where every card of a dealt game lies."""

from enum import Enum, auto
from typing import NamedTuple

from companion.games.purrrlock.rules.cards import PAIR, UNSEEN, Card
from companion.games.purrrlock.rules.dealt.card_sets import CardSet, cards_in
from companion.games.purrrlock.rules.notebook import Notebook, Sighting, Where
from companion.games.purrrlock.rules.state import Detective, State
from companion.language import Text, _


class DealtDetective(Detective, kw_only=True):
    refereed: bool = True
    personal: bool  # A person has played this seat, and may come back to it.
    solved: tuple[Card, ...] = ()
    seen_by_all: CardSet = 0  # What everybody knows to have been elsewhere while this case stood.
    seen_in_hand: CardSet = 0  # What only this seat may know to have been.
    held_since_shuffle: CardSet = 0  # So these cannot be the next case.


class Purpose(Enum):
    CASE = auto()
    EVIDENCE = auto()
    HAND = auto()


class Owed(NamedTuple):
    """Cards that must come off the deck before anybody decides anything."""

    purpose: Purpose
    seat: int
    cards: int = 1


class DealtState(State, kw_only=True):
    detectives: tuple[DealtDetective, ...]
    owed: tuple[Owed, ...]
    deck: tuple[Card, ...] = ()  # The top one first.
    laid: bool = False  # The trail's values are set.
    shuffles: int = 0
    out_of_deck: CardSet = 0  # As far as everybody knows.
    chosen: tuple[Card, ...] = ()  # Taken from the hand, and not shown yet.
    has_investigated: bool = False
    incomplete: bool = False  # Read from an export that kept secrets, so it cannot be played on.
    # Seats that need no place on the shared screen. Phones come and go, so no action sets this.
    own_screens: frozenset[int] = frozenset()

    def notebook(self, seat: int) -> Notebook:
        me = self.detectives[seat]
        places = {card: Sighting(card, Where.ELSEWHERE) for card in cards_in(me.seen_by_all)}
        places |= {card: Sighting(card, Where.HAND) for card in cards_in(me.seen_in_hand)}
        places |= {card: Sighting(card, Where.DISCARDS) for card in self.discards if card in places}
        for other, one in enumerate(self.detectives):
            places |= {shown.card: Sighting(shown.card, Where.EVIDENCE, other) for shown in one.evidence}
            places |= {card: Sighting(card, Where.SOLVED, other) for card in one.solved}
            if other != seat and one.case and one.case != UNSEEN:
                places[one.case] = Sighting(one.case, Where.STAND, other)
        return Notebook(me.evidence, me.wrong_guesses, tuple(places.values()))

    @property
    def to_show(self) -> int:
        one = self.detectives[self.active]
        return 0 if self.has_investigated or not one.case else min(PAIR, len(one.hand))

    @property
    def is_dealing(self) -> bool:
        return bool(self.owed)

    def objection_to_guess(self, seat: int, *, paws: bool) -> Text | None:
        no_case = None if self.detectives[seat].case else _("There is no card left for a new case.")
        return super().objection_to_guess(seat, paws=paws) or no_case

    def objection_to_move(self, seat: int) -> Text | None:
        return super().objection_to_move(seat) or (_("Show two cards first.") if self.chosen else None)

    @property
    def people(self) -> list[int]:
        """The seats that a person has played."""
        return [seat for seat in self.seats if self.detectives[seat].personal]

    @property
    def shared_screen(self) -> bool:
        """Whether some person has only the table's screen, and other people see that too."""
        return len(self.people) > 1 and not self.own_screens.issuperset(self.people)

    def sees_secrets(self, seat: int) -> bool:
        """A computer sees no more than the person who sees least."""
        return not self.shared_screen or (seat in self.own_screens and not self.players[seat].computer)

    def sees_own_hand(self, seat: int) -> bool:
        return seat == self.active or self.sees_secrets(seat)

    def points(self, seat: int, unknown: float = 0) -> float:
        """A seat's score so far. A Paw Print whose value is not known counts as `unknown`."""
        return sum(value or unknown for value in self.token_values(seat)) + self.bonus(seat)
