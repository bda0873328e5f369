"""Pictures of the players, and of the characters on the reward cards."""

from functools import cache

from companion.cast import ADAPTIVE, Mood
from companion.looks import FACES, Look
from companion.ui import theme
from companion.ui.artwork import artwork, badge, document, inside

# Where a face fits on each shape: its size, and how far it is moved down, in hundredths of the shape.
_FIT = {"triangle": (66, 11), "diamond": (70, 0), "shield": (74, -3), "drop": (72, 7), "flower": (72, 0)}
# The robots of one level share a head. Each has its own paint, of which the first is that in the file.
_PAINTS = {
    ADAPTIVE: ("#ffc27a", "#9fe0f0", "#c9e88a", "#e3b8f5"),
    "easy": ("#bfeadd", "#ffd6e0", "#fff0a8", "#d3d0ff"),
    "greedy": ("#a9c8f2", "#b5e3a1", "#ffd0a1", "#f5b3c8"),
    "hard": ("#8d88b8", "#d9808a", "#62b3ad", "#d6a94e"),
}
_TRIMMINGS = (None, "robot-bow", "robot-cap", "robot-flower")
_EXPRESSION = "<!--face-->"  # On either side of what a mood replaces.
LEVEL_MARKS = {ADAPTIVE: ("scales",), "easy": ("bolt",), "greedy": ("bolt",) * 2, "hard": ("bolt",) * 3}


def face(name: str, mood: Mood | None = None) -> str:
    """A face alone, such as "fox" or "robot-easy"."""
    return artwork(f"face-{name}") if name in FACES else _robot(name, mood)


@cache
def _robot(name: str, mood: Mood | None) -> str:
    _kind, level, *number = name.split("-")
    place, paints = int(number[0]) if number else 0, _PAINTS[level]
    head, calm, rest = inside(artwork(f"robot-{level}")).replace(paints[0], paints[place]).split(_EXPRESSION)
    expression = inside(artwork(f"robot-{mood}")) if mood else calm
    trimming = _TRIMMINGS[place]
    return document(
        head + expression + rest + (inside(artwork(trimming)) if trimming else "") + _plate(level)
    )


def _plate(level: str) -> str:
    """On a robot's chin, so that its level is seen wherever its face is."""
    marks = LEVEL_MARKS[level]
    left = 50 - 6.5 * len(marks)
    plate = (
        f'<rect x="{left - 5:g}" y="82" width="{13 * len(marks) + 10}" height="17" rx="7"'
        f' fill="#ffd23e" stroke="{theme.INK}" stroke-width="2"/>'
    )
    return plate + "".join(
        f'<g transform="translate({left + 13 * index:g} 84) scale(0.13)">{inside(artwork(mark))}</g>'
        for index, mark in enumerate(marks)
    )


@cache
def portrait(look: Look) -> str:
    """A player's face on their colour's shape. It is square, and can be told apart from 32 pixels up."""
    if look.colour is None:
        return face(look.face, look.mood)
    size, down = _FIT.get(theme.SHAPES[look.colour], (74, 0))
    margin = (100 - size) / 2
    place = f"translate({margin:g} {margin + down:g}) scale({size / 100:g})"
    head = inside(face(look.face, look.mood))
    return document(f'{inside(badge(look.colour))}<g transform="{place}">{head}</g>')


def reward_card(value: int | None) -> str:
    """0.7 times as wide as high. A card whose value is secret shows its back."""
    return artwork("card-back" if value is None else f"reward-{value}")
