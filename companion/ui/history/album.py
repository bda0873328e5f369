"""A player's album: for each game their stars, the crooks that they have caught, and the stickers."""

import re
from functools import cache, partial
from typing import NamedTuple

from companion.language import Text, _, joined, ngettext
from companion.table.stickers import Album, AlbumPage, Crook, Sticker
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.paths.stars import star
from companion.ui.screen import Navigator

_COLUMNS, _ROWS = 4, 3


class _Entry(NamedTuple):
    """Something in the album, and what is said at a tap on it."""

    name: str
    picture: str
    title: Text
    words: Text


class AlbumTab:
    def __init__(self, app: Navigator) -> None:
        self._app = app
        self._chosen: str | None = None
        self._entries: dict[str, _Entry] = {}

    def draw(self, page: Page, box: Box, album: Album) -> None:
        caption, box = box.inset(0, -4).cut_bottom(50, gap=4)
        for sheet, content in zip(box.columns(2), album.pages, strict=False):
            self._draw_sheet(page, sheet, content)
        if album.cups:
            shelf, caption = caption.cut_right(88, gap=4)
            trophy, number = shelf.cut_left(48, gap=0)
            # Translators: How often this player has won the family cup.
            won = ngettext("Won once.", "Won {count} times.", album.cups).format(count=album.cups)
            self._draw_entry(page, shelf, trophy, _Entry("cups", artwork("trophy"), _("Family cup"), won))
            page.text(number, str(album.cups), theme.LARGE, bold=True, align="centre")
        if entry := self._entries.get(self._chosen or ""):
            page.panel(caption, theme.NIGHT)
            title, words = caption.inset(14, 2).cut_left(180)
            page.text(title, entry.title, theme.LARGE, colour=theme.GOLD, bold=True)
            page.text(words, entry.words, colour=theme.WHITE)
            page.say(entry.title, entry.words)
        else:
            usual = _("Tap a sticker to hear what it is for.")
            hint = usual if album.is_whole else _("Older games are still being counted.")
            page.text(caption, hint, colour=theme.SOFT_INK, align="centre")
            page.say(hint, important=False)

    def _draw_sheet(self, page: Page, sheet: Box, content: AlbumPage) -> None:
        game = self._app.games[content.game]
        page.panel(sheet, game.colour)
        page.panel(sheet.inset(3), theme.CARD, radius=theme.RADIUS - 3)
        counted, stickers = sheet.inset(6).cut_top(82, gap=4)
        page.panel(counted, theme.PAPER, radius=8)
        cells = counted.columns(max(5, 1 + len(content.crooks)), gap=0)
        stars = ngettext("You have won {count} star.", "You have won {count} stars.", content.stars)
        entry = _Entry(
            f"stars {content.game}", star(content.stars > 0), game.title, stars.format(count=content.stars)
        )
        self._draw_counted(page, cells[0], entry, content.stars)
        for cell, (crook, count) in zip(cells[-len(content.crooks) :], content.crooks, strict=False):
            self._draw_counted(page, cell, _crook_entry(crook, count), count)
        for cell, (sticker, count) in zip(
            stickers.grid(_COLUMNS, _ROWS, gap=0), content.stickers, strict=False
        ):
            self._draw_entry(page, cell, cell.inset(2), _sticker_entry(sticker, count))
            if 0 < count < sticker.needs:
                bar = cell.cut_bottom(12)[0].centred(56, 8)
                page.panel(bar, theme.SHADE)
                page.panel(bar._replace(width=max(8, bar.width * count / sticker.needs)), game.colour)

    def _draw_counted(self, page: Page, cell: Box, entry: _Entry, count: int) -> None:
        number, picture = cell.inset(1, 3).cut_bottom(22, gap=0)
        self._draw_entry(page, cell, picture, entry)
        if count:
            page.text(number, str(count) if count < 1000 else "999+", bold=True, align="centre")

    def _draw_entry(self, page: Page, cell: Box, room: Box, entry: _Entry) -> None:
        self._entries[entry.name] = entry
        is_chosen = entry.name == self._chosen
        if is_chosen:
            page.panel(cell, theme.WARNING)
        shape = _shape(entry.picture)
        width = min(room.width, room.height * shape)
        page.svg(room.centred(width, width / shape), entry.picture, pops_as=entry.name if is_chosen else None)
        page.target(cell, entry.name, Steady(partial(self._choose, entry.name)))

    def _choose(self, name: str) -> None:
        self._chosen = name
        self._app.say_again()  # So it is heard at a second tap too.


def _sticker_entry(sticker: Sticker, count: int) -> _Entry:
    if count >= sticker.needs:
        return _Entry(sticker.art, artwork(sticker.art), sticker.title, sticker.task)
    so_far = (
        # Translators: Follows a sticker's task: catches, stars or whatever it counts.
        ngettext("You have {count} so far.", "You have {count} so far.", count).format(count=count)
        if count
        else _("It is waiting for you.")
    )
    return _Entry(sticker.art, _uncoloured(sticker.art), sticker.title, joined([sticker.task, so_far]))


def _crook_entry(crook: Crook, count: int) -> _Entry:
    if not count:
        return _Entry(crook.art, _uncoloured(crook.art), crook.name, _("Not caught yet."))
    # Translators: How often this player has caught this crook or Suspect.
    caught = ngettext("Caught once.", "Caught {count} times.", count).format(count=count)
    return _Entry(crook.art, artwork(crook.art), crook.name, caught)


@cache
def _uncoloured(art: str) -> str:
    """Its outline, as in a colouring book."""
    return re.sub(
        r"#[0-9a-f]+", lambda colour: "#c2b393" if colour[0] == theme.INK else "#f8f1e1", artwork(art)
    )


@cache
def _shape(picture: str) -> float:
    width, height = picture.split('viewBox="')[1].split('"')[0].split()[2:]
    return float(width) / float(height)
