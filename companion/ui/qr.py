"""QR codes."""

from functools import lru_cache

from companion.ui.artwork import document
from companion.ui.box import Box
from companion.ui.page import Page

QUIET_MODULES = 4


@lru_cache(maxsize=2)
def qr_code(link: str) -> tuple[str, int]:
    """The picture, and its width in modules."""
    import segno

    # Any mask is valid, and trying all eight takes several times as long.
    rows = segno.make(link, error="l", mask=2, micro=False).matrix
    side = len(rows) + 2 * QUIET_MODULES
    parts = [f'<rect width="{side}" height="{side}" fill="#fff"/>']
    for y, row in enumerate(rows, start=QUIET_MODULES):
        x, bars = QUIET_MODULES, []
        for run in bytes(row).split(b"\0"):
            if run:
                bars.append(f"M{x} {y}h{len(run)}v1h-{len(run)}z")
            x += len(run) + 1
        # One path for the whole code would take twice as long to draw.
        parts.append(f'<path d="{"".join(bars)}" fill="#000"/>')
    return document("".join(parts), side, side), side


def draw_code(page: Page, box: Box, link: str) -> None:
    """With whole pixels to a module where there is room for two, which keeps it sharp."""
    picture, modules = qr_code(link)
    room = min(box.width, box.height)
    page.svg(box.centred(room // modules * modules if room >= 2 * modules else room), picture)
