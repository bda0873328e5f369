"""A game on the screen. The app is the board, the die and the cards, and robots move by themselves."""

import math
from random import Random

from companion.cues import Cue, Press
from companion.games.highly_suspect.coach.chance import pick
from companion.games.highly_suspect.rules.actions import Action, Place, Roll, Stop, Tilt
from companion.games.highly_suspect.rules.state import State
from companion.games.highly_suspect.session import chance, events
from companion.games.highly_suspect.session.on_screen_view import Moment, present
from companion.games.highly_suspect.session.park_session import ParkSession
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.rules.events import Event
from companion.storage.journal import GIVE_UP, OPENING, Journal
from companion.table.activity import Surroundings
from companion.table.events import ButtonPressed
from companion.table.readers import TABLE_SCREEN, Reader

SLIDING_SECONDS = 0.8  # A catch's scene waits until the counters have come to rest.
SEEN = "cards seen"  # In a step's aside: it dealt a card to somebody who can look at it.
_CUES: dict[type, Cue] = {Tilt: Cue.TILT, Roll: Cue.DIE, Place: Cue.CARD}


class OnScreenSession(ParkSession):
    """A robot's moves are part of the step before them, so undo always goes back to a person's move."""

    warns_of_sensors = False

    def __init__(self, journal: Journal, surroundings: Surroundings) -> None:
        super().__init__(journal, surroundings)
        self._paused = False

    def begin(self, now: float) -> None:
        self._plan(now)

    def resumed(self, now: float) -> None:
        if self.state.over and self.state.scores is None:  # A record may end before its cards.
            self._make([], by_itself=True)
        self._plan(now)

    def pause(self, paused: bool, now: float) -> None:
        self._paused = paused
        self._plan(now)

    def handle(self, event: Event, now: float) -> None:
        """Whatever changes nothing, such as a tap in a robot's turn, does not hold the robot up."""
        before = self._progress
        super().handle(event, now)
        if self._progress != before:
            self._plan(now)

    def can_be_undone(self, index: int) -> bool:
        """No card that may have been seen goes back to the pile."""
        if not super().can_be_undone(index):
            return False
        step = self.journal.steps[index]
        if step.what == GIVE_UP or index >= self.journal.cursor:
            return True
        earlier = self.play.states[len(self.journal.lines(index))]
        return not (self.state.over or step.aside.get(SEEN) or self._is_seen(len(earlier.draws)))

    def view(self, reader: Reader) -> HighlySuspectView:
        return present(
            self._moment(reader),
            self.common_view(),
            self.common_choices(reader),
            self._values_seen_by(reader, self.state),
            self.surroundings.preferences.settings.wording,
        )

    def act(self, event: Event, now: float) -> None:
        self._check_in_game(event)
        self._show_more(event)
        moment = self._moment(TABLE_SCREEN)
        if moment.is_turning_up:
            self._turn_up(event)
        elif moment.waits_for_a_person and (actions := self._actions_for(event, now)):
            self._make(actions, by_itself=False)
            if isinstance(event, Tilt):
                self._arrows.note(event.side, len(self.play.actions), now)

    def tick(self, now: float) -> None:
        if self._catches.is_new(self.state.draws):
            self._catches.follow(self.state.draws, len(self.play.actions), now)
            self.sound(Cue.CATCH, Cue.CARD, *self.robots_cues())
        elif self._catches.catchers:
            self._catches.end_scene()
        elif self._robot_is_due:
            self._let_the_robot_move()
        self._plan(now)

    @property
    def _progress(self) -> object:
        return self.changes, self._catches.catchers, self._reveal.face_down(self.state)

    @property
    def _robot_is_due(self) -> bool:
        return self._moment(TABLE_SCREEN).robot_acts and not (self._paused or self.given_up)

    def _moment(self, reader: Reader) -> Moment:
        tilts = [action.side for action in self.play.actions if isinstance(action, Tilt)]
        return Moment(
            reader,
            self.state,
            self._adviser_of(reader),
            self._catches,
            self._reveal.face_down(self.state),
            (len(tilts), tilts[-1] if self.state.before_tilt or self.state.over else None),
            self.given_up,
            self.has_newcomers,
        )

    def _actions_for(self, event: Event, now: float) -> list[Action]:
        state = self.state
        match event:
            case Place() if state.waiting:
                return [event]
            case events.PlaceForMe() if state.waiting:
                return self._places_for(state.waiting[0].by)
            case events.ThrowDie() | ButtonPressed(Press.ROLL) if not (state.waiting or state.pips):
                return [Roll(chance.die(self.journal.seed, state.turn))]
            case Tilt(side) if state.pips and not state.waiting:
                return [] if self._arrows.is_repeat(side, len(self.play.actions), now) else [event]
            case Stop() if state.pips and not state.waiting:
                return [event]
        return []

    def _places_for(self, seat: int) -> list[Action]:
        draft, luck = self.play.copy(), Random(f"{self.journal.seed} places {len(self.play.actions)}")
        for waiting in self.state.waiting:
            if waiting.by == seat:
                draft.do(Place(waiting.detective, pick(luck, sorted(draft.state.fitting_squares()))))
        return draft.actions[len(self.play.actions) :]

    def _let_the_robot_move(self) -> None:
        state, adviser = self.state, self._current_adviser()
        if state.over:
            self._reveal.turn_card(state)
        elif state.waiting or state.pips:
            adviser.choose_move(self.journal.seed, len(self.play.actions))
            assert adviser.move is not None
            self._make([adviser.move], by_itself=True)
        else:
            self._make([Roll(chance.die(self.journal.seed, state.turn))], by_itself=True)

    def _make(self, actions: list[Action], *, by_itself: bool) -> None:
        draft, cards = self.play.copy(), len(self.state.draws)
        draft.do(*actions)
        if draft.state.over:
            draft.do(*chance.dealt_hands(self.journal.seed, draft.state))
        self._catches.end_scene()
        aside = {SEEN: True} if self._is_seen(cards, draft.state) else {}
        if by_itself and self.journal.cursor:
            self.amend(draft, {**self.aside, **aside})
        else:
            self.commit(OPENING if by_itself else actions[0].line.keyword, draft, aside)
        if actions and (cue := _CUES.get(type(actions[0]))):
            self.sound(cue)

    def _is_seen(self, first_card: int, state: State | None = None) -> bool:
        """Whether a card from that one on is held by somebody whose phone shows it."""
        state = state or self.state
        return any(state.setup.owner(detective) in self.phone_seats for detective in state.draws[first_card:])

    def _plan(self, now: float) -> None:
        if self._catches.is_new(self.state.draws):
            self.wake_at = now + SLIDING_SECONDS
        elif self._catches.catchers:
            self.wake_at = self._catches.ends_at
        elif self._robot_is_due:
            self.wake_at = now + self.surroundings.preferences.settings.robot_seconds
        else:
            self.wake_at = math.inf
