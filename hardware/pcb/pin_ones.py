"""A picture of where pin 1 of each part must lie, to compare with an assembly service's preview."""

from collections.abc import Iterator, Sequence

from hardware.pcb.circuit import Component
from hardware.pcb.saved import SavedBoard, SavedPart

SMALL_PART_MM, ENLARGED = 5, 3.5  # Parts smaller than the first are drawn so many times their size.
STYLE = "text{font:3.2px sans-serif;text-anchor:middle}rect{fill:#ddd;stroke:#222;stroke-width:.2}"


def page(board: SavedBoard, components: Sequence[Component]) -> str:
    """It is drawn from the pads of the saved board, and uses neither placement file."""
    width, height = board.size
    caption = "Seen from the side with the parts. Red is pin 1. Small parts are enlarged."
    oriented = (one.reference for one in components if one.kind.jlcpcb_turn is not None)
    view = f"{-width / 2:g} {-height / 2:g} {width:g} {height:g}"
    box = f'x="{-width / 2:g}" y="{-height / 2:g}" width="{width:g}" height="{height:g}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">',
            f'<style>{STYLE}</style><rect {box} style="fill:#fff"/>',
            f'<text y="{4 - height / 2:g}">{caption}</text>',
            *(line for name in oriented for line in _part(name, board.parts[name])),
            "</svg>\n",
        ]
    )


def _part(name: str, part: SavedPart) -> Iterator[str]:
    x, y = part.place.x, part.place.y
    pads = {number: (px - x, py - y) for number, (px, py) in part.pads.items() if number.isdigit()}
    reach = max(abs(along) for pad in part.pads.values() for along in (pad[0] - x, pad[1] - y))
    scale = ENLARGED if 2 * reach < SMALL_PART_MM else 1
    across, down = (scale * max(abs(pad[axis]) for pad in pads.values()) for axis in (0, 1))
    yield f'<rect x="{x - across:.2f}" y="{y - down:.2f}" width="{2 * across:.2f}" height="{2 * down:.2f}"/>'
    for number, (right, below) in pads.items():
        size, colour = (1.3, "#d00") if number == "1" else (0.55, "#222")
        centre = f'cx="{x + right * scale:.2f}" cy="{y + below * scale:.2f}"'
        yield f'<circle {centre} r="{size}" fill="{colour}"/>'
    yield f'<text x="{x:.2f}" y="{y + down + 4.5:.2f}">{name}</text>'
