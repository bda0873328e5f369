"""What players call the counters."""

from companion.colours import PieceColour
from companion.games.highly_suspect.rules.counters import CROOK, Counter
from companion.language import Message, Wording, _


def colour_of(detective: Counter, wording: Wording) -> str:
    """In the owner's box."""
    return wording.colours.get(detective, detective.value)


def counter_name(counter: Counter) -> Message:
    return _("the crook") if counter is CROOK else PieceColour(counter.value)
