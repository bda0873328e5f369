import pytest

from companion.frozen import replace


@pytest.fixture
def now(window):
    """Kivy's time, as a list of one number that the test advances."""
    from kivy.clock import Clock

    now = [Clock.time()]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Clock, "time", lambda: now[0])
        yield now
    Clock.tick()  # Or Kivy's last tick would lie in the future, and delay the next test's events.


def test_a_phones_move_is_drawn_after_a_wait_that_more_moves_do_not_prolong(visit, now):
    from kivy.clock import Clock

    display = visit().display
    first, shown = display.navigator.view, []
    Clock.tick()
    for move in range(1, 6):
        display.show(replace(first, revision=move), phones_first=True)
        now[0] += 0.02
        Clock.tick()
        shown.append(display.navigator.view is not first)
    assert shown[:2] == [False, False]
    assert shown[-1]


def test_the_display_tells_when_the_latest_view_is_drawn(visit):
    from kivy.clock import Clock

    display = visit().display
    Clock.tick(), Clock.tick()  # What opening the app has left to do.
    display.show(replace(display.navigator.view, revision=1))
    Clock.tick()
    assert not display.drawn.is_set()
    Clock.tick()
    assert display.drawn.is_set()
