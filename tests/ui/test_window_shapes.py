"""Screens are audited at 800 and 853 units wide. Every window must give them a page between the two."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.games.listed import GAMES
from companion.table.events import ChangeSettings
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.window_shapes import place_page, share_window
from tests.sim.demo.maker import Maker


@given(st.integers(800, 9999), st.integers(480, 9999))
def test_any_window_holds_a_whole_page_at_full_size_or_more(width, height):
    box, scale = place_page(Box(0, 0, width, height), theme.WIDTH)
    assert scale >= 1
    assert 799.99 <= box.width / scale <= 854
    assert min(box.x, box.y, width - box.right, height - box.bottom) >= 0
    assert box.width == width or box.height == height


@given(st.sampled_from([(1200, 480), (800, 960)]), st.integers(0, 3000), st.integers(0, 3000))
def test_the_simulated_table_goes_wherever_there_is_room(least, wider, higher):
    window = Box(0, 0, least[0] + wider, least[1] + higher)
    app, side = share_window(window)
    assert min(place_page(app, theme.WIDTH).scale, place_page(side, theme.SIDE_WIDTH).scale) >= 1
    assert not app.overlaps(side)
    assert min(app.x, app.y, window.right - side.right, window.bottom - side.bottom) >= 0


def play_a_little(user):
    from companion.sim.tours.audit import faults
    from companion.sim.tours.highly_suspect import start
    from companion.sim.tours.long_names import LONG_NAMES

    user.wait()
    found = faults(user.display.stage)
    start(user, LONG_NAMES[:4])
    found += faults(user.display.stage)
    before = user.texts
    user.tap("menu")
    assert user.texts != before
    return found + faults(user.display.stage)


@pytest.mark.parametrize("size", [(800, 800), (800, 1280), (1920, 480), (1024, 600), (801, 481)], ids=str)
def test_a_window_of_any_shape_passes_the_audit_and_takes_touches(visit, size):
    user = visit()
    user.resize(size)
    assert play_a_little(user) == []


def test_the_audit_finds_a_page_that_was_shrunk(visit):
    user = visit()
    user.resize((700, 480))
    assert any(fault.startswith("shrunk") for fault in play_a_little(user))


@pytest.mark.parametrize(("upside_down", "rotation"), [(False, 90), (True, 270)])
def test_an_upright_screen_is_turned_with_its_touches(visit, window, monkeypatch, upside_down, rotation):
    from companion.sim.tours.audit import faults
    from companion.ui.orientation import Orientation

    user = visit()
    user.resize((720, 1280))
    user.sim.tap(ChangeSettings({"upside_down": upside_down}))
    monkeypatch.setattr(window, "bind", lambda **_handlers: None)  # Or it would turn later tests' windows.
    try:
        Orientation(user.sim.view, fullscreen=True)
        user.draw_frame()
        user.wait()
        assert (window.rotation, tuple(user.display.size)) == (rotation, (1280, 720))
        assert faults(user.display.stage) == []
        x, y = user.display.stage.painter.to_window(*user.targets["Settings"].box.centre)
        on_the_glass = (720 - y, 1280 - x) if rotation == 90 else (y, x)
        for event in ("on_mouse_down", "on_mouse_up"):
            window.dispatch(event, *on_the_glass, "left", [])
            user.draw_frame()
        assert "back" in user.targets
    finally:
        window.rotation = 0


@pytest.mark.parametrize("size", [(1200, 480), (1200, 800), (800, 1280), (1920, 480)], ids=str)
def test_the_simulated_table_passes_the_audit_beside_or_below_the_app(window, tmp_path, size):
    from companion.sim.tours.audit import faults
    from companion.ui.app import Display

    maker = Maker(tmp_path)
    display = Display(maker.sim.view, maker.sim.station.send, GAMES, draw_side=maker.panel.draw)
    display.size = size
    maker.sim.close()
    app, side = display.stage, display.side
    assert faults(app) + faults(side) == []
    assert side.x == app.right if size[0] > size[1] else side.top == app.y
