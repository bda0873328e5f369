"""Choosing whose album to open."""

from functools import partial

from companion.language import _
from companion.table.view import View
from companion.ui.frame import header
from companion.ui.history.player import PlayerScreen
from companion.ui.page import Page
from companion.ui.player_tiles import Tile, TilePages, known_people
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Screen

_COLUMNS = 4


def album_owners(view: View) -> list[str]:
    return list(dict.fromkeys([*known_people(view), *view.roster.wishes]))


class AlbumsScreen(Screen):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._pages = TilePages()

    def draw(self, page: Page) -> None:
        app, title = self.app, _("Whose album?")
        page.say(title, _("Tap your face."))
        box = header(page, app, title)
        tiles = [
            Tile(name, portrait(app.view.roster.look(name)), app.opener(partial(PlayerScreen, name=name)))
            for name in album_owners(app.view)
        ]
        if len(tiles) > _COLUMNS:
            self._pages.draw(page, box.grid(_COLUMNS, 2, gap=10), tiles)
        else:
            self._pages.draw(page, box.centred(194 * len(tiles), 210).columns(len(tiles), gap=10), tiles)
