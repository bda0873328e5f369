"""Turns a page's marks into Kivy canvas instructions."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from kivy.graphics import (
    BorderImage,
    ChangeState,
    Color,
    Instruction,
    InstructionGroup,
    PopMatrix,
    PopState,
    PushMatrix,
    PushState,
    Rectangle,
    Rotate,
)

from companion.ui import theme
from companion.ui.box import Box
from companion.ui.motion import (
    FLIGHT_SECONDS,
    POP_SECONDS,
    SLIDE_SECONDS,
    TIP_SECONDS,
    TOUR_SECONDS,
    TUMBLE_SECONDS,
    Motion,
    Tween,
    along,
    fallen,
    falling_seconds,
    tipped,
)
from companion.ui.page import Level, Mark, Panel, Picture, Point, Text, Tip
from companion.ui.perspective import tipped_projection
from companion.ui.text_fitting import fit_text
from companion.ui.text_lines import Line, draw_line
from companion.ui.textures import corner_texture, svg_texture

_CAPITAL_HEIGHT = 0.73  # Of the font, as a share of its size.

_Moving = dict[Hashable, tuple[Picture, Rectangle]]


class _Painted(NamedTuple):
    instructions: Sequence[Instruction]
    lines: Sequence[Line] = ()
    clipped: bool = False


class Painter:
    def __init__(self, layer: InstructionGroup, motion: Motion) -> None:
        self._layer, self._motion = layer, motion
        self.scale, self._left, self._top = 1.0, 0.0, 0.0
        self.clipped: list[Text] = []
        self.lines: list[Line] = []
        self._moving: _Moving = {}
        self._tipping = ChangeState()
        self._tipped = math.inf
        self._painted: dict[Mark, _Painted] = {}  # Most marks stay, and making instructions is slow.

    def place(self, left: float, top: float, scale: float) -> None:
        if (left, top, scale) != (self._left, self._top, self.scale):
            self._motion.finish()
            self._left, self._top, self.scale, self._moving, self._painted = left, top, scale, {}, {}

    def to_page(self, x: float, y: float) -> Point:
        return (x - self._left) / self.scale, (self._top - y) / self.scale

    def to_window(self, x: float, y: float) -> Point:
        return self._left + x * self.scale, self._top - y * self.scale

    def paint(self, marks: Sequence[Mark]) -> None:
        self._layer.clear()
        earlier, self._moving, self.lines, self.clipped = self._moving, {}, [], []
        unused, self._painted = self._painted, {}
        for mark in marks:
            painted = unused.pop(mark, None) or self._paint(mark, earlier)
            for instruction in painted.instructions:
                self._layer.add(instruction)
            self.lines += painted.lines
            if isinstance(mark, Text) and painted.clipped:
                self.clipped.append(mark)
            if not _moves(mark):
                self._painted[mark] = painted

    def add_panel(self, layer: InstructionGroup, panel: Panel) -> None:
        for instruction in self._panel(panel):
            layer.add(instruction)

    def _paint(self, mark: Mark, earlier: _Moving) -> _Painted:
        match mark:
            case Panel():
                return _Painted(self._panel(mark))
            case Text():
                return self._text(mark)
            case Picture():
                return _Painted(self._picture(mark, earlier))
            case Tip():
                return _Painted(self._tip(mark))
            case Level():
                return _Painted([PopState("projection_mat")])

    def _tip(self, tip: Tip) -> list[Instruction]:
        (x, y), (right, down), box = tip.box.centre, tip.towards, tip.box
        centre, side = (
            self.to_window(x, y),
            self.to_window(x + right * box.width / 2, y + down * box.height / 2),
        )

        def show(progress: float) -> None:
            self._tipping.changes = {"projection_mat": tipped_projection(centre, side, tipped(progress))}
            if progress >= 1:
                self._tipping.changes = {}
            self._tipping.flag_update()

        if tip.count > self._tipped and tip.towards != (0, 0):
            self._motion.start("tip", Tween(TIP_SECONDS, show))
        self._tipped = tip.count
        return [PushState("projection_mat"), self._tipping]

    def _panel(self, panel: Panel) -> list[Instruction]:
        pos, size = self._pixels(panel.box)
        radius, colour = int(panel.radius * self.scale), Color(*theme.rgba(panel.colour))
        if radius < 1:
            return [colour, Rectangle(pos=pos, size=size)]
        return [colour, BorderImage(texture=corner_texture(radius), pos=pos, size=size, border=(radius,) * 4)]

    def _pixels(self, box: Box) -> tuple[tuple[int, int], tuple[int, int]]:
        x, y = self.to_window(box.x, box.bottom)
        return (math.floor(x + 0.5), math.floor(y + 0.5)), (
            round(box.width * self.scale),
            round(box.height * self.scale),
        )

    def _text(self, text: Text) -> _Painted:
        box = text.box
        lines, pixels, whole = fit_text(
            text.text, box.width, box.height, text.size, text.least, text.bold, self.scale
        )
        instructions, drawn = [], []
        (x, y), (width, height) = self._pixels(box)
        pitch = pixels * theme.LINE_HEIGHT
        top = y + height if text.top else y + (height + pitch * len(lines)) / 2
        for index, words in enumerate(lines):
            if not words:
                continue
            drawn.append(line := draw_line(words, pixels, text.bold, text.colour))
            baseline = top - (index + 0.5) * pitch - pixels * _CAPITAL_HEIGHT / 2
            spare = (width - line.width) * {"left": 0, "centre": 0.5, "right": 1}[text.align]
            pos = (round(x + spare) + line.left, round(baseline) - line.descent)
            instructions += [
                Color(*line.tint),
                Rectangle(texture=line.texture, pos=pos, size=line.texture.size),
            ]
        return _Painted(instructions, drawn, clipped=not (whole or text.shorten))

    def _picture(self, picture: Picture, earlier: _Moving) -> list[Instruction]:
        pos, size = self._pixels(picture.box)
        largest = max(size, self._pixels(picture.flies_from or picture.box)[1])
        rectangle = Rectangle(texture=svg_texture(picture.svg, *largest), pos=pos, size=size)
        if picture.slides_as is not None:
            self._slide(("slide", picture.slides_as), picture, rectangle, earlier)
        elif picture.tumbles_through:
            return self._tumble(("tumble", picture.pops_as), picture, rectangle, earlier)
        elif picture.pops_as is not None:
            self._pop(("pop", picture.pops_as), picture, rectangle, earlier)
        colour = Color(1, 1, 1, picture.opacity)
        if not picture.turn:
            return [colour, rectangle]
        turn = Rotate(angle=-picture.turn, origin=(pos[0] + size[0] / 2, pos[1] + size[1] / 2))
        return [colour, PushMatrix(), turn, rectangle, PopMatrix()]

    def _slide(self, key: Hashable, picture: Picture, rectangle: Rectangle, earlier: _Moving) -> None:
        self._moving[key] = (picture, rectangle)
        if key not in earlier:
            return
        before, old = earlier[key]
        if (before.box, before.via) == (picture.box, picture.via):
            rectangle.pos = old.pos  # Any slide under way goes on, with the new rectangle.
            return
        home = tuple(rectangle.pos)
        path = [tuple(old.pos), *(self._pixels(box)[0] for box in picture.via), home]

        squares = math.dist(path[0], home) / rectangle.size[0]
        falls = picture.bumps and not picture.via and squares > 0

        def show(progress: float) -> None:
            if key in self._moving:
                place = _between(path[0], home, fallen(squares, progress)) if falls else along(path, progress)
                self._moving[key][1].pos = place

        seconds = TOUR_SECONDS * (len(path) - 1) if picture.via else SLIDE_SECONDS
        self._motion.start(key, Tween(falling_seconds(squares) if falls else seconds, show))

    def _tumble(
        self, key: Hashable, picture: Picture, rectangle: Rectangle, earlier: _Moving
    ) -> list[Instruction]:
        self._moving[key] = (picture, rectangle)
        (x, y), (width, height) = self._pixels(picture.box)
        turn, faces = Rotate(origin=(x + width / 2, y + height / 2)), (*picture.tumbles_through, picture.svg)

        def show(progress: float) -> None:
            turn.angle = 540 * (1 - progress) ** 2
            rectangle.texture = svg_texture(
                faces[min(int(progress * len(faces)), len(faces) - 1)], width, height
            )

        if key not in earlier:
            self._motion.start(key, Tween(TUMBLE_SECONDS, show))
        elif tween := self._motion.tweens.get(key):
            tween.show = show
            show(tween.progress)
        return [Color(1, 1, 1, 1), PushMatrix(), turn, rectangle, PopMatrix()]

    def _pop(self, key: Hashable, picture: Picture, rectangle: Rectangle, earlier: _Moving) -> None:
        self._moving[key] = (picture, rectangle)

        def show(progress: float) -> None:
            if key in self._moving:
                current, shown = self._moving[key]
                if current.flies_from:
                    shown.pos, shown.size = self._pixels(
                        _in_flight(current.flies_from, current.box, progress)
                    )
                    return
                (x, y), (width, height) = self._pixels(current.box)
                zoom = 1.0 if progress >= 1 else progress + 0.5 * math.sin(math.pi * progress)
                shown.size = (width * zoom, height * zoom)
                shown.pos = (x + width * (1 - zoom) / 2, y + height * (1 - zoom) / 2)

        if key not in earlier:
            self._motion.start(key, Tween(FLIGHT_SECONDS if picture.flies_from else POP_SECONDS, show))
        elif key in self._motion.tweens:
            show(self._motion.tweens[key].progress)


def _moves(mark: Mark) -> bool:
    return isinstance(mark, Picture) and not (mark.slides_as is mark.pops_as is None)


def _between(start: Sequence[float], end: Sequence[float], share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _in_flight(start: Box, end: Box, progress: float) -> Box:
    share = max(0.0, 2 * progress - 1)
    return Box(*along([start[:2], end[:2]], share), *along([start[2:], end[2:]], share))
