"""From a moment of a review to a practice game."""

from collections.abc import Iterator
from functools import partial

from companion.language import _, joined
from companion.table.events import StartPractice, Venue
from companion.table.history.view import Moment
from companion.ui import theme
from companion.ui.page import Page
from companion.ui.rows import Row, RowsScreen, Tile, note, tiles
from companion.ui.screen import Navigator

_VENUES = {Venue.TABLE: _("With our real game"), Venue.SCREEN: _("Here on the screen")}
_ABOUT = _("Practice counts for nobody, and the game that you are reviewing stays as it is.")


class PracticeScreen(RowsScreen):
    title = _("Practise from here")

    def __init__(self, app: Navigator, game: str, number: int | None, moment: Moment) -> None:
        super().__init__(app)
        self._history, self._number, self._moment = app.games[game].history, number, moment

    def draw(self, page: Page) -> None:
        page.say(self.title, _("Tap a picture."), self._history.about_practice)
        super().draw(page)

    def rows(self) -> Iterator[Row]:
        venues = [
            Tile(
                _VENUES[venue],
                partial(self._history.draw_venue, venue),
                self.app.sender(StartPractice(self._number, self._moment.made, venue)),
                theme.PRIMARY,
            )
            for venue in self._moment.venues
        ]
        yield from tiles(venues, columns=len(venues), height=290)
        yield note(joined([_ABOUT, self._history.about_practice]), 20)._replace(height=90)
