"""What the screen shows of Purrrlock Holmes. A prompt is what people should do next, as data."""

from collections.abc import Mapping

from companion.frozen import Frozen
from companion.games.purrrlock.rules.actions import CardsLeft, Clue, Guess
from companion.games.purrrlock.rules.cards import Card, Claim, Suspect, Unnamed
from companion.games.purrrlock.rules.help import Help, Notes
from companion.games.purrrlock.rules.notebook import Notebook
from companion.games.purrrlock.rules.piles import CleanUp
from companion.games.purrrlock.rules.state import Setup
from companion.games.purrrlock.rules.trail import Trail
from companion.games.purrrlock.session.events import AskGuess, Enter
from companion.games.purrrlock.session.own_side import OwnSide
from companion.games.purrrlock.session.scenes import Scene
from companion.language import Text
from companion.table.view import GameView, Offer


class Deal(Frozen):
    pass


class TellReferee(Frozen):
    seat: int
    helper: int | None = None  # Who enters the card on their phone, so that nobody need look away.


class EnterEvidence(Frozen):
    """Cards that already lie beside the case."""

    seat: int
    count: int


class Investigate(Frozen):
    seat: int
    count: int


class FinishTurn(Frozen):
    seat: int


class LastCall(Frozen):
    pass


class EnterToken(Frozen):
    seat: int
    place: int


class Result(Frozen):
    titled: tuple[int, ...]


class GivenUp(Frozen):
    pass


Turn = TellReferee | EnterEvidence | Investigate | FinishTurn
Prompt = Deal | Turn | LastCall | EnterToken | Result | GivenUp


def helper_of(seat: int, phone_seats: frozenset[int]) -> int | None:
    """The next player clockwise who has a phone, and so can enter that seat's hidden card."""
    return min(phone_seats - {seat}, key=lambda other: (other < seat, other), default=None)


class PlayerView(Frozen):
    name: str
    hand: int  # Less the cards that were entered in this turn.
    hand_unsure: bool
    cases: int
    called_paws: bool
    forfeits_draw: bool
    clues_due: int  # Cards that lie beside the case and are still to be entered.
    refereed: bool  # The referee knows this case.
    just_asked: bool  # The app began to ask for this case's cards in this turn.
    notes: Notes
    token_sum: int | None  # Only if it was entered in place of the values.
    score: int | None

    @property
    def notebook(self) -> Notebook:
        return self.notes.notebook

    @property
    def uses_notebook(self) -> bool:
        return self.notes.level is not Help.NONE


class PurrrlockView(GameView, kw_only=True):
    setup: Setup
    prompt: Prompt
    players: tuple[PlayerView, ...]
    trail: Trail
    entering_for: int | None  # Whose cards the grid takes; None while the app only keeps score.
    scene: Scene | None  # For a few seconds. Meanwhile the sentence and the detail are the scene's.
    just_hidden: int | None  # Whose card the referee was told a moment ago.
    corrected: bool  # That card changed answers, and the detail says which. It may be long.
    answer: Clue | None  # If that was the latest move.
    just_taken: range  # Places on the trail.
    just_moved: bool  # Furriarty.
    turn: int
    active: int
    round: int
    referee: bool
    clean_up: CleanUp  # The likeliest one, if the cards may be running out.
    clean_up_words: Text
    face_up: frozenset[Card]
    last_turn: bool
    last_call: bool
    last_answer: Offer | None  # This reader's button at the last call.
    over: bool
    own_tokens: Mapping[int, int]  # Values by place: a seat's own, or on the table's screen during a peek.
    phone_seats: frozenset[int]
    own_side: OwnSide | None  # Only for a seat.

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def next_seat(self) -> int:
        return (self.active + 1) % len(self.players)

    @property
    def count_wanted(self) -> bool:
        return self.allows(Enter(CardsLeft(0)))

    def helper_of(self, seat: int) -> int | None:
        return helper_of(seat, self.phone_seats)

    def may_guess(self, seat: int, *, paws: bool = False) -> bool:
        asked = AskGuess(seat, Claim(Suspect.CROW), paws)
        return self.allows(Enter(Guess(seat, Unnamed.ONE, True, paws))) or self.allows(asked)
