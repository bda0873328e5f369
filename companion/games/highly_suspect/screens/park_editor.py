"""Entering the owner's own board, by taps or by sweeping a counter over it."""

from collections.abc import Callable
from functools import partial

from companion.frozen import replace
from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.park import LARGEST, SMALLEST, Park
from companion.games.highly_suspect.rules.settings import OWN_PARK, park_in_use, shelf_of
from companion.games.highly_suspect.rules.shelf import Shelf
from companion.games.highly_suspect.rules.shipped_parks import NamedPark
from companion.games.highly_suspect.screens.board import draw_park
from companion.grid import Square
from companion.language import Text, _
from companion.table.events import ChangeSettings, Inspect, Inspection
from companion.ui import frame, theme
from companion.ui.artwork import artwork
from companion.ui.board_layout import BoardLayout
from companion.ui.box import Box
from companion.ui.page import Page, Point, Steady
from companion.ui.screen import Navigator, Screen

_SIZES = range(SMALLEST, LARGEST + 1)


def _empty(columns: int, rows: int) -> Park:
    return Park(columns, rows, frozenset(), Square(columns // 2, rows // 2))


class ParkEditorScreen(Screen):
    inspection = Inspection.LIVE
    work: tuple[str, ...] = ("_park", "_earlier")

    def __init__(
        self,
        app: Navigator,
        on_saved: Callable[[], None] = lambda: None,
        save: Callable[[Shelf, NamedPark], object] | None = None,
    ) -> None:
        super().__init__(app)
        self._on_saved, self._keep = on_saved, save
        settings = app.view.settings
        self._park = park_in_use(settings) if settings.welcomed else OWN_PARK.of(settings) or _empty(9, 9)
        self._earlier: list[Park] = []
        self._moving_crook = self._sweeping = False

    @property
    def subject(self) -> object:
        return OWN_PARK.of(self.app.view.settings)

    def draw(self, page: Page) -> None:
        frame.header(page, self.app, _("Your board"))
        box = page.box.cut_top(theme.BANNER, gap=0)[1].inset(4)
        left, right = box.cut_left(box.height, gap=12)
        park = self._swept_park() if self._sweeping else self._park
        layout = draw_park(page, left, park, self.app.view.settings.board_turn)
        if self._moving_crook:
            page.panel(layout.cell(park.start).inset(-4), theme.WHITE, radius=10)
        page.svg(layout.cell(park.start), artwork("crook"), slides_as="start")
        page.surface(layout.box, "board", partial(self._touch, layout), layout.cell_at)
        words, controls = right.inset(4, 2).cut_top(100)
        flaw = None if self._sweeping else park.flaw()
        page.panel(words, theme.WARNING if flaw else theme.CARD)
        page.text(words.inset(10, 4), flaw or self._advice(), bold=bool(flaw))
        self._draw_controls(page, controls, can_save=bool(park.raised) and flaw is None)

    def _advice(self) -> Text:
        if self._sweeping:
            return _("Slide a counter over every free square. What it never reaches is raised.")
        if self._moving_crook:
            return _("Tap the square where the crook starts.")
        return _("Tap each raised square of your board. To move the crook's start, tap him first.")

    def _draw_controls(self, page: Page, box: Box, *, can_save: bool) -> None:
        park = self._park
        across, down, presets, tools, save = box.rows(5, gap=6)
        if self._sweeping:
            page.button(save, _("Finished sweeping"), self._end_sweep, theme.PRIMARY, size=theme.LARGE)
            return
        for row, title, field in ((across, _("Columns"), "columns"), (down, _("Rows"), "rows")):
            buttons, words = row.cut_right(170)
            page.text(words, title, bold=True)
            frame.stepper(page, buttons, field, getattr(park, field), _SIZES, partial(self._resize, field))
        clear, ours = presets.columns(2, gap=6)
        page.button(clear, _("Clear"), partial(self._change, _empty(park.columns, park.rows)))
        page.button(ours, _("Use our park"), partial(self._change, DEFAULT_PARK))
        undo, sweep = tools.columns(2, gap=6)
        page.button(undo, _("Undo"), Steady(self._undo) if self._earlier else None, icon="undo")
        if self.app.view.sensors.reading is not None:
            page.button(sweep, _("Sweep it"), self._start_sweep, icon="grid")
        page.button(
            save, _("Save this park"), self._save if can_save else None, theme.PRIMARY, size=theme.LARGE
        )

    def _touch(self, layout: BoardLayout, down: Point, _up: Point) -> None:
        park, square = self._park, layout.nearest(down, self._park.squares)
        if square is None or self._sweeping:
            return
        if self._moving_crook:
            self._change(replace(park.with_square(square, raised=False), start=square))
        elif square == park.start:
            self._moving_crook = True
        else:
            self._change(park.with_square(square, raised=square not in park.raised))

    def _change(self, park: Park) -> None:
        self._moving_crook = False
        if park != self._park:
            self._earlier.append(self._park)
            self._park = park

    def _undo(self) -> None:
        self._park = self._earlier.pop()

    def _resize(self, field: str, count: int) -> None:
        park = _empty(**{"columns": self._park.columns, "rows": self._park.rows, field: count})
        self._change(replace(park, raised=frozenset(filter(park.contains, self._park.raised)) - {park.start}))

    def _start_sweep(self) -> None:
        self._sweeping = True
        self.app.send(Inspect(Inspection.LIVE))

    def _swept_park(self) -> Park:
        """A dead sensor says nothing, so its square stays as it was drawn."""
        sensors = self.app.view.sensors
        park = _empty(*sensors.grid) if min(sensors.grid) >= SMALLEST else self._park
        blind = sensors.reading.blind if sensors.reading else frozenset()
        return replace(
            park, raised=frozenset(park.squares) - sensors.swept - (blind - self._park.raised) - {park.start}
        )

    def _end_sweep(self) -> None:
        self._change(self._swept_park())
        self._sweeping = False

    def _save(self) -> None:
        self.work = ()
        if self._keep:
            shelf = shelf_of(self.app.view.settings)
            new = shelf.new(self._park)
            self.app.back()
            self._keep(shelf.with_park(new), new)
            return
        self.app.send(
            ChangeSettings({"park": None if self._park == DEFAULT_PARK else self._park, "welcomed": True})
        )
        self.app.back()
        self._on_saved()
