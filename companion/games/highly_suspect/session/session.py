"""Highly Suspect! in play: what each tap, tilt and reading leads to."""

from collections.abc import Sequence

from companion.cues import Cue, Press
from companion.frozen import replace
from companion.games.highly_suspect.rules.actions import (
    Action,
    KeepScoreOnly,
    Place,
    Roll,
    ShowCards,
    Stop,
    Tilt,
)
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.state import LEVELS, Setup, State
from companion.games.highly_suspect.rules.words import colour_of
from companion.games.highly_suspect.session import chance, events
from companion.games.highly_suspect.session.adviser import Adviser, who_acts
from companion.games.highly_suspect.session.board_sync import BoardSync
from companion.games.highly_suspect.session.catch_scene import CatchTimer
from companion.games.highly_suspect.session.choices import check_in_game, with_choices
from companion.games.highly_suspect.session.presenter import present
from companion.games.highly_suspect.session.repeats import RepeatedArrow
from companion.games.highly_suspect.session.sentences import step_label
from companion.games.highly_suspect.session.situation import Situation
from companion.games.highly_suspect.session.view import HighlySuspectView, RestoreReason
from companion.grid import Side, Square
from companion.language import Text
from companion.looks import Look
from companion.rules.events import Event
from companion.rules.seating import ChangeSeat, passed_on
from companion.storage.journal import Journal
from companion.table.activity import Surroundings
from companion.table.events import ButtonPressed, TiltSensed
from companion.table.readers import TABLE_SCREEN, Reader, Seat
from companion.table.session import CHANGE_OF_SEATS, OPENING, Session


class HighlySuspectSession(Session[Setup, State, Action]):
    def __init__(self, journal: Journal, surroundings: Surroundings) -> None:
        super().__init__(journal, surroundings)
        self._sync = BoardSync(self)
        self._adviser, self._private_adviser = Adviser(self.state), Adviser(self.state)
        # A computer player's name and the move it asked for, by the index of that action.
        self._asked_for: dict[int, tuple[str, Tilt | Place]] = {}
        self._arrows = RepeatedArrow()
        self._corrected: tuple[int, Counter] | None = None  # With the step that did it.
        self._catches = CatchTimer(self.state.draws)
        self._turned_up = 0 if self.state.scores is None else len(journal.players)  # How many hands.

    def begin(self, now: float) -> None:
        draft = self._sync.draft()
        draft.advance()
        self._sync.commit("roll" if self.play.actions else OPENING, draft, now)
        self._pass_on_reading(now)

    def resumed(self, now: float) -> None:
        if not self.given_up:
            self._sync.ask_to_restore(RestoreReason.RESUMED, now)
            self.begin(now)  # An imported game may have stopped just before a roll of the app's.

    def after_undo_or_redo(self, now: float) -> None:
        self._sync.after_undo_or_redo(now)
        self._turned_up, self._asked_for, self._arrows, self._corrected = 0, {}, RepeatedArrow(), None
        self._catches.pass_over(self.state.draws)
        self._pass_on_reading(now)

    def rematch_setup(self) -> Setup:
        setup = self.state.setup
        # A head start was meant for the player who has left, not for the stand-in.
        players = [
            replace(player, head_start=0) if self.state.seating.stand_in(seat) else player
            for seat, player in enumerate(setup.players)
        ]
        return replace(setup, players=passed_on(players), park=self.state.park)

    def stand_in_levels(self) -> Sequence[str | None]:
        return () if self.state.over else (None, *LEVELS) if self.state.park else (None,)

    def change_seat(self, change: ChangeSeat, now: float) -> None:
        draft = self._sync.draft()
        draft.change_seat(change)
        self._sync.commit(CHANGE_OF_SEATS, draft, now)
        self._pass_on_reading(now)

    @property
    def looks(self) -> tuple[Look, ...]:
        """A player's colour is that of their first detective."""
        wording = self.surroundings.preferences.settings.wording
        colours = [colour_of(player.detectives[0], wording) for player in self.play.setup.players]
        return self.seats.looks(self.surroundings.profiles.roster, colours)

    def describe(self, what: str, actions: Sequence[Action]) -> Text:
        return step_label(what, actions)

    def view(self, reader: Reader) -> HighlySuspectView:
        sync, draft = self._sync, self._sync.draft()
        situation = Situation(
            wording=self.surroundings.preferences.settings.wording,
            draft=draft,
            adviser=self._adviser_of(reader),
            sync=sync,
            proposal=sync.learner.proposal(draft),
            ignored_move=self._ignored_move(),
            corrected=self._corrected[1]
            if self._corrected and self._corrected[0] == self.journal.cursor
            else None,
            senses_tilts=self.surroundings.senses_tilts,
            senses_squares=sync.squares.live,
            squares_differ=not self.state.waiting and bool(sync.squares.difference(draft.position())),
            face_down=self._face_down(),
            values=self._values_seen_by(reader),
            scene=self._catches.scene,
        )
        game = present(situation, self.common_view(), self.common_choices(reader))
        return with_choices(game, reader, draft.roll_to_change() is not None and not self.state.over)

    def act(self, event: Event, now: float) -> None:
        check_in_game(event, self.play.setup)
        try:
            if isinstance(event, ShowCards) and self.view(TABLE_SCREEN).end_unconfirmed:
                self._sync.confirm(now)
            if self._sync.draft().finished:
                self._act_in_finale(event)
                return
            self._act_on_turns(event, now)
            if self.state.park:
                self._act_on_board(event, now)
        finally:
            self._pass_on_reading(now)
            self._show_new_catch(now)

    def tick(self, now: float) -> None:
        super().tick(now)
        if not (self.given_up or self._sync.paused or self._sync.draft().finished):
            changed = self._sync.check_squares(now) or self._let_computer_think()
            self.wake_at = now if changed else self._sync.squares.next_look(now)
        self._show_new_catch(now)
        self.wake_at = min(self.wake_at, self._catches.ends_at)

    def _act_on_turns(self, event: Event, now: float) -> None:
        sync, draft = self._sync, self._sync.draft()
        match event:
            case Roll(pips):
                draft.roll(pips)
                sync.play_on("roll", draft, now)
            case ButtonPressed(Press.ROLL):
                draft.roll_by_button()
                sync.play_on("roll", draft, now)
            case events.ChangeRoll(pips):
                draft.change_roll(pips)
                sync.commit("roll", draft, now)
            case Stop():
                draft.stop()
                sync.play_on("stop", draft, now)
            case events.Confirm() | ButtonPressed(Press.CONFIRM):
                sync.confirm(now)
            case events.Caught(detective):
                draft.toggle_catcher(detective)
                sync.commit("catch", draft, now)

    def _act_on_board(self, event: Event, now: float) -> None:
        sync, draft = self._sync, self._sync.draft()
        if not isinstance(event, events.Identify | events.OverruleSensor):
            sync.squares.drop_question()
        match event:
            case TiltSensed(side) if not sync.paused:
                if not sync.catch_up_before_tilt(side, now) and not sync.draft().finished:
                    sync.tilt_sensed(side, now, asked_for=self._current_adviser().move == Tilt(side))
            case Tilt(side) if not sync.paused:
                self._tilt_by_hand(side, now)
            case events.CountRepeat() if sync.free_repeat:
                sync.tilt(sync.free_repeat, now)
            case events.StrikeTilt():
                sync.strike_tilt(now)
            case events.HandOver():
                draft.hand_over()
                sync.commit("hand-over", draft, now)
            case Place(detective, square):
                draft.place(detective, square)
                sync.play_on("place", draft, now)
            case events.ReallyAt(counter, square):
                self._move(counter, square, now)
            case events.Pause():
                sync.pause(True)
            case KeepScoreOnly():
                draft.keep_score_only()
                sync.play_on("score-only", draft, now)
            case events.AskHint():
                self._current_adviser().reveal_more()
            case events.AskPrivateHint() if (seat := who_acts(self.state)) is not None:
                self._adviser_of(Seat(seat)).reveal_more()
            case events.AcceptBoard() if sync.squares.live:
                sync.accept_board(now)
            case events.Identify(detective, square) if sync.squares.live:
                sync.identify(detective, square, now)
            case events.OverruleSensor(square):
                sync.overrule_sensor(square, now)
            case events.AnswerProposal(accepted):
                sync.answer_proposal(accepted, now)

    def _tilt_by_hand(self, side: Side, now: float) -> None:
        is_asked_for = self._current_adviser().move == Tilt(side)
        if self._arrows.is_repeat(side, self.journal.cursor, now) and not is_asked_for:
            self._sync.offer_repeat(side)
        else:
            self._sync.tilt(side, now)
        self._arrows.note(side, self.journal.cursor, now)

    def _act_in_finale(self, event: Event) -> None:
        match event:
            case ShowCards(seat, values) if not self.play.setup.options.app_cards:
                self.do("cards", ShowCards(seat, values))
            case events.Confirm() | ButtonPressed(Press.CONFIRM):
                self._turned_up += 1

    def _move(self, counter: Counter, square: Square, now: float) -> None:
        """A counter that was in the way changes places with it."""
        here = self._sync.draft().position()
        if counter in here and here[counter] != square:
            swapped = [(other, here[counter]) for other in here if here[other] == square]
            self._sync.correct([(counter, square), *swapped], now)
            if self._sync.draft().position() != here:
                self._corrected = (self.journal.cursor, counter)

    def _face_down(self) -> tuple[int, ...]:
        """The fullest hand is turned up last, for the suspense."""
        state = self.state
        if not state.over or not state.setup.options.app_cards:
            return ()
        return tuple(sorted(filter(state.cards, range(len(state.shown))), key=state.cards))[self._turned_up :]

    def _values_seen_by(self, reader: Reader) -> tuple[tuple[int, ...] | None, ...]:
        """Those that are turned up, and a seat's own if the app dealt them."""
        # The table's screen turns up the first of these hands card by card.
        waiting = self._face_down()[1:] if reader == TABLE_SCREEN else self._face_down()
        seen = [None if seat in waiting else hand for seat, hand in enumerate(self.state.shown)]
        if self.play.setup.options.app_cards:
            for hand in chance.dealt_hands(self.journal.seed, self._sync.draft().confirmed_state):
                if reader == Seat(hand.seat):
                    seen[hand.seat] = hand.values
        return tuple(seen)

    def _ignored_move(self) -> tuple[str, Tilt | Place] | None:
        for index, made in reversed(list(enumerate(self.play.actions))):
            if isinstance(made, Roll) and not self._sync.draft().app_rolls(self.state.active):
                return None  # A person has played on, and Undo would now take back their roll.
            if isinstance(made, Tilt | Place):
                asked = self._asked_for.get(index)
                return asked if asked and asked[1] != made else None
        return None

    def _show_new_catch(self, now: float) -> None:
        """Without square sensors a catch is shown as predicted, since nothing but playing on confirms it."""
        predicted = self.state.park is not None and not self._sync.squares.live
        state = self.state if predicted else self._sync.draft().confirmed_state
        if self._sync.restoring or self._sync.paused or self.given_up:
            self._catches.pass_over(self.state.draws)
        elif self._catches.follow(state.draws, self.journal.cursor, now):
            self.sound(Cue.CATCH, Cue.CARD)

    def _pass_on_reading(self, now: float) -> None:
        park, surroundings = self.state.park, self.surroundings
        fits = park is not None and surroundings.grid == (park.columns, park.rows)
        reading = surroundings.reading if fits else None
        self._sync.squares.see(reading, now, imu_works=surroundings.senses_tilts)
        self.wake_at = now

    def _current_adviser(self) -> Adviser:
        if self._adviser.state != self.state:
            self._adviser, self._private_adviser = Adviser(self.state), Adviser(self.state)
        return self._adviser

    def _adviser_of(self, reader: Reader) -> Adviser:
        """The seat that must move sees its private hint, and at least as much as everybody does."""
        public = self._current_adviser()
        if public.computer_acts or not isinstance(reader, Seat) or reader.number != who_acts(self.state):
            return public
        self._private_adviser.depth = max(self._private_adviser.depth, public.depth)
        return self._private_adviser

    def _let_computer_think(self) -> bool:
        """True if a computer player chose a move. It waits for a restore, and for the squares' check."""
        adviser, sync, draft = self._current_adviser(), self._sync, self._sync.draft()
        being_checked = draft.unconfirmed and sync.squares.live
        if not adviser.computer_acts or adviser.move or sync.restoring or being_checked:
            return False
        adviser.think(self.journal.seed, len(self.play.actions))
        if isinstance(adviser.move, Tilt | Place):
            self._asked_for[len(self.play.actions)] = (adviser.name, adviser.move)
        elif adviser.move:
            draft.make(adviser.move)
            self.amend(draft.play, draft.aside())
        return True
