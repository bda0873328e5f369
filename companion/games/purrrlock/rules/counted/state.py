"""What the app knows of a game with real cards."""

from functools import cached_property

from companion.games.purrrlock.rules.actions import Hide, ShowSum, ShowTokens
from companion.games.purrrlock.rules.cards import PAIR
from companion.games.purrrlock.rules.counted.piles import CleanUp, Piles, wholly_shown
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.notebook import Notebook, Sighting, Where
from companion.games.purrrlock.rules.state import Detective, State
from companion.language import Text, _


class CountedDetective(Detective, kw_only=True, dict=True):
    sightings: tuple[Sighting, ...] = ()  # Kept for all, so that a notebook can be opened at any time.
    asked_in: int = 0  # The turn in which the app began to ask for this case's cards.
    clues_due: int = PAIR  # Evidence that lies on the table and is still to be entered.
    token_sum: int | None = None  # If it was entered, it counts in place of the single values.

    @cached_property
    def notebook(self) -> Notebook:
        return Notebook(self.evidence, self.wrong_guesses, self.sightings)


class CountedState(State, kw_only=True):
    detectives: tuple[CountedDetective, ...]
    counts: tuple[Piles, ...]  # Every count of the cards that could be true, the likeliest first.
    unshuffled: int  # Cards that can be drawn before the discards first come back.
    solved: tuple[Sighting, ...] = ()  # Solved cases of which both Suspect and Hour are known.
    shown: int = 0  # Cards of this turn's Investigate that have been entered.

    def notebook(self, seat: int) -> Notebook:
        return self.detectives[seat].notebook

    def hand_size(self, seat: int) -> int:
        """By the likeliest count, less the cards that were entered in this turn."""
        return self.hands[seat] - (self.shown if seat == self.active else 0)

    def knows_hand_size(self, seat: int) -> bool:
        return all(piles.hands[seat] == self.hands[seat] for piles in self.counts)

    @property
    def to_show(self) -> int:
        return min(PAIR, self.hands[self.active]) - self.shown

    def objection(self, kind: type) -> Text | None:
        if kind in (ShowTokens, ShowSum) and not self.over:
            return _("Face-down Paw Prints stay secret until the game is over.")
        if kind is Hide and not (self.options.referee or self.over):
            return _("The referee is switched off.")
        return super().objection(kind)

    def token_values(self, seat: int) -> list[int | None]:
        values = super().token_values(seat)
        return [None] * len(values) if self.detectives[seat].token_sum else values

    def token_sum(self, seat: int) -> int | None:
        return self.detectives[seat].token_sum or super().token_sum(seat)

    def is_turned_up(self, place: int) -> bool:
        """Whether everybody may know the value of the Paw Print at that place of the trail."""
        return self.trail.face_up(place) or (self.over and place < len(self.trail.holders))

    def enters_clues(self, seat: int) -> bool:
        return self.options.referee or self.players[seat].help is not Help.NONE

    @property
    def face_up(self) -> tuple[Sighting, ...]:
        """The solved cases and the evidence that lie on the table now."""
        return self.solved + tuple(
            Sighting(shown.card, Where.EVIDENCE, seat)
            for seat, detective in enumerate(self.detectives)
            for shown in detective.evidence
        )

    @property
    def hands(self) -> tuple[int, ...]:
        """Their sizes when the turn began."""
        return self.counts[0].hands

    @property
    def counts_at_clean_up(self) -> tuple[Piles, ...]:
        return wholly_shown(self.counts, self.active, len(self.detectives[self.active].evidence))

    @property
    def clean_ups(self) -> tuple[CleanUp, ...]:
        """What ending the turn now means, the likeliest first. More than one if the cards may run out."""
        forfeit = self.detectives[self.active].forfeits_draw
        ways = (piles.clean_up(self.active, forfeit=forfeit) for piles in self.counts_at_clean_up)
        return tuple(dict.fromkeys(ways))

    @property
    def count_wanted(self) -> bool:
        """Whether the players must count the cards before the app can say what they draw."""
        return len(self.clean_ups) > 1 and not self.last_turn
