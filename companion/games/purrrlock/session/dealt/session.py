"""A dealt game in play: the dealing, and the computers' moves at a pace that people can follow."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

from companion.cast import ROBOT_LEVELS
from companion.cues import Cue
from companion.frozen import replace
from companion.games.purrrlock.robots.levels import computer_move
from companion.games.purrrlock.rules.actions import (
    Action,
    CardlessAction,
    Clue,
    DrawCase,
    Guess,
    Investigate,
    Pass,
)
from companion.games.purrrlock.rules.dealt import dealer
from companion.games.purrrlock.rules.dealt.observation import observation, screen_observation
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.state import Setup
from companion.games.purrrlock.session.dealt.presenter import DealtPresenter
from companion.games.purrrlock.session.events import GoOn, PlayHere
from companion.games.purrrlock.session.last_call import LAST_CALL
from companion.games.purrrlock.session.news import (
    ComputerBegins,
    FurriartyEscaped,
    FurriartyMoved,
    NewCase,
    News,
    Passed,
    Verdict,
    scene_of,
)
from companion.games.purrrlock.session.session import Move, PurrrlockSession
from companion.language import _
from companion.rules.common import IllegalAction
from companion.rules.events import Event
from companion.rules.play import Play
from companion.rules.seating import ChangeSeat
from companion.storage.journal import OPENING
from companion.table.readers import TABLE_SCREEN, Reader, Seat
from companion.table.session import CHANGE_OF_SEATS

# For news of a person. Each is long enough for its sentence to be spoken.
_SECONDS = {
    Clue: 2.5,
    Passed: 2.2,
    NewCase: 3.0,
    Verdict: 4.5,
    FurriartyMoved: 3.5,
    FurriartyEscaped: 5.0,
}
# Where people only watch, in multiples of the robots' pace.
_BEATS = {Clue: 1.0, Passed: 0.5, NewCase: 1.0, ComputerBegins: 1.0, Verdict: 2.25, FurriartyMoved: 1.75}
_BEATS_BEFORE_A_MOVE = 0.5  # When there is no news to show.


class DealtSession(PurrrlockSession[DealtState]):
    outdating = (Guess, DrawCase, ChangeSeat)  # Paws and notes are for any moment of the same case.
    _paused = False
    _turn_played_here: int | None = None

    def begin(self, now: float) -> None:
        self.resumed(now)
        self.sound(Cue.CARD)

    def resumed(self, now: float) -> None:
        """It deals a new game, and an imported one that stopped in mid-deal."""
        if self.state.is_dealing and not self.state.incomplete:
            self.take_step(OPENING, [], now)
        state = self.state
        computer_is_next = state.players[state.active].computer and not state.over
        self.show([ComputerBegins(state.active)] if computer_is_next else [], now)

    def act(self, event: Event, now: float) -> None:
        if isinstance(event, PlayHere) and self.view(TABLE_SCREEN).allows(event):
            self._turn_played_here = self.state.turn
        is_move = isinstance(event, Move) or (event == GoOn() and not self.last_call)
        if is_move and not self._is_open(event):
            raise IllegalAction(_("That cannot be done now."))
        super().act(event, now)

    def _is_open(self, event: Event) -> bool:
        """People make only their own moves, and never chance's or an answer of their own."""
        return DealtPresenter(table=self.state, reader=TABLE_SCREEN, last_call=self.last_call).allows(event)

    def make(self, move: Move, now: float) -> None:
        if isinstance(move, CardlessAction):
            self.do("notebook", move)  # Whatever is being shown goes on.
        elif isinstance(move, Investigate):
            first_clue = dealer.next_clue(self.play.game.apply(self.state, move))
            assert first_clue is not None
            self.take_step("play", [move, first_clue], now)
        else:
            super().make(move, now)

    def change_seat(self, change: ChangeSeat, now: float) -> None:
        self.take_step(CHANGE_OF_SEATS, [change], now)

    def passing(self) -> Action:
        return Pass(self.state.active, self.state.detectives[self.state.active].hand)

    def add_chance(self, draft: Play[Setup, DealtState, Action]) -> None:
        while not draft.state.over:
            chance = Random(f"{self.journal.seed} deal {draft.state.laid} {draft.state.shuffles}")
            if not (deal := dealer.next_deal(draft.state, chance.random)):
                break
            draft.do(deal)

    def news_of(self, action: Action, before: DealtState) -> list[News]:
        after = self.state
        scene = scene_of(action, before, after)
        news: list[News] = [scene] if scene else []
        match action:
            case Clue():
                return [action]
            case Guess(seat, right=True) if isinstance(scene, Verdict):
                news = [replace(scene, solved=before.detectives[seat].case)]
                if after.detectives[seat].case and not after.players[seat].computer:
                    news.append(NewCase(seat))
            case Pass(seat, cards) if not after.over:
                if after.players[seat].computer or after.players[after.active].computer:
                    news.append(Passed(after.active, len(cards)))
            case ChangeSeat(seat) if after.people != before.people:
                return [NewCase(seat)]
        return news

    def seconds_for(self, news: News) -> float:
        state = self.state
        has_robots = any(player.computer for player in state.players)
        is_a_robots = news.seat is not None and state.players[news.seat].computer and not state.over
        if (
            is_a_robots
            or isinstance(news, ComputerBegins)
            or (has_robots and isinstance(news, Passed | FurriartyMoved))
        ):
            return _BEATS[type(news)] * self._beat
        return _SECONDS[type(news)]

    @property
    def _beat(self) -> float:
        return self.surroundings.preferences.settings.robot_seconds

    def pause(self, paused: bool, now: float) -> None:
        self._paused = paused
        self.wait(now)

    def wait(self, now: float) -> None:
        if self._is_held_up:
            self.wake_at = math.inf
        elif self.news or self.state.over:
            super().wait(now)
        else:
            self.wake_at = now + _BEATS_BEFORE_A_MOVE * self._beat

    def tick(self, now: float) -> None:
        if self._is_held_up or self.given_up:
            self.wake_at = math.inf
        else:
            self.go_on_by_itself(now)

    def go_on_by_itself(self, now: float) -> None:
        state = self.state
        if len(self.news) > 1 or state.over:
            super().go_on_by_itself(now)
        elif state.incomplete or not self._move_by_itself(now):
            self.news, self.wake_at = [], math.inf

    def _move_by_itself(self, now: float) -> bool:
        """False if the game is waiting for a person."""
        move, call = dealer.next_clue(self.state) or self._computer_move(), self.last_call
        if move and not isinstance(move, Pass):
            self.make(move, now)
            return True
        turn_is_over = not call.awaited if call else isinstance(move, Pass)
        if turn_is_over:
            self.end_turn(now)
        return turn_is_over

    def _computer_move(self) -> dealer.Move | None:
        if not any(player.computer for player in self.state.players):
            return None
        return self.surroundings.think(
            _move, self._with_screens, f"{self.journal.seed} turn {self.state.turn}"
        )

    @property
    def _is_held_up(self) -> bool:
        """A covered screen holds up only what somebody without a phone would miss: the computers' turns."""
        if not (self._paused and self.phone_seats):
            return self._paused
        return self._with_screens.shared_screen and bool(self.state.players[self.state.active].computer)

    def case_number(self, seat: int) -> int:
        return sum(isinstance(action, DrawCase) and action.seat == seat for action in self.play.actions)

    @property
    def in_last_call(self) -> bool:
        """A change of seats ends it, since whoever now has the last turn has not ended that."""
        steps = (step.what for step in reversed(self.journal.steps[: self.journal.cursor]))
        return next((what for what in steps if what in (LAST_CALL, CHANGE_OF_SEATS)), None) == LAST_CALL

    @property
    def had_their_chance(self) -> set[int]:
        return {self.state.active}

    def stand_in_levels(self) -> Sequence[str | None]:
        return () if self.state.incomplete else (None, *ROBOT_LEVELS)

    def can_be_undone(self, index: int) -> bool:
        """Only a step that reveals nothing can."""
        if not super().can_be_undone(index):
            return False
        step = self.journal.steps[index]
        made = (self.play.game.read_action(self.play.setup, line) for line in step.lines)
        return step.what != LAST_CALL and all(isinstance(action, CardlessAction) for action in made)

    def presenter(self, reader: Reader, news: News | None, **shared: Any) -> DealtPresenter:
        state, plays_here = self._with_screens, self._turn_played_here == self.state.turn
        if reader == TABLE_SCREEN:
            seen = screen_observation(state, plays_here=plays_here)
        elif isinstance(reader, Seat):
            seen = observation(
                state.changing(reader.number, crossed=self.crossed_by(reader.number)), reader.number
            )
        else:
            seen = observation(state, None)
        return DealtPresenter(table=seen, reader=reader, news=news, plays_here=plays_here, **shared)

    @property
    def _with_screens(self) -> DealtState:
        """Once anybody has a phone, a computer that stands in for a person keeps its hand to itself too."""
        state, phones = self.state, self.phone_seats
        computers = {seat for seat in state.seats if state.players[seat].computer}
        return replace(state, own_screens=phones | computers) if phones else state


def _move(state: DealtState, seed: str) -> dealer.Move | None:
    return computer_move(state, Random(seed).random)
