"""A game on a real board, or of which only the score is kept: what each tap, tilt and reading leads to."""

from companion.cues import Cue, Press
from companion.games.highly_suspect.rules.actions import (
    KeepScoreOnly,
    Place,
    Roll,
    ShowCards,
    Stop,
    Tilt,
)
from companion.games.highly_suspect.session import events, steps
from companion.games.highly_suspect.session.board_sync import BoardSync
from companion.games.highly_suspect.session.park_session import ParkSession
from companion.games.highly_suspect.session.presenter import present
from companion.games.highly_suspect.session.sensors import Sensors
from companion.games.highly_suspect.session.situation import Situation
from companion.games.highly_suspect.session.view import HighlySuspectView, RestoreReason
from companion.grid import Side
from companion.rules.events import Event
from companion.rules.seating import ChangeSeat
from companion.storage.journal import OPENING, Journal
from companion.table.activity import Surroundings
from companion.table.events import BoardSensed, ButtonPressed, TiltSensed
from companion.table.readers import TABLE_SCREEN, Reader


class HighlySuspectSession(ParkSession):
    def __init__(self, journal: Journal, surroundings: Surroundings) -> None:
        super().__init__(journal, surroundings)
        self._sync = BoardSync(self)
        self._sensors = Sensors(self._sync, self.sound)
        # A computer player's name and the move it asked for, by the index of that action.
        self._asked_for: dict[int, tuple[str, Tilt | Place]] = {}

    def begin(self, now: float) -> None:
        self._sync.commit(
            "roll" if self.journal.own_steps else OPENING, steps.advanced(self._sync.turns), now
        )
        self._pass_on_reading(now)

    def resumed(self, now: float) -> None:
        if not self.given_up:
            is_new = self.journal.practice and not self.journal.own_steps
            self._sync.ask_to_restore(RestoreReason.PRACTICE if is_new else RestoreReason.RESUMED, now)
            self.begin(now)  # An imported game may have stopped just before a roll of the app's.

    def after_undo_or_redo(self, now: float) -> None:
        self._sync.after_undo_or_redo(now)
        super().after_undo_or_redo(now)
        self._asked_for = {}
        self._pass_on_reading(now)

    def change_seat(self, change: ChangeSeat, now: float) -> None:
        self._sync.enter(change, now)
        self._pass_on_reading(now)

    def view(self, reader: Reader) -> HighlySuspectView:
        return present(
            self._situation(reader),
            self.common_view(),
            self.common_choices(reader),
            self._values_seen_by(reader, self._sync.turns.confirmed_state),
            self._catches,
            self.surroundings.preferences.settings.wording,
        )

    def act(self, event: Event, now: float) -> None:
        self._check_in_game(event)
        could_wait = isinstance(event, BoardSensed) and self._sync.squares.live and self.wake_at > now
        self._show_more(event)
        try:
            if isinstance(event, ShowCards | events.TurnUpCard) and self._situation().end_unconfirmed:
                self._sync.confirm(now)
            if self._sync.turns.finished:
                self._act_in_finale(event, now)
                return
            self._act_on_turns(event, now)
            if self.state.park:
                self._act_on_sensors(event, now)
                self._act_on_board(event, now)
        finally:
            self._pass_on_reading(now)
            self._show_new_catch(now)
        if could_wait and self._sync.squares.live:  # A reading means nothing until it has lasted.
            self.wake_at = min(self._sync.squares.debouncer.next_look(now), self._catches.ends_at)

    def tick(self, now: float) -> None:
        super().tick(now)
        try:
            if not (self.given_up or self._sync.paused or self._sync.turns.finished):
                changed = self._sensors.check_squares(now) or self._let_computer_think()
                self.wake_at = now if changed else self._sync.squares.debouncer.next_look(now)
        finally:  # A catch's scene does not wait for a robot.
            self._show_new_catch(now)
        self.wake_at = min(self.wake_at, self._catches.ends_at)

    def _act_on_turns(self, event: Event, now: float) -> None:
        sync = self._sync
        match event:
            case Roll() | Stop():
                sync.play_on(event, now)
            case ButtonPressed(Press.ROLL) if roll := steps.button_roll(sync.turns):
                sync.play_on(roll, now)
            case events.ChangeRoll() | events.Caught():
                sync.enter(event, now)
            case events.Confirm() | ButtonPressed(Press.CONFIRM):
                sync.confirm(now)

    def _act_on_sensors(self, event: Event, now: float) -> None:
        sync, sensors = self._sync, self._sensors
        if not isinstance(event, events.Identify | events.OverruleSensor | events.SkipScene):
            sync.squares.drop_question()
        match event:
            case TiltSensed(side) if not sync.paused:
                if not sensors.catch_up_before_tilt(side, now) and not sync.turns.finished:
                    sensors.tilt_sensed(side, now, asked_for=self._current_adviser().move == Tilt(side))
            case events.AcceptBoard() if sync.squares.live:
                sensors.accept_board(now)
            case events.Identify(detective, square) if sync.squares.live:
                sensors.identify(detective, square, now)
            case events.OverruleSensor(square):
                sensors.overrule(square, now)

    def _act_on_board(self, event: Event, now: float) -> None:
        sync = self._sync
        match event:
            case Place(anyway=False) | KeepScoreOnly():
                sync.play_on(event, now)
            case Tilt(side) if not sync.paused:
                self._tilt_by_hand(side, now)
            case events.CountRepeat() if sync.free_repeat:
                sync.tilt(sync.free_repeat, now)
            case events.StrikeTilt():
                sync.strike_tilt(now)
            case events.HandOver():
                sync.enter(event, now)
            case events.ReallyAt(counter, square):
                sync.move_counter(counter, square, now)
            case events.DisputeCatch(disputed) if sync.turns.catch_unconfirmed:
                sync.disputed = disputed
            case events.Pause():
                sync.pause(True)
            case events.AnswerProposal(accepted):
                sync.answer_proposal(accepted, now)

    def _tilt_by_hand(self, side: Side, now: float) -> None:
        is_asked_for = self._current_adviser().move == Tilt(side)
        if self._arrows.is_repeat(side, self.journal.cursor, now) and not is_asked_for:
            self._sync.offer_repeat(side)
        else:
            self._sync.tilt(side, now)
        self._arrows.note(side, self.journal.cursor, now)

    def _act_in_finale(self, event: Event, now: float) -> None:
        if isinstance(event, ShowCards) and not self.play.setup.options.app_cards:
            self._sync.enter(event, now)
        self._turn_up(event)

    def _situation(self, reader: Reader = TABLE_SCREEN) -> Situation:
        return Situation(
            reader,
            self._sync.turns,
            self._sync,
            self._adviser_of(reader),
            self._ignored_move(),
            self._reveal.face_down(self.state),
            self.surroundings.senses_tilts,
            self.given_up,
            self.has_newcomers,
        )

    def _ignored_move(self) -> tuple[str, Tilt | Place] | None:
        for index, made in reversed(list(enumerate(self.play.actions))):
            if isinstance(made, Roll) and not self._sync.turns.app_rolls(self.state.active):
                return None  # A person has played on, and Undo would now take back their roll.
            if isinstance(made, Tilt | Place):
                asked = self._asked_for.get(index)
                return asked if asked and asked[1] != made else None
        return None

    def _show_new_catch(self, now: float) -> None:
        """Without square sensors a catch is shown as predicted, since nothing but playing on confirms it."""
        predicted = self.state.park is not None and not self._sync.squares.live
        state = self.state if predicted else self._sync.turns.confirmed_state
        if self._sync.restoring or self._sync.paused or self._sync.disputed or self.given_up:
            self._catches.pass_over(self.state.draws)
        elif self._catches.follow(state.draws, self.journal.cursor, now):
            self.sound(Cue.CATCH, Cue.CARD, *self.robots_cues())

    def _pass_on_reading(self, now: float) -> None:
        park, surroundings = self.state.park, self.surroundings
        fits = park is not None and surroundings.grid == (park.columns, park.rows)
        self._sync.squares.see(surroundings.reading if fits else None, now)
        self.wake_at = now

    def _let_computer_think(self) -> bool:
        """Returns whether it chose a move. It waits for a restore, and for the squares' check."""
        adviser, sync = self._current_adviser(), self._sync
        being_checked = sync.turns.unconfirmed and sync.squares.live
        if not adviser.computer_acts or adviser.move or sync.restoring or being_checked:
            return False
        adviser.choose_move(self.journal.seed, len(self.play.actions))
        if isinstance(adviser.move, Tilt | Place):
            self._asked_for[len(self.play.actions)] = (adviser.name, adviser.move)
        elif adviser.move:
            sync.amend(steps.stopped_by_itself(sync.turns))
        return True
