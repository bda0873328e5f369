"""A game with real cards in play: the referee, and the Paw Prints that the app may deal."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from companion.frozen import replace
from companion.games.purrrlock.rules.actions import Action, EndTurn, Hide, ShowToken, TokenEntry
from companion.games.purrrlock.rules.counted import referee
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.rules.dealt import dealer
from companion.games.purrrlock.session.counted import observation
from companion.games.purrrlock.session.counted.presenter import CountedPresenter
from companion.games.purrrlock.session.events import Peek
from companion.games.purrrlock.session.last_call import IN_LAST_CALL
from companion.games.purrrlock.session.news import CardTold, News, Verdict, scene_of
from companion.games.purrrlock.session.session import Move, PurrrlockSession
from companion.games.purrrlock.session.view import Deal
from companion.language import Text, _, pgettext
from companion.rules.common import IllegalAction
from companion.rules.events import Event, GameEvent
from companion.table.readers import TABLE_SCREEN, Reader, Seat

DEAL = "deal"  # A first step, with which people say that cards lie ready.


class CountedSession(PurrrlockSession[CountedState]):
    outdating = (GameEvent,)
    _doubted: Hide | None = None  # Refused as having been face up. Told again, it is believed.

    def act(self, event: Event, now: float) -> None:
        if isinstance(event, Peek) and self.state.options.app_tokens:
            self.show([event] if event.looks else [], now)
        else:
            super().act(event, now)

    def make(self, move: Move, now: float) -> None:
        if isinstance(move, TokenEntry) and self.state.options.app_tokens:
            raise IllegalAction(_("In this game the app deals the tokens."))
        if isinstance(move, Hide):
            sure, self._doubted = move == self._doubted, move
            self.take_step("play", referee.with_corrections(self.state, replace(move, sure=sure)), now)
            self._doubted = None
        else:
            super().make(move, now)

    def end_turn(self, now: float) -> None:
        if self._deal:
            self.take_step(DEAL, [], now)
        else:
            super().end_turn(now)

    @property
    def _deal(self) -> Deal | None:
        """What is still to be laid out. Any move shows that all of it has been."""
        steps = self.journal.own_steps
        stages = [*(Deal(seat) for seat, one in enumerate(self.state.detectives) if one.evidence), Deal()]
        is_laying_out = set(steps) <= {DEAL} and len(steps) < len(stages)
        return stages[len(steps)] if is_laying_out else None

    def passing(self) -> Action:
        return EndTurn()

    def add_chance(self, draft: observation.CountedPlay) -> None:
        state = draft.state
        for place, value in enumerate(self._token_values()):
            if state.trail.values[place] is None and state.is_turned_up(place):
                draft.do(ShowToken(place, value))

    def news_of(self, action: Action, before: CountedState) -> list[News]:
        if isinstance(action, Hide) and action.card:
            return [CardTold(action.seat)]
        return [scene] if (scene := scene_of(action, before, self.state)) else []

    def seconds_for(self, news: News) -> float:
        """A scene lasts long enough to hear it out, and to take the tokens or move Furriarty meanwhile."""
        match news:
            case CardTold():
                return 1.5
            case Peek() | Verdict(right=False):
                return 4.0
        return 6.0

    def resumed(self, now: float) -> None:
        self.show([], now)

    def after_undo_or_redo(self, now: float) -> None:
        self.news = []
        super().after_undo_or_redo(now)

    def case_number(self, seat: int) -> int:
        return len(observation.case_endings(self.play, seat))

    @property
    def in_last_call(self) -> bool:
        return bool(self.aside.get(IN_LAST_CALL))

    @property
    def carried_aside(self) -> Mapping[str, Any]:
        return {IN_LAST_CALL: True} if self.in_last_call else {}

    def stand_in_levels(self) -> Sequence[str | None]:
        """The computer cannot hold real cards."""
        return () if self.state.over else (None,)

    def describe(self, what: str, actions: Sequence[Action]) -> Text:
        return pgettext("step to undo", "the set-up") if what == DEAL else super().describe(what, actions)

    def presenter(self, reader: Reader, news: News | None, **shared: Any) -> CountedPresenter:
        """Only the table's screen shows a card that was just told, and the tokens at which somebody peeks."""
        seen, noted = observation.public(self.state), {}
        if isinstance(reader, Seat):
            seat, noted = reader.number, observation.noted_by(self.play, self.private, reader.number)
            seen = observation.seen_by(self.state, seat, noted).changing(seat, crossed=self.crossed_by(seat))
            seen = self._with_tokens(seen, seat)
        if isinstance(news, CardTold | Peek) and reader != TABLE_SCREEN:
            news = None
        if isinstance(news, Peek) and news.seat not in self.phone_seats:
            seen = self._with_tokens(seen, news.seat)
        return CountedPresenter(
            table=seen,
            reader=reader,
            news=news,
            latest=observation.latest_move(self.play),
            deal=self._deal,
            noted=frozenset(one.card for one in noted),
            **shared,
        )

    def _with_tokens(self, seen: CountedState, seat: int) -> CountedState:
        values = self._token_values()
        own = {place: values[place] for place in seen.trail.places_of(seat)} if values else {}
        return replace(seen, trail=seen.trail.with_values(own))

    def _token_values(self) -> list[int]:
        """Those of the app's own Paw Prints, by place. An imported game keeps the ones that it names."""
        if not self.state.options.app_tokens:
            return []
        dealt = dealer.shuffled_tokens(self.state, Random(f"{self.journal.seed} paw prints").random)
        return [known or value for known, value in zip(self.state.trail.values, dealt, strict=True)]
