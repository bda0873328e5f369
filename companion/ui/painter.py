"""Turns a page's marks into quads, and moves those that move."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from kivy.graphics import ChangeState, Instruction, PopState, PushState

from companion.ui import theme
from companion.ui.atlas import Atlas, Region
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
from companion.ui.quads import Layer, Quad, fill, new_mesh, panel_quad, picture_quad
from companion.ui.text_fitting import fit_text
from companion.ui.text_lines import Line, draw_line

_CAPITAL_HEIGHT = 0.73  # Of the font, as a share of its size.
_MOST_MARKS_KEPT = 2000


class _Sprite:
    """A picture that moves. It has a mesh to itself, so that a step changes nothing else."""

    def __init__(self, picture: Picture, region: Region, pos: Point, size: Point) -> None:
        self.picture, self.region, self.mesh = picture, region, new_mesh()
        self.pos, self.size, self.turn = pos, size, picture.turn
        self.move(pos)

    def move(self, pos: Point, size: Point | None = None) -> None:
        self.pos, self.size = pos, size or self.size
        fill(self.mesh, picture_quad(self.region, pos, self.size, (1, 1, 1, self.picture.opacity), self.turn))


_Moving = dict[Hashable, _Sprite]


class _Painted(NamedTuple):
    pieces: Sequence[Quad | Instruction]
    lines: Sequence[Line] = ()
    clipped: Sequence[Text] = ()
    may_be_kept: bool = True


class Painter:
    def __init__(self, layer: Layer, motion: Motion) -> None:
        self._layer, self._motion = layer, motion
        self.scale, self._left, self._top = 1.0, 0.0, 0.0
        self._atlas = Atlas(self.scale)
        self.clipped: list[Text] = []
        self.lines: list[Line] = []
        self._moving: _Moving = {}
        self._tipping = ChangeState()
        self._tipped = math.inf
        self._painted: dict[Mark, _Painted] = {}  # Most marks stay, or soon come back.

    def place(self, left: float, top: float, scale: float) -> None:
        if (left, top, scale) != (self._left, self._top, self.scale):
            self._motion.finish()
            if scale != self.scale:
                self._atlas = Atlas(scale)
            self._left, self._top, self.scale, self._moving, self._painted = left, top, scale, {}, {}

    def to_page(self, x: float, y: float) -> Point:
        return (x - self._left) / self.scale, (self._top - y) / self.scale

    def to_window(self, x: float, y: float) -> Point:
        return self._left + x * self.scale, self._top - y * self.scale

    def paint(self, marks: Sequence[Mark]) -> None:
        if self._atlas.has_overflowed or len(self._painted) > _MOST_MARKS_KEPT:
            self._painted = {}
        if self._atlas.has_overflowed:
            self._atlas.clear()
        earlier, self._moving, self.lines, self.clipped = self._moving, {}, [], []
        pieces: list[Quad | Instruction] = []
        for mark in marks:
            painted = self._painted.get(mark)
            if painted is None:
                painted = self._paint(mark, earlier)
                if painted.may_be_kept:
                    self._painted[mark] = painted
            pieces += painted.pieces
            self.lines += painted.lines
            self.clipped += painted.clipped
        self._layer.show(pieces)

    def panel(self, panel: Panel) -> Quad:
        return panel_quad(*self._pixels(panel.box), theme.rgba(panel.colour), int(panel.radius * self.scale))

    def _paint(self, mark: Mark, earlier: _Moving) -> _Painted:
        match mark:
            case Panel():
                return _Painted([self.panel(mark)])
            case Text():
                return self._text(mark)
            case Picture():
                return self._picture(mark, earlier)
            case Tip():
                return _Painted(self._tip(mark), may_be_kept=False)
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

    def _pixels(self, box: Box) -> tuple[tuple[int, int], tuple[int, int]]:
        (x, y, width, height), scale = box, self.scale
        pos = math.floor(self._left + x * scale + 0.5), math.floor(self._top - (y + height) * scale + 0.5)
        return pos, (round(width * scale), round(height * scale))

    def _text(self, text: Text) -> _Painted:
        box = text.box
        lines, pixels, whole = fit_text(
            text.text, box.width, box.height, text.size, text.least, text.bold, self.scale
        )
        quads, drawn = [], []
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
            quads.append(
                picture_quad(self._atlas.region(line.bitmap), pos, line.bitmap.inner_size, line.tint)
            )
        return _Painted(quads, drawn, clipped=() if whole or text.shorten else (text,))

    def _picture(self, picture: Picture, earlier: _Moving) -> _Painted:
        pos, size = self._pixels(picture.box)
        largest = max(size, self._pixels(picture.flies_from)[1]) if picture.flies_from else size
        region = self._atlas.picture(picture.svg, *largest)
        if picture.slides_as is picture.pops_as is None:
            quad = picture_quad(region, pos, size, (1, 1, 1, picture.opacity), picture.turn)
            return _Painted(
                [quad], may_be_kept=region.texture is self._atlas.texture
            )  # Or memory would grow.
        sprite = _Sprite(picture, region, pos, size)
        if picture.slides_as is not None:
            self._slide(("slide", picture.slides_as), sprite, earlier)
        elif picture.tumbles_through:
            self._tumble(("tumble", picture.pops_as), sprite, earlier)
        else:
            self._pop(("pop", picture.pops_as), sprite, earlier)
        return _Painted([sprite.mesh], may_be_kept=False)

    def _slide(self, key: Hashable, sprite: _Sprite, earlier: _Moving) -> None:
        self._moving[key] = sprite
        if key not in earlier:
            return
        picture, home, old = sprite.picture, sprite.pos, earlier[key]
        if (old.picture.box, old.picture.via) == (picture.box, picture.via):
            sprite.move(old.pos)  # Any slide under way goes on, with the new sprite.
            return
        path = [old.pos, *(self._pixels(box)[0] for box in picture.via), home]

        squares = math.dist(path[0], home) / sprite.size[0]
        falls = picture.bumps and not picture.via and squares > 0

        def show(progress: float) -> None:
            if key in self._moving:
                place = _between(path[0], home, fallen(squares, progress)) if falls else along(path, progress)
                self._moving[key].move(place)

        seconds = TOUR_SECONDS * (len(path) - 1) if picture.via else SLIDE_SECONDS
        self._motion.start(key, Tween(falling_seconds(squares) if falls else seconds, show))

    def _tumble(self, key: Hashable, sprite: _Sprite, earlier: _Moving) -> None:
        self._moving[key] = sprite
        faces, (pos, size) = (
            (*sprite.picture.tumbles_through, sprite.picture.svg),
            self._pixels(sprite.picture.box),
        )

        def show(progress: float) -> None:
            sprite.turn = -540 * (1 - progress) ** 2
            sprite.region = self._atlas.picture(faces[min(int(progress * len(faces)), len(faces) - 1)], *size)
            sprite.move(pos)

        if key not in earlier:
            self._motion.start(key, Tween(TUMBLE_SECONDS, show))
        elif tween := self._motion.tweens.get(key):
            tween.show = show
            show(tween.progress)

    def _pop(self, key: Hashable, sprite: _Sprite, earlier: _Moving) -> None:
        self._moving[key] = sprite

        def show(progress: float) -> None:
            if shown := self._moving.get(key):
                picture = shown.picture
                if picture.flies_from:
                    shown.move(*self._pixels(_in_flight(picture.flies_from, picture.box, progress)))
                    return
                (x, y), (width, height) = self._pixels(picture.box)
                zoom = 1.0 if progress >= 1 else progress + 0.5 * math.sin(math.pi * progress)
                shown.move(
                    (x + width * (1 - zoom) / 2, y + height * (1 - zoom) / 2), (width * zoom, height * zoom)
                )

        if key not in earlier:
            self._motion.start(key, Tween(FLIGHT_SECONDS if sprite.picture.flies_from else POP_SECONDS, show))
        elif key in self._motion.tweens:
            show(self._motion.tweens[key].progress)


def _between(start: Sequence[float], end: Sequence[float], share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _in_flight(start: Box, end: Box, progress: float) -> Box:
    share = max(0.0, 2 * progress - 1)
    return Box(*along([start[:2], end[:2]], share), *along([start[2:], end[2:]], share))
