"""Everything on the screen is a quad: a rounded panel, or a region of a texture.

Kivy's own `Color` and `Rectangle` cost about 40 µs a mark to make and draw, and a page has up to 350 marks.
A run of quads with the same texture is one `Mesh` instead.
"""

import math
from array import array
from collections.abc import Iterable, Iterator
from functools import cache
from struct import Struct
from typing import Any, NamedTuple

from kivy.graphics import Instruction, InstructionGroup, Mesh, RenderContext
from kivy.graphics.texture import Texture

from companion.ui.atlas import Region
from companion.ui.page import Point

Colour = tuple[float, float, float, float]

# A picture's `spot` is in its texture, and its `shape` is zero. A panel's `spot` is in pixels from its
# middle, and its `shape` is the centre and the radius of a corner's circle.
_VERTEX = [
    (b"vPosition", 2, "float"),
    (b"vSpot", 2, "float"),
    (b"vTint", 4, "float"),
    (b"vShape", 3, "float"),
]
_QUAD = Struct("44f")
_SHARED = """
#ifdef GL_ES
precision highp float;
#endif
varying vec2 spot;
varying vec4 tint;
varying vec3 shape;
"""
_VERTEX_SHADER = """
attribute vec2 vPosition, vSpot;
attribute vec4 vTint;
attribute vec3 vShape;
uniform mat4 projection_mat, modelview_mat;
void main() {
    spot = vSpot;
    tint = vTint;
    shape = vShape;
    gl_Position = projection_mat * modelview_mat * vec4(vPosition, 0.0, 1.0);
}
"""
_FRAGMENT_SHADER = """
uniform sampler2D texture0;
void main() {
    vec4 ink = vec4(1.0);
    if (shape.z > 0.0) {
        ink.a = clamp(shape.z + 0.5 - length(max(abs(spot) - shape.xy, 0.0)), 0.0, 1.0);
    } else {
        ink = texture2D(texture0, spot);
        ink.rgb = min(ink.rgb / max(ink.a, 0.001), 1.0);  // Kivy's blending multiplies by the alpha again.
    }
    gl_FragColor = tint * ink;
}
"""
_MOST_IN_A_MESH = 256
_TRIANGLES = array(
    "H", [4 * quad + corner for quad in range(_MOST_IN_A_MESH) for corner in (0, 1, 2, 2, 3, 0)]
)


class Quad(NamedTuple):
    texture: Any  # None for a panel, which can be drawn along with any.
    vertices: bytes


def quad_canvas() -> RenderContext:
    """Quads can be drawn only inside this."""
    shaders = {"vs": _SHARED + _VERTEX_SHADER, "fs": _SHARED + _FRAGMENT_SHADER}
    return RenderContext(use_parent_projection=True, use_parent_modelview=True, **shaders)


def panel_quad(pos: Point, size: Point, colour: Colour, radius: int = 0) -> Quad:
    (x, y), (width, height), (r, g, b, a) = pos, size, colour
    # With square corners, every pixel is taken for the middle of a circle.
    u, v, radius = (width / 2, height / 2, radius) if radius else (0, 0, 1)
    across, up = max(u - radius, 0), max(v - radius, 0)
    vertices = _QUAD.pack(
        x,         y,          -u, -v, r, g, b, a, across, up, radius,
        x + width, y,           u, -v, r, g, b, a, across, up, radius,
        x + width, y + height,  u,  v, r, g, b, a, across, up, radius,
        x,         y + height, -u,  v, r, g, b, a, across, up, radius,
    )  # fmt: skip
    return Quad(None, vertices)


def picture_quad(region: Region, pos: Point, size: Point, tint: Colour, turn: float = 0) -> Quad:
    """`turn` is in degrees clockwise, about the middle."""
    (texture, left, top, right, bottom), (r, g, b, a) = region, tint
    across, up = size[0] / 2, size[1] / 2
    x, y = pos[0] + across, pos[1] + up
    cos, sin = (math.cos(math.radians(turn)), math.sin(math.radians(turn))) if turn else (1, 0)
    # From the middle to the upper right corner, and to the lower right one.
    x1, y1 = across * cos + up * sin, up * cos - across * sin
    x2, y2 = across * cos - up * sin, -up * cos - across * sin
    vertices = _QUAD.pack(
        x - x1, y - y1, left,  bottom, r, g, b, a, 0, 0, 0,
        x + x2, y + y2, right, bottom, r, g, b, a, 0, 0, 0,
        x + x1, y + y1, right, top,    r, g, b, a, 0, 0, 0,
        x - x2, y - y2, left,  top,    r, g, b, a, 0, 0, 0,
    )  # fmt: skip
    return Quad(texture, vertices)


class Layer:
    """Quads, and Kivy's instructions between them, from the back to the front."""

    def __init__(self) -> None:
        self.group = InstructionGroup()
        self._meshes: list[Mesh] = []  # Filling a mesh again is quicker than making one.

    def show(self, pieces: Iterable[Quad | Instruction]) -> None:
        self.group.clear()
        spare, self._meshes = self._meshes[::-1], []
        for piece in _joined(pieces):
            if isinstance(piece, Quad):
                self._meshes.append(mesh := spare.pop() if spare else new_mesh())
                fill(mesh, piece)
                self.group.add(mesh)
            else:
                self.group.add(piece)


def new_mesh() -> Mesh:
    return Mesh(fmt=_VERTEX, mode="triangles")


def fill(mesh: Mesh, quads: Quad) -> None:
    mesh.texture, mesh.vertices = quads.texture or _no_texture(), array("f", quads.vertices)
    mesh.indices = _TRIANGLES[: 6 * len(quads.vertices) // _QUAD.size]


@cache
def _no_texture() -> Any:
    """Kivy's own stand-in is 32 pixels wide, for which software OpenGL would compile the shader anew."""
    return Texture.create(size=(3, 3))


def _joined(pieces: Iterable[Quad | Instruction]) -> Iterator[Quad | Instruction]:
    """Each run of quads that needs only one texture becomes a single, longer `Quad`."""
    texture, run = None, list[bytes]()
    for piece in pieces:
        is_quad = isinstance(piece, Quad)
        joins = is_quad and (piece.texture is None or texture is None or piece.texture is texture)
        if run and (not joins or len(run) == _MOST_IN_A_MESH):
            yield Quad(texture, b"".join(run))
            texture, run = None, []
        if is_quad:
            texture = piece.texture or texture
            run.append(piece.vertices)
        else:
            yield piece
    if run:
        yield Quad(texture, b"".join(run))
