"""Marks, judged by the pixels that the window shows."""

import pytest

from companion.ui import theme
from companion.ui.artwork import artwork, document
from companion.ui.box import Box
from companion.ui.screen import Screen
from companion.ui.svg import draw_svg

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
RED_OVER_BLUE = document(
    '<rect width="100" height="100" fill="#00f"/><rect width="100" height="50" fill="#f00"/>'
)


@pytest.fixture
def paint(visit):
    """`paint(draw)` shows that on a white page, and returns a function that gives the colour at x and y."""
    from kivy.core.window import Window
    from kivy.graphics.opengl import GL_RGB, GL_UNSIGNED_BYTE, glReadPixels

    class Sample(Screen):
        def draw(self, page):
            page.panel(page.box, theme.WHITE, radius=0)
            self.draw_marks(page)

    user = visit()
    user.navigator.open(sample := Sample(user.navigator))

    def show(draw):
        sample.draw_marks = draw
        user.wait()
        Window.dispatch("on_draw")
        raw = glReadPixels(0, 0, theme.WIDTH, theme.HEIGHT, GL_RGB, GL_UNSIGNED_BYTE)
        return lambda x, y: tuple(raw[3 * ((theme.HEIGHT - 1 - y) * theme.WIDTH + x) :][:3])

    return show


def filled(colour):
    return document(f'<rect width="100" height="100" fill="#{bytes(colour).hex()}"/>')


def test_a_panel_fills_its_box_but_for_the_corners(paint):
    at = paint(lambda page: page.panel(Box(10, 10, 100, 50), "#ff0000", radius=12))
    assert {at(10, 30), at(109, 30), at(60, 10), at(60, 59), at(15, 15)} == {RED}
    assert {at(9, 30), at(110, 30), at(60, 9), at(60, 60), at(11, 11), at(108, 58)} == {WHITE}


@pytest.mark.parametrize("side", [40, 300], ids=["in the atlas", "by itself"])
def test_a_picture_fills_its_box_and_turns_clockwise(paint, side):
    box, near, far = Box(10, 10, side, side), 10, 9 + side
    at = paint(lambda page: page.svg(box, RED_OVER_BLUE))
    assert [at(near, near), at(far, far), at(near - 1, near), at(far, far + 1)] == [RED, BLUE, WHITE, WHITE]
    at = paint(lambda page: page.svg(box, RED_OVER_BLUE, turn=90))
    assert [at(near, near), at(far, far)] == [BLUE, RED]


def test_what_is_half_clear_in_a_picture_is_not_darkened(paint):
    veil = document('<rect width="100" height="100" fill="#f00" opacity="0.5"/>')
    assert paint(lambda page: page.svg(Box(0, 0, 40, 40), veil))(20, 20) == pytest.approx(
        (255, 127, 127), abs=2
    )


def test_pictures_keep_their_order_and_colours_while_the_atlas_overflows_and_is_cleared(paint):
    def colours(turn):
        return [BLUE, *((index, 40 * turn, 0) for index in range(35))]

    def draw(page, turn):
        for index, colour in enumerate(colours(turn)):
            page.svg(Box(18 * index, 0, 138, 138), filled(colour))

    for turn in range(3):
        at = paint(lambda page, turn=turn: draw(page, turn))
        assert [at(18 * index + 5, 50) for index in range(36)] == colours(turn)


def test_a_page_may_have_more_marks_than_one_mesh_holds(paint):
    at = paint(lambda page: [page.panel(Box(x, 0, 1, 10), "#ff0000", radius=0) for x in range(700)])
    assert [at(x, 5) for x in range(701)] == [RED] * 700 + [WHITE]


def test_a_picture_that_cannot_be_read_is_named():
    assert any(draw_svg(artwork("star"), 20, 20).pixels)
    with pytest.raises(ValueError, match="no picture"):
        draw_svg("no picture", 20, 20)
