"""A dealt game in play: people's moves, and the computers' at a pace that people can follow."""

import math
from collections.abc import Sequence
from random import Random

from companion.cues import Cue, Press
from companion.frozen import replace
from companion.games.purrrlock.robots.levels import computer_move
from companion.games.purrrlock.rules.actions import Clue, CrossOut, Guess, UseNotebook
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.dealt import dealer
from companion.games.purrrlock.rules.dealt.actions import Action, Ask, DrawCase, Investigate, Move, Pass
from companion.games.purrrlock.rules.dealt.card_sets import cards_in, set_of
from companion.games.purrrlock.rules.dealt.state import LEVELS, DealtSetup, DealtState
from companion.games.purrrlock.rules.state import Player
from companion.games.purrrlock.session.dealt.choices import open_choices
from companion.games.purrrlock.session.dealt.news import computer_begins, cues_for, news_of, seconds_for
from companion.games.purrrlock.session.dealt.presenter import observe, present
from companion.games.purrrlock.session.dealt.view import DealtView, News, PlayHere, ShowCards
from companion.games.purrrlock.session.events import AskGuess, CloseScene, CrossPrivately, Enter, GoOn, NoPaws
from companion.games.purrrlock.session.last_call import DECLINED, LAST_CALL, LastCall
from companion.games.purrrlock.session.private_notes import PrivateNotes
from companion.games.purrrlock.session.ranges import check_ranges
from companion.games.purrrlock.session.sentences import step_label
from companion.language import Text, _
from companion.rules.common import IllegalAction
from companion.rules.events import Event
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat, passed_on
from companion.storage.journal import Journal
from companion.table.activity import Surroundings
from companion.table.events import ButtonPressed
from companion.table.readers import TABLE_SCREEN, Reader, Seat
from companion.table.session import CHANGE_OF_SEATS, OPENING, Session

PAUSE_SECONDS = 1.0  # Before a computer acts when there is no news to show.
# Lines that reveal nothing. A step with any other line can never be undone.
_UNDOABLE = {"notebook", "cross-out", "bring-back", "stand-in", "back"}


class DealtSession(Session[DealtSetup, DealtState, Action]):
    def __init__(self, journal: Journal, surroundings: Surroundings) -> None:
        super().__init__(journal, surroundings)
        # None of these is saved: after a restart the game goes on from its latest move.
        self._news: list[News] = []  # The first is showing.
        self._paused = False
        self._turn_played_here: int | None = None
        self._private = PrivateNotes.kept_in(journal)

    def begin(self, now: float) -> None:
        self.commit(OPENING, self._dealt(self.play.copy()))
        self.resumed(now)
        self.sound(Cue.CARD)

    def resumed(self, now: float) -> None:
        if not self.state.over and (self.state.owed or not self.state.laid) and not self.state.incomplete:
            self.commit(OPENING, self._dealt(self.play.copy()))  # An imported record stopped in mid-deal.
        self._show(computer_begins(self.state), now)

    def after_undo_or_redo(self, now: float) -> None:
        if self._private != PrivateNotes():
            self._keep(self._private)
        self._wait(now)

    def pause(self, paused: bool, now: float) -> None:
        self._paused = paused
        self._wait(now)

    def act(self, event: Event, now: float) -> None:
        if isinstance(event, ButtonPressed) and event.press is Press.CONFIRM:
            event = GoOn() if self._is_open(GoOn()) else CloseScene()
        if isinstance(event, CloseScene) and self._news:
            self._go_on_by_itself(now)
        if isinstance(event, PlayHere) and self.view(TABLE_SCREEN).allows(event):
            self._turn_played_here = self.state.turn
        if not isinstance(event, ShowCards | AskGuess | GoOn | NoPaws | Enter | CrossPrivately):
            return
        check_ranges(event, len(self.state.seats))
        if (call := self._call) and isinstance(event, GoOn | NoPaws):
            self._decline(call, event, now)
            return
        if not (isinstance(event, CrossPrivately) or self._is_open(event)):
            raise IllegalAction(_("That cannot be done now."))
        match event:
            case ShowCards(seat, cards):
                self._make(Investigate(seat, cards), now)
            case AskGuess(seat, claim, paws):
                self._make(Ask(seat, claim, paws), now)
            case GoOn():
                self._make(self._pass(), now)
            case Enter(UseNotebook() | CrossOut() as action):
                self.do("notebook", action)
            case CrossPrivately(seat):
                self._keep(self._private.crossing(event, *self._case_and_crosses(seat)))

    def tick(self, now: float) -> None:
        self.wake_at = math.inf
        if not (self._held_up or self.given_up):
            self._go_on_by_itself(now)

    def is_unaffected(self, event: Event, by: Sequence[Action]) -> bool:
        """Paws and notes are for any moment, so long as they are about the same case."""
        match event:
            case AskGuess(seat, paws=True) | CrossPrivately(seat) | Enter(UseNotebook(seat)):
                return not any(
                    isinstance(one, Guess | DrawCase | ChangeSeat) and one.seat == seat for one in by
                )
            case NoPaws():
                return not any(isinstance(one, Guess) for one in by)
        return False

    def stand_in_levels(self) -> Sequence[str | None]:
        return () if self.state.incomplete else (None, *LEVELS)

    def change_seat(self, change: ChangeSeat, now: float) -> None:
        self._step_with(change, now, CHANGE_OF_SEATS)

    def rematch_setup(self) -> DealtSetup:
        """Among those who play now, with the help that they ended with. The next player starts."""
        detectives = self.state.detectives
        players = [Player(name, one.help) for name, one in zip(self.state.names, detectives, strict=True)]
        computers = [one.computer for one in detectives]
        return replace(self.play.setup, players=passed_on(players), computers=passed_on(computers))

    def describe(self, what: str, actions: Sequence[Action]) -> Text:
        notes = [action for action in actions if isinstance(action, UseNotebook | CrossOut)]
        return step_label(what, notes, self.play.setup)

    def view(self, reader: Reader) -> DealtView:
        return present(
            observe(self._known_to(reader), reader, plays_here=self._turn_played_here == self.state.turn),
            reader,
            self.common_view(),
            self.common_choices(reader),
            news=self._news[0] if self._news and not self.given_up else None,
            last_call=self._call,
        )

    @property
    def _with_screens(self) -> DealtState:
        """Once anybody has a phone, a computer that stands in for a person keeps its hand to itself too."""
        state, phones = self.state, self.phone_seats
        computers = {seat for seat in state.seats if state.detectives[seat].computer}
        return replace(state, own_screens=phones | computers) if phones else state

    @property
    def _last_call(self) -> bool:
        """A change of seats ends it, since whoever now has the last turn has not ended that."""
        steps = (step.what for step in reversed(self.journal.steps[: self.journal.cursor]))
        return next((what for what in steps if what in (LAST_CALL, CHANGE_OF_SEATS)), None) == LAST_CALL

    @property
    def _call(self) -> LastCall | None:
        """On one screen the active player has had their chance. With phones, they are waited for too."""
        state, phones = self.state, self.phone_seats
        if not self._last_call or state.over or self.given_up:
            return None
        callers = [
            *self._paws_callers(),
            *([state.active] if phones and self._may_call(state.active) else []),
        ]
        people = (seat for seat in callers if not state.detectives[seat].computer)
        return LastCall.of(self.journal, state.names, state.active, people, phones)

    @property
    def _held_up(self) -> bool:
        """A covered screen holds up only what somebody without a phone would miss: the computers' turns."""
        if not (self._paused and self.phone_seats):
            return self._paused
        return self._with_screens.shared_screen and bool(self.state.detectives[self.state.active].computer)

    def _known_to(self, reader: Reader) -> DealtState:
        state = self._with_screens
        if not isinstance(reader, Seat) or (seat := reader.number) not in state.seats:
            return state
        crossed = set_of(self._private.crossed(seat, *self._case_and_crosses(seat)))
        return replace(
            state, detectives=state.changing(seat, state.detectives[seat]._replace(crossed=crossed))
        )

    def _case_and_crosses(self, seat: int) -> tuple[int, frozenset[Card]]:
        """The number of that seat's case, and what was crossed out for it on the table's screen."""
        drawn = sum(isinstance(action, DrawCase) and action.seat == seat for action in self.play.actions)
        return drawn, frozenset(cards_in(self.state.detectives[seat].crossed))

    def _keep(self, private: PrivateNotes) -> None:
        self._private = private
        if self.journal.cursor:
            self.amend(self.play, private.added_to(self.aside))

    def can_be_undone(self, index: int) -> bool:
        if not super().can_be_undone(index):
            return False
        step = self.journal.steps[index]
        return step.what != LAST_CALL and all(line[0] in _UNDOABLE for line in step.lines)

    def _is_open(self, event: Event) -> bool:
        return any(event in choice for choice in open_choices(self.state, TABLE_SCREEN, last_call=self._call))

    def _go_on_by_itself(self, now: float) -> None:
        state = self.state
        if len(self._news) > 1 or state.over:
            self._show(self._news[1:], now)
        elif state.incomplete:
            self._news = []
        elif clue := dealer.next_clue(state):
            self._step_with(clue, now)
        elif (move := self._computer_move()) and not (self._last_call and isinstance(move, Pass)):
            self._make(move, now)
        elif (call := self._call) and not call.awaited:
            self._make(self._pass(), now)
        else:
            self._news, self.wake_at = [], math.inf

    def _computer_move(self) -> Move | None:
        return computer_move(self._with_screens, Random(f"{self.journal.seed} turn {self.state.turn}").random)

    def _pass(self) -> Pass:
        return Pass(self.state.active, self.state.detectives[self.state.active].hand)

    def _may_call(self, seat: int) -> bool:
        one = self.state.detectives[seat]
        return bool(one.case) and not one.called_paws

    def _paws_callers(self) -> list[int]:
        """The other players who could still call before Furriarty escapes."""
        return [seat for seat in self.state.seats if seat != self.state.active and self._may_call(seat)]

    def _decline(self, call: LastCall, event: GoOn | NoPaws, now: float) -> None:
        seats = call.declining(event)
        if set(call.awaited) <= set(seats):
            self._make(self._pass(), now)
        else:
            self.commit(LAST_CALL, self.play, {DECLINED: seats})

    def _make(self, move: Move, now: float) -> None:
        if isinstance(move, Pass) and self.state.last_turn and not self._last_call and self._paws_callers():
            self.do(LAST_CALL)
            self._show([], now)
        else:
            self._step_with(dealer.answered(self.state, move), now)

    def _step_with(self, action: Action, now: float, what: str = "play") -> None:
        before, draft = self.state, self.play.copy()
        draft.do(action)
        if isinstance(action, Investigate):
            clue = dealer.next_clue(draft.state)
            assert isinstance(clue, Clue)
            draft.do(action := clue)
        self.commit(what, self._dealt(draft))
        self._show(list(news_of(action, before, self.state)), now)
        if not self._news and isinstance(action, Pass):
            self.sound(Cue.CARD)

    def _dealt(self, draft: Play[DealtSetup, DealtState, Action]) -> Play[DealtSetup, DealtState, Action]:
        """With the draws that are due. Chance follows from the seed, so a restart changes no card."""
        while not draft.state.over:
            chance = Random(f"{self.journal.seed} deal {draft.state.laid} {draft.state.shuffles}")
            if not (deal := dealer.next_deal(draft.state, chance.random)):
                break
            draft.do(deal)
        return draft

    def _show(self, news: list[News], now: float) -> None:
        had_news, self._news = bool(self._news), news
        if news:
            self.sound(*cues_for(news[0]))
        elif had_news and self.state.over:
            self.sound(Cue.WRONG if self.state.escaped else Cue.WIN)
        self._wait(now)

    def _wait(self, now: float) -> None:
        if self._held_up or (self.state.over and not self._news):
            self.wake_at = math.inf
        else:
            self.wake_at = now + (seconds_for(self._news[0]) if self._news else PAUSE_SECONDS)
