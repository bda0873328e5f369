"""The robots as characters. Each has a name and a face of its own, and always plays at the same level."""

from enum import StrEnum

from companion.cues import Cue

ADAPTIVE = "adaptive"
# Enough for a person to fill any table with one level. The names are the same in every language.
CAST = {
    ADAPTIVE: ("Echo", "Domino", "Tandem", "Tango"),
    "easy": ("Pogo", "Blip", "Bingo", "Popcorn"),
    "greedy": ("Pixel", "Gizmo", "Radar", "Magnet"),
    "hard": ("Turbo", "Titan", "Laser", "Quasar"),
}
ROBOT_LEVELS = tuple(CAST)


class Mood(StrEnum):
    GLAD = "glad"  # Of its own success.
    OOPS = "oops"  # At its own mistake.
    AMAZED = "amazed"  # At somebody else's success.

    @property
    def cue(self) -> Cue:
        return Cue(f"robot-{self}")


def robot_face(level: str, name: str = "") -> str:
    """Such as "robot-easy-1". In old games, "Easy 2" gets the face of the second robot of its level."""
    names, number = CAST[level], name.rpartition(" ")[2]
    if name in names:
        place = names.index(name)
    else:
        place = (int(number) - 1) % len(names) if number.isascii() and number.isdigit() else 0
    return f"robot-{level}-{place}" if place else f"robot-{level}"
