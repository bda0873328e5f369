"""The picture of a park: its ground, and what stands on the raised squares."""

from functools import lru_cache

from companion.games.highly_suspect.rules.park import Park
from companion.ui import theme
from companion.ui.artwork import artwork, document, inside
from companion.ui.board_layout import BoardLayout
from companion.ui.box import Box


@lru_cache(maxsize=32)
def lawn_picture(park: Park, turn: int) -> str:
    layout = BoardLayout(Box(0, 0, 1000, 1000), park.columns, park.rows, turn)
    parts = [f'<rect width="{layout.across * 100}" height="{layout.down * 100}" fill="{theme.GRASS}"/>']
    for square in park.squares:
        x, y = (100 * place for place in layout.place_of(square))
        if (square.column + square.row) % 2:
            parts.append(f'<rect x="{x}" y="{y}" width="100" height="100" fill="{theme.LIGHT_GRASS}"/>')
        if square in park.raised:
            picture = artwork(f"park-{park.scenery.picture_on(square)}")
            parts.append(f'<g transform="translate({x} {y})">{inside(picture)}</g>')
        elif square == park.start:
            parts.append(
                f'<circle cx="{x + 50}" cy="{y + 50}" r="26" fill="none" stroke="#7fae5c" stroke-width="9"/>'
            )
    return document("".join(parts), layout.across * 100, layout.down * 100)
