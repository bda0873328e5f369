"""What the table's screen says to do with the real cards and tokens."""

from companion.frozen import Frozen, replace
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.cards import card_name, claim_name
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.counted.observation import LatestMove
from companion.games.purrrlock.session.news import FurriartyMoved, Scene, Verdict
from companion.games.purrrlock.session.sentences import Banner
from companion.language import Text, _, joined, ngettext

ENTER_TOKENS = _("Tap what each one is worth, or enter their sum.")


class Words(Frozen):
    table: CountedState
    latest: LatestMove
    phone_seats: frozenset[int]
    warning: Text  # About the active player's notebook. It takes the place of a turn's detail.

    def banner(self, prompt: prompts.Deal | prompts.Turn | prompts.EnterToken) -> Banner:
        if isinstance(prompt, prompts.Deal) and prompt.seat is not None:
            name = self.table.names[prompt.seat]
            how = _("Somebody else puts any card that fits them on the stand, while {name} looks away.")
            lay_out = _("Lay out the clues of {name}").format(name=name)
            return Banner(lay_out, how.format(name=name), prompt.seat, important=True)
        if isinstance(prompt, prompts.Deal):
            return Banner(_("Lay the trail and deal the cards"))
        if isinstance(prompt, prompts.EnterToken):
            return Banner(self._turn_up(prompt.seat), ENTER_TOKENS, prompt.seat, important=True)
        sentence, detail = self._turn(prompt)
        said = Banner(sentence, self.warning or detail, prompt.seat, important=True)
        if answer := self._referees_answer():
            clean_up = [".", " ", said.detail] if isinstance(prompt, prompts.FinishTurn) else []
            return replace(said, spoken=joined([answer, " ", sentence, *clean_up], ""))
        if isinstance(prompt, prompts.TellReferee):
            if prompt.helper is None:
                return said
            return replace(said, seat=prompt.helper, spoken="" if self._is_knocked else sentence)
        is_routine = not (isinstance(prompt, prompts.FinishTurn) or self._is_knocked or self.warning)
        # A locked phone cannot call its owner, so the table does.
        return replace(said, important=prompt.seat in self.phone_seats, spoken=sentence if is_routine else "")

    def corrections_banner(self, prompt: prompts.Prompt) -> Banner:
        """It says which answers change now that the referee knows the true card, and nothing of that card."""
        corrections = self.latest.corrections
        if isinstance(prompt, prompts.TellReferee):  # Somebody must be told to look away.
            return replace(self.banner(prompt), detail=self._changes(), spoken="")
        count = len(corrections)
        headline = ngettext("One answer changes", "{count} answers change", count).format(count=count)
        return Banner(headline, self._changes(), corrections[0].seat, important=True)

    @property
    def reminder(self) -> Text:
        """A few words on the latest move, for those who missed its scene."""
        match self.latest.scene or self.latest.action:
            case Verdict(right=right):
                return _("The guess was right.") if right else _("The guess was wrong.")
            case FurriartyMoved(final_round=final_round):
                return _("This is the final round.") if final_round else _("Furriarty has moved on.")
            case actions.Knock([_offender]):
                return _("Discard the case and its clues, and draw anew.")
            case actions.Knock():
                return _("Both discard their case and its clues, and draw anew.")
        return ""

    @property
    def _is_knocked(self) -> bool:
        return isinstance(self.latest.action, actions.Knock)

    def _turn(self, prompt: prompts.Turn) -> tuple[Text, Text]:
        names, name = self.table.names, self.table.names[prompt.seat]
        knock = self.reminder if self._is_knocked else ""
        match prompt:
            case prompts.TellReferee(helper=int(helper)):
                # Translators: Both are players.
                sentence = _("{other}, tap the case of {name} on your phone")
                detail = _("Or tap it here while {name} looks away.").format(name=name)
                return sentence.format(name=name, other=names[helper]), knock or detail
            case prompts.TellReferee(seat):
                detail = _("{other}, tap the card on that stand.").format(
                    other=names[(seat + 1) % len(names)]
                )
                return _("{name}, look away").format(name=name), knock or detail
            case prompts.EnterEvidence(count=count):
                sentence = ngettext("{name}, tap one more clue", "{name}, tap your {count} clues", count)
                detail = _("These were turned up for your case.")
                return sentence.format(name=name, count=count), self.reminder or detail
            case prompts.Investigate(count=count):
                sentence = ngettext("{name}, show one card", "{name}, show {count} cards", count)
                return sentence.format(name=name, count=count), self._how_to_show()
        # Translators: The end of a turn: pass the rest of the hand on, and draw.
        sentence = _("{name}, clean up") if self.table.has_guessed else _("{name}, guess or clean up")
        return sentence.format(name=name), clean_up_words(self.table)

    def _how_to_show(self) -> Text:
        if self.table.enters_clues(self.table.active):
            return self.reminder or _("Tap each card as you show it.")
        if self.table.has_guessed:
            return joined([self.reminder, _("Show them if you have not yet.")])
        return self.reminder or _("You may guess once, before or after.")

    def _referees_answer(self) -> Text:
        clue = self.latest.action
        if not (isinstance(clue, actions.Clue) and self.table.detectives[clue.seat].refereed):
            return ""
        text = _("{card} is a Lead: to the left.") if clue.lead else _("{card} is a Dead End: to the right.")
        return text.format(card=card_name(clue.card, self.table.options.dog_name))

    def _changes(self) -> Text:
        corrections, dog = self.latest.corrections, self.table.options.dog_name
        name, changes = self.table.names[corrections[0].seat], []
        moves = {
            True: _("{name}, move to the Leads: {cards}."),
            False: _("{name}, move to the Dead Ends: {cards}."),
        }
        for lead, text in moves.items():
            amended = (one for one in corrections if isinstance(one, actions.Amend) and one.lead == lead)
            if cards := [card_name(one.card, dog) for one in amended]:
                changes.append(text.format(name=name, cards=joined(cards, ", ")))
        for one in corrections:
            if isinstance(one, actions.RetractGuess):
                text = _("{name}, your guess {guess} was right: guess it again.")
                changes.append(text.format(name=name, guess=claim_name(one.entry, dog)))
        return joined(changes)

    def _turn_up(self, seat: int) -> Text:
        names, catcher = self.table.names, self.table.trail.catcher
        if catcher is None:
            return _("He has escaped! {name}, turn up your tokens").format(name=names[seat])
        if catcher == seat:
            return _("{name} caught him! Turn up your tokens").format(name=names[seat])
        text = _("{other} caught him! {name}, turn up your tokens")
        return text.format(other=names[catcher], name=names[seat])


def scene_detail(scene: Scene, *, real_tokens: bool) -> Text:
    """What it costs, or what it asks of the real table."""
    match scene:
        case FurriartyMoved() if real_tokens:
            return _("Move Furriarty past the next token and turn it up.")
        case Verdict(caught=True, taken=taken) if real_tokens:
            return _("Take the last token, and Furriarty.") if taken else _("Take Furriarty.")
        case Verdict(right=True, caught=False):
            return _("Discard your evidence. Draw a new case and 2 clues.")
        case Verdict(right=False):
            point = _("Paws costs 1 point at the end.") if scene.paws else ""
            return joined([point, _("No new cards at the next clean-up.") if scene.forfeits_draw else ""])
    return ""


def clean_up_words(table: CountedState) -> Text:
    if table.last_turn:
        return _("Then a last call for Paws")
    clean_up, neighbour = table.clean_ups[0], table.names[table.next_seat]
    if table.count_wanted:
        text = _("Pass what is left, draw what there is")
    elif clean_up.passed and clean_up.draws:
        # Translators: Numbers of cards, mostly 1 or 2. Leave the noun out, as the English does.
        text = _("Pass {passed} to {name}, draw {draws}")
    elif clean_up.passed:
        text = _("Pass {passed} to {name}, draw none")
    elif clean_up.neighbour_draws and clean_up.draws:
        # Translators: Numbers of cards. Leave the noun out, as the English does.
        text = _("{name} draws {theirs}, you draw {draws}")
    elif clean_up.neighbour_draws:
        text = _("{name} draws {theirs}, you draw none")
    else:
        text = _("Nothing to pass or draw")
    return text.format(
        name=neighbour, passed=clean_up.passed, theirs=clean_up.neighbour_draws, draws=clean_up.draws
    )
