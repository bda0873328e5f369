"""The picture of a park: its ground, and what stands on the raised squares."""

from functools import lru_cache
from typing import NamedTuple

from companion.games.highly_suspect.rules.park import Park
from companion.ui import theme
from companion.ui.artwork import artwork, document, inside
from companion.ui.board_layout import BoardLayout
from companion.ui.box import Box


class Paint(NamedTuple):
    """Grounds are of a middle tone, so that both lit squares and dark tracks show on them."""

    dark: str  # This and the next are the flat squares.
    light: str
    block: str  # A raised square.
    line: str  # The colour of the crook's ring, and of the pattern.
    pattern: str  # A path, drawn on some of the flat squares.


PAINTS = {
    "garden": Paint(
        theme.GRASS, theme.LIGHT_GRASS, "#5c9e54", "#86b562", "M22 78L18 66M28 78V62M34 78L38 66"
    ),
    "night": Paint("#8791cc", "#949ed5", "#55538a", "#c5ccf4", "M28 64V80M20 72H36M72 28H73"),
    "forest": Paint("#7dbb9a", "#8dc7a8", "#7d5f45", "#5d9e7c", "M18 82Q18 62 40 62Q40 82 18 82L30 72"),
    "playground": Paint("#f0b29c", "#f5c1ae", "#b8715f", "#dd9279", "M18 80Q26 62 34 74T50 70"),
    "farm": Paint("#c2c66e", "#ced282", "#9a6b45", "#a4a74e", "M16 70H44M24 81H56"),
    "beach": Paint("#e3bd7c", "#ebca8f", "#b07f45", "#cba05a", "M16 76Q24 68 32 76T48 76M70 24H71M80 33H81"),
    "snow": Paint("#b7d4ee", "#c7dff4", "#7f94ad", "#ffffff", "M28 60V84M18 66L38 78M18 78L38 66M74 26H75"),
    "market": Paint("#c2b7ae", "#cfc6be", "#8c7468", "#a89b91", "M14 68H36V82H14ZM44 68H62V82H44Z"),
    "moon": Paint("#b9aed0", "#c6bcda", "#7d7399", "#9d90bb", "M18 72Q30 56 42 72Q30 88 18 72M72 30H76"),
}


@lru_cache(maxsize=32)
def lawn_picture(park: Park, turn: int) -> str:
    layout, paint = (
        BoardLayout(Box(0, 0, 1000, 1000), park.columns, park.rows, turn),
        PAINTS[park.scenery.ground],
    )
    width, height = layout.across * 100, layout.down * 100
    pen = f'fill="none" stroke="{paint.line}" stroke-linecap="round" stroke-linejoin="round"'
    parts = [f'<rect width="{width}" height="{height}" fill="{paint.dark}"/>']
    for square in park.squares:
        drawn = f'<rect width="100" height="100" fill="{paint.light}"/>' if sum(square) % 2 else ""
        if square in park.raised:
            drawn += inside(obstacle_picture(park.scenery.picture_on(square), park.scenery.ground))
        elif square == park.start:
            drawn += f'<circle cx="50" cy="50" r="26" {pen} stroke-width="9"/>'
        elif (square.column * 2 + square.row) % 5 == 0:
            drawn += f'<path d="{paint.pattern}" {pen} stroke-width="4"/>'
        if drawn:
            x, y = layout.place_of(square)
            parts.append(f'<g transform="translate({x * 100} {y * 100})">{drawn}</g>')
    return document("".join(parts), width, height)


def obstacle_picture(picture: str, ground: str) -> str:
    """Its block is dull and has no outline, so that it is not taken for a counter."""
    shape, paint = 'x="2" width="96" rx="12"', PAINTS[ground].block
    return document(
        f'<rect y="2" height="96" {shape} fill="{paint}"/>'
        f'<rect y="2" height="96" {shape} fill="{theme.INK}" opacity="0.4"/>'
        f'<rect y="2" height="87" {shape} fill="{paint}"/>{inside(artwork(f"park-{picture}"))}'
    )
