from companion.frozen import replace


def test_the_display_tells_when_the_latest_view_is_drawn(visit):
    from kivy.clock import Clock

    display = visit().display
    Clock.tick(), Clock.tick()  # What opening the app has left to do.
    told = []
    display.on_drawn = lambda: told.append(display.is_behind())
    display.show(replace(display.navigator.view, revision=1))
    Clock.tick()
    assert display.is_behind()
    Clock.tick()
    assert told == [False]
