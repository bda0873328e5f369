"""Keeps the game and the real counters in step. docs/architecture.md lists its modes and their changes."""

from collections.abc import Sequence

from companion.cues import Cue
from companion.frozen import Frozen
from companion.games.highly_suspect.rules.actions import Action, Roll
from companion.games.highly_suspect.rules.counters import Counter, Position
from companion.games.highly_suspect.rules.state import Setup, State
from companion.games.highly_suspect.session.findings import Finding, Matches, Mismatch, Placed, TiltSeen
from companion.games.highly_suspect.session.park_learner import ParkLearner
from companion.games.highly_suspect.session.square_monitor import SquareMonitor
from companion.games.highly_suspect.session.turn_draft import Moves, TurnDraft
from companion.games.highly_suspect.session.view import IllegalSquare, RestoreReason
from companion.grid import Side, Square
from companion.language import _
from companion.rules.common import IllegalAction
from companion.table.session import Session

PAUSED = "paused"  # Stored with the latest step, because moving the board often means unplugging the Pi.
SAME_TILT_SECONDS = 2.0  # The squares can show a slow tilt this long before the tilt sensor reports it.
_COUNTERS_UNTOUCHED = (RestoreReason.UNDONE, RestoreReason.STRUCK)


class Following(Frozen):
    """The real counters are taken to stand where the game has them."""


class Restoring(Frozen):
    """People have been asked to put the counters where the game has them."""

    because: RestoreReason


class Paused(Frozen):
    """Tilts and readings do not count."""

    interrupted: Following | Restoring


class BoardSync:
    def __init__(self, session: Session[Setup, State, Action]) -> None:
        self._session = session
        self.squares = SquareMonitor()
        self.learner = ParkLearner(session.surroundings, session.journal.seed)
        self._mode: Following | Restoring | Paused = Following()
        self.pause(PAUSED in session.aside)
        self._last_real_position = self.draft().position()
        self._tilt_seen: tuple[Side, float] | None = None  # The latest that only the squares reported.
        self.free_repeat: Side | None = None  # A side that was pressed again, and has not cost a pip.

    @property
    def paused(self) -> bool:
        return isinstance(self._mode, Paused)

    @property
    def restoring(self) -> RestoreReason | None:
        mode = self._mode.interrupted if isinstance(self._mode, Paused) else self._mode
        return mode.because if isinstance(mode, Restoring) else None

    @property
    def real_position(self) -> Position | None:
        """Where the real counters stand, if they have not been moved since they last matched the game."""
        return self._last_real_position if self.restoring in _COUNTERS_UNTOUCHED else None

    def draft(self) -> TurnDraft:
        return TurnDraft(self._session.play, self._session.journal.seed, self._session.aside)

    def commit(self, what: str, draft: TurnDraft, now: float) -> None:
        """Make the draft the game's next step, unless it changes nothing."""
        session = self._session
        if draft.play.actions == session.play.actions and draft.aside() == self.draft().aside():
            return
        rolls_before = _rolls(session.play.actions)
        session.commit(what, draft.play, draft.aside() | ({PAUSED: True} if self.paused else {}))
        self._drop_offers()
        if draft.just_placed():
            self._tilt_seen = None  # That tilt is over, so the tilt sensor's next report is a new one.
        if draft.position() != self._last_real_position or what == "tilt":
            self.squares.expect_change(now)
        if not self.restoring:
            self._last_real_position = draft.position()
        if draft.dropped_tilts:
            self._refuse_early_tilt(now)
        elif what == "tilt":
            session.sound(Cue.TILT, *[Cue.DIE] * (_rolls(draft.play.actions) > rolls_before))
        elif _rolls(draft.play.actions) > rolls_before:
            session.sound(Cue.DIE)

    def play_on(self, what: str, draft: TurnDraft, now: float) -> None:
        """Commit a move. It ends a pause, and also a restore unless the squares can check that."""
        self.pause(False)
        if not self.squares.live or draft.state.park is None:
            self._set_restoring(None)
        self.commit(what, draft, now)

    def pause(self, paused: bool) -> None:
        session = self._session
        mode = self._mode.interrupted if isinstance(self._mode, Paused) else self._mode
        self._mode = Paused(mode) if paused else mode
        if session.journal.cursor and paused != (PAUSED in session.aside):
            session.amend(session.play, self.draft().aside() | ({PAUSED: True} if paused else {}))

    def tilt(self, side: Side, now: float) -> None:
        draft, self._tilt_seen = self.draft(), None
        if draft.catch_unsettled:
            self._refuse_early_tilt(now)
            return
        self.learner.note_expected_slide(draft)
        draft.tilt(side)
        self._set_restoring(None)
        self.play_on("tilt", draft, now)

    def catch_up_before_tilt(self, side: Side, now: float) -> bool:
        """Act on what the squares showed before this tilt. True if they showed the tilt itself."""
        for _counter in Counter:  # Each counter can cause one finding at most.
            finding = self.squares.last_steady_finding(self.draft(), now, restoring=bool(self.restoring))
            if not self._act_on(finding, now):
                break
        seen, self._tilt_seen = self._tilt_seen, None
        return seen is not None and seen[0] is side and now - seen[1] < SAME_TILT_SECONDS

    def tilt_sensed(self, side: Side, now: float, *, asked_for: bool) -> None:
        """`asked_for`: a computer player wants this side, so it counts even if nothing moves."""
        draft = self.draft()
        if not asked_for and draft.only_frees_a_counter(side):
            self.offer_repeat(side)
            self.squares.expect_change(now)
        elif self.restoring and self.squares.live:
            raise IllegalAction(
                _("That tilt did not count. Put the counters back first, or accept the board.")
            )
        else:
            self.tilt(side, now)

    def offer_repeat(self, side: Side) -> None:
        """The same side again has cost nothing. People can still have it counted."""
        self.free_repeat = None if self.draft().catch_unsettled else side

    def strike_tilt(self, now: float) -> None:
        draft = self.draft()
        if draft.latest_tilt():
            draft.strike_tilt()
            self.ask_to_restore(RestoreReason.STRUCK, now)
            self.commit("strike", draft, now)

    def correct(self, moves: Moves, now: float) -> None:
        self._correct(self.draft(), moves, now)

    def answer_proposal(self, accepted: bool, now: float) -> None:
        draft = self.draft()
        held_back = self.learner.answer(draft, accepted)
        self.commit("square", draft, now)
        if held_back:
            self.correct(held_back, now)

    def confirm(self, now: float) -> None:
        if self.paused:
            self.pause(False)
            self.ask_to_restore(RestoreReason.RESUMED, now)
        elif self.squares.live and (self.restoring or self.squares.mismatch):
            # People have checked which detective is which. The squares go on checking the places.
            self.squares.expect_change(now, {})
        elif self.restoring and self.draft().catchers():
            self._end_restoring()  # The catch gets a question of its own.
        else:
            self._end_restoring()
            self._confirm_tilt()

    def check_squares(self, now: float) -> bool:
        """Act on what the squares show. True if that changed anything."""
        return self._act_on(self.squares.finding(self.draft(), now, restoring=bool(self.restoring)), now)

    def accept_board(self, now: float) -> None:
        """Move the game's counters to where the squares sense them."""
        draft, mismatch = self.draft(), self.squares.mismatch
        if mismatch and isinstance(prompt := mismatch.prompt, IllegalSquare):
            draft.place(prompt.detective, prompt.square, anyway=True)
            self.commit("place", draft, now)
        elif (found := self.squares.locate_or_ask(draft)) is not None:
            self._end_restoring()
            self._move_to(found, now)
            if not self.learner.held_back:
                self.squares.overrule(self.draft().position(), now)

    def overrule_sensor(self, square: Square, now: float) -> None:
        shown, accepting = self.squares.to_show, self.squares.asking
        if shown and shown.prompt.square == square:
            self.squares.overrule_objection(shown.prompt, self.draft().position(), now)
            if accepting:
                self.accept_board(now)

    def identify(self, detective: Counter, square: Square, now: float) -> None:
        if self.squares.take_answer(detective, square):
            self.accept_board(now)
        elif self.squares.mismatch:
            self._act_on(Placed(detective, square), now)

    def after_undo_or_redo(self, now: float) -> None:
        self._drop_offers()
        self.squares.drop_question()
        if self.restoring or self.draft().position() != self._last_real_position:
            self.ask_to_restore(RestoreReason.UNDONE, now)

    def ask_to_restore(self, because: RestoreReason, now: float) -> None:
        draft, self._tilt_seen = self.draft(), None
        self.squares.expect_rearranging()
        if len(draft.state.position) < 2 or draft.finished:
            self.squares.expect_change(now)
            self._set_restoring(None)  # No detective is on the board yet, or none is needed any more.
            return
        if because in (RestoreReason.RESUMED, RestoreReason.TILTED_TOO_SOON):
            self.squares.expect_change(now, {})  # The counters moved unseen, so nobody knows who is where.
        else:
            self.squares.expect_change(now, None if self.restoring else self._last_real_position)
        self._set_restoring(because)

    def _move_to(self, found: Position, now: float) -> None:
        """A detective that waits to be put down is put down. Correcting it would cancel its catch."""
        draft = self.draft()
        for entry in () if draft.unconfirmed or draft.held else draft.state.waiting:
            square, state = found.get(entry.detective), draft.state
            if square and state.park and square in state.park.free and square not in state.position.values():
                draft.place(entry.detective, square, anyway=square not in state.legal_squares())
        if moves := [move for move in found.items() if move not in draft.position().items()]:
            self._correct(draft, moves, now)
        else:
            self.commit("place", draft, now)

    def _correct(self, draft: TurnDraft, moves: Moves, now: float) -> None:
        if not self.learner.holds_back(draft, moves):
            draft.correct(moves)
            self.learner.note_odd_slide(draft, draft.position())
            self.commit("correct", draft, now)

    def _set_restoring(self, because: RestoreReason | None) -> None:
        mode = Restoring(because) if because else Following()
        self._mode = Paused(mode) if self.paused else mode

    def _end_restoring(self) -> None:
        self._set_restoring(None)
        self._last_real_position = self.draft().position()

    def _drop_offers(self) -> None:
        self.free_repeat = None
        self.learner.drop_held_back()

    def _confirm_tilt(self) -> bool:
        """The counters slid as predicted. False if that was confirmed already."""
        draft = self.draft()
        if not draft.unconfirmed:
            return False
        self.learner.note_expected_slide(draft)
        draft.confirm()
        self._session.amend(draft.play, draft.aside())
        return True

    def _refuse_early_tilt(self, now: float) -> None:
        self.ask_to_restore(RestoreReason.TILTED_TOO_SOON, now)
        self.squares.expect_sliding(now)
        self._session.sound(Cue.MISMATCH)

    def _act_on(self, finding: Finding | None, now: float) -> bool:
        draft = self.draft()
        match finding:
            case Matches():
                was_restoring = bool(self.restoring)
                self._end_restoring()
                return self._confirm_tilt() or was_restoring
            case TiltSeen(side, roughly):
                self.tilt(side, now)
                if not roughly:
                    self._confirm_tilt()
                self._tilt_seen = (side, now)
                return True
            case Placed(detective, square):
                draft.place(detective, square)
                self.commit("place", draft, now)
                return True
            case Mismatch(is_new=True):
                self._session.sound(Cue.MISMATCH)
                if found := self.squares.locate_by_lanes(draft):
                    self.learner.note_odd_slide(draft, found)
        return False


def _rolls(actions: Sequence[Action]) -> int:
    return sum(isinstance(action, Roll) for action in actions)
