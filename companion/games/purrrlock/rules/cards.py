"""The sixty Clue cards, what can be said about one, and what players call them."""

from collections.abc import Sequence
from enum import Enum, StrEnum
from typing import NamedTuple

from companion.frozen import Frozen
from companion.language import Text, _, joined, ngettext, pgettext

HOURS = range(1, 13)
PAIR = 2  # Cards are turned up, shown, passed and drawn in twos.
LARGEST_HAND = 2 * PAIR


class Suspect(StrEnum):
    CROW = "crow"
    DOG = "dog"
    GOOSE = "goose"
    RAT = "rat"
    TOAD = "toad"


class Card(NamedTuple):
    suspect: Suspect
    hour: int

    def __str__(self) -> str:
        return f"{self.suspect} {self.hour}"

    @property
    def near_hours(self) -> tuple[int, ...]:
        """The Hour before, its own and the one after."""
        return tuple((self.hour + step - 1) % 12 + 1 for step in (-1, 0, 1))

    def leads_to(self, case: "Card") -> bool:
        """Whether this card is a Lead for that case. 12 and 1 are neighbours."""
        return self.suspect is case.suspect or (self.hour - case.hour) % 12 in (11, 0, 1)


DECK = tuple(Card(suspect, hour) for suspect in Suspect for hour in HOURS)
UNSEEN = Card(Suspect.CROW, 0)  # Stands in for a card that is not known, or that the reader may not see.


class Evidence(Frozen):
    """A card that was shown for a case, and the answer it got."""

    card: Card
    lead: bool

    def allows(self, case: Card) -> bool:
        return self.card.leads_to(case) == self.lead


class Claim(Frozen):
    """What a guess names: the Suspect, the Hour or both."""

    suspect: Suspect | None = None
    hour: int | None = None

    def __str__(self) -> str:
        return " ".join(str(detail) for detail in (self.suspect, self.hour) if detail)

    @property
    def details(self) -> int:
        return (self.suspect is not None) + (self.hour is not None)

    @property
    def card(self) -> Card | None:
        return Card(self.suspect, self.hour) if self.suspect and self.hour else None

    def fits(self, case: Card) -> bool:
        return self.suspect in (None, case.suspect) and self.hour in (None, case.hour)

    @property
    def cards(self) -> tuple[Card, ...]:
        """All that it fits."""
        return tuple(filter(self.fits, DECK))


class Unnamed(Enum):
    """A guess at a table that only keeps score."""

    ONE = 1
    BOTH = 2

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def details(self) -> int:
        return self.value


def suspect_name(suspect: Suspect, dog_name: str = "") -> Text:
    return {
        # Translators: The Suspects stand alone, and in cards' names such as "Crow 7". Offer the forms that
        # sentences need.
        Suspect.CROW: pgettext("Suspect", "Crow"),
        Suspect.DOG: dog_name or pgettext("Suspect", "Dog"),
        Suspect.GOOSE: pgettext("Suspect", "Goose"),
        Suspect.RAT: pgettext("Suspect", "Rat"),
        Suspect.TOAD: pgettext("Suspect", "Toad"),
    }[suspect]


def card_name(card: Card, dog_name: str = "") -> Text:
    # Translators: A card's name, which fills {card}: "Crow 7". A form that is asked of it goes to {suspect}.
    return _("{suspect} {hour}").format(suspect=suspect_name(card.suspect, dog_name), hour=card.hour)


def claim_name(claim: Claim, dog_name: str = "") -> Text:
    if claim.card:
        return card_name(claim.card, dog_name)
    if claim.suspect:
        return suspect_name(claim.suspect, dog_name)
    return hours_name([claim.hour or 0])


def hours_name(hours: Sequence[int]) -> Text:
    """One Hour, or any of several."""
    *earlier, last = hours
    if not earlier:
        # Translators: An Hour, 1 to 12. It fills {hours}, and {guess} or {claim} if only the Hour was
        # guessed.
        return ngettext("{count} o’clock", "{count} o’clock", last).format(count=last)
    # Translators: {early} is one Hour, or two with a comma.
    text = ngettext("{early} or {count} o’clock", "{early} or {count} o’clock", last)
    return text.format(early=joined(earlier, ", "), count=last)


def answer_name(lead: bool) -> Text:
    return pgettext("answer to a clue", "Lead") if lead else pgettext("answer to a clue", "Dead End")
