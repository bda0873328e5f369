"""Purrrlock Holmes in play: what each tap does to the game."""

import math
from collections.abc import Sequence

from msgspec.structs import asdict

from companion.cues import Cue, Press
from companion.frozen import Frozen, replace
from companion.games.purrrlock.rules import referee
from companion.games.purrrlock.rules.actions import (
    Action,
    CardsLeft,
    Clue,
    EndTurn,
    Guess,
    Hide,
    Knock,
    ShowSum,
    ShowToken,
    ShowTokens,
)
from companion.games.purrrlock.rules.state import Player, Setup, State
from companion.games.purrrlock.session import chance, events
from companion.games.purrrlock.session.choices import open_choices
from companion.games.purrrlock.session.last_call import DECLINED, LAST_CALL, LastCall
from companion.games.purrrlock.session.observation import Observation, observe
from companion.games.purrrlock.session.own_side import case_number, own_side
from companion.games.purrrlock.session.presenter import present
from companion.games.purrrlock.session.private_notes import PrivateNotes
from companion.games.purrrlock.session.ranges import check_ranges
from companion.games.purrrlock.session.scenes import scene_cues, scene_of, scene_seconds
from companion.games.purrrlock.session.sentences import step_label
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import Text, _
from companion.rules.common import IllegalAction
from companion.rules.events import Event
from companion.rules.seating import passed_on
from companion.storage.journal import Journal
from companion.table.activity import Surroundings
from companion.table.events import ButtonPressed
from companion.table.readers import TABLE_SCREEN, Reader, Seat
from companion.table.session import Session

PEEK_SECONDS = 4.0
CHECK_SECONDS = 1.5  # Whoever entered a hidden card sees it this long, to notice a slip of the finger.
_WITH_FIELDS = (
    events.Enter,
    events.AskLead,
    events.AskGuess,
    events.Peek,
    events.CrossPrivately,
    events.NoteCard,
    events.NoPaws,
)


class PurrrlockSession(Session[Setup, State, Action]):
    def __init__(self, journal: Journal, surroundings: Surroundings) -> None:
        super().__init__(journal, surroundings)
        # Both last until `wake_at` or the next step, and are never saved.
        self._peeker: int | None = None
        self._fresh = False  # The latest move's scene is showing.
        self._doubted: Hide | None = None  # Refused as having been face up. Told again, it is believed.
        self._private = PrivateNotes.kept_in(journal)

    def act(self, event: Event, now: float) -> None:
        if isinstance(event, _WITH_FIELDS):
            check_ranges(event, len(self.state.seats))
        match event:
            case events.Enter(ShowToken() | ShowTokens() | ShowSum()) if self.play.setup.options.app_tokens:
                raise IllegalAction(_("In this game the app deals the tokens."))
            case events.Enter(Hide() as told):
                self._tell_referee(now, told)
            case events.Enter(action):
                self._enter(now, action)
            case events.AskLead(seat, card):
                self._enter(now, Clue(seat, card, _verdict(referee.is_lead(self.state, seat, card))))
            case events.AskGuess(seat, claim, paws):
                self._enter(
                    now, Guess(seat, claim, _verdict(referee.is_right(self.state, seat, claim)), paws)
                )
            case events.CrossPrivately(seat):
                at_the_table = self.state.detectives[seat].crossed
                self._keep(self._private.crossing(event, case_number(self.play, seat), at_the_table))
            case events.NoteCard():
                self._keep(self._private.noting(event, len(self.play.actions)))
            case events.NoPaws() if call := self._call:
                self._decline(now, call, event)
            case events.GoOn() | ButtonPressed(Press.CONFIRM) if not self.state.over:
                self._go_on(now)
            case events.CloseScene() if self._fresh:
                self.tick(now)
            case events.Peek(seat) if self.play.setup.options.app_tokens:
                self._clear()
                self._peeker, self.wake_at = seat, math.inf if seat is None else now + PEEK_SECONDS

    def tick(self, now: float) -> None:
        if self._fresh and self.state.scores:
            self._sound_result()
        self._clear()

    def resumed(self, now: float) -> None:
        self._clear()

    def after_undo_or_redo(self, now: float) -> None:
        self._clear()
        if self._private != PrivateNotes():
            self._keep(self._private.after_undo(len(self.play.actions)))

    def is_unaffected(self, event: Event, by: Sequence[Action]) -> bool:
        """Players call Paws, take notes and enter cards or tokens at the same time, each about one thing."""
        match meant := event.action if isinstance(event, events.Enter) else event:
            case events.GoOn() | CardsLeft() | Guess(paws=False) | events.AskGuess(paws=False):
                return False
            case events.NoPaws():
                return not any(isinstance(action, Guess) for action in by)
        return not any(_subject(meant) & _subject(action) for action in by)

    def rematch_setup(self) -> Setup:
        """With the referee and the notebooks as they were when the game ended."""
        state = self.state
        seats = zip(state.setup.names, state.detectives, strict=True)
        players = tuple(Player(name, detective.help) for name, detective in seats)
        return Setup(passed_on(players), replace(state.setup.options, referee=state.referee))

    def stand_in_levels(self) -> Sequence[str | None]:
        """The computer cannot hold real cards."""
        return () if self.state.over else (None,)

    def describe(self, what: str, actions: Sequence[Action]) -> Text:
        return step_label(what, actions, self.play.setup)

    def view(self, reader: Reader) -> PurrrlockView:
        seen, last_call = self._observe(reader), self._call
        own = () if self.given_up else open_choices(seen, reader, last_call=last_call)
        choices = (*self.common_choices(reader), *own)
        checks_a_card = isinstance(seen.latest, Hide)  # Only the table's screen shows it for a moment.
        return present(
            seen,
            reader,
            self.common_view(),
            choices,
            dealt=self.journal.cursor > 0,
            last_call=last_call,
            fresh=self._fresh and not self.given_up and (reader == TABLE_SCREEN or not checks_a_card),
        )

    def _observe(self, reader: Reader) -> Observation:
        phone_seats, seed = self.phone_seats, self.journal.seed
        if isinstance(reader, Seat):
            own = own_side(self.play, self._private, reader.number)
            return replace(observe(self.play, seed, reader.number), phone_seats=phone_seats, own_side=own)
        peeker = self._peeker if reader == TABLE_SCREEN and self._peeker not in phone_seats else None
        return replace(observe(self.play, seed, peeker), phone_seats=phone_seats)

    def _keep(self, private: PrivateNotes) -> None:
        self._private = private
        if self.journal.cursor:
            self.amend(self.play, private.added_to(self.aside))

    @property
    def _last_call(self) -> bool:
        return bool(self.aside.get("last_call"))

    @property
    def _call(self) -> LastCall | None:
        state = self.state
        if not self._last_call or state.over or self.given_up:
            return None
        callers = (seat for seat in state.seats if not state.detectives[seat].called_paws)
        return LastCall.of(self.journal, state.setup.names, state.active, callers, self.phone_seats)

    def _decline(self, now: float, call: LastCall, event: events.GoOn | events.NoPaws) -> None:
        seats = call.declining(event)
        if set(call.awaited) <= set(seats):
            self._enter(now, EndTurn())
        else:
            self.commit(LAST_CALL, self.play, {"last_call": True, DECLINED: seats})

    def _go_on(self, now: float) -> None:
        state = self.state
        if not self.journal.cursor:
            self._make_step("deal")
        elif call := self._call:
            self._decline(now, call, events.GoOn())
        elif not state.last_turn or all(one.called_paws for one in state.detectives):
            self._enter(now, EndTurn())
        else:
            self._make_step(LAST_CALL, last_call=True)

    def _tell_referee(self, now: float, told: Hide) -> None:
        sure, self._doubted = told == self._doubted, told
        actions = referee.with_corrections(self.state, replace(told, sure=sure))
        self._make_step("play", *actions, last_call=self._last_call)
        self._doubted = None
        if told.card:
            self._fresh, self.wake_at = True, now + CHECK_SECONDS
            self.sound(Cue.CARD)

    def _enter(self, now: float, action: Action) -> None:
        before = self.state
        self._make_step("play", action, last_call=self._last_call)
        if scene := scene_of(action, before, self.state):
            self._fresh, self.wake_at = True, now + scene_seconds(scene)
            self.sound(*scene_cues(scene))
        elif isinstance(action, Clue):
            self.sound(Cue.LEAD if action.lead else Cue.DEAD_END)
        elif self.state.scores:
            self._sound_result()
        elif isinstance(action, EndTurn | ShowToken | ShowSum):
            self.sound(Cue.CARD)

    def _sound_result(self) -> None:
        self.sound(Cue.WRONG if self.state.escaped else Cue.WIN)

    def _clear(self) -> None:
        self._peeker, self._fresh, self.wake_at = None, False, math.inf

    def _make_step(self, what: str, *actions: Action, last_call: bool = False) -> None:
        draft = self.play.copy()
        draft.do(*actions)
        draft.do(*chance.turned_up(self.journal.seed, draft.state))
        self.commit(what, draft, {"last_call": True} if last_call else {})
        self._clear()


def _subject(move: Frozen) -> set[tuple[str, int]]:
    """The seats or the token that an event or action is about."""
    if isinstance(move, Knock):
        return {("seat", seat) for seat in move.seats}
    return {(name, value) for name, value in asdict(move).items() if name in ("seat", "place")}


def _verdict(answer: bool | None) -> bool:
    if answer is None:
        raise IllegalAction(_("The referee does not know this case yet."))
    return answer
