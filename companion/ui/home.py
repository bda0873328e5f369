"""The home screen: a card for each game."""

from collections.abc import Callable
from functools import partial

from companion.language import Text, _, listed, pgettext
from companion.storage.history import Summary
from companion.table.events import ContinueGame
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.cup import draw_cup_key
from companion.ui.frame import title_or_notice
from companion.ui.history.albums import AlbumsScreen, album_owners
from companion.ui.history.games import UnfinishedScreen
from companion.ui.history.screens import HistoryScreen
from companion.ui.languages import LanguageScreen, draw_languages_key
from companion.ui.menu import lessons_link, open_settings
from companion.ui.page import Page
from companion.ui.phones import PhonesScreen
from companion.ui.portraits import portrait
from companion.ui.recovery import draw_recovery, unread_recovery
from companion.ui.screen import Screen

_COVER_SHAPE = 380 / 170
_ON_CARD = theme.PLAIN._replace(face=theme.PAPER)


class HomeScreen(Screen):
    def draw(self, page: Page) -> None:
        app = self.app
        if recovery := unread_recovery(app.view):
            draw_recovery(page, app, recovery)
            return
        strip, box = page.box.cut_top(64, gap=0)
        self._draw_header(page, strip)
        page.say(_("Which game shall we play?"), important=False)
        box = box.inset(12, 10)
        if owners := album_owners(app.view):  # A new family sees only the games.
            shelf, box = box.cut_bottom(58)
            albums, cup = shelf.cut_left(250, gap=12)
            self._draw_albums(page, albums, owners)
            draw_cup_key(page, app, cup)
        for card, game in zip(box.columns(len(app.games), gap=12), app.games, strict=True):
            self._draw_game(page, card, game)

    def _draw_albums(self, page: Page, box: Box, owners: list[str]) -> None:
        key = page.key(box, _("Albums"), self.app.opener(AlbumsScreen)).inset(8, 4)
        picture, key = key.cut_left(44, gap=4)
        page.art(picture, "album")
        words, faces = key.cut_left(84, gap=0)
        page.text(words, _("Albums"), 20, bold=True)
        for index, name in reversed(list(enumerate(owners[:3]))):
            face = faces.cut_left(40)[0].moved(30 * index)
            page.svg(face.square(), portrait(self.app.view.roster.look(name)))

    def _draw_header(self, page: Page, strip: Box) -> None:
        app = self.app
        page.panel(strip, theme.NIGHT, radius=0)
        logo, strip = strip.inset(12, 6).cut_left(40, gap=12)
        page.art(logo, "lens", theme.GOLD)
        button, strip = strip.cut_right(60)
        page.icon_button(button, _("Settings"), "gear", open_settings(app))
        button, strip = strip.cut_right(60)
        page.icon_button(button, _("History"), "chart", app.opener(HistoryScreen))
        button, strip = strip.cut_right(60)
        page.icon_button(button, _("Phones"), "phone", app.opener(PhonesScreen))
        has_news = any(not notice.dismissed for notice in app.view.notices)
        if not (app.view.settings.lock or has_news):
            button, strip = strip.cut_right(60 if app.view.latest else 290)
            if app.view.latest:  # A family that has played has found its language.
                page.icon_button(button, _("Language"), "globe", app.opener(LanguageScreen))
            else:
                draw_languages_key(page, app, button)
        title_or_notice(page, app, strip, "Table Companion")

    def _draw_game(self, page: Page, card: Box, name: str) -> None:
        app, game = self.app, self.app.games[name]
        unfinished = [one for one in app.view.unfinished if one.game == name]
        latest, others = next(iter(unfinished), None), unfinished[1:]
        new_game = app.opener(game.new_game_screen)
        play = app.sender(ContinueGame(name)) if latest else new_game
        page.panel(card)
        cover, box = card.inset(8).cut_top(card.height - 214, gap=2)
        width = min(cover.width, cover.height * _COVER_SHAPE)
        page.svg(cover.centred(width, width / _COVER_SHAPE), artwork(game.cover))
        page.target(cover, f"cover {name}", play)
        title, box = box.cut_top(36, gap=0)
        page.text(title, game.title, theme.SENTENCE, bold=True, align="centre")
        words, box = box.cut_top(42, gap=2)
        if latest:
            self._draw_players(page, words, latest)
        else:
            page.text(words, game.tagline, colour=theme.SOFT_INK, align="centre")
        row, main = box.cut_bottom(48, gap=6)
        if latest:
            other, main = main.cut_right(
                104 if others else max(100, main.width * 0.36), gap=6 if others else 8
            )
            _draw_tile(page, other, f"new {name}", "plus", _("New game"), new_game)
        if others:
            other, main = main.cut_right(84, gap=6)
            listing = app.opener(partial(UnfinishedScreen, game=name))
            _draw_tile(page, other, f"unfinished {name}", "menu", pgettext("other games", "Others"), listing)
        face = page.key(main, f"{'continue' if latest else 'new'} {name}", play, theme.PRIMARY)
        picture, words = face.centred(min(face.width - 12, 230), face.height).cut_left(
            min(36, face.width / 6)
        )
        page.art(picture, "play", theme.WHITE)
        page.text(words, _("Continue") if latest else _("New game"), 28, colour=theme.WHITE, bold=True)
        links = [*([lessons_link(name)] if game.lessons else []), *game.home_links]
        for cell, link in zip(row.columns(len(links)), links, strict=True):
            face = page.key(cell, link.label, app.opener(link.screen), _ON_CARD).inset(6, 2)
            if face.width > 140:
                face, words = face.inset(4, 0).cut_left(30, gap=6)
                page.text(words, link.label, bold=True)
            page.art(face.centred(30), link.icon, theme.TEAL)

    def _draw_players(self, page: Page, box: Box, latest: Summary) -> None:
        if latest.practice:
            mark, box = box.cut_right(36)
            page.art(mark, "practice")
        for look in self.app.view.roster.looks_together(latest.players).values():
            face, box = box.cut_left(min(36, box.width / 6), gap=2)
            page.svg(face.square(), portrait(look))
        page.text(box.inset(4, 0), listed(latest.players), colour=theme.SOFT_INK, shorten=True)


def _draw_tile(page: Page, box: Box, name: str, icon: str, label: Text, on_tap: Callable[[], object]) -> None:
    picture, words = page.key(box, name, on_tap, _ON_CARD).inset(4).cut_top(32, gap=0)
    page.art(picture, icon)
    page.text(words, label, bold=True, align="centre")
