"""What one reader is asked to do now. The words, the buttons and the board's marks all follow from it."""

from functools import cached_property

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.actions import MendPark, Place, Tilt
from companion.games.highly_suspect.rules.state import State
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.adviser import Adviser
from companion.games.highly_suspect.session.board_sync import BoardSync
from companion.games.highly_suspect.session.turns import Turns
from companion.games.highly_suspect.session.view import Prompt
from companion.table.readers import TABLE_SCREEN, Reader, Seat

PLAYING = prompts.RollDie | prompts.TiltBoard | prompts.Thinking
_IN_A_TURN = prompts.RollDie | prompts.WhoseTilt | prompts.TiltBoard | prompts.ScoreTurn


class Situation(Frozen, dict=True):
    reader: Reader
    turns: Turns
    sync: BoardSync
    adviser: Adviser
    ignored_move: tuple[str, Tilt | Place] | None  # A computer player, and its move that people did not make.
    face_down: list[int]  # The seats whose cards the finale has yet to turn up.
    senses_tilts: bool
    given_up: bool
    has_newcomers: bool

    @property
    def state(self) -> State:
        return self.turns.state

    @property
    def at_table(self) -> bool:
        return self.reader == TABLE_SCREEN

    @property
    def senses_squares(self) -> bool:
        return self.sync.squares.live

    @cached_property
    def asked(self) -> Prompt:
        """What the game waits for, whoever reads it."""
        turns, state = self.turns, self.state
        if self.given_up:
            return prompts.GivenUp()
        if turns.finished:
            return self._finale()
        if state.park is None:
            return (
                prompts.CatchScored(state.catchers) if turns.unconfirmed else prompts.ScoreTurn(state.active)
            )
        return self._interruption() or self._move()

    @cached_property
    def prompt(self) -> Prompt:
        """Where the next move would confirm a predicted catch, a reader may be asked for that instead."""
        if self.end_unconfirmed:
            return self._finale()
        return self.placing if self.placing and self.yours else self.asked

    @property
    def end_unconfirmed(self) -> bool:
        """The table's screen has room to begin the finale beside the question about the last catch."""
        return self.at_table and self._is_last_catch and not self.sync.disputed

    @cached_property
    def placing(self) -> prompts.Placing | None:
        """Who is to be put down now. Putting a catcher down also confirms a catch that is only predicted."""
        if isinstance(self.asked, prompts.ConfirmCatch) and self.state.waiting and not self.senses_squares:
            return self._first_waiting()
        return self.asked if isinstance(self.asked, prompts.Placing) else None

    @cached_property
    def proposal(self) -> MendPark | None:
        is_busy = isinstance(self.asked, prompts.Paused | prompts.WhichDetective | prompts.GivenUp)
        return None if is_busy else self.sync.learner.proposal(self.turns)

    @property
    def counted(self) -> State:
        """The state whose turn and cards are shown."""
        return (
            self.turns.confirmed_state if self.state.before_tilt and not self.end_unconfirmed else self.state
        )

    @cached_property
    def acting(self) -> int:
        """The seat that must act, which is the same for every reader."""
        task = self._finale() if self._is_last_catch else self.placing or self.asked
        return task.by if isinstance(task, prompts.ForSeat) else self.counted.active

    @property
    def yours(self) -> bool:
        is_for_a_seat = isinstance(self.asked, prompts.ForSeat | prompts.ConfirmCatch | prompts.CatchScored)
        return (
            is_for_a_seat
            and self.reader == Seat(self.acting)
            and not isinstance(self.asked, prompts.Thinking)
        )

    @property
    def advises(self) -> bool:
        return isinstance(self.asked, prompts.TiltBoard) or self.placing is not None

    @property
    def arrows(self) -> bool:
        return isinstance(self.asked, prompts.TiltBoard) and not (self.senses_tilts or self.senses_squares)

    @property
    def die_for(self) -> int | None:
        """Whose real roll may be tapped. During a turn it is the next player's, and ends this one."""
        state = self.state
        if not isinstance(self.asked, _IN_A_TURN):
            return None
        if not state.pips:
            return state.active
        following = (state.active + 1) % len(state.setup.players)
        is_free = self.turns.can_stop and not state.setup.players[state.active].computer
        return following if is_free and not self.turns.app_rolls(following) else None

    @property
    def _is_last_catch(self) -> bool:
        """Whether a predicted catch ends the game, with no sensor to check it."""
        is_last = isinstance(self.asked, prompts.ConfirmCatch) and self.state.over
        return is_last and not self.senses_squares and not self.proposal

    def _interruption(self) -> Prompt | None:
        turns, sync = self.turns, self.sync
        if sync.paused:
            return prompts.Paused()
        # People may put down the catcher of a held tilt. The roll comes first, and settles that.
        awaits_roll = turns.held and turns.catchers and not turns.unconfirmed
        if (mismatch := sync.squares.to_show) and not awaits_roll:
            return mismatch.prompt
        return prompts.Restore(sync.restoring) if sync.restoring else None

    def _move(self) -> Prompt:
        state, move = self.state, self.adviser.move
        if self.turns.held:
            return prompts.WhoseTilt(state.active)
        if self.turns.catch_unconfirmed:
            return prompts.ConfirmCatch(state.catchers)
        if self.adviser.computer_acts and move is None:
            return prompts.Thinking(state.waiting[0].by if state.waiting else state.active)
        if state.waiting:
            return self._first_waiting()
        if state.pips:
            return prompts.TiltBoard(state.active, move.side if isinstance(move, Tilt) else None)
        return prompts.RollDie(state.active)

    def _first_waiting(self) -> prompts.Placing:
        state, move = self.state, self.adviser.move
        asking, first = prompts.PutOnEdge if state.setting_up else prompts.PutElsewhere, state.waiting[0]
        return asking(first.detective, first.by, move.square if isinstance(move, Place) else None)

    def _finale(self) -> Prompt:
        state = self.state
        if self.face_down:
            return prompts.TurnUpCards(self.face_down[0])
        for seat, values in enumerate(state.shown):
            if values is None and state.cards(seat):
                return prompts.EnterCards(seat, state.cards(seat))
        return prompts.Result(state.winners)
