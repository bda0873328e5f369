"""What one reader is shown of Purrrlock Holmes. A prompt is what people should do next, as data."""

from companion.frozen import Frozen
from companion.games.purrrlock.rules.actions import AskGuess, Clue, Guess
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.counted.state import CountedState
from companion.games.purrrlock.rules.dealt.state import DealtState
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.session.news import News, Scene
from companion.games.purrrlock.session.notebook import NotebookView
from companion.language import Text
from companion.table.view import GameView, Offer


class Deal(Frozen):
    seat: int | None = None  # For practice, each player's clues are first laid out as they were.


class TellReferee(Frozen):
    seat: int
    helper: int | None = None  # Who enters the card on their phone, so that nobody need look away.


class EnterEvidence(Frozen):
    """Cards already lie beside the case, and are still to be entered."""

    seat: int
    count: int


class Investigate(Frozen):
    seat: int
    count: int


class FinishTurn(Frozen):
    seat: int


class Watch(Frozen):
    """A computer is playing, or the app is showing the cards that were chosen."""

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


class Unplayable(Frozen):
    """The game was imported without its hidden cards."""


Turn = TellReferee | EnterEvidence | Investigate | FinishTurn
Prompt = Deal | Turn | Watch | LastCall | EnterToken | Result | GivenUp | Unplayable


class PurrrlockView(GameView, kw_only=True):
    table: State  # Without what this reader may not know.
    notes: tuple[NotebookView | None, ...]  # By seat; None for a notebook that is not this reader's.
    prompt: Prompt  # A seat's own, if it can do something while the table waits for another.
    news: News | None  # Meanwhile the sentence and the detail are about that.
    answer: Clue | None  # The one that was given just now.
    focus: int  # The seat whose case and evidence matter now.
    holder: int | None  # The seat whose hand and notebook this reader has before them.
    yours: bool  # The reader is a seat, and the game is waiting for it.
    should_guess: bool  # The active player's notebook has left no doubt.
    main: Offer | None  # The one of the offers that moves the game on. Without an icon it ends the turn.

    @property
    def scene(self) -> Scene | None:
        return self.news if isinstance(self.news, Scene) else None

    @property
    def last_call(self) -> bool:
        return isinstance(self.prompt, LastCall)

    @property
    def dog_name(self) -> str:
        return self.table.options.dog_name

    def may_guess(self, seat: int, *, paws: bool = False) -> bool:
        return self.may(AskGuess, seat=seat, paws=paws) or self.may(Guess, seat=seat, paws=paws)

    @property
    def callers(self) -> list[int]:
        """The seats for which this reader may call Paws."""
        return [seat for seat in self.table.seats if self.may_guess(seat, paws=True)]

    def offers_for(self, seat: int) -> list[Offer]:
        """Those that are about one player, and so belong on that player's page."""
        others = (offer for offer in self.offers if offer != self.main)
        return [offer for offer in others if getattr(offer.event, "seat", None) == seat]


class CountedView(PurrrlockView, kw_only=True):
    """With real cards, people also tell the app what lies on the table."""

    table: CountedState
    entering_for: int | None  # Whose clues this reader is asked for. None while the app only keeps score.
    corrected: bool  # A card that the referee was told changed answers, and the detail says which.
    clean_up_words: Text
    just_taken: range  # Places on the trail. These and his move stay marked until the next move.
    just_moved: bool
    noted: frozenset[Card]  # By a seat, now or earlier in this case. It may take these back.

    @property
    def face_up(self) -> frozenset[Card]:
        return frozenset(sighting.card for sighting in self.table.face_up)


class DealtView(PurrrlockView, kw_only=True):
    table: DealtState
