"""Stars: won, still to be won, and counted."""

from functools import cache

from companion.looks import Look
from companion.table.paths import ICONS, MOST_STARS, Door, Slip, stars_for
from companion.ui import theme
from companion.ui.artwork import artwork, document, inside, placed
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait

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


def stars_at_stake(slips: tuple[Slip, ...]) -> list[str]:
    """What solving the stop now would win."""
    kept = stars_for(slips)
    return [star(True) if index < kept else lost_star(slips[index - kept]) for index in range(MOST_STARS)]


@cache
def door_picture(door: Door, ink: str = theme.INK) -> str:
    picture = artwork(ICONS[door.stop], ink)
    if door.face is None:
        return picture
    return document(placed(picture, 0, 0, 72) + placed(portrait(Look(door.face)), 30, 30, 70))


def draw_stars(page: Page, box: Box, count: int) -> None:
    for index, cell in enumerate(box.columns(MOST_STARS, gap=-2)):
        page.art(cell, "star", theme.GOLD if index < count else theme.SOFT_INK)


def draw_stars_at_stake(page: Page, box: Box, slips: tuple[Slip, ...]) -> None:
    for picture, cell in zip(stars_at_stake(slips), box.columns(MOST_STARS, gap=0), strict=True):
        page.svg(cell.square(), picture)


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
