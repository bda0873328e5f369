"""Draws part of the window as if one of its sides were pressed down."""

from kivy.core.window import Window
from kivy.graphics.transformation import Matrix

from companion.ui.page import Point

_DEPTH = 0.11  # By this share the lower side shrinks, and the upper one grows.


def tipped_projection(centre: Point, lower_side: Point, share: float) -> Matrix:
    """The points are in the window. Kivy drops perspective from any other matrix when it multiplies them."""
    turning, flat = Window.render_context["modelview_mat"], Window.render_context["projection_mat"].get()
    x, y, _z = turning.transform_point(*centre, 0)
    side_x, side_y, _z = turning.transform_point(*lower_side, 0)
    steepness = _DEPTH * share / ((side_x - x) ** 2 + (side_y - y) ** 2)
    # A point's distance from the eye is wx * its x + wy * its y + w, which is 1 at the centre.
    wx, wy = steepness * (side_x - x), steepness * (side_y - y)
    w = 1 - wx * x - wy * y
    scale_x, scale_y = flat[0], flat[5]
    still_x, still_y = scale_x * x + flat[12], scale_y * y + flat[13]
    matrix = Matrix()
    matrix.set(
        array=[
            [scale_x + still_x * wx, still_y * wx, 0, wx],
            [still_x * wy, scale_y + still_y * wy, 0, wy],
            [0, 0, flat[10], 0],
            [still_x * w - scale_x * x, still_y * w - scale_y * y, flat[14], w],
        ]
    )
    return matrix
