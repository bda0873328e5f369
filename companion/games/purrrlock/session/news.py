"""What has just happened. It is shown for a few seconds, and a scene gets the whole screen meanwhile."""

from companion.cues import Cue
from companion.frozen import Frozen
from companion.games.purrrlock.rules.actions import Action, Clue, EndTurn, Guess, Pass
from companion.games.purrrlock.rules.cards import Card, Claim, Unnamed
from companion.games.purrrlock.rules.state import State
from companion.games.purrrlock.session.events import Peek


class Verdict(Frozen):
    seat: int
    claim: Claim | Unnamed
    right: bool
    paws: bool = False
    taken: range = range(0)  # The places of the Paw Prints that it wins.
    caught: bool = False  # It wins Furriarty too.
    forfeits_draw: bool = False
    solved: Card | None = None  # A dealt case is turned up whole, whatever the guess named.

    @property
    def card(self) -> Card | Claim | None:
        """The one to show, if the app knows what was named."""
        return self.solved or (self.claim if isinstance(self.claim, Claim) else None)


class FurriartyMoved(Frozen):
    seat: int  # Who begins the round.
    final_round: bool


class FurriartyEscaped(Frozen):
    seat: None = None


class CardTold(Frozen):
    """The referee has been told this seat's real card, and whoever entered it may check it."""

    seat: int


class NewCase(Frozen):
    seat: int


class ComputerBegins(Frozen):
    seat: int


class Passed(Frozen):
    seat: int  # Who got the cards, and is next.
    cards: int


Scene = Verdict | FurriartyMoved | FurriartyEscaped
News = Scene | Clue | CardTold | Peek | NewCase | ComputerBegins | Passed


def scene_of(action: Action | None, before: State, after: State) -> Scene | None:
    match action:
        case Guess(seat, claim, right, paws):
            has_a_draw_left = not (after.final_round and seat <= after.active)
            return Verdict(
                seat,
                claim,
                right,
                paws,
                taken=taken_between(before, after),
                caught=after.trail.catcher is not None,
                forfeits_draw=not right and after.detectives[seat].forfeits_draw and has_a_draw_left,
            )
        case EndTurn() | Pass() if after.escaped:
            return FurriartyEscaped()
        case EndTurn() | Pass() if after.round > before.round:
            return FurriartyMoved(after.active, after.final_round)
    return None


def taken_between(before: State, after: State) -> range:
    """The places of the Paw Prints that were won."""
    return range(len(before.trail.holders), len(after.trail.holders))


def cues_for(news: News) -> tuple[Cue, ...]:
    match news:
        case Verdict(caught=True):
            return Cue.RIGHT, Cue.CATCH
        case Verdict(right=right):
            return (Cue.RIGHT if right else Cue.WRONG,)
        case FurriartyMoved() | FurriartyEscaped():
            return (Cue.FURRIARTY,)
        case Clue(lead=lead):
            return (Cue.LEAD if lead else Cue.DEAD_END,)
        case Peek():
            return ()
    return (Cue.CARD,)
