"""The sixty Clue cards, and what can be said about one."""

from enum import Enum, StrEnum
from typing import NamedTuple

from companion.frozen import Frozen

HOURS = range(1, 13)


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

    def leads_to(self, case: "Card") -> bool:
        """Whether this card is a Lead for that case. 12 and 1 are neighbours."""
        return self.suspect is case.suspect or (self.hour - case.hour) % 12 in (11, 0, 1)


DECK = tuple(Card(suspect, hour) for suspect in Suspect for hour in HOURS)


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


class Unnamed(Enum):
    """A guess at a table that only keeps score."""

    ONE = 1
    BOTH = 2

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def details(self) -> int:
        return self.value
