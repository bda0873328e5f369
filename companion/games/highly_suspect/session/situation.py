"""Everything that a view is made from, and the prompt that follows from it."""

from companion.frozen import Frozen
from companion.games.highly_suspect.rules.actions import MendPark, Place, Tilt
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.adviser import Adviser
from companion.games.highly_suspect.session.board_sync import BoardSync
from companion.games.highly_suspect.session.turn_draft import Phase, TurnDraft
from companion.games.highly_suspect.session.view import CatchScene, Prompt
from companion.language import Wording

PLAYING = prompts.RollDie | prompts.TiltBoard | prompts.Thinking


class Situation(Frozen):
    wording: Wording
    draft: TurnDraft
    adviser: Adviser
    sync: BoardSync
    proposal: MendPark | None
    ignored_move: tuple[str, Tilt | Place] | None  # A computer player, and its move that people did not make.
    corrected: Counter | None  # The latest step moved it by hand.
    senses_tilts: bool
    senses_squares: bool
    squares_differ: bool  # Perhaps only because a counter is still moving.
    face_down: tuple[int, ...]  # Seats whose cards the finale has yet to turn up.
    values: tuple[tuple[int, ...] | None, ...]  # Of the cards that the reader may see, by seat.
    scene: CatchScene | None

    def prompt(self) -> Prompt:
        draft, state, move = self.draft, self.draft.state, self.adviser.move
        mismatch = self.sync.squares.to_show
        if draft.phase is Phase.FINISHED:
            return self.finale_prompt()
        if draft.phase is Phase.CATCH_ENTERED:
            return prompts.CatchScored(state.catchers)
        if draft.phase is Phase.SCORING:
            return prompts.ScoreTurn(state.active)
        if self.sync.paused:
            return prompts.Paused()
        if mismatch and not (draft.held and draft.catchers() and not draft.unconfirmed):
            return mismatch.prompt
        if self.sync.restoring:
            return prompts.Restore(self.sync.restoring)
        if draft.phase is Phase.TILT_HELD:
            return prompts.WhoseTilt(state.active)
        if draft.phase is Phase.CATCH_PREDICTED:
            return prompts.ConfirmCatch(state.catchers)
        if self.adviser.computer_acts and move is None:
            return prompts.Thinking(state.waiting[0].by if state.waiting else state.active)
        if draft.phase is Phase.PLACING:
            return self._first_waiting()
        if draft.phase is Phase.TILTING:
            return prompts.TiltBoard(state.active, move.side if isinstance(move, Tilt) else None)
        return prompts.RollDie(state.active)

    def finale_prompt(self) -> Prompt:
        state = self.draft.state
        if self.face_down:
            return prompts.TurnUpCards(self.face_down[0])
        for seat, values in enumerate(state.shown):
            if values is None and state.cards(seat):
                return prompts.EnterCards(seat, state.cards(seat))
        return prompts.Result(state.winners)

    def ends_unchecked(self, prompt: Prompt) -> bool:
        """A predicted catch ends the game and no sensor can check it, so turning up cards will confirm it."""
        last = isinstance(prompt, prompts.ConfirmCatch) and self.draft.state.over
        return last and not self.senses_squares and not self.proposes(prompt)

    def placing(self, prompt: Prompt) -> prompts.Placing | None:
        """Who is to be put down now. Putting a catcher down also confirms a catch that is only predicted."""
        if isinstance(prompt, prompts.ConfirmCatch) and self.draft.state.waiting and not self.senses_squares:
            return self._first_waiting()
        return prompt if isinstance(prompt, prompts.Placing) else None

    def advises(self, prompt: Prompt) -> bool:
        return isinstance(prompt, prompts.TiltBoard) or self.placing(prompt) is not None

    def proposes(self, prompt: Prompt) -> bool:
        return self.proposal is not None and not isinstance(prompt, prompts.Paused | prompts.WhichDetective)

    def die_for(self, prompt: Prompt) -> int | None:
        """Whose real roll may be tapped. During a turn it is the next player's, and ends this one."""
        draft, state = self.draft, self.draft.state
        in_a_turn = isinstance(
            prompt, prompts.RollDie | prompts.WhoseTilt | prompts.TiltBoard | prompts.ScoreTurn
        )
        if not in_a_turn or (state.pips and not draft.can_stop()):
            return None
        seat = (state.active + bool(state.pips)) % len(state.setup.players)
        return None if state.pips and draft.app_rolls(seat) else seat

    def _first_waiting(self) -> prompts.Placing:
        state, move = self.draft.state, self.adviser.move
        asking, first = prompts.PutOnEdge if state.setting_up else prompts.PutElsewhere, state.waiting[0]
        return asking(first.detective, first.by, move.square if isinstance(move, Place) else None)
