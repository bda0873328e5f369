"""Building a park, or entering the real board: by taps, or by sweeping a counter over it."""

from collections.abc import Callable
from functools import partial

from companion.frozen import replace
from companion.games.highly_suspect.rules.park import LARGEST, SMALLEST, Park
from companion.games.highly_suspect.rules.scenery import GROUNDS, PICTURES
from companion.games.highly_suspect.rules.settings import shelf_of
from companion.games.highly_suspect.rules.shelf import Shelf
from companion.games.highly_suspect.rules.shipped_parks import NamedPark
from companion.games.highly_suspect.screens.board import draw_park
from companion.games.highly_suspect.screens.ground import PAINTS, obstacle_picture
from companion.games.highly_suspect.screens.park_gallery import StartFromScreen, ask_for_name
from companion.games.highly_suspect.screens.park_trial import ParkTrialScreen, beside_the_board
from companion.grid import Square
from companion.language import Text, _, pgettext
from companion.table.events import Inspect, Inspection
from companion.ui import frame, theme
from companion.ui.artwork import artwork
from companion.ui.board_layout import BoardLayout
from companion.ui.box import Box
from companion.ui.page import Page, Point, Steady
from companion.ui.screen import Navigator, Screen

_SIZES = range(SMALLEST, LARGEST + 1)
_TAB = theme.PLAIN._replace(face=theme.SHADE)


class ParkEditorScreen(Screen):
    """It stores nothing itself. It goes back, and gives `save` the new shelf and the park on it."""

    inspection = Inspection.LIVE
    work: tuple[str, ...] = ("_park", "_earlier", "_typed_name")

    def __init__(
        self, app: Navigator, save: Callable[[Shelf, NamedPark], object], original: NamedPark | None = None
    ) -> None:
        super().__init__(app)
        self._save, self._original = save, original
        self._park = original.park if original else Park.empty(9, 9)
        self._earlier: list[Park] = []
        self._typed_name = ""
        self._picture: str | None = None  # For the next raised square. None: whichever the ground gives it.
        self._draw_tools = self._draw_pictures
        self._moving_crook = self._sweeping = False

    @property
    def subject(self) -> object:
        return self._original and self._original.park

    def draw(self, page: Page) -> None:
        shelf = shelf_of(self.app.view.settings)
        draft = self._draft(shelf)
        frame.header(page, self.app, draft.name, spare=126)
        name, undo = frame.header_corner(page, 126).columns(2, gap=6)
        rename = partial(ask_for_name, self.app, self._original, draft.name, self._rename)
        page.icon_button(name, _("Rename"), "name-tag", rename)
        page.icon_button(undo, _("Undo"), "undo", Steady(self._undo) if self._earlier else None)
        board, box = beside_the_board(page)
        buttons, box = box.cut_bottom(54, gap=6)
        message, box = box.cut_bottom(64, gap=6)
        if self._sweeping:
            self._draw_board(page, board, self._swept_park())
            page.art(box.inset(50), "grid", theme.TEAL)
            _draw_message(
                page, message, _("Slide a counter over every free square. What it never reaches is raised.")
            )
            page.button(buttons, _("Finished sweeping"), self._end_sweep, theme.PRIMARY, icon="check")
            return
        layout = self._draw_board(page, board, self._park)
        tabs, tools = box.cut_top(50, gap=6)
        self._draw_tabs(page, tabs)
        self._draw_tools(page, tools)
        if flaw := self._park.flaw():
            _draw_flaw(page, layout, self._park)
        problem = flaw or (None if self._original in shelf.own else shelf.lack_of_room())
        _draw_message(page, message, problem or self._advice(), is_problem=bool(problem))
        trial, save = buttons.columns(2, gap=6)
        try_it = self.app.opener(partial(ParkTrialScreen, park=self._park))
        page.button(trial, _("Try it"), None if flaw else try_it, icon="play")
        finish = partial(self._finish, shelf, draft) if self._park.raised and not problem else None
        page.button(save, _("Save"), finish, theme.PRIMARY, icon="check", size=theme.LARGE)

    def _draft(self, shelf: Shelf) -> NamedPark:
        """A name that was typed may have gone to another park since."""
        original = self._original if self._original in shelf.own else None
        if self._typed_name and shelf.is_free(self._typed_name, original, self.app.view.settings.language):
            return NamedPark(self._typed_name, self._park)
        return replace(original, park=self._park) if original else shelf.new(self._park)

    def _advice(self) -> Text:
        if self._moving_crook:
            return _("Tap the square where the crook starts.")
        if not self._park.raised:
            return _("A park needs something to bump into. Tap a square to raise it.")
        return _("Tap squares to raise or flatten them. To move the crook, tap him first.")

    def _draw_board(self, page: Page, box: Box, park: Park) -> BoardLayout:
        layout = draw_park(page, box, park, self.app.view.settings.board_turn)
        if self._moving_crook:
            page.panel(layout.cell(park.start).inset(-4), theme.WHITE, radius=10)
        page.svg(layout.cell(park.start), artwork("crook"), slides_as="start")
        page.surface(layout.box, "board", partial(self._touch, layout), layout.cell_at)
        return layout

    def _draw_tabs(self, page: Page, box: Box) -> None:
        tabs = (
            (pgettext("what stands in a park", "Things"), "tree", self._draw_pictures),
            (pgettext("what a park stands on", "Ground"), "brush", self._draw_grounds),
            (_("Size"), "grid", self._draw_size),
        )
        for cell, (label, icon, draw) in zip(box.columns(len(tabs), gap=3), tabs, strict=True):
            style = theme.CHOSEN if draw == self._draw_tools else _TAB
            page.button(
                cell, label, partial(setattr, self, "_draw_tools", draw), style, icon=icon, size=theme.SMALL
            )

    def _draw_pictures(self, page: Page, box: Box) -> None:
        ground = self._park.scenery.ground
        for cell, picture in zip(box.grid(7, 4, gap=3), (None, *PICTURES), strict=True):
            style = theme.CHOSEN if picture == self._picture else theme.PLAIN
            choose = partial(setattr, self, "_picture", picture)
            face = page.key(cell, picture or "any picture", choose, style).square()
            if picture:
                page.svg(face.inset(4), obstacle_picture(picture, ground))
            else:
                for quarter, usual in zip(face.inset(4).grid(2, 2, gap=0), GROUNDS[ground] * 2, strict=False):
                    page.svg(quarter, obstacle_picture(usual, ground))

    def _draw_grounds(self, page: Page, box: Box) -> None:
        scenery = self._park.scenery
        for cell, (ground, pictures) in zip(box.grid(3, 3, gap=3), GROUNDS.items(), strict=True):
            choose = partial(self._change, self._park.with_scenery(scenery.with_ground(ground)))
            face = page.key(cell, ground, choose, theme.CHOSEN if ground == scenery.ground else theme.PLAIN)
            page.panel(face.inset(5), PAINTS[ground].light, radius=8)
            for place, picture in zip(face.centred(88, 42).columns(2, gap=4), pictures, strict=False):
                page.svg(place, obstacle_picture(picture, ground))

    def _draw_size(self, page: Page, box: Box) -> None:
        park, is_turned = self._park, self.app.view.settings.board_turn % 2
        across, down, afresh, sweep = box.rows(4, gap=4)
        fields = ("rows", "columns") if is_turned else ("columns", "rows")
        for row, title, field, angle in zip(
            (across, down),
            (pgettext("size of the park", "Wide"), pgettext("size of the park", "High")),
            fields,
            (90, 0),
            strict=True,
        ):
            buttons, words = row.cut_right(180)
            arrows, words = words.cut_left(48)
            for half, turn in zip(
                arrows.columns(2, 0) if angle else arrows.rows(2, 0), (0, 180), strict=True
            ):
                page.art(half.centred(22), "arrow", turn=turn - angle)
            page.text(words, title, bold=True)
            frame.stepper(page, buttons, field, getattr(park, field), _SIZES, partial(self._resize, field))
        clear, other = afresh.columns(2, gap=6)
        cleared = Park.empty(park.columns, park.rows).with_scenery(park.scenery)
        page.button(
            clear, pgettext("button: empty the park", "Clear"), partial(self._change, cleared), icon="erase"
        )
        start_from = self.app.opener(partial(StartFromScreen, choose=self._change))
        # Translators: A small button: begin with a copy of another park.
        page.button(other, _("Start from…"), start_from, icon="copy")
        if self.app.view.sensors.reading is not None:
            # Translators: A small button: slide a counter over the real board, so that the sensors find the
            # raised squares.
            page.button(sweep, _("Sweep it"), self._start_sweep, icon="grid")

    def _touch(self, layout: BoardLayout, down: Point, _up: Point) -> None:
        park, picture, square = self._park, self._picture, layout.nearest(down, self._park.squares)
        if square is None or self._sweeping:
            return
        if self._moving_crook:
            self._change(replace(park.with_square(square, raised=False), start=square))
        elif square == park.start:
            self._moving_crook = True
        elif square in park.raised and picture in (None, park.scenery.picture_on(square)):
            self._change(park.with_square(square, raised=False))
        else:
            scenery = park.scenery.with_picture(picture, [square]) if picture else park.scenery
            self._change(park.with_square(square, raised=True).with_scenery(scenery))

    def _change(self, park: Park) -> None:
        self._moving_crook = False
        if park != self._park:
            self._earlier.append(self._park)
            self._park = park

    def _undo(self) -> None:
        self._park, self._moving_crook, self._sweeping = self._earlier.pop(), False, False

    def _rename(self, name: str) -> None:
        self._typed_name = name

    def _resize(self, field: str, count: int) -> None:
        park = self._park
        self._change(park.resized(**{"columns": park.columns, "rows": park.rows, field: count}))

    def _start_sweep(self) -> None:
        self._sweeping = True
        self.app.send(Inspect(Inspection.LIVE))

    def _swept_park(self) -> Park:
        """A dead sensor says nothing, so its square stays as it was drawn."""
        sensors = self.app.view.sensors
        park = Park.empty(*sensors.grid) if min(sensors.grid) >= SMALLEST else self._park
        blind: frozenset[Square] = sensors.reading.blind if sensors.reading else frozenset()
        raised = frozenset(park.squares) - sensors.swept - (blind - self._park.raised) - {park.start}
        return replace(park, raised=raised).with_scenery(self._park.scenery)

    def _end_sweep(self) -> None:
        self._change(self._swept_park())
        self._sweeping = False

    def _finish(self, shelf: Shelf, draft: NamedPark) -> None:
        self.work = ()
        self.app.back()
        self._save(shelf.with_park(draft, instead_of=self._original), draft)


def _draw_message(page: Page, box: Box, text: Text, *, is_problem: bool = False) -> None:
    page.panel(box, theme.WARNING if is_problem else theme.CARD)
    picture, words = box.inset(6, 1).cut_left(30, gap=6)
    page.art(picture, "warning" if is_problem else "finger")
    page.text(words, text)
    page.say(text)


def _draw_flaw(page: Page, layout: BoardLayout, park: Park) -> None:
    """What the crook is cut off from lies in shadow, and the raised squares to blame are ringed."""
    blamed = park.in_the_way()
    for square in sorted(set(park.squares) - park.connected_to([park.start]) - blamed):
        page.panel(layout.cell(square), theme.INK + "70", radius=0)
    for square in sorted(blamed):
        page.art(layout.cell(square).inset(-2), "ring", theme.WRONG)
