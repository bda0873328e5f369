"""The trail and the players of a game with real cards, each with their tokens and the size of their hand."""

from collections.abc import Callable
from functools import partial

from companion.games.purrrlock.screens.trail import draw_chase
from companion.games.purrrlock.session.view import CountedView
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait

SMALL_TILE = 76  # Wide enough for a face and the counts. A wider tile also has the name.


def draw_marked_chase(
    page: Page, box: Box, game: CountedView, on_token: Callable[[int], object] | None = None
) -> None:
    """What the latest move did to the trail is marked, so that people can do the same on their table."""
    draw_chase(
        page,
        box,
        game.table,
        game.looks,
        just_taken=game.just_taken,
        just_moved=game.just_moved,
        on_token=on_token,
    )


def draw_tiles(page: Page, box: Box, game: CountedView, on_tap: Callable[[int], object] | None) -> None:
    table = game.table
    for seat, tile in enumerate(box.columns(len(table.seats), gap=4)):
        active = seat == table.active and not game.last_call
        page.panel(tile, theme.paint(game.looks[seat].colour) if active else theme.CARD)
        page.panel(tile.inset(3), theme.CARD, radius=theme.RADIUS - 3)
        if on_tap:
            page.target(tile, f"player {table.names[seat]}", partial(on_tap, seat))
        inner = tile.inset(4)
        if tile.width > SMALL_TILE:
            name, inner = inner.inset(4, 2).cut_bottom(28, gap=0)
            page.text(name, table.names[seat], 20, bold=True, align="centre", shorten=True)
            inner = inner.centred(124, inner.height)
        counts, picture = inner.cut_right(inner.width / 2, gap=0)
        page.svg(picture.square(), portrait(game.looks[seat]))
        if table.detectives[seat].called_paws:
            mark = picture.square().centred(picture.width / 2).moved(-picture.width / 4, picture.width / 3)
            page.panel(mark, theme.WRONG, radius=mark.width)
            page.art(mark.inset(mark.width / 6), "paw", theme.WHITE)
        _draw_counts(page, counts, game, seat)


def _draw_counts(page: Page, box: Box, game: CountedView, seat: int) -> None:
    table = game.table
    hand = str(table.hand_size(seat)) if table.knows_hand_size(seat) else "?"
    counts = {"paw": str(len(table.trail.places_of(seat))), "cards": hand}
    for row, (icon, count) in zip(box.rows(2, gap=0), counts.items(), strict=True):
        picture, words = row.cut_left(row.width * 0.39, gap=0)
        page.art(picture.inset(row.width * 0.02), icon, theme.SOFT_INK)
        page.text(words, count, round(row.height * 0.75), bold=True, align="centre")
