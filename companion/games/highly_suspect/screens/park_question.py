"""Asking which park is on the table, the first time that it matters."""

from collections.abc import Iterator
from functools import partial

from companion.frozen import replace
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.settings import shelf_changes
from companion.games.highly_suspect.rules.shelf import Shelf
from companion.games.highly_suspect.rules.shipped_parks import NamedPark
from companion.games.highly_suspect.screens.board import draw_park
from companion.games.highly_suspect.screens.park_editor import ParkEditorScreen
from companion.language import _
from companion.table.events import ChangeSettings
from companion.ui import theme
from companion.ui.page import Page
from companion.ui.rows import Row, RowsScreen, Tile, note, tiles
from companion.ui.screen import MakeScreen, Navigator


class ParkQuestionScreen(RowsScreen):
    """Gives way to `then` once it is answered, or to `score_only` where that is an answer too."""

    title = _("Which park is on your table?")

    def __init__(self, app: Navigator, then: MakeScreen, score_only: MakeScreen | None = None) -> None:
        super().__init__(app)
        self._then, self._score_only = then, score_only

    def draw(self, page: Page) -> None:
        page.say(self.title)
        super().draw(page)

    def rows(self) -> Iterator[Row]:
        yield note(_("The app must know the raised squares. You can change this later, under Settings."))
        answers = [
            Tile(
                _("Enter my board"),
                lambda page, box: page.art(box.inset(24), "pencil", theme.TEAL),
                self.app.opener(partial(ParkEditorScreen, save=self._entered)),
                about=_("Tap its raised squares once. It takes a minute."),
            ),
            Tile(
                _("Use our park"),
                lambda page, box: draw_park(page, box.square(), DEFAULT_PARK, turn=0),
                self._use_ours,
                about=_("Our own design, for a board that you build. Not the published one."),
            ),
        ]
        if self._score_only:  # That says nothing about the park, so the question stays open.
            answers.append(
                Tile(
                    _("Score only"),
                    lambda page, box: page.art(box.inset(24), "cards", theme.TEAL),
                    partial(self._go_on, self._score_only),
                    about=_("No park: just turns, the die, catches and cards."),
                )
            )
        yield from tiles(answers, len(answers), height=334, label_height=44)

    def _entered(self, shelf: Shelf, park: NamedPark) -> None:
        self.app.send(ChangeSettings(shelf_changes(replace(shelf, on_table=park))))
        self._go_on(self._then)

    def _use_ours(self) -> None:
        self.app.send(ChangeSettings({"welcomed": True}))
        self._go_on(self._then)

    def _go_on(self, screen: MakeScreen) -> None:
        self.app.back()
        self.app.open(screen(self.app))
