"""What a notebook says and offers, on the table's screen and on a phone."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.games.purrrlock.rules.actions import Amend, RetractClue, RetractGuess
from companion.games.purrrlock.rules.cards import (
    DECK,
    Card,
    Claim,
    Evidence,
    answer_name,
    card_name,
    claim_name,
    hours_name,
    suspect_name,
)
from companion.games.purrrlock.rules.help import Help, Notes, Nudge
from companion.games.purrrlock.rules.notebook import Answer, Sighting, Where, best_guesses, most_telling
from companion.games.purrrlock.session.labels import verdict_name
from companion.language import Text, _, ngettext, pgettext
from companion.table.view import Offer

HELP_LEVELS = {
    Help.NONE: (_("No notebook"), _("You work it out in your head or on paper.")),
    Help.OWN: (_("By myself"), _("You cross cards out, and the app says nothing.")),
    Help.CHECK: (_("Warn me"), _("The app tells you when you cross out too many.")),
    Help.NUDGE: (_("Nudge me"), _("You may also ask what to cross out next, and why.")),
    Help.FULL: (_("Do it for me"), _("The app crosses cards out and gives the odds.")),
}
NO_CARD_FITS = _("No card fits, so one answer was wrong.")
MOST_AS_CARDS = 5

_SEEN = {
    # Translators: {other} is a player, here and in the other reasons about who had the card.
    Where.EVIDENCE: _("It is not {card}: {other} showed that card as evidence."),
    Where.SOLVED: _("It is not {card}: {other} solved that case."),
    Where.DISCARDS: _("It is not {card}: that card went to the discards."),
    Where.TABLE: _("It is not {card}: that card was seen face up."),
    Where.ELSEWHERE: _("It is not {card}: that card was somewhere else."),
    Where.HAND: _("It is not {card}: that card was in your hand."),
    Where.STAND: _("It is not {card}: that card was on the stand of {other}."),
}


class BestGuess(NamedTuple):
    title: Text
    claim: Claim  # The first of those that are equally good.
    name: Text  # Of all of them.
    odds: Text
    share: float


class Telling(NamedTuple):
    """What showing one card of a hand would tell."""

    card: Card
    is_best: bool
    verdict: Text
    if_lead: Text
    if_dead_end: Text


class Advice(NamedTuple):
    text: Text
    icon: str


class Entry(NamedTuple):
    """An answer in the notebook, with the ways to correct it."""

    answer: Answer
    card: Card | Claim
    name: Text
    verdict: Text
    is_doubtful: bool
    amend: Offer | None
    retract: Offer


class NotebookView(Notes, kw_only=True):
    seat: int
    refereed: bool
    names: tuple[str, ...]
    dog_name: str

    @property
    def left(self) -> list[Card]:
        return [card for card in DECK if card not in self.struck]

    @property
    def few_left(self) -> list[Card]:
        """Once the app has crossed out all but a few cards, those are shown as cards."""
        return self.left if self.level is Help.FULL and len(self.left) <= MOST_AS_CARDS else []

    @property
    def sure(self) -> Claim | None:
        """The card, or else a detail, that is certain. Only the last level of help gives it away."""
        guesses = best_guesses(self.notebook.candidates) if self.level is Help.FULL else ()
        return next((odds.claims[0] for odds in reversed(guesses) if odds.hits == odds.out_of), None)

    @property
    def is_stuck(self) -> bool:
        return self.level is not Help.NONE and not self.notebook.candidates

    @property
    def names_guesses(self) -> bool:
        """Only the referee and the notebook need to know what a guess names. Others just say how it went."""
        return self.refereed or self.level is not Help.NONE

    def best_guesses(self) -> list[BestGuess]:
        titles, found = (_("Best Suspect"), _("Best Hour"), pgettext("Suspect and Hour", "Both")), []
        for title, odds in zip(titles, best_guesses(self.notebook.candidates), strict=False):
            share = odds.hits / odds.out_of
            # Translators: The chance that a guess is right: 2 in 7.
            words = _("{hits} in {count}").format(hits=odds.hits, count=odds.out_of)
            name = self._one_of(odds.claims)
            found.append(
                BestGuess(
                    title,
                    odds.claims[0],
                    name,
                    pgettext("chance of a guess", "certain") if share == 1 else words,
                    share,
                )
            )
        return found

    def tellings(self, hand: Iterable[Card]) -> list[Telling]:
        """The card that tells most comes first."""
        splits, found = most_telling(self.notebook.candidates, hand), []
        for split in splits:
            tells = bool(split.if_lead and split.if_dead_end)
            is_best = tells and len(splits) > 1 and split.expected == splits[0].expected
            verdict = _("Tells most") if is_best else "" if tells else _("Tells nothing new")
            # Translators: How many cards still fit if that is the answer. There is little room.
            if_lead = ngettext("Lead: {count} left", "Lead: {count} left", split.if_lead).format(
                count=split.if_lead
            )
            if_dead_end = ngettext(
                "Dead End: {count} left", "Dead End: {count} left", split.if_dead_end
            ).format(count=split.if_dead_end)
            found.append(Telling(split.card, is_best, verdict, if_lead, if_dead_end))
        return found

    def why_not(self, card: Card) -> Text:
        other: Text = ""
        match self.notebook.why_out(card):
            case None:
                text = _("{card} fits every answer so far.")
            case Evidence(clue, lead=True):
                # Translators: Here {other} is a card.
                text = _("It is not {card}: then {other} would be a Dead End.")
                other = card_name(clue, self.dog_name)
            case Evidence(clue):
                # Translators: Here {other} is a card.
                text = _("It is not {card}: then {other} would be a Lead.")
                other = card_name(clue, self.dog_name)
            case Claim() as claim:
                # Translators: Here {other} is a Suspect, an Hour or a card.
                text = _("It is not {card}: the guess “{other}” was wrong.")
                other = claim_name(claim, self.dog_name)
            case Sighting(_card, where, seat):
                text, other = _SEEN[where], "" if seat is None else self.names[seat]
        return text.format(card=card_name(card, self.dog_name), other=other)

    def advice(self, asked: Nudge | None) -> Advice | None:
        """For a player who crosses out by hand, and may have asked for a nudge."""
        if asked:
            return Advice(self._nudge_words(asked), "bulb")
        if count := self.mistakes:
            warning = ngettext(
                "Careful! {count} crossed-out card still fits your clues.",
                "Careful! {count} crossed-out cards still fit your clues.",
                count,
            )
            return Advice(warning.format(count=count), "warning")
        if self.level is Help.NUDGE and not self.nudge:
            return Advice(_("You have crossed out all that the clues rule out."), "star")
        return None

    def entries(self) -> list[Entry]:
        """Those that could be wrong come first."""
        return sorted(map(self._entry, self.notebook.answers), key=lambda entry: not entry.is_doubtful)

    def _entry(self, answer: Answer) -> Entry:
        take_out, is_doubtful = _("Take it out of the notebook"), answer in self.notebook.doubtful
        if isinstance(answer, Claim):
            name, retract = (
                claim_name(answer, self.dog_name),
                Offer(take_out, RetractGuess(self.seat, answer)),
            )
            return Entry(answer, answer, name, verdict_name(False), is_doubtful, None, retract)
        card, other_answer = answer.card, _("It is a Dead End") if answer.lead else _("It is a Lead")
        amend = None if self.refereed else Offer(other_answer, Amend(self.seat, card, not answer.lead))
        name, retract = card_name(card, self.dog_name), Offer(take_out, RetractClue(self.seat, card))
        return Entry(answer, card, name, answer_name(answer.lead), is_doubtful, amend, retract)

    def _one_of(self, claims: tuple[Claim, ...]) -> Text:
        first, *others = (claim_name(claim, self.dog_name) for claim in claims)
        if len(others) > 1:
            # Translators: {first} is a Suspect, an Hour or a card.
            return ngettext("{first} or {count} other", "{first} or {count} others", len(others)).format(
                first=first, count=len(others)
            )
        if others and not claims[0].suspect:
            return hours_name([claim.hour or 0 for claim in claims])
        # Translators: Two Suspects, or two cards.
        return _("{first} or {second}").format(first=first, second=others[0]) if others else first

    def _nudge_words(self, nudge: Nudge) -> Text:
        match nudge.reason:
            case None:
                return _("These cards were seen elsewhere. So cross them out.")
            case Claim() as claim:
                guess = claim_name(claim, self.dog_name)
                return _("The guess “{guess}” was wrong. So cross it out.").format(guess=guess)
            case Evidence(card, lead=True):
                # Translators: {early}, {hour} and {late} are bare numbers, 1 to 12.
                text = _(
                    "{card} is a Lead. So cross out what is neither {suspect} nor {early}, {hour} or {late}."
                )
            case Evidence(card):
                text = _(
                    "{card} is a Dead End. So cross out every {suspect}, and {early}, {hour} and {late}."
                )
        early, hour, late = card.near_hours
        name, suspect = card_name(card, self.dog_name), suspect_name(card.suspect, self.dog_name)
        return text.format(card=name, suspect=suspect, early=early, hour=hour, late=late)
