"""A played lesson: a short game against a robot that is never stored, with a guide for every move."""

import math
from collections.abc import Callable
from typing import Any

from companion.cues import Cue
from companion.frozen import Frozen, replace
from companion.language import Text, _, joined
from companion.rules.events import Event, GameEvent
from companion.rules.play import Play
from companion.storage.journal import Journal
from companion.table import events
from companion.table.activity import Activity, Surroundings
from companion.table.player_events import HandSeatTo, TakeSeatBack
from companion.table.readers import Reader
from companion.table.session import Session
from companion.table.view import GameView, LessonView

_NOT_IN_A_LESSON = (events.Undo, events.Redo, events.GiveUp, events.Rematch, HandSeatTo, TakeSeatBack)


class Guide(Frozen):
    """The one move that the lesson takes now, and why."""

    move: GameEvent
    sentence: Text
    detail: Text = ""
    lets_them_try: bool = False  # The finger points only after a wrong try.


class PlayedLesson(Frozen):
    setup: Callable[[str, str], object]  # From the names of the learner and the robot.
    seed: int  # Chosen so that the game shows everything, and the learner wins.
    guide: Callable[[Any], Guide | None]  # From the session. None while there is only something to watch.
    harmless: tuple[type[GameEvent], ...]  # Taken at any time, such as the skipping of a scene.


class LessonActivity(Activity):
    warns_of_sensors = False

    def __init__(
        self,
        wanted: events.StartLesson,
        lesson: PlayedLesson,
        open_session: Callable[[Journal, Surroundings], Session[Any, Any, Any]],
        play: Callable[[object], Play[Any, Any, Any]],
        surroundings: Surroundings,
        now: float,
    ) -> None:
        super().__init__(surroundings)
        self.wanted, self._lesson = wanted, lesson
        learner, say = wanted.players[0], surroundings.preferences.settings.wording.say
        # Translators: It becomes a player's name, of at most 18 letters.
        robot = next(name for name in (say(_("Robot")), f"{say(_('Robot'))} 2") if name != learner)
        journal = Journal.begin(play(lesson.setup(learner, robot)), lesson.seed, 0)
        # Everything is shown on the table's screen, whoever has a phone.
        apart = Surroundings(surroundings.preferences, surroundings.profiles, surroundings.think)
        self._session = open_session(journal, apart)
        self._tried_at: int | None = None  # The `changes` at which a wrong move was tried.
        self._session.begin(now)
        self._follow()

    def handle(self, event: Event, now: float) -> None:
        if not isinstance(event, GameEvent) or isinstance(event, (*_NOT_IN_A_LESSON, events.ButtonPressed)):
            return
        guide = self._lesson.guide(self._session)
        if isinstance(event, self._lesson.harmless) or (guide and event == guide.move):
            self._session.handle(event, now)
        elif guide:
            self._tried_at = self.changes
            self._session.sound(Cue.MISMATCH)
        self._follow()

    def tick(self, now: float) -> None:
        self._session.tick(now)
        self._follow()

    def pause(self, paused: bool, now: float) -> None:
        self._session.pause(paused, now)
        self._follow()

    def view(self, reader: Reader) -> GameView:
        game, guide = self._session.view(reader), self._lesson.guide(self._session)
        lesson = LessonView(done=game.allows(events.Rematch()) and self.wake_at == math.inf)
        choices = tuple(choice for choice in game.choices if choice.kind not in _NOT_IN_A_LESSON)
        game = replace(game, choices=choices, undo=None, redo=None, important=True, lesson=lesson)
        if guide is None:
            return game
        has_tried = self._tried_at == self.changes
        is_open = guide.lets_them_try and not has_tried
        detail = _("Not that one. Follow the finger.") if has_tried else guide.detail
        return replace(
            game,
            sentence=guide.sentence,
            detail=detail,
            spoken=joined([detail] if has_tried else [detail, guide.sentence]),
            lesson=LessonView(None if is_open else guide.move, lets_them_try=is_open),
        )

    def _follow(self) -> None:
        self.changes, self.wake_at = self._session.changes, self._session.wake_at
