"""Checks of any game's steps: each is made once, undo and redo move by one, and a restart loses none.

No fault excuses these, so they hold even while people are putting something right.
"""

import math
from collections.abc import Iterator

from companion.cues import Press
from companion.games.highly_suspect.rules.actions import Tilt
from companion.games.highly_suspect.session.view import HighlySuspectView, TiltBoard
from companion.games.purrrlock.rules.actions import CrossOut, UseNotebook
from companion.games.purrrlock.session.view import DealtView
from companion.rules.events import Event, GameEvent
from companion.rules.seating import ChangeSeat
from companion.sim.runs.shown import Shown
from companion.table.events import ButtonPressed, Redo, SensorEvent, TiltSensed, Undo

REPEAT_SECONDS = 0.3  # Any push or tap again this soon is a bounce, except a tap of Undo or Redo.
SAME_ARROW_SECONDS = 3.0
UNDOING = (Undo(), ButtonPressed(Press.UNDO))
TRAVELLING = (*UNDOING, Redo())


class StepChecks:
    """Each method yields what is wrong."""

    def __init__(self, first: Shown) -> None:
        self.latest = first
        self._at_step = {first.step: first}  # As last seen there.
        self._perhaps_saved = [first]  # More than one only while the app warns that it is not saving.
        self._tapped: tuple[Event | None, float] = (None, -math.inf)
        self._arrow: tuple[Tilt, int, float] | None = None  # The latest, with its step and time.

    def after(self, event: Event | None, shown: Shown, now: float) -> Iterator[str]:
        """`event` is None when only time has passed."""
        before = self.latest
        if shown.view.opened != before.view.opened:
            self._at_step = {}
        elif self.is_double_tap(event, now):
            if difference := shown.unlike(before):
                yield f"the second half of a double tap counted: it left {difference}"
        elif event in TRAVELLING:
            yield from self._travelled(event, before, shown)
        else:
            yield from self._played(event, before, shown)
        if isinstance(event, GameEvent):
            self._tapped = (event, now)
        if isinstance(event, Tilt):
            self._arrow = (event, shown.step, now)
        elif event in TRAVELLING:
            self._arrow = None
        self._note(shown)

    def is_double_tap(self, event: Event | None, now: float) -> bool:
        """Ask before `after`."""
        game, (tapped, then) = self.latest.view.game, self._tapped
        if (
            self._arrow
            and self._arrow[:2] == (event, self.latest.step)
            and isinstance(game, HighlySuspectView)
        ):
            is_asked_for = isinstance(game.prompt, TiltBoard) and game.prompt.side is self._arrow[0].side
            if now - self._arrow[2] < SAME_ARROW_SECONDS and not is_asked_for:
                return True
        return now - then < REPEAT_SECONDS and event == tapped and not isinstance(event, Undo | Redo)

    def after_restart(self, shown: Shown, unfinished: Shown, *, damaged: bool) -> Iterator[str]:
        """`unfinished` has the step that the app was making when it was killed. That may have been saved."""
        if shown.unlike(self.latest) or self.latest.warns_of_the_disk or damaged:
            self._at_step = {}
        was_saved = shown.saved == unfinished.saved != self.latest.saved
        if not (was_saved or damaged) and all(map(shown.unlike, self._perhaps_saved)):
            yield f"what survived a kill is not what was shown: it has {shown.unlike(self.latest)}"
        self._perhaps_saved, self._tapped, self._arrow = [], (None, -math.inf), None
        self._note(shown)

    def _note(self, shown: Shown) -> None:
        self.latest = self._at_step[shown.step] = shown
        if not shown.warns_of_the_disk:
            self._perhaps_saved.clear()
        self._perhaps_saved.append(shown)

    def _travelled(self, event: Event | None, before: Shown, shown: Shown) -> Iterator[str]:
        name, tap, way = ("undo", Undo(), -1) if event in UNDOING else ("redo", Redo(), 1)
        offered = before.view.game is not None and before.view.game.allows(tap)
        step = before.step + way if offered else before.step
        if shown.step != step:
            yield f"{name} went from step {before.step} to step {shown.step}"
        elif step in self._at_step and (difference := shown.unlike(self._at_step[step])):
            yield f"{name} did not bring back step {step} as it was: it has {difference}"
        elif offered and shown.view.game and not shown.view.game.allows(Redo() if way < 0 else Undo()):
            yield f"{name} cannot be taken back"

    def _played(self, event: Event | None, before: Shown, shown: Shown) -> Iterator[str]:
        made = shown.step - before.step
        if isinstance(event, SensorEvent) and not isinstance(event, TiltSensed):
            if difference := shown.unlike(before):
                yield f"{type(event).__name__} left {difference}"
        elif made < 0 or (made > 1 and isinstance(event, GameEvent)):
            yield f"{event or 'waiting'} went from step {before.step} to step {shown.step}"
        if made > 0:
            yield from self._after_a_new_step(before, shown)

    def _after_a_new_step(self, before: Shown, shown: Shown) -> Iterator[str]:
        if isinstance(shown.view.game, DealtView) and shown.view.game.allows(Undo()):
            added = shown.actions[len(before.actions) :]
            if not all(isinstance(action, UseNotebook | CrossOut | ChangeSeat) for action in added):
                yield "a move that has shown something of the dealt cards can be undone"
        self._at_step = {step: seen for step, seen in self._at_step.items() if step <= before.step}
        if shown.view.game and shown.view.game.allows(Redo()):
            yield "steps that were undone can still be redone after a new one"
