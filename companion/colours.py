"""The colours of players and counters, which the screen and the LED share."""

from typing import NamedTuple

from companion.language import Message, Wording, _


class Colour(NamedTuple):
    name: Message
    screen: str
    led: tuple[float, float, float]


COLOURS = {
    "red": Colour(_("Red"), "#d63a32", (1, 0, 0)),
    "blue": Colour(_("Blue"), "#2a6fd0", (0, 0, 1)),
    "green": Colour(_("Green"), "#1c8442", (0, 1, 0)),
    "yellow": Colour(_("Yellow"), "#f7c32e", (1, 0.7, 0)),
    "purple": Colour(_("Purple"), "#8650c4", (0.5, 0, 1)),
    "orange": Colour(_("Orange"), "#f58a2a", (1, 0.25, 0)),
    "pink": Colour(_("Pink"), "#f590bb", (1, 0.2, 0.5)),
    "white": Colour(_("White"), "#f4f4f0", (1, 1, 1)),
}
SEAT_COLOURS = tuple(COLOURS)


class PieceColour(Message):
    """The name of the colour that a piece has in the owner's box."""

    recorded: str  # What records call it.

    def worded(self, wording: Wording) -> str:
        return COLOURS[wording.colours.get(self.recorded, self.recorded)].name.worded(wording)
