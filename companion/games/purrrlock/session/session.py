"""Purrrlock Holmes in play: what each tap does to the game, with either model of the cards."""

import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import asdict

from companion.cast import Mood
from companion.cues import Cue, Press
from companion.frozen import replace
from companion.games.purrrlock.rules import actions, rulebook
from companion.games.purrrlock.rules.actions import Action, AskGuess, AskLead
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.state import Setup, State
from companion.games.purrrlock.session import events
from companion.games.purrrlock.session.last_call import DECLINED, IN_LAST_CALL, LAST_CALL, LastCall, declined
from companion.games.purrrlock.session.news import FurriartyEscaped, News, Verdict, cues_for
from companion.games.purrrlock.session.presenter import Presenter
from companion.games.purrrlock.session.private_notes import PrivateNotes
from companion.games.purrrlock.session.sentences import step_label
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import Text, pgettext
from companion.rules.events import Event
from companion.rules.play import Play
from companion.rules.seating import passed_on
from companion.storage.journal import Journal
from companion.table.activity import Surroundings
from companion.table.events import ButtonPressed
from companion.table.readers import TABLE_SCREEN, Reader
from companion.table.session import Session

StateT = TypeVar("StateT", bound=State)
Move = Action | AskLead | AskGuess


class PurrrlockSession(Session[Setup, StateT, Action]):
    """Each model of the cards extends it."""

    # A seat's event is stale if one of these was made meanwhile about the same seat or token.
    outdating: tuple[type, ...]

    def __init__(self, journal: Journal, surroundings: Surroundings) -> None:
        super().__init__(journal, surroundings)
        self.news: list[News] = []  # The first is showing. None is saved.
        self.private = PrivateNotes.kept_in(journal)

    @abstractmethod
    def presenter(self, reader: Reader, news: News | None, **shared: Any) -> Presenter:
        """With what that reader may know. `shared` are the fields that do not depend on the cards."""

    @abstractmethod
    def add_chance(self, draft: Play[Setup, StateT, Action]) -> None:
        """Adds what the app deals now. It follows from the seed, so no undo or restart changes it."""

    @abstractmethod
    def news_of(self, action: Action, before: StateT) -> list[News]: ...

    @abstractmethod
    def seconds_for(self, news: News) -> float: ...

    @abstractmethod
    def passing(self) -> Action:
        """The action that ends the turn."""

    @abstractmethod
    def case_number(self, seat: int) -> int:
        """Private notes are stored under it."""

    @property
    @abstractmethod
    def in_last_call(self) -> bool: ...

    @property
    def had_their_chance(self) -> set[int]:
        """The seats for whose sake alone there is no last call."""
        return set()

    @property
    def carried_aside(self) -> Mapping[str, Any]:
        """What each move's step stores besides its actions."""
        return {}

    def act(self, event: Event, now: float) -> None:
        match event:
            case ButtonPressed(Press.CONFIRM):
                may_go_on = self.view(TABLE_SCREEN).allows(events.GoOn())
                self.act(events.GoOn() if may_go_on else events.CloseScene(), now)
            case events.CloseScene() if self.news:
                self.go_on_by_itself(now)
            case events.GoOn() | events.NoPaws() if call := self.last_call:
                self._decline(call, event, now)
            case events.GoOn():
                self.end_turn(now)
            case events.CrossPrivately() | events.CrossLine():
                self._cross(event)
            case events.NoteCard():
                self.keep(self.private.noting(event, len(self.play.actions)))
            case _ if isinstance(event, Move):
                self.make(event, now)

    def make(self, move: Move, now: float) -> None:
        action = rulebook.answered(self.state, move) if isinstance(move, AskLead | AskGuess) else move
        self.take_step("play", [action], now)

    def end_turn(self, now: float) -> None:
        if self.state.last_turn and not self.in_last_call and set(self._callers) - self.had_their_chance:
            self.commit(LAST_CALL, self.play, {IN_LAST_CALL: True})
            self.show([], now)
        else:
            self.make(self.passing(), now)

    def take_step(self, what: str, made: Sequence[Action], now: float) -> None:
        """The last of these actions is the one that people are told of."""
        before, draft = self.state, self.play.copy()
        draft.do(*made)
        self.add_chance(draft)
        self.commit(what, draft, self.carried_aside)
        self.show(self.news_of(made[-1], before) if made else [], now)
        if made and not self.news:
            self._sound_quiet_move(made[-1])

    def show(self, news: list[News], now: float) -> None:
        self.news = news
        if news and (cues := cues_for(news[0])):
            self.sound(*cues, *self.robots_cues())
        self.wait(now)

    def mood_of(self, seat: int) -> Mood | None:
        match self.news[:1]:
            case [Verdict(seat=guesser, right=right)] if guesser == seat:
                return Mood.GLAD if right else Mood.OOPS
            case [Verdict(right=True)]:
                return Mood.AMAZED
            case [FurriartyEscaped()]:
                return Mood.OOPS
        return None

    def wait(self, now: float) -> None:
        self.wake_at = now + self.seconds_for(self.news[0]) if self.news else math.inf

    def tick(self, now: float) -> None:
        self.go_on_by_itself(now)

    def go_on_by_itself(self, now: float) -> None:
        if len(self.news) == 1 and self.state.scores:
            self._sound_result()
        self.show(self.news[1:], now)

    def after_undo_or_redo(self, now: float) -> None:
        if self.private != PrivateNotes():
            self.keep(self.private.after_undo(len(self.play.actions)))
        self.wait(now)

    def is_unaffected(self, event: Event, by: Sequence[Action]) -> bool:
        """Players call Paws, take notes and enter cards or tokens at the same time, each about one thing."""
        match event:
            case events.GoOn() | actions.CardsLeft() | actions.Investigate():
                return False
            case actions.Guess(paws=False) | AskGuess(paws=False):
                return False
            case events.NoPaws():
                return not any(isinstance(action, actions.Guess) for action in by)
        outdating = (action for action in by if isinstance(action, self.outdating))
        return not any(_subject(event) & _subject(action) for action in outdating)

    def rematch_setup(self) -> Setup:
        """Among those who play now, with the referee and the help that they ended with."""
        return replace(self.state.setup, players=passed_on(self.state.players))

    def describe(self, what: str, actions: Sequence[Action]) -> Text:
        return (
            pgettext("step to undo", "the last call")
            if what == LAST_CALL
            else step_label(actions, self.play.setup)
        )

    def view(self, reader: Reader) -> PurrrlockView:
        news = self.news[0] if self.news and not self.given_up else None
        presenter = self.presenter(
            reader, news, last_call=self.last_call, phone_seats=self.phone_seats, given_up=self.given_up
        )
        return presenter.view(self.common_view(), self.common_choices(reader))

    @property
    def last_call(self) -> LastCall | None:
        """Where there are phones, whoever has had their chance is waited for too."""
        state = self.state
        if not self.in_last_call or state.over or self.given_up:
            return None
        done = {*declined(self.journal), *(() if self.phone_seats else self.had_their_chance)}
        awaited = (seat for seat in self._callers if seat not in done and not state.players[seat].computer)
        return LastCall(state.names, state.active, tuple(awaited), self.phone_seats)

    def crossed_by(self, seat: int) -> frozenset[Card]:
        """On their phone. A player who takes one in the middle of a case starts from the table's crosses."""
        return self.private.crosses.get((seat, self.case_number(seat)), self.state.detectives[seat].crossed)

    def keep(self, private: PrivateNotes) -> None:
        self.private = private
        if self.journal.cursor:
            self.amend(self.play, private.added_to(self.aside))

    @property
    def _callers(self) -> list[int]:
        return [seat for seat in self.state.seats if self.state.may_guess(seat, paws=True)]

    def _decline(self, call: LastCall, event: events.GoOn | events.NoPaws, now: float) -> None:
        seats = call.declining(event)
        if set(call.awaited) <= set(seats):
            self.make(self.passing(), now)
        else:
            self.commit(LAST_CALL, self.play, {IN_LAST_CALL: True, DECLINED: seats})

    def _cross(self, event: events.CrossPrivately | events.CrossLine) -> None:
        case, crossed = (event.seat, self.case_number(event.seat)), self.crossed_by(event.seat)
        if isinstance(event, events.CrossLine):
            shown = {evidence.card for evidence in self.state.detectives[event.seat].evidence}
            self.keep(self.private.with_line_turned(case, event.heading, crossed, shown))
        else:
            crossed = crossed.union(event.cards) if event.out else crossed.difference(event.cards)
            self.keep(self.private.with_crosses(case, crossed))

    def _sound_quiet_move(self, action: Action) -> None:
        if isinstance(action, actions.Clue):
            self.sound(*cues_for(action))
        elif self.state.scores:
            self._sound_result()
        elif isinstance(action, actions.EndTurn | actions.Pass | actions.ShowToken | actions.ShowSum):
            self.sound(Cue.CARD)

    def _sound_result(self) -> None:
        self.sound(Cue.WRONG if self.state.escaped else Cue.WIN)


def _subject(event: Event) -> set[tuple[str, int]]:
    """The seats or the token that it is about."""
    if isinstance(event, actions.Knock):
        return {("seat", seat) for seat in event.seats}
    return {(name, value) for name, value in asdict(event).items() if name in ("seat", "place")}
