"""The pages of Highly Suspect!, without a browser."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.highly_suspect.rules.actions import Place
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Setup
from companion.language import Refusal
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.phones.phone import blocks_in
from companion.table.events import StartGame
from companion.table.readers import ONLOOKER, Seat
from companion.web.arguments import Arguments
from companion.web.moves import event_for
from tests.games.highly_suspect.happenings import anything, options
from tests.games.highly_suspect.phone.pages import page_of, seen_by
from tests.games.highly_suspect.story import ADA, BEN, EAST, NOOR, NORTH, PARK, PLAYERS, START, Story, at


def actions_on(seen):
    return [part["action"] for part in blocks_in(page_of(seen)) if "action" in part]


@settings(max_examples=6)
@given(options, st.lists(anything, min_size=20, max_size=30))
def test_whatever_happens_a_page_offers_only_what_its_seat_may_do(options, happenings):
    with TemporaryDirectory() as folder:
        app, offered = SimulatedApp(Path(folder), as_found=True, new_seed=lambda: 1), 0
        app.send(StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, PARK, options)))
        set_up = [Place(detective, at(square)) for detective, square in START.items()]
        for event in [*set_up, *happenings]:
            app.send(event)
            assert actions_on(seen_by(app.table, ONLOOKER, "cards")) == []
            seen = seen_by(app.table, Seat(app.view.game.acting))
            for action in actions_on(seen):
                if action["name"] != "cards":  # A form, whose fields add the values.
                    offered += 1
                    meant = event_for(seen.view.game, action["name"], Arguments(action["arguments"]))
                    assert seen.view.game.allows(meant)
        assert offered
        app.close()


@pytest.mark.parametrize(("build", "arrows"), [(Build.SCREEN, 4), (Build.TILT, 0)])
def test_the_arrows_are_buttons_only_on_your_turn_and_without_a_tilt_sensor(tmp_path, build, arrows):
    story = Story(tmp_path, build)
    story.roll(2)
    table = story.sim.station.table
    assert [action["name"] for action in actions_on(seen_by(table, Seat(ADA)))] == [
        *["tilt"] * arrows,
        "private-hint",
    ]
    assert actions_on(seen_by(table, Seat(BEN))) == []


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("undo", {}),
        ("tilt", {"side": "up"}),
        ("roll", {"pips": "two"}),
        ("place", {"detective": "crook", "square": "a2"}),
    ],
)
def test_an_action_that_no_page_offers_is_refused(tmp_path, action, arguments):
    table = Story(tmp_path, Build.SCREEN).sim.station.table
    with pytest.raises(Refusal):
        event_for(table.view_for(Seat(ADA)).game, action, Arguments(arguments))


def test_after_a_catch_the_banner_speaks_to_whoever_puts_the_detective_elsewhere(tmp_path):
    story = Story(tmp_path, Build.SCREEN)
    story.roll(2)
    story.tilt(EAST, NORTH)  # Ada's tilts bring Noor's Green to the crook.
    story.wait(10)
    ada, noor = (page_of(seen_by(story.sim.station.table, Seat(seat)))[0] for seat in (ADA, NOOR))
    assert (ada["sentence"], ada["colour"], ada["yours"]) == ("Ada, put Green elsewhere", "red", True)
    assert (noor["sentence"], noor["yours"]) == ("Green caught him!", False)
