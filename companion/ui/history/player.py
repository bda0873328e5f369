"""One player's page: their album, and one tap further their charts, renaming, merging and deleting."""

from functools import partial

from companion.conventions import alphabetical
from companion.language import _, ngettext, pgettext
from companion.looks import FACES
from companion.storage.players import check_unused
from companion.table.history import events
from companion.table.history.view import LATEST_SCORES, PlayerPage
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.choose_look import LookScreen
from companion.ui.history import parts
from companion.ui.history.album import AlbumTab
from companion.ui.history.charts import draw_scores, draw_share
from companion.ui.keyboard import KeyboardScreen
from companion.ui.lock import for_grown_ups
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Screen

_MERGE_GRID = (3, 4)
_CORNER = 210


class PlayerScreen(Screen):
    """Shows whoever the table has open, and so follows a rename, a merge and their undo."""

    def __init__(self, app: Navigator, name: str) -> None:
        super().__init__(app)
        self._awaited: str | None = name
        self._album, self._shows_charts = AlbumTab(app), False
        app.send(events.ShowAlbum(name))

    def draw(self, page: Page) -> None:
        app, history = self.app, parts.history_of(self.app)
        album, player = history.album, history.player
        if album is None or self._awaited not in (None, album.name):
            frame.header(page, app, self._awaited or "")
            return
        self._awaited, name = None, album.name
        box = frame.header(page, app, name, spare=_CORNER)
        switch, corner = frame.header_corner(page, _CORNER).cut_right(150)
        page.svg(corner.cut_right(corner.height)[0], portrait(app.view.roster.look(name)))
        label, icon = (_("Album"), "album") if self._shows_charts else (_("Charts"), "chart")
        page.button(switch, label, partial(self._switch, name), icon=icon)
        if not self._shows_charts:
            self._album.draw(page, box, album)
        elif player and player.career.name == name:
            self._draw_charts(page, box, player)

    def _switch(self, name: str) -> None:
        self._shows_charts = not self._shows_charts
        if self._shows_charts:
            self.app.send(events.ShowPlayer(name))

    def _draw_charts(self, page: Page, box: Box, player: PlayerPage) -> None:
        app, name = self.app, player.career.name
        buttons, box = box.cut_bottom(theme.TARGET)
        # Two cards fit. Of more games, those that this player has finished most often are shown.
        most_played = sorted(app.games, key=lambda game: -player.career.at(game).games)[:2]
        for card, game in zip(
            box.columns(2, gap=12), filter(most_played.__contains__, app.games), strict=False
        ):
            self._draw_game(page, card, player, game)
        look = app.view.roster.look(name)
        mirror, buttons = buttons.cut_left(64)
        choose = None if look.face not in FACES else app.opener(partial(LookScreen, name=name, look=look))
        page.svg(page.key(mirror, _("Face and colour"), choose).inset(2).square(), portrait(look))
        undo, buttons = buttons.cut_left(200)
        parts.draw_undo(page, app, undo)
        delete, buttons = buttons.cut_right(140)
        merge, rename = buttons.cut_right(164)
        keyboard = partial(
            KeyboardScreen, title=_("A new name"), accept=partial(self._rename, name), text=name
        )
        page.button(rename, _("Rename"), app.opener(keyboard), icon="pencil")
        merger = app.opener(partial(MergeScreen, name=name)) if _others(app, name) else None
        page.button(
            merge,
            pgettext("button: make two players one", "Merge"),
            merger and for_grown_ups(app, merger),
            icon="merge",
        )
        page.button(delete, _("Delete"), for_grown_ups(app, partial(self._delete, name)), icon="bin")

    def _rename(self, name: str, new_name: str) -> None:
        check_unused(new_name, _others(self.app, name))
        if new_name != name:
            self.app.send(events.RenamePlayer(name, new_name))

    def _delete(self, name: str) -> None:
        self.app.send(events.DeletePlayer(name))
        self.app.back()

    def _draw_game(self, page: Page, card: Box, player: PlayerPage, game: str) -> None:
        registered = self.app.games[game]
        totals, colour, history = player.career.at(game), registered.colour, registered.history
        page.panel(card)
        title, box = card.inset(12, 8).cut_top(32, gap=6)
        emblem, title = title.cut_left(32)
        page.art(emblem, registered.emblem)
        page.text(title, registered.title, 20, bold=True)
        if not totals.games:
            page.text(box, _("No finished game yet"), colour=theme.SOFT_INK, align="centre")
            return
        rings, box = box.cut_top(84, gap=6)
        wins, other = rings.columns(2, gap=4)
        # Translators: Games.
        text = ngettext("{count} of {total} won", "{count} of {total} won", totals.wins).format(
            count=totals.wins, total=totals.games
        )
        draw_share(page, wins, totals.wins, totals.games, colour, text)
        lines = history.figures(totals)
        tallies, box = box.cut_top(22 * len(lines), gap=4)
        if history.draw_speciality:
            history.draw_speciality(page, other, totals, colour)
        for row, (art, count, label) in zip(tallies.rows(len(lines), gap=0), lines, strict=True):
            picture, row = row.cut_left(22, gap=6)
            page.art(picture, art, theme.GOLD)
            figure, words = row.cut_right(60)
            page.text(words, label, theme.SMALL)
            page.text(figure, count, bold=True, align="right")
        caption, chart = box.cut_bottom(20, gap=0)
        page.text(
            caption, _("Points in the latest games"), theme.SMALL, colour=theme.SOFT_INK, align="centre"
        )
        draw_scores(page, chart, player.latest[game], LATEST_SCORES, colour, history.demoted_art)


def _others(app: Navigator, name: str) -> list[str]:
    return [career.name for career in parts.history_of(app).careers or () if career.name != name]


class MergeScreen(Screen):
    def __init__(self, app: Navigator, name: str) -> None:
        super().__init__(app)
        self._name, self._page = name, 0

    def draw(self, page: Page) -> None:
        title = _("Who is {name} really?").format(name=self._name)
        note, box = frame.header(page, self.app, title).cut_top(48)
        page.text(note, _("The player you choose gets all the games of {name}.").format(name=self._name))
        pager, box = box.cut_bottom(theme.TARGET)
        others, cells = (
            sorted(_others(self.app, self._name), key=alphabetical(page.wording)),
            box.grid(*_MERGE_GRID),
        )
        for cell, other in zip(cells, others[self._page * len(cells) :], strict=False):
            page.button(cell, other, partial(self._merge, other), size=20, shorten=True)
        pages = -(-len(others) // len(cells))
        parts.draw_pager(page, pager.cut_right(380)[0], self._page, pages, partial(setattr, self, "_page"))

    def _merge(self, into: str) -> None:
        self.app.send(events.MergePlayers(self._name, into))
        self.app.back()
