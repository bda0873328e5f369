"""A seat's moves: the action that a page sends for an event, and the event that an action means."""

from msgspec.structs import asdict

from companion.games.highly_suspect.rules.counters import DETECTIVES
from companion.games.highly_suspect.rules.state import HIGHEST_CARD
from companion.games.highly_suspect.session import events
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.grid import SIDES
from companion.table.events import Event, GameEvent
from companion.web.arguments import Arguments, BadArguments
from companion.web.blocks import Action

CARDS = "cards"
CARD_VALUES = range(HIGHEST_CARD + 1)

_NAMES: dict[type, str] = {
    events.Confirm: "confirm",
    events.EndTurn: "end-turn",
    events.AskPrivateHint: "hint",
    events.Rolled: "roll",
    events.TiltEntered: "tilt",
    events.PutDown: "put",
    events.Caught: "caught",
}


def action_for(game: HighlySuspectView, event: Event) -> Action | None:
    """None unless the reader may send it."""
    if not game.allows(event):
        return None
    return Action(_NAMES[type(event)], {name: str(value) for name, value in asdict(event).items()})


def card_field(index: int) -> str:
    return f"card-{index + 1}"


def event_for(action: str, arguments: Arguments, game: HighlySuspectView, seat: int) -> GameEvent:
    detectives = {str(detective): detective for detective in DETECTIVES}
    match action:
        case "confirm":
            return events.Confirm()
        case "end-turn":
            return events.EndTurn()
        case "hint":
            return events.AskPrivateHint()
        case "roll":
            return events.Rolled(arguments.number("pips"))
        case "tilt":
            return events.TiltEntered(arguments.one_of("side", {str(side): side for side in SIDES}))
        case "put" if game.board:
            square = arguments.one_of("square", {str(square): square for square in game.board.park.squares})
            return events.PutDown(arguments.one_of("detective", detectives), square)
        case "caught":
            return events.Caught(arguments.one_of("detective", detectives))
        case "cards":
            values = {str(value): value for value in CARD_VALUES}
            hand = (arguments.one_of(card_field(index), values) for index in range(game.cards[seat]))
            return events.CardsEntered(seat, tuple(hand))
    raise BadArguments
