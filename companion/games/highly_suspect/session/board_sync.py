"""Keeps the game and the real counters in step. docs/architecture.md says when it asks to restore them."""

from companion.cues import Cue
from companion.games.highly_suspect.rules.actions import (
    Action,
    Correct,
    KeepScoreOnly,
    Place,
    Roll,
    Stop,
    Tilt,
)
from companion.games.highly_suspect.rules.counters import Counter, Position
from companion.games.highly_suspect.rules.state import Setup, State
from companion.games.highly_suspect.session.events import Caught, ChangeRoll, Confirm, StrikeTilt
from companion.games.highly_suspect.session.park_learner import ParkLearner
from companion.games.highly_suspect.session.square_monitor import SquareMonitor
from companion.games.highly_suspect.session.steps import Entry, step
from companion.games.highly_suspect.session.turns import Aside, Turns
from companion.games.highly_suspect.session.view import RestoreReason
from companion.grid import Side, Square
from companion.rules.seating import ChangeSeat
from companion.stored import checked
from companion.table.session import CHANGE_OF_SEATS, Session

# A step is stored under the keyword of its entry, but for these.
_STEP_NAMES: dict[type, str] = {ChangeRoll: "roll", Caught: "catch", ChangeSeat: CHANGE_OF_SEATS}
_COUNTERS_UNTOUCHED = (RestoreReason.UNDONE, RestoreReason.STRUCK)


class BoardSync:
    def __init__(self, session: Session[Setup, State, Action]) -> None:
        self._session = session
        self.squares = SquareMonitor(session.surroundings)
        self.learner = ParkLearner(session.surroundings)
        self.paused = checked(session.aside, Aside).paused  # Tilts and readings do not count.
        self.restoring: RestoreReason | None = None  # Why people must put the counters as the game has them.
        self._last_real_position = self.turns.position
        self.tilt_seen: tuple[Side, float] | None = None  # The latest that only the squares reported.
        # These three last until the next step.
        self.free_repeat: Side | None = None  # A side that was pressed again, and has not cost a pip.
        self.corrected: Counter | None = None  # People have moved it on the screen.
        self.disputed = False  # People have said No to the predicted catch.

    @property
    def turns(self) -> Turns:
        return Turns.stored(self._session.play, self._session.journal.seed, self._session.aside)

    @property
    def real_position(self) -> Position | None:
        """Where the real counters stand, if they have not been moved since they last matched the game."""
        return self._last_real_position if self.restoring in _COUNTERS_UNTOUCHED else None

    def enter(self, entry: Entry, now: float) -> None:
        self.commit(_STEP_NAMES.get(type(entry), entry.line.keyword), step(self.turns, entry), now)

    def play_on(self, move: Place | Roll | Tilt | Stop | KeepScoreOnly, now: float) -> None:
        """A move ends a pause, and also a restore unless the squares can check that."""
        turns = step(self.turns, move)
        self.pause(False)
        if not self.squares.live or isinstance(move, Tilt | KeepScoreOnly):
            self.restoring = None
        self.commit(move.line.keyword, turns, now)

    def commit(self, what: str, turns: Turns, now: float) -> None:
        """Makes that the game's next step, unless it changes nothing."""
        session, before = self._session, self.turns
        if (turns.play.actions, turns.aside()) == (before.play.actions, before.aside()):
            return
        session.commit(what, turns.play, turns.aside(paused=self.paused))
        self._drop_offers()
        if turns.just_placed:
            self.tilt_seen = None  # That tilt is over, so the tilt sensor's next report is a new one.
        if turns.position != self._last_real_position or what == "tilt":
            self.squares.expect_change(now)
        if not self.restoring:
            self._last_real_position = turns.position
        cues = [Cue.TILT] if what == "tilt" else []
        if _rolls(turns) > _rolls(before):
            cues.append(Cue.DIE)
        if turns.dropped_tilts:
            self._refuse_early_tilt(now)
        elif cues:
            session.sound(*cues)

    def amend(self, turns: Turns) -> None:
        """Folds that into the latest step, so that one undo takes back both."""
        self._session.amend(turns.play, turns.aside(paused=self.paused))

    def pause(self, paused: bool) -> None:
        self.paused = paused
        if self._session.journal.cursor and paused != checked(self._session.aside, Aside).paused:
            self.amend(self.turns)

    def tilt(self, side: Side, now: float) -> None:
        self.tilt_seen = None
        if self.turns.catch_unsettled:
            self._refuse_early_tilt(now)
        else:
            self.learner.note_expected_slide(self.turns)
            self.play_on(Tilt(side), now)

    def offer_repeat(self, side: Side) -> None:
        """The same side again has cost nothing. People can still have it counted."""
        self.free_repeat = None if self.turns.catch_unsettled else side

    def strike_tilt(self, now: float) -> None:
        if self.turns.latest_tilt:
            turns = step(self.turns, StrikeTilt())
            self.ask_to_restore(RestoreReason.STRUCK, now)
            self.commit("strike", turns, now)

    def move_counter(self, counter: Counter, square: Square, now: float) -> None:
        """A counter that was in the way changes places with it."""
        here = self.turns.position
        if counter in here and here[counter] != square:
            swapped = [(other, here[counter]) for other in here if here[other] == square]
            self.correct(self.turns, Correct(((counter, square), *swapped)), now)
            if self.turns.position != here:
                self.corrected = counter

    def correct(self, turns: Turns, correction: Correct, now: float) -> None:
        if not self.learner.holds_back(turns, correction):
            turns = step(turns, correction)
            self.learner.note_odd_slide(turns, turns.position)
            self.commit("correct", turns, now)

    def answer_proposal(self, accepted: bool, now: float) -> None:
        held_back, park = self.learner.held_back, self.turns.state.park
        if (mend := self.learner.close_proposal(self.turns)) and accepted:
            self.enter(mend, now)
            self.learner.mend_own_park(park, self.turns.state.park)
            if held_back:
                self.correct(self.turns, held_back, now)

    def confirm(self, now: float) -> None:
        if self.paused:
            self.pause(False)
            self.ask_to_restore(RestoreReason.RESUMED, now)
        elif self.squares.live and (self.restoring or self.squares.mismatch):
            # People have checked which detective is which. The squares go on checking the places.
            self.squares.expect_change(now, {})
        elif self.restoring and self.turns.catchers:
            self.end_restoring()  # The catch gets a question of its own.
        else:
            self.end_restoring()
            self.confirm_slide()

    def confirm_slide(self) -> bool:
        """The counters slid as predicted. Returns False if that was confirmed already."""
        turns = self.turns
        if turns.unconfirmed:
            self.learner.note_expected_slide(turns)
            self.amend(step(turns, Confirm()))
        return turns.unconfirmed

    def after_undo_or_redo(self, now: float) -> None:
        self._drop_offers()
        self.squares.drop_question()
        if self.restoring or self.turns.position != self._last_real_position:
            self.ask_to_restore(RestoreReason.UNDONE, now)

    def ask_to_restore(self, because: RestoreReason, now: float) -> None:
        turns, self.tilt_seen, self.disputed = self.turns, None, False
        self.squares.tracker.expect_rearranging()
        if len(turns.state.position) < 2 or turns.finished:
            self.squares.expect_change(now)
            self.restoring = None  # No detective is on the board yet, or none is needed any more.
            return
        if because in _COUNTERS_UNTOUCHED:
            self.squares.expect_change(now, None if self.restoring else self._last_real_position)
        else:
            self.squares.expect_change(now, {})  # The counters moved unseen, so nobody knows who is where.
        self.restoring = because

    def end_restoring(self) -> None:
        self.restoring, self._last_real_position = None, self.turns.position

    def _drop_offers(self) -> None:
        self.free_repeat, self.corrected, self.disputed = None, None, False
        self.learner.held_back = None

    def _refuse_early_tilt(self, now: float) -> None:
        self.ask_to_restore(RestoreReason.TILTED_TOO_SOON, now)
        self.squares.debouncer.expect_sliding(now)
        self._session.sound(Cue.MISMATCH)


def _rolls(turns: Turns) -> int:
    return sum(isinstance(action, Roll) for action in turns.play.actions)
