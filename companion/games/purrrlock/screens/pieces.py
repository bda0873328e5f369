"""Tokens, cards and players, as every screen draws them."""

from collections.abc import Callable
from functools import cache

from companion.games.purrrlock.rules.cards import Suspect
from companion.language import Text
from companion.looks import Look
from companion.ui import theme
from companion.ui.artwork import artwork, document, inside
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.theme import ButtonStyle


def draw_suspect(page: Page, box: Box, suspect: Suspect) -> None:
    page.art(box, f"suspect-{suspect}")


@cache
def token_disc(face: str, rim: str, paw: str | None) -> str:
    disc = f'<circle cx="50" cy="50" r="46" fill="{face}" stroke="{rim}" stroke-width="6"/>'
    print_ = f'<g transform="translate(20 19) scale(0.6)">{inside(artwork("paw", paw))}</g>' if paw else ""
    return document(disc + print_)


def draw_token(page: Page, box: Box, value: int | None, *, face_up: bool) -> None:
    if not face_up:
        page.svg(box, token_disc(theme.WOOD, theme.SHADE, theme.SHADE))
        return
    page.svg(box, token_disc(theme.GOLD, theme.WHITE, None if value else theme.DARK_GOLD))
    if value:
        size = max(theme.SMALL, round(box.height * 0.58))
        page.text(box, str(value), size, bold=True, align="centre")


def draw_name(
    page: Page, box: Box, name: str, look: Look, size: int = theme.LARGE, ink: str = theme.INK
) -> None:
    picture, words = box.cut_left(min(box.height, 64))
    page.svg(picture.square(), portrait(look))
    page.text(words, name, size, colour=ink, bold=True, shorten=True)


def tile_button(
    page: Page,
    box: Box,
    label: Text,
    icon: str,
    on_tap: Callable[[], object] | None,
    style: ButtonStyle = theme.PLAIN,
) -> None:
    """A narrow button with its picture above its label."""
    words, picture = page.key(box, label, on_tap, style).inset(2).cut_bottom(19, gap=0)
    ink = (style if on_tap else theme.DISABLED).ink
    page.art(picture.centred(min(picture.height - 1, 34)), icon, ink)
    page.text(words, label, theme.SMALL, colour=ink, bold=True, align="centre")


def draw_switch(page: Page, box: Box, name: str, label: Text, on: bool, on_tap: Callable[[], object]) -> None:
    track, words = page.key(box, name, on_tap).inset(10, 2).cut_left(48)
    track = track.centred(48, 28)
    page.panel(track, theme.TEAL if on else theme.SHADE, radius=14)
    page.panel(Box(track.x + (23 if on else 3), track.y + 3, 22, 22), theme.WHITE, radius=11)
    page.text(words, label, bold=True)
