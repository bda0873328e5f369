"""What each move and each remedy of Highly Suspect! must do, and must leave alone, whatever else is wrong."""

from collections.abc import Iterator

from companion.games.highly_suspect.rules.actions import Place, Roll, Stop, Tilt
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.rules.events import Event
from companion.sim.highly_suspect.sliding import slid
from companion.sim.people.comparing import drawn
from companion.sim.people.real_game import Squares, catching
from companion.sim.runs.shown import Shown
from companion.sim.runs.step_checks import TRAVELLING
from companion.table.events import TiltSensed


class MoveChecks:
    """Each method yields what is wrong."""

    def __init__(self) -> None:
        self._app_rolled: dict[int, int] = {}  # By turn.

    def after(self, event: Event | None, before: Shown, after: Shown) -> Iterator[str]:
        old, new = before.view.game, after.view.game
        if before.view.opened != after.view.opened:
            self._app_rolled = {}
        elif isinstance(old, HighlySuspectView) and isinstance(new, HighlySuspectView):
            if (new.setup.options.app_die or new.on_screen) and new.rolled:
                first = self._app_rolled.setdefault(new.turn, new.rolled)
                if new.rolled != first:
                    yield f"the app's die showed {first} in turn {new.turn + 1}, and now shows {new.rolled}"
            if event and old.board and new.board and not old.given_up:
                yield from (f"after {event}, {wrong}" for wrong in _Move(event, before, after).faults())

    def after_restart(self, shown: Shown) -> Iterator[str]:
        game = shown.view.game
        if not isinstance(game, HighlySuspectView):
            self._app_rolled = {}
        elif _is_under_way(game) and not game.restoring:
            yield "after a restart, nobody is asked to check the counters"


class _Move:
    def __init__(self, event: Event, before: Shown, after: Shown) -> None:
        old, new = before.view.game, after.view.game
        assert isinstance(old, HighlySuspectView)
        assert isinstance(new, HighlySuspectView)
        self.event, self.before, self.after, self.old, self.new = event, before, after, old, new

    def faults(self) -> Iterator[str]:
        event, old, new = self.event, self.old, self.new
        sensed_alone = isinstance(event, TiltSensed) and not old.sensing  # Or the squares have a say too.
        if event in TRAVELLING:
            if drawn(old) != drawn(new) and _is_under_way(old):
                yield from self._asks_to_restore()
        elif sensed_alone or old.allows(event):
            if (wanted := self._counters()) is not None and drawn(new) != wanted:
                yield f"the screen has {_listed(drawn(new))} in place of {_listed(wanted)}"
            yield from self._count()

    def _counters(self) -> Squares | None:
        """Where the screen must have them now, if that is certain."""
        old, here = self.old, drawn(self.old)
        assert old.board is not None
        match self.event:
            case TiltSensed() if old.on_screen:
                return here
            case Tilt(side) | TiltSensed(side):
                ignored = old.waiting or old.over or old.board.catchers or old.prompt == prompts.Paused()
                return here if ignored else slid(old.board.park, here, side)
            case Place(detective, square):
                return {**here, detective: square} if square in old.board.lit else None
            case events.ReallyAt(counter, square):
                swapped = {other: here[counter] for other in here if here[other] == square}
                return {**here, **swapped, counter: square} if square in old.board.park.free else here
            case events.StrikeTilt():
                return old.board.origin
            case Roll() | events.ChangeRoll() | events.HandOver() | Stop():
                return here
            case events.Confirm() | events.AskHint() | events.Pause() | events.AnswerProposal(False):
                return here
        return None

    def _count(self) -> Iterator[str]:
        """Turns, rolls and pips."""
        old, new = self.old, self.new
        rolls, tilts = self._entered(Roll), self._entered(Tilt)
        match self.event:
            case Roll(pips):
                if rolls[1][len(rolls[0]) :][:1] != [Roll(pips)]:
                    yield "the record lacks that roll"
                if isinstance(old.prompt, prompts.WhoseTilt):
                    if len(tilts[1]) <= len(tilts[0]):
                        yield "the tilt that waited for it is not counted"
                else:
                    yield from self._shows(turn=old.turn + bool(old.pips), rolled=pips, pips=pips)
            case events.ChangeRoll(pips):
                if rolls[1][: len(rolls[0])] != [*rolls[0][:-1], Roll(pips)]:
                    yield "the record does not have that roll in place of the latest"
            case Tilt() if isinstance(old.prompt, prompts.TiltBoard):
                if len(tilts[1]) != len(tilts[0]) + 1:
                    yield f"{len(tilts[1]) - len(tilts[0])} tilts were counted"
            case Stop():
                yield from self._shows(turn=old.turn + 1, pips=new.rolled)
            case events.ReallyAt() if not (old.waiting or catching(drawn(old)) or catching(drawn(new))):
                yield from self._shows(turn=old.turn, rolled=old.rolled, pips=old.pips, cards=old.cards)
            case events.HandOver():
                if self.after.step == self.before.step:
                    yield "nothing has changed"
            case events.StrikeTilt():
                if len(tilts[0]) - len(tilts[1]) not in (0, 1) or self.after.step == self.before.step:
                    yield "not exactly one tilt is gone"
                yield from self._asks_to_restore()

    def _entered(self, kind: type) -> list[list[object]]:
        """The record's actions of that kind, before and after."""
        return [
            [one for one in shown.actions if isinstance(one, kind)] for shown in (self.before, self.after)
        ]

    def _shows(self, **wanted: object) -> Iterator[str]:
        for name, value in wanted.items():
            if getattr(self.new, name) != value:
                yield f"the screen has {name} {getattr(self.new, name)} in place of {value}"

    def _asks_to_restore(self) -> Iterator[str]:
        if _is_under_way(self.new) and not self.new.restoring:
            yield "nobody is asked to put the counters back"


def _is_under_way(game: HighlySuspectView) -> bool:
    """There are detectives on the board, and it matters where."""
    return len(drawn(game)) > 1 and not (game.over or game.given_up or game.on_screen)


def _listed(squares: Squares) -> str:
    return ", ".join(f"{counter} {square}" for counter, square in sorted(squares.items()))
