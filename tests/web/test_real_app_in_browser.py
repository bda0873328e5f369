"""The app as its own process, with its window. The players know only what their pages show."""

import os
import subprocess
import time
from contextlib import closing
from functools import partial
from itertools import cycle
from random import Random

import pytest

from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Options, Setup
from companion.games.highly_suspect.screens.places import Places
from companion.sim.app import SimulatedApp
from companion.sim.phones.browser import BrowserPhone
from companion.sim.phones.phone import PATIENCE
from companion.sim.process import AppProcess
from companion.table.events import StartGame
from companion.ui.box import Box
from tests.games.highly_suspect.story import PARK, PLAYERS
from tests.web.highly_suspect_player import MOST_TAPS, sending

pytestmark = pytest.mark.long_browser
ALLOW = (585, 30)  # On the strip with a phone's request.


def tap_at_the_table(display, point, question):
    """Until that question has gone from a phone's page."""
    question.wait_for()
    environment = os.environ | {"DISPLAY": display}
    screen = subprocess.check_output(["xdotool", "getdisplaygeometry"], env=environment).split()
    window = Box(0, 0, *map(int, screen)).centred(800, 480)
    for _try in range(30):  # The window may open after the server has.
        tap = [
            "xdotool",
            "mousemove",
            f"{window.x + point[0]:.0f}",
            f"{window.y + point[1]:.0f}",
            "click",
            "1",
        ]
        subprocess.run(tap, env=environment, check=True)
        question.page.wait_for_timeout(1500)
        if not question.count():
            return
    raise AssertionError("the table's screen took no tap")


def play_by_the_hints(phones, taps, chance):
    last_tap = time.monotonic()
    for phone in cycle(phones):
        if not taps or phone.page.locator(".podium").count():
            return
        assert time.monotonic() < last_tap + PATIENCE, "no page offers a move"
        wishes = ["button.edge.lit", "button.spot", sending("private-hint"), sending("stop")]
        wishes += ["button.edge", ".controls .primary"]
        # A page that is behind the others would offer a move that is about to vanish.
        revisions = {one.page.get_attribute("main", "data-revision") for one in phones}
        for wish in wishes if len(revisions) == 1 else ():
            if count := phone.page.locator(wish).count():
                phone.tap(phone.page.locator(wish).nth(chance.randrange(count)))
                taps, last_tap = taps - 1, time.monotonic()
                break


def test_three_phones_play_a_whole_game_through_a_kill_of_the_app(browser, x_display, tmp_path):
    with closing(SimulatedApp(tmp_path, new_seed=lambda: 3)) as before:
        before.tap(StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, PARK, Options(app_cards=True))))
    start = partial(AppProcess, tmp_path, "--phones", environment={"DISPLAY": x_display})
    phones, chance = [BrowserPhone(browser) for _player in PLAYERS], Random(0)

    with start("127.0.0.1:0") as app:
        link = app.printed_line()
        for phone, player in zip(phones, PLAYERS, strict=True):
            phone.scan(link, host="127.0.0.1").tap(player.name)
            tap_at_the_table(x_display, ALLOW, phone.page.get_by_role("heading", name="Tap Allow"))
        play_by_the_hints(phones, 15, chance)
    with start(link.split("/")[2]):
        check = phones[0].page.get_by_text("Check that the counters stand like this", exact=True)
        tap_at_the_table(x_display, Places.on(Box(0, 0, 800, 480)).main.centre, check)
        play_by_the_hints(phones, MOST_TAPS, chance)
        podiums = {phone.text_of(".podium") for phone in phones}
        scores = phones[0].page.locator(".podium b").all_inner_texts()

    table = SimulatedApp(tmp_path, as_found=True).table
    assert scores == [str(score) for score in sorted(table.activity.state.scores, reverse=True)]
    assert len(podiums) == 1
    assert [error for phone in phones for error in phone.errors] == []
    table.close()
