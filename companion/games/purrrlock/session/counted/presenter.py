"""What each reader is asked to enter, and may do, in a game with real cards."""

from collections.abc import Iterator
from functools import cached_property

from companion.frozen import replace
from companion.games.purrrlock.rules import actions
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.counted import sentences
from companion.games.purrrlock.session.counted.observation import LatestMove
from companion.games.purrrlock.session.events import GoOn, NoteCard, Peek
from companion.games.purrrlock.session.labels import tell_the_referee
from companion.games.purrrlock.session.news import CardTold, FurriartyMoved, Scene, Verdict
from companion.games.purrrlock.session.notebook import NO_CARD_FITS
from companion.games.purrrlock.session.presenter import Presenter
from companion.games.purrrlock.session.sentences import Banner
from companion.language import Text, _, joined, pgettext
from companion.table.choices import Choice
from companion.table.session import CommonView
from companion.table.view import Offer


def helper_of(seat: int, phone_seats: frozenset[int]) -> int | None:
    """The next player clockwise who has a phone, and so can enter that seat's hidden card."""
    return min(phone_seats - {seat}, key=lambda other: (other < seat, other), default=None)


class CountedPresenter(Presenter, kw_only=True):
    table: CountedState
    latest: LatestMove
    deal: prompts.Deal | None  # None once the cards lie ready.
    noted: frozenset[Card]

    def view(self, common: CommonView, common_choices: tuple[Choice, ...]) -> prompts.CountedView:
        latest, seat = self.latest, self.table.active if self.seat is None else self.seat
        entering_for = self.seat if isinstance(self._own_entry, prompts.Turn) else None
        return prompts.CountedView(
            **self.shared_fields(common, common_choices),
            prompt=self._case_to_enter or self._own_entry or self.prompt,
            answer=latest.action if isinstance(latest.action, actions.Clue) else None,
            focus=self.deal.seat if self.deal and self.deal.seat is not None else seat,
            holder=seat if self.has_notes(seat) else None,
            entering_for=self._asked_at_the_table if self.at_the_table else entering_for,
            corrected=self._is_corrected,
            clean_up_words=sentences.clean_up_words(self.table),
            just_taken=latest.scene.taken if isinstance(latest.scene, Verdict) else range(0),
            just_moved=isinstance(latest.scene, FurriartyMoved),
            noted=self.noted,
        )

    # What the table asks for.

    def next_step(self) -> prompts.Prompt:
        table = self.table
        if table.over:
            return next(filter(None, map(self._token_wanted, table.seats)))
        if self.deal:
            return self.deal
        # Entries are asked for at once, and again in their owner's next turn. Then they count as skipped.
        for seat in (*table.seats[table.active :], *table.seats[: table.active]):
            one = table.detectives[seat]
            waited = table.turn - one.asked_in
            if seat == table.active or not waited:
                if table.options.referee and not one.refereed and waited < len(table.seats):
                    return self._telling(seat)
                if table.enters_clues(seat) and one.clues_due:
                    return prompts.EnterEvidence(seat, one.clues_due)
        if table.to_show:
            return prompts.Investigate(table.active, table.to_show)
        return prompts.FinishTurn(table.active)

    def _telling(self, seat: int) -> prompts.TellReferee:
        return prompts.TellReferee(seat, helper_of(seat, self.phone_seats))

    def _token_wanted(self, seat: int) -> prompts.EnterToken | None:
        trail = self.table.trail
        unknown = (place for place in trail.places_of(seat) if trail.values[place] is None)
        return prompts.EnterToken(seat, next(unknown)) if self.table.token_sum(seat) is None else None

    @property
    def _asked_at_the_table(self) -> int | None:
        """The seat whose clues the table's screen takes."""
        prompt = self.prompt
        return (
            prompt.seat if isinstance(prompt, prompts.Turn) and self.table.enters_clues(prompt.seat) else None
        )

    # What a phone is asked for. Phones need not wait for each other.

    @cached_property
    def _case_to_enter(self) -> prompts.TellReferee | None:
        """A card that the table has stopped asking for must not keep its helper from playing a turn."""
        table, prompt = self.table, self.prompt
        if self.seat is None or not (table.options.referee and isinstance(prompt, prompts.Turn)):
            return None
        if isinstance(prompt, prompts.TellReferee) and prompt.helper == self.seat:
            return prompt
        is_free = table.active != self.seat or isinstance(prompt, prompts.TellReferee)
        for seat, one in enumerate(table.detectives):
            is_wanted = not one.refereed and (is_free or one.asked_in == table.turn)
            if is_wanted and (telling := self._telling(seat)).helper == self.seat:
                return telling
        return None

    @cached_property
    def _own_entry(self) -> prompts.EnterToken | prompts.EnterEvidence | prompts.Investigate | None:
        table, prompt, seat = self.table, self.prompt, self.seat
        if seat is None:
            return None
        if isinstance(prompt, prompts.EnterToken):
            return self._token_wanted(seat)
        if not (isinstance(prompt, prompts.Turn) and table.enters_clues(seat)) or prompt == self._telling(
            seat
        ):
            return None
        me = table.detectives[seat]
        if me.clues_due and (me.refereed or not table.options.referee or prompt.seat == seat):
            return prompts.EnterEvidence(seat, me.clues_due)
        return prompt if isinstance(prompt, prompts.Investigate) and prompt.seat == seat else None

    def is_awaited(self) -> bool:
        return bool(self._case_to_enter or (self._own_entry and not self.news)) or super().is_awaited()

    # What is said.

    @property
    def _is_corrected(self) -> bool:
        return bool(self.latest.corrections) and not (isinstance(self.news, CardTold) or self.given_up)

    def scene_detail(self, scene: Scene) -> Text:
        return sentences.scene_detail(scene, real_tokens=self.table.options.real_tokens)

    def banner(self) -> Banner:
        said = self._table_banner()
        if telling := self._case_to_enter:
            name = self.table.names[telling.seat]
            news = said.sentence if self.news else said.detail if self._is_corrected else ""
            return Banner(_("Tell the referee the card of {name}").format(name=name), news, self.seat)
        if self.at_the_table or self.news or isinstance(self.prompt, prompts.Result | prompts.GivenUp):
            return said
        if not self._own_entry:
            return replace(said, detail=self._phone_detail(said))
        sentence = self._words.banner(self._own_entry).sentence
        if self._is_corrected:  # A form never stands without its own sentence.
            return Banner(sentence, joined([said.sentence, said.detail], ". "), self.seat)
        return Banner(sentence, self._phone_detail(said), self.seat)

    def _table_banner(self) -> Banner:
        prompt, words = self.prompt, self._words
        if isinstance(self.news, Scene):
            return super().banner()
        if isinstance(self.news, CardTold):  # Its owner must go on looking away.
            return words.banner(self._telling(self.news.seat))
        if self._is_corrected:
            return words.corrections_banner(prompt)
        if isinstance(prompt, prompts.Deal | prompts.Turn | prompts.EnterToken):
            return words.banner(prompt)
        if self.last_call and words.reminder and not self.phone_seats:
            return replace(super().banner(), detail=words.reminder)
        return super().banner()

    def _phone_detail(self, said: Banner) -> Text:
        """The table's details say what to do at its own screen, or speak to one player."""
        prompt, notes = self.prompt, None if self.seat is None else self.notes[self.seat]
        if self.table.over:
            return ""
        if self._is_corrected:
            return said.detail
        if notes and notes.is_stuck:
            return NO_CARD_FITS
        if isinstance(prompt, prompts.TellReferee):
            return said.detail if prompt.helper is None else ""
        return "" if isinstance(prompt, prompts.Turn) and prompt.seat != self.seat else said.detail

    @property
    def _words(self) -> sentences.Words:
        is_stuck = self.notes_of(self.table.active).is_stuck
        return sentences.Words(self.table, self.latest, self.phone_seats, NO_CARD_FITS if is_stuck else "")

    # What may be done.

    def own_choices(self) -> Iterator[Choice]:
        yield from super().own_choices()
        table, own = self.table, self.own
        refereed = [seat for seat in own if table.detectives[seat].refereed]
        # The rules refuse an answer that the referee contradicts, so a phone could try answers unseen.
        answering = set(own) if self.at_the_table else set(own).difference(refereed)
        for paws in (False, True):
            yield Choice.of(actions.Guess, seat=answering.intersection(self.guessers(paws=paws)), paws=[paws])
        yield Choice.of(actions.AskLead, seat=refereed)
        yield from (Choice.of(kind, seat=answering) for kind in (actions.Clue, actions.Amend))
        yield from (Choice.of(kind, seat=own) for kind in (actions.RetractClue, actions.RetractGuess))
        # A player cannot see their own card, so somebody else enters it.
        yield Choice.of(actions.Hide, seat=[seat for seat in table.seats if seat != self.seat])
        if table.options.real_tokens:
            yield from self._token_choices()
        if table.count_wanted:
            yield Choice(actions.CardsLeft)
        if self.at_the_table:
            yield from (Choice(kind) for kind in (actions.Knock, actions.See, actions.UseReferee))
        else:
            yield Choice.of(NoteCard, seat=own)

    def _token_choices(self) -> Iterator[Choice]:
        """During the game anybody enters a face-up token. At the end each enters their own."""
        trail = self.table.trail
        held = [place for seat in self.own for place in trail.places_of(seat)]
        face_up = range(trail.first_face_up, trail.furriarty)
        yield Choice.of(actions.ShowToken, place=held if self.table.over else face_up)
        yield from (Choice.of(kind, seat=self.own) for kind in (actions.ShowTokens, actions.ShowSum))

    def other_offers(self) -> Iterator[Offer]:
        yield from super().other_offers()
        if not self.at_the_table:
            return
        table = self.table
        for seat, one in enumerate(table.detectives):
            yield Offer(tell_the_referee(again=one.refereed), actions.Hide(seat, None), "whistle")
            if self.news == Peek(seat):
                yield Offer(_("Cover my tokens"), Peek(seat, looks=False), "eye")
            elif table.options.app_tokens and table.trail.places_of(seat) and seat not in self.phone_seats:
                yield Offer(_("Peek (others look away)"), Peek(seat), "eye")

    def may_end_turn(self) -> bool:
        """A table that plays on without telling the app everything is never held up."""
        return True

    def main_offer(self) -> Offer | None:
        offer = super().main_offer()
        if offer and self.deal:
            return Offer(pgettext("button: the cards are laid out", "Ready"), GoOn(), "check", is_main=True)
        is_early = self._asked_at_the_table is not None and not isinstance(self.prompt, prompts.FinishTurn)
        return replace(offer, is_main=False) if offer and is_early else offer
