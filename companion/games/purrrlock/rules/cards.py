"""The sixty Clue cards, what can be said about one, and what players call them."""

from enum import Enum, StrEnum
from typing import NamedTuple

from companion.frozen import Frozen
from companion.language import Text, _, joined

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
        Suspect.CROW: _("Crow"),
        Suspect.DOG: dog_name or _("Dog"),
        Suspect.GOOSE: _("Goose"),
        Suspect.RAT: _("Rat"),
        Suspect.TOAD: _("Toad"),
    }[suspect]


def card_name(card: Card, dog_name: str = "") -> Text:
    return joined([suspect_name(card.suspect, dog_name), card.hour])


def claim_name(claim: Claim, dog_name: str = "") -> Text:
    if claim.card:
        return card_name(claim.card, dog_name)
    if claim.suspect:
        return suspect_name(claim.suspect, dog_name)
    return _("{hour} o’clock").format(hour=claim.hour)


def answer_name(lead: bool) -> Text:
    return _("Lead") if lead else _("Dead End")
