"""From what one reader may know to what that reader is told and offered."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from companion.frozen import Frozen
from companion.games.purrrlock.rules.actions import AskGuess, CrossOut, Investigate, UseNotebook
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.session import view as prompts
from companion.games.purrrlock.session.events import CloseScene, CrossLine, CrossPrivately, GoOn
from companion.games.purrrlock.session.labels import END_TURN
from companion.games.purrrlock.session.last_call import LastCall
from companion.games.purrrlock.session.news import News, Scene
from companion.games.purrrlock.session.notebook import NotebookView
from companion.games.purrrlock.session.sentences import Banner, headline, result_banner
from companion.language import Text, _
from companion.table.choices import Choice
from companion.table.readers import TABLE_SCREEN, Reader, Seat, acts_for
from companion.table.session import CommonView
from companion.table.view import Offer


class Presenter(Frozen, kw_only=True, dict=True):
    """Its fields are all that it gets, so no view can hold another's secret. Each model extends it."""

    table: State  # As the reader sees it.
    reader: Reader
    news: News | None = None
    last_call: LastCall | None = None
    phone_seats: frozenset[int] = frozenset()
    given_up: bool = False

    def view(self, common: CommonView, common_choices: tuple[Choice, ...]) -> prompts.PurrrlockView:
        raise NotImplementedError

    def next_step(self) -> prompts.Prompt:
        """The prompt while there is neither a result nor a last call."""
        raise NotImplementedError

    def scene_detail(self, scene: Scene) -> Text:
        raise NotImplementedError

    def may_end_turn(self) -> bool:
        raise NotImplementedError

    def shared_fields(self, common: CommonView, common_choices: tuple[Choice, ...]) -> dict[str, Any]:
        """Those that every view has, but for the prompt, the answer, the focus and the holder."""
        banner, yours = self.banner(), self.seat is not None and self.is_awaited()
        addressed = self.seat if banner.seat is None and yours else banner.seat
        scenes = [Choice(CloseScene)] if self.news and self.at_the_table else []
        return {
            **common,
            "sentence": banner.sentence,
            "detail": banner.detail,
            "spoken": banner.spoken,
            "important": banner.important,
            "colour": None if addressed is None else common["looks"][addressed].colour,
            "choices": (*common_choices, *scenes, *self.choices),
            "offers": self.offers,
            "main": self.main,
            "table": self.table,
            "notes": self.notes,
            "news": self.news,
            "yours": yours,
            "should_guess": self.should_guess,
        }

    @property
    def seat(self) -> int | None:
        return self.reader.number if isinstance(self.reader, Seat) else None

    @property
    def at_the_table(self) -> bool:
        return self.reader == TABLE_SCREEN

    @property
    def own(self) -> list[int]:
        """The people's seats that the reader acts for."""
        players = enumerate(self.table.players)
        return [seat for seat, one in players if acts_for(self.reader, seat) and not one.computer]

    @cached_property
    def prompt(self) -> prompts.Prompt:
        if self.given_up:
            return prompts.GivenUp()
        if self.table.scores:
            return prompts.Result(self.table.titled)
        return prompts.LastCall() if self.last_call else self.next_step()

    def banner(self) -> Banner:
        """For a scene, the last call and the end. Each model says the rest."""
        if isinstance(scene := self.news, Scene):
            return Banner(headline(scene, self.table), self.scene_detail(scene), scene.seat, important=True)
        if self.last_call:
            return Banner(_("Last call for Paws!"), self.last_call.question(self.reader), important=True)
        return Banner(_("This game was given up")) if self.given_up else result_banner(self.table)

    def is_awaited(self) -> bool:
        """Whether the reader, which is a seat, can move the game on."""
        may_move = any(choice.kind is Investigate for choice in self.choices) or self.guessers(paws=False)
        return not self.news and bool(self.main or may_move)

    @cached_property
    def notes(self) -> tuple[NotebookView | None, ...]:
        return tuple(self.notes_of(seat) if self.has_notes(seat) else None for seat in self.table.seats)

    def has_notes(self, seat: int) -> bool:
        return acts_for(self.reader, seat)

    def notes_of(self, seat: int) -> NotebookView:
        table, one = self.table, self.table.detectives[seat]
        return NotebookView(
            table.players[seat].help,
            table.notebook(seat),
            one.crossed,
            seat=seat,
            refereed=one.refereed,
            names=table.names,
            dog_name=table.options.dog_name,
        )

    def guessers(self, *, paws: bool) -> list[int]:
        """At the last call the last turn has been ended, so only Paws is left."""
        if self.given_up or (self.last_call and not paws):
            return []
        return [seat for seat in self.own if self.table.may_guess(seat, paws=paws)]

    @property
    def should_guess(self) -> bool:
        """One certain detail is not pressed on a player whose two cards may yet give them both."""
        notes = self.notes[self.table.active] if self.guessers(paws=False) else None
        sure = notes.sure if notes else None
        return sure is not None and (sure.details == 2 or not self.table.to_show)

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        """Those of the reader's that the rules have nothing against."""
        own = self.own_choices() if self.own and not self.given_up else ()
        return tuple(one for one in own if all(one.among.values()) and not self.table.objection(one.kind))

    def allows(self, event: object) -> bool:
        return any(event in one for one in self.choices) or any(event == one.event for one in self.offers)

    def own_choices(self) -> Iterator[Choice]:
        for paws in (False, True):
            refereed = [seat for seat in self.guessers(paws=paws) if self.table.detectives[seat].refereed]
            yield Choice.of(AskGuess, seat=refereed, paws=[paws])
        crossing = (CrossOut,) if self.at_the_table else (CrossPrivately, CrossLine)
        yield from (Choice.of(kind, seat=self.with_notebooks()) for kind in (UseNotebook, *crossing))

    def with_notebooks(self) -> list[int]:
        """The seats whose notebook the reader may change."""
        return self.own

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        """The buttons with words. The table's screen and phones lay out whatever is here."""
        others = () if self.given_up else self.other_offers()
        allowed = (offer for offer in others if not self.table.objection(type(offer.event)))
        return (*allowed, self.main) if self.main else tuple(allowed)

    def other_offers(self) -> Iterator[Offer]:
        return iter(())

    @cached_property
    def main(self) -> Offer | None:
        return None if self.given_up or self.table.over else self.main_offer()

    def main_offer(self) -> Offer | None:
        if self.last_call:
            return self.last_call.offer(self.reader)
        if self.table.active in self.own and self.may_end_turn():
            return Offer(END_TURN, GoOn(), is_main=not self.should_guess)
        return None
