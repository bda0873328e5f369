"""The coach's tips in words."""

from companion.games.purrrlock.coach.tips import BetterCard, Known, Tip
from companion.games.purrrlock.rules.cards import Claim, Evidence, card_name, claim_name
from companion.games.purrrlock.rules.state import State
from companion.language import Text, _, joined, listed, ngettext

MOST_NAMED = 3  # Of the cards that were seen elsewhere. More are only counted.


def tip_words(tip: Tip, table: State) -> tuple[Text, Text]:
    """The sentence and its detail."""
    name, dog = table.names[tip.seat], table.options.dog_name
    if isinstance(tip, BetterCard):
        return _better_card(tip, name, dog)
    # Translators: {claim} and {guess} are a Suspect, an Hour or a card.
    text = _("{name} could have known: {claim}") if tip.right else _("{name} could have known: not {claim}")
    return text.format(name=name, claim=claim_name(tip.claim, dog)), _reasons(tip, dog)


def _better_card(tip: BetterCard, name: str, dog: str) -> tuple[Text, Text]:
    held, any_card = (
        # Translators: {better} is a card.
        _("{better} would have told {name} more"),
        _("A card like {better} would have told {name} more"),
    )
    count = tip.shown.if_lead + tip.shown.if_dead_end
    # Translators: {shown} and {better} are cards. {more} and {fewer} are numbers of cards.
    detail = ngettext(
        "{count} card fitted. {shown} could leave as many as {more}, and {better} at most {fewer}.",
        "{count} cards fitted. {shown} could leave as many as {more}, and {better} at most {fewer}.",
        count,
    )
    better = card_name(tip.better.card, dog)
    return (held if tip.was_held else any_card).format(name=name, better=better), detail.format(
        count=count,
        shown=card_name(tip.shown.card, dog),
        more=tip.shown.most_left,
        better=better,
        fewer=tip.better.most_left,
    )


def _reasons(tip: Known, dog: str) -> Text:
    clues = [answer for answer in tip.answers if isinstance(answer, Evidence)]
    leads, dead_ends = (
        [card_name(one.card, dog) for one in clues if one.lead == lead] for lead in (True, False)
    )
    wrong = [claim_name(answer, dog) for answer in tip.answers if isinstance(answer, Claim)]
    seen = [card_name(card, dog) for card in tip.elsewhere]
    if len(seen) > MOST_NAMED:
        seen = [ngettext("{count} card", "{count} cards", len(seen)).format(count=len(seen))]
    reasons = (
        (ngettext("{cards} was a Lead.", "{cards} were Leads.", len(leads)), leads),
        (ngettext("{cards} was a Dead End.", "{cards} were Dead Ends.", len(dead_ends)), dead_ends),
        (_("Guessed wrong before: {cards}."), wrong),
        # Translators: A list of cards, or "{count} cards".
        (_("Seen elsewhere: {cards}."), seen),
    )
    return joined(text.format(cards=listed(cards)) for text, cards in reasons if cards)
