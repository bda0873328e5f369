"""A short run of what the soak `tapping` does at length."""

from random import Random

import pytest

from companion.games.listed import GAMES
from companion.sim.bugs.planting import Bug
from companion.storage.records import parse_record
from companion.ui.screen import Screen


@pytest.mark.long_window
def test_random_tapping_raises_nothing_and_always_leaves_a_way_home(window):
    from companion.sim.tours.all_tours import TOURS
    from companion.sim.tours.random_tapping import TappingRun, every_stop, tap_at_random

    tapping_run, chance = TappingRun(), Random(1)
    for tour in TOURS:
        for user in every_stop(tour, "en", step=9):
            tap_at_random(user, 30, chance, tapping_run)
    assert len(tapping_run.screens) > 20


def test_a_screen_with_no_way_out_is_found(visit):
    from companion.sim.tours.random_tapping import NoWayOut, TappingRun, tap_at_random

    class DeadEnd(Screen):
        def draw(self, page):
            page.button(page.box.centred(100), "Stay", lambda: None)

    user = visit()
    user.display.navigator.open(DeadEnd(user.display.navigator))
    user.wait()
    with pytest.raises(NoWayOut):
        tap_at_random(user, 5, Random(1), TappingRun())


def test_a_fault_in_a_screen_is_survived_unless_it_keeps_coming(visit):
    from kivy.base import ExceptionManager

    from companion.ui.app import ScreenErrorHandler

    user = visit()
    user.tap("Settings")
    handler = ScreenErrorHandler(user.display)
    assert handler.handle_exception(KeyError()) == ExceptionManager.PASS
    user.wait()
    assert "Something went wrong" in user.texts[0]
    assert "new purrrlock" in user.targets
    assert ExceptionManager.RAISE in [handler.handle_exception(KeyError()) for _again in range(2)]


def test_a_game_screen_that_cannot_be_drawn_leads_home_with_an_offer(visit):
    from companion.sim.tours.history import remember
    from companion.ui.app import ScreenErrorHandler

    user = visit()
    remember(user, [parse_record("game purrrlock\nplayer Ada\nplayer Ben\nend-turn", GAMES)])
    user.tap("continue purrrlock")
    with Bug(type(user.navigator.screen), "draw", lambda *_any: 1 / 0).planted():
        ScreenErrorHandler(user.display).handle_exception(ZeroDivisionError())
        user.wait(1)
    user.tap("Go on without the last step")
    assert user.sim.view.game.redo
