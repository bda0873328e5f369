"""What a notebook says, on the table's screen and on a phone."""

from collections.abc import Sequence

from companion.games.purrrlock.rules.cards import Card, Claim, Evidence
from companion.games.purrrlock.rules.help import Help, Nudge
from companion.games.purrrlock.rules.notebook import Reason, Sighting, Where
from companion.games.purrrlock.rules.words import card_name, claim_name, suspect_name
from companion.language import Text, _, ngettext

HELP_LEVELS = {
    Help.NONE: (_("No notebook"), _("You work it out in your head or on paper.")),
    Help.OWN: (_("By myself"), _("You cross cards out, and the app says nothing.")),
    Help.CHECK: (_("Warn me"), _("The app tells you when you cross out too many.")),
    Help.NUDGE: (_("Nudge me"), _("You may also ask what to cross out next, and why.")),
    Help.FULL: (_("Do it for me"), _("The app crosses cards out and gives the odds.")),
}


def one_of_claims(claims: tuple[Claim, ...], dog_name: str) -> Text:
    names = [claim_name(claim, dog_name) for claim in claims]
    if len(names) > 2:
        return _("{first} or {count} others").format(first=names[0], count=len(names) - 1)
    if names[1:] and not claims[0].suspect:
        return _("{first} or {second} o’clock").format(first=claims[0].hour, second=claims[1].hour)
    return _("{first} or {second}").format(first=names[0], second=names[1]) if names[1:] else names[0]


def why_not(card: Card, reason: Reason | None, names: Sequence[str], dog_name: str) -> Text:
    other: Text = ""
    match reason:
        case None:
            text = _("{card} fits every answer so far.")
        case Evidence(clue, True):
            text, other = _("It is not {card}: then {other} would be a Dead End."), card_name(clue, dog_name)
        case Evidence(clue):
            text, other = _("It is not {card}: then {other} would be a Lead."), card_name(clue, dog_name)
        case Claim():
            text, other = _("It is not {card}: the guess “{other}” was wrong."), claim_name(reason, dog_name)
        case Sighting(_card, where, seat):
            other = "" if seat is None else names[seat]
            text = {
                Where.EVIDENCE: _("It is not {card}: {other} showed that card as evidence."),
                Where.SOLVED: _("It is not {card}: {other} solved that case."),
                Where.DISCARDS: _("It is not {card}: that card went to the discards."),
                Where.TABLE: _("It is not {card}: that card was seen face up."),
                Where.ELSEWHERE: _("It is not {card}: that card was somewhere else."),
                Where.HAND: _("It is not {card}: that card was in your hand."),
                Where.STAND: _("It is not {card}: that card was on the stand of {other}."),
            }[where]
    return text.format(card=card_name(card, dog_name), other=other)


def nudge_words(nudge: Nudge, dog_name: str) -> Text:
    match nudge.reason:
        case Evidence(card, lead):
            if lead:
                text = _(
                    "{card} is a Lead. So cross out what is neither {suspect} nor {early}, {hour} or {late}."
                )
            else:
                text = _(
                    "{card} is a Dead End. So cross out every {suspect}, and {early}, {hour} and {late}."
                )
            return text.format(
                card=card_name(card, dog_name),
                suspect=suspect_name(card.suspect, dog_name),
                early=(card.hour - 2) % 12 + 1,
                hour=card.hour,
                late=card.hour % 12 + 1,
            )
        case Claim() as claim:
            return _("The guess “{guess}” was wrong. So cross it out.").format(
                guess=claim_name(claim, dog_name)
            )
    return _("These cards were seen elsewhere. So cross them out.")


def warning_words(mistakes: int) -> Text:
    return ngettext(
        "Careful! {count} crossed-out card still fits your clues.",
        "Careful! {count} crossed-out cards still fit your clues.",
        mistakes,
    ).format(count=mistakes)
