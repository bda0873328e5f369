"""What people can tell the app besides the game's own actions and questions. No record holds these."""

from companion.frozen import Secret
from companion.games.purrrlock.rules.notation import AnyCard, Cards, Named
from companion.rules.events import GameEvent, like
from companion.rules.notation import SeatNumber


class GoOn(GameEvent):
    """It ends the set-up or the turn. At the last call it answers for everybody who has no phone."""

    written = like("go-on")


class NoPaws(GameEvent):
    """At the last call, a player with a phone makes no further guess."""

    written = like("no-paws Ada")
    seat: SeatNumber


class CloseScene(GameEvent):
    """It ends a scene or other news early, and changes nothing in the game."""


class PlayHere(GameEvent):
    """The table's screen shows the active player's dealt hand for this turn, in place of their phone."""


class Peek(GameEvent):
    """A player looks at the face-down tokens that the app holds for them, or puts them away."""

    written = like("peek Ada", looks=True) + like("cover Ada", looks=False)
    seat: SeatNumber
    looks: bool = True


class CrossPrivately(Secret, GameEvent):
    """A player crosses cards out on their phone, or brings them back."""

    written = like("cross Ada goose 4", out=True) + like("uncross Ada goose 4", out=False)
    seat: SeatNumber
    cards: Cards
    out: bool = True


class CrossLine(Secret, GameEvent):
    """A player taps a Suspect or an Hour on their phone. It names no direction, so two always cancel out."""

    written = like("cross-line Ada goose")
    seat: SeatNumber
    heading: Named


class NoteCard(Secret, GameEvent):
    """A player notes that a real card is in their hand or on another's stand, or takes that back."""

    written = like("note Ada goose 4 Ben", there=True) + like("unnote Ada goose 4 Ben", there=False)
    seat: SeatNumber
    card: AnyCard
    owner: SeatNumber
    there: bool = True
