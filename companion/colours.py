"""The colours of players and counters, which the screen and the LED share."""

from typing import NamedTuple

from companion.language import Message, Wording, pgettext


class Colour(NamedTuple):
    name: Message
    screen: str
    led: tuple[float, float, float]


COLOURS = {
    # Translators: A colour stands alone on buttons, and for a detective in sentences.
    "red": Colour(pgettext("colour", "Red"), "#d63a32", (1, 0, 0)),
    "blue": Colour(pgettext("colour", "Blue"), "#2a6fd0", (0, 0, 1)),
    "green": Colour(pgettext("colour", "Green"), "#1c8442", (0, 1, 0)),
    "yellow": Colour(pgettext("colour", "Yellow"), "#f7c32e", (1, 0.7, 0)),
    "purple": Colour(pgettext("colour", "Purple"), "#8650c4", (0.5, 0, 1)),
    "orange": Colour(pgettext("colour", "Orange"), "#f58a2a", (1, 0.25, 0)),
    "pink": Colour(pgettext("colour", "Pink"), "#f590bb", (1, 0.2, 0.5)),
    "white": Colour(pgettext("colour", "White"), "#f4f4f0", (1, 1, 1)),
}
SEAT_COLOURS = tuple(COLOURS)


class PieceColour(Message):
    """The name of the colour that a piece has in the owner's box."""

    recorded: str  # What records call it.

    def worded(self, wording: Wording) -> str:
        return COLOURS[wording.colours.get(self.recorded, self.recorded)].name.worded(wording)
