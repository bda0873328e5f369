"""What players call the cards."""

from companion.games.purrrlock.rules.cards import Card, Claim, Suspect
from companion.language import Text, _, joined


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
