"""Acts on what the sensors report, and on what people answer when the squares object."""

from collections.abc import Callable

from companion.cues import Cue
from companion.games.highly_suspect.rules.actions import Correct, Place
from companion.games.highly_suspect.rules.counters import Counter, Position
from companion.games.highly_suspect.session.board_sync import BoardSync
from companion.games.highly_suspect.session.findings import (
    Finding,
    Matches,
    Mismatch,
    TiltSeen,
    after_stuck_slide,
)
from companion.games.highly_suspect.session.steps import step
from companion.games.highly_suspect.session.turns import Turns
from companion.games.highly_suspect.session.view import IllegalSquare
from companion.grid import Side, Square
from companion.language import _
from companion.rules.common import IllegalAction

SAME_TILT_SECONDS = 2.0  # The squares can show a slow tilt this long before the tilt sensor reports it.


class Sensors:
    def __init__(self, sync: BoardSync, sound: Callable[[Cue], None]) -> None:
        self._sync, self._squares, self._sound = sync, sync.squares, sound
        self._has_objected = False  # Since the board last matched.

    def check_squares(self, now: float) -> bool:
        """Returns whether that changed anything."""
        sync = self._sync
        return self._act_on(self._squares.finding(sync.turns, now, restoring=bool(sync.restoring)), now)

    def catch_up_before_tilt(self, side: Side, now: float) -> bool:
        """Acts on what the squares showed before this tilt. Returns whether they showed the tilt itself."""
        sync = self._sync
        for _counter in Counter:  # Each counter can cause one finding at most.
            finding = self._squares.last_steady_finding(sync.turns, now, restoring=bool(sync.restoring))
            if not self._act_on(finding, now):
                break
        seen, sync.tilt_seen = sync.tilt_seen, None
        return seen is not None and seen[0] is side and now - seen[1] < SAME_TILT_SECONDS

    def tilt_sensed(self, side: Side, now: float, *, asked_for: bool) -> None:
        """A side that a computer player has `asked_for` counts even if nothing moves."""
        sync = self._sync
        if not asked_for and sync.turns.only_frees_a_counter(side):
            sync.offer_repeat(side)
            self._squares.expect_change(now)
        elif sync.restoring and self._squares.live:
            raise IllegalAction(
                _("That tilt did not count. Put the counters back first, or accept the board.")
            )
        else:
            sync.tilt(side, now)

    def accept_board(self, now: float) -> None:
        """Moves the game's counters to where the squares sense them."""
        sync, mismatch = self._sync, self._squares.mismatch
        if mismatch and isinstance(prompt := mismatch.prompt, IllegalSquare):
            sync.enter(Place(prompt.detective, prompt.square, anyway=True), now)
        elif (found := self._squares.locate_or_ask(sync.turns)) is not None:
            sync.end_restoring()
            turns = _put_down(sync.turns, found)
            if moves := tuple(move for move in found.items() if move not in turns.position.items()):
                sync.correct(turns, Correct(moves), now)
            else:
                sync.commit("place", turns, now)
            if not sync.learner.held_back:
                self._squares.overrule_all(sync.turns.position, now)

    def overrule(self, square: Square, now: float) -> None:
        shown = self._squares.to_show
        if shown and shown.prompt.square == square:
            self._squares.overrule(shown.prompt, self._sync.turns.position, now)
            if self._squares.question:
                self.accept_board(now)

    def identify(self, detective: Counter, square: Square, now: float) -> None:
        if self._squares.question:
            self._squares.answers[square] = detective
            self.accept_board(now)
        elif self._squares.mismatch:
            self._sync.enter(Place(detective, square), now)

    def _act_on(self, finding: Finding | None, now: float) -> bool:
        sync = self._sync
        match finding:
            case Matches():
                was_restoring, self._has_objected = bool(sync.restoring), False
                sync.end_restoring()
                return sync.confirm_slide() or was_restoring
            case TiltSeen(side, roughly):
                sync.tilt(side, now)
                if not roughly:
                    sync.confirm_slide()
                sync.tilt_seen = (side, now)
                return True
            case Place():
                sync.enter(finding, now)
                return True
            case Mismatch() if not (sync.restoring or self._has_objected):
                self._has_objected = True
                self._sound(Cue.MISMATCH)
                if found := after_stuck_slide(sync.turns, self._squares.sensed):
                    sync.learner.note_odd_slide(sync.turns, found)
        return False


def _put_down(turns: Turns, found: Position) -> Turns:
    """Detectives that wait to be put down are put down, since correcting them would cancel their catch."""
    for entry in () if turns.unconfirmed or turns.held else turns.state.waiting:
        square, state = found.get(entry.detective), turns.state
        if square and state.park and square in state.park.free and square not in state.position.values():
            turns = step(turns, Place(entry.detective, square, anyway=square not in state.legal_squares()))
    return turns
