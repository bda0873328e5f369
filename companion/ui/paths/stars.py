"""Stars: won, still to be won, and counted."""

from functools import cache

from companion.table.paths import ICONS, MOST_STARS, Slip, stars_for
from companion.ui import theme
from companion.ui.artwork import artwork, document, inside
from companion.ui.box import Box
from companion.ui.page import Page

_SLIP_ART = {
    Slip.HINT: "bulb",
    Slip.ANOTHER_TRY: "undo",
    Slip.WRONG_GUESS: "cross",
    Slip.LUCK: "question",
    Slip.OVER_PAR: "lens",
    Slip.NOTEBOOK: "notebook",
}


def star(won: bool) -> str:
    return artwork("star", theme.GOLD if won else theme.SHADE)


@cache
def lost_star(slip: Slip) -> str:
    """A pale star that shows what it was lost to."""
    reason = inside(artwork(_SLIP_ART[slip], theme.SOFT_INK))
    return document(f'{inside(star(False))}<g transform="translate(34 36) scale(0.32)">{reason}</g>')


def draw_stars(page: Page, box: Box, count: int) -> None:
    for index, cell in enumerate(box.columns(MOST_STARS, gap=-2)):
        page.art(cell, "star", theme.GOLD if index < count else theme.SOFT_INK)


def draw_stars_at_stake(page: Page, box: Box, slips: tuple[Slip, ...]) -> None:
    """What solving the stop now would win."""
    kept = stars_for(slips)
    for index, cell in enumerate(box.columns(MOST_STARS, gap=0)):
        page.svg(cell.square(), star(True) if index < kept else lost_star(slips[index - kept]))


def draw_stop_number(page: Page, box: Box, stop: int, size: int = theme.SMALL) -> None:
    """Beside the path, a picture takes the number's place."""
    if stop in ICONS:
        page.art(box.centred(box.width), ICONS[stop])
        return
    page.panel(box, theme.NIGHT)
    page.text(box, str(stop), size, colour=theme.WHITE, bold=True, align="centre")


def draw_star_count(page: Page, box: Box, count: int, ink: str = theme.INK) -> None:
    picture, number = box.centred(76 if count < 1000 else 98, 30).cut_left(30, gap=4)
    page.svg(picture, star(True))
    page.text(number, str(count), 24, colour=ink, bold=True)
