"""The way into the history: past games on one tab, the players' charts on the other."""

from functools import partial

from companion.language import _, pgettext
from companion.table.history.events import ShowGames, ShowPlayers
from companion.ui import frame, theme
from companion.ui.history.bin import BinScreen
from companion.ui.history.games import GamesTab
from companion.ui.history.league import LeagueTab
from companion.ui.history.parts import draw_undo
from companion.ui.page import Page
from companion.ui.screen import Navigator, Screen


class HistoryScreen(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._games, self._league = GamesTab(app), LeagueTab(app)
        self._tab: GamesTab | LeagueTab = self._games
        app.send(ShowGames())
        app.send(ShowPlayers())

    def draw(self, page: Page) -> None:
        # Translators: The list of played games.
        box = frame.header(page, self.app, _("History")).inset(0, -2)
        top, box = box.cut_top(theme.TARGET)
        bottom, box = box.cut_bottom(theme.TARGET)
        tabs, choices = top.cut_left(250, gap=28)
        for cell, label, tab in zip(
            tabs.columns(2, gap=6), (_("Games"), _("Players")), (self._games, self._league), strict=True
        ):
            style = theme.PRIMARY if tab is self._tab else theme.PLAIN
            page.button(cell, label, partial(setattr, self, "_tab", tab), style, size=20)
        pager, undo = bottom.cut_right(380, gap=16)
        button, undo = undo.cut_left(150, gap=6)
        page.button(button, pgettext("for deleted things", "Bin"), self.app.opener(BinScreen), icon="bin")
        draw_undo(page, self.app, undo)
        self._tab.draw(page, choices, box, pager)
