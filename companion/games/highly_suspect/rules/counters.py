"""The counters, what players call them, and how they slide."""

from collections.abc import Mapping
from enum import StrEnum

from companion.colours import PieceColour
from companion.games.highly_suspect.rules.park import Park
from companion.grid import Side, Square
from companion.language import Message, Wording, _


class Counter(StrEnum):
    CROOK = "crook"
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"


CROOK = Counter.CROOK
DETECTIVES = (Counter.RED, Counter.BLUE, Counter.GREEN, Counter.YELLOW)

Position = Mapping[Counter, Square]


def counter_name(counter: Counter) -> Message:
    # Translators: Fills {counter}, as the colours do. Offer the forms that those sentences need.
    return _("the crook") if counter is CROOK else PieceColour(counter.value)


def colour_of(detective: Counter, wording: Wording) -> str:
    """The colour that it has in the owner's box."""
    return wording.colours.get(detective, detective.value)


def slide(park: Park, position: Position, side: Side) -> dict[Counter, Square]:
    """Where the counters stop when that side is pressed down."""
    east, north = side.step

    def nearness(counter: Counter) -> int:
        return position[counter].column * east + position[counter].row * north

    stopped = dict(position)
    taken: set[Square] = set()
    for counter in sorted(position, key=nearness, reverse=True):
        square = position[counter]
        while (ahead := square.towards(side)) in park.free and ahead not in taken:
            square = ahead
        stopped[counter] = square
        taken.add(square)
    return stopped


def next_to_crook(position: Position) -> list[Counter]:
    crook = position[CROOK]
    return [counter for counter, square in position.items() if square.distance(crook) == 1]
