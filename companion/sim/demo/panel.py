"""The panel beside the app: the physical board, its cables and its buttons."""

import math
from collections.abc import Callable
from functools import partial

from companion.cues import Press
from companion.games.highly_suspect.rules.counters import Counter
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT
from companion.games.highly_suspect.screens.board import counter_picture, draw_park
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.grid import SIDES, Side, Square
from companion.language import Text, _, pgettext
from companion.sim.demo.table import DemoTable
from companion.sim.highly_suspect.world import Cable
from companion.ui import theme
from companion.ui.board_layout import BoardLayout
from companion.ui.box import Box
from companion.ui.page import Page, Point

TABLE_TOP = "#3d2f28"
PRESSED_DEGREES = 8
SNAP = 0.3  # Of a square. Further from its middle than this, a counter is left on the line.
TAP_PIXELS = 8


class TablePanel:
    def __init__(self, table: DemoTable) -> None:
        self._table, self._world = table, table.world

    def draw(self, page: Page) -> None:
        page.wording = self._table.view().settings.wording
        page.panel(page.box, TABLE_TOP, radius=0)
        buttons, box = page.box.inset(4).cut_bottom(100, gap=4)
        north, box = box.cut_top(48, gap=2)
        south, box = box.cut_bottom(48, gap=2)
        west, box = box.cut_left(48, gap=2)
        east, box = box.cut_right(48, gap=2)
        layout = draw_park(page, box, self._world.park, turn=0)
        lean_east, lean_north = self._world.lean
        for side, edge in zip(SIDES, (north, east, south, west), strict=True):
            down = side.step[0] * lean_east + side.step[1] * lean_north > PRESSED_DEGREES
            button = edge.centred(72, 48) if side in (Side.NORTH, Side.SOUTH) else edge.centred(48, 72)
            press = partial(self._world.press, side)
            page.icon_button(
                button,
                f"press {side}",
                "arrow",
                press,
                theme.CAUTION if down else theme.PLAIN,
                turn=layout.angle(side),
            )
        page.text(
            north.cut_left(152)[0], _("The real table, simulated"), theme.SMALL, colour=theme.PAPER, bold=True
        )
        page.text(
            south.cut_right(152)[0],
            _("Drag a counter. Tap it to stick it."),
            theme.SMALL,
            colour=theme.PAPER,
            align="right",
        )
        self._draw_lamp(page, north.cut_right(80)[0])
        self._draw_counters(page, layout, south.cut_left(152)[0])
        self._draw_buttons(page, buttons)

    def _draw_lamp(self, page: Page, box: Box) -> None:
        panel = self._table.hardware.panel
        lamp, buzzer = box.columns(2)
        lit = "#" + "".join(f"{round(255 * channel):02x}" for channel in panel.colour or (0.1, 0.1, 0.1))
        page.panel(lamp.centred(26), lit, radius=13)
        page.art(buzzer.centred(26), "speaker", theme.GOLD if panel.tone else theme.SOFT_INK)

    def _draw_counters(self, page: Page, layout: BoardLayout, tray: Box) -> None:
        places = {}
        for counter, spot in zip(Counter, tray.columns(len(Counter), gap=0), strict=True):
            piece = self._world.pieces.get(counter)
            x, y = piece.at if piece else (0, 0)
            places[counter] = (
                layout.cell(Square(0, 0)).moved(x * layout.pitch, -y * layout.pitch)
                if piece
                else spot.square()
            )
            if counter in self._world.held_fast:
                page.panel(places[counter].inset(-3), theme.WRONG, radius=6)
            page.svg(
                places[counter],
                counter_picture(counter, page.wording),
                turn=90 if piece and piece.toppled else 0,
            )
        for name, box in (("table", layout.box), ("tray", tray)):
            page.surface(box, name, partial(self._drag, layout, places))

    def _drag(self, layout: BoardLayout, places: dict[Counter, Box], down: Point, up: Point) -> None:
        counter = next((counter for counter, place in places.items() if place.holds(*down)), None)
        if counter is None:
            return
        if math.dist(down, up) < TAP_PIXELS:
            self._world.held_fast ^= {counter}
        elif not layout.lawn.holds(*up):
            self._world.lift(counter)
        else:
            origin = layout.cell(Square(0, 0)).centre
            x, y = (up[0] - origin[0]) / layout.pitch, (origin[1] - up[1]) / layout.pitch
            square = Square(round(x), round(y))
            taken = {at for other, at in self._world.squares.items() if other is not counter}
            if square in self._world.park.free - taken:
                self._world.put(
                    counter, square if math.dist((x, y), square) < SNAP * math.sqrt(2) else (x, y)
                )

    def _draw_buttons(self, page: Page, box: Box) -> None:
        world, table = self._world, self._table
        buttons: list[tuple[Text, Callable[[], None], bool]] = [
            (pgettext("button on the panel", "Roll"), partial(world.push, Press.ROLL), False),
            (pgettext("button on the panel", "Confirm"), partial(world.push, Press.CONFIRM), False),
            (_("Undo"), partial(world.push, Press.UNDO), False),
            (pgettext("button: bump the table", "Knock"), world.knock, False),
            # Translators: Very small buttons. This and "Pull Pico" unplug the tilt sensor and the square
            # sensors.
            (_("Pull IMU"), partial(self._pull_or_plug, Cable.IMU), not world.plugged(Cable.IMU)),
            (_("Pull Pico"), partial(self._pull_or_plug, Cable.PICO), not world.plugged(Cable.PICO)),
            (
                # Translators: A very small button: simulated people play Highly Suspect!
                _("Play Suspect"),
                partial(table.play_by_itself, HIGHLY_SUSPECT),
                table.playing == HIGHLY_SUSPECT,
            ),
            (_("Play Purrrlock"), partial(table.play_by_itself, PURRRLOCK), table.playing == PURRRLOCK),
        ]
        for (label, on_tap, is_on), cell in zip(buttons, box.grid(4, 2, gap=4), strict=True):
            style = theme.PRIMARY if is_on else theme.PLAIN
            face = page.key(cell, label, on_tap, style)  # A button's margins would leave too little room.
            page.text(face, label, theme.SMALL, colour=style.ink, bold=True, align="centre")

    def _pull_or_plug(self, cable: Cable) -> None:
        (self._world.pull if self._world.plugged(cable) else self._world.plug)(cable)
