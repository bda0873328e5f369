"""The first questions: where the game is played, and which park is on the real table."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.frozen import replace
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.settings import shelf_changes, table_park
from companion.games.highly_suspect.rules.shelf import Shelf
from companion.games.highly_suspect.rules.shipped_parks import NamedPark
from companion.games.highly_suspect.screens.board import draw_park
from companion.games.highly_suspect.screens.park_editor import ParkEditorScreen
from companion.games.highly_suspect.session.new_game import Where
from companion.language import _
from companion.table.events import ChangeSettings
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.rows import Key, Row, RowsScreen, Tile, keys, note, showing, tiles
from companion.ui.screen import Navigator

WHERE = {
    Where.TABLE: (_("On our real board"), "where-table"),
    Where.SCREEN: (_("Here on the screen"), "where-screen"),
    Where.SCORE_ONLY: (_("Score only"), "cards"),
}
_PICTURE_SHAPE = 300 / 220


class WhereScreen(RowsScreen):
    """It closes, and then calls `choose`."""

    title = _("Where shall we play?")

    def __init__(
        self, app: Navigator, choose: Callable[[Where], object], chosen: Where | None = None
    ) -> None:
        super().__init__(app)
        has_sensors = app.view.sensors.imu.working or app.view.sensors.squares.working
        self._choose, self._usual = choose, chosen or (Where.TABLE if has_sensors else Where.SCREEN)

    def draw(self, page: Page) -> None:
        page.say(self.title, _("On a real board, or here on the screen? Tap a picture."))
        super().draw(page)

    def rows(self) -> Iterator[Row]:
        answers = [
            Tile(
                WHERE[where][0],
                partial(draw_where, where),
                partial(self._answer, where),
                theme.PRIMARY if where is self._usual else theme.PLAIN,
            )
            for where in (Where.TABLE, Where.SCREEN)
        ]
        yield from tiles(answers, columns=2, height=334)
        yield from keys(
            [Key(*WHERE[Where.SCORE_ONLY], partial(self._answer, Where.SCORE_ONLY))], 2, height=52
        )

    def _answer(self, where: Where) -> None:
        self.app.back()
        if where is Where.TABLE and table_park(self.app.view.settings) is None:
            self.app.open(ParkQuestionScreen(self.app, partial(self._choose, where)))
        else:
            self._choose(where)


def draw_where(where: Where, page: Page, box: Box) -> None:
    if where is Where.SCORE_ONLY:
        page.art(box.inset(4), WHERE[where][1])
    else:
        width = min(box.width, box.height * _PICTURE_SHAPE)
        page.svg(box.centred(width, width / _PICTURE_SHAPE), artwork(WHERE[where][1]))


class ParkQuestionScreen(RowsScreen):
    """It closes once it is answered, and then calls `then`."""

    title = _("Which park is on your table?")

    def __init__(self, app: Navigator, then: Callable[[], object]) -> None:
        super().__init__(app)
        self._then = then

    def draw(self, page: Page) -> None:
        page.say(self.title)
        super().draw(page)

    def rows(self) -> Iterator[Row]:
        yield note(_("The app must know the raised squares. You can change this later, under Settings."))
        answers = [
            Tile(
                _("Enter my board"),
                showing("pencil", theme.TEAL),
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
        yield from tiles(answers, len(answers), height=334, label_height=44)

    def _entered(self, shelf: Shelf, park: NamedPark) -> None:
        self.app.send(ChangeSettings(shelf_changes(replace(shelf, on_table=park))))
        self._go_on()

    def _use_ours(self) -> None:
        self.app.send(ChangeSettings({"welcomed": True}))
        self._go_on()

    def _go_on(self) -> None:
        self.app.back()
        self._then()
