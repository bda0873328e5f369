"""Choosing a park, and looking after the family's own."""

from collections.abc import Callable

from companion.frozen import replace
from companion.games.highly_suspect.rules.park import Park
from companion.games.highly_suspect.rules.settings import shelf_changes, shelf_of
from companion.games.highly_suspect.rules.shelf import Shelf
from companion.games.highly_suspect.rules.shipped_parks import NamedPark
from companion.games.highly_suspect.screens.park_editor import ParkEditorScreen
from companion.games.highly_suspect.screens.park_gallery import Gallery
from companion.language import _
from companion.table.events import ChangeSettings
from companion.ui.page import Page
from companion.ui.screen import Navigator, Screen


class ChooseParkScreen(Screen):
    """It goes back, and then calls `choose`. With `for_table`, the park is marked as the real table's too."""

    def __init__(
        self,
        app: Navigator,
        chosen: Park | None,
        choose: Callable[[Park], object],
        *,
        for_table: bool = False,
    ) -> None:
        super().__init__(app)
        self._chosen, self._choose, self._for_table = chosen, choose, for_table
        self._gallery = Gallery(app)

    def draw(self, page: Page) -> None:
        shelf = shelf_of(self.app.view.settings)
        title = _("Which park is on your table?") if self._for_table else _("Pick a park")
        page.say(title)
        chosen = next(
            (one for one in (shelf.on_table, *shelf.parks) if one and one.park == self._chosen), None
        )
        self._gallery.draw(
            page, title, shelf.parks, chosen, lambda one: self._finish(shelf, one), on_new=self._make_new
        )

    def _make_new(self) -> None:
        self.app.open(ParkEditorScreen(self.app, save=self._finish))

    def _finish(self, shelf: Shelf, one: NamedPark) -> None:
        shelf = replace(shelf, on_table=one) if self._for_table else shelf
        if shelf != shelf_of(self.app.view.settings):
            self.app.send(ChangeSettings(shelf_changes(shelf)))
        self.app.back()
        self._choose(one.park)
