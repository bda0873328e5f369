import pytest

from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.scenery import Scenery
from companion.games.highly_suspect.rules.settings import shelf_changes, shelf_of, table_park
from companion.games.highly_suspect.rules.shelf import MOST_PARKS, Shelf
from companion.games.highly_suspect.rules.shipped_parks import SHIPPED_PARKS, NamedPark
from companion.games.highly_suspect.screens.parks import ChooseParkScreen
from companion.grid import Square
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.user import User
from companion.table.events import ChangeSettings
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.board_layout import BoardLayout

OURS = NamedPark("Ours", DEFAULT_PARK)


@pytest.fixture
def user(tmp_path):
    sim = SimulatedApp(tmp_path, Build.SCREEN)
    sim.tap(ChangeSettings({"welcomed": False}))
    yield User(sim)
    sim.close()


def choosing(user, chosen=None, **options):
    picked = []
    user.navigator.open(ChooseParkScreen(user.navigator, chosen, picked.append, **options))
    user.draw()
    return picked


@pytest.mark.parametrize("for_table", [False, True])
def test_a_park_is_chosen_with_one_tap(user, for_table):
    picked = choosing(user, for_table=for_table)
    user.tap("Garden")
    assert picked == [DEFAULT_PARK]
    assert user.navigator.screen is user.navigator.bottom
    assert table_park(user.sim.view.settings) == (DEFAULT_PARK if for_table else None)


def shelf(user):
    return shelf_of(user.sim.view.settings)


def family(user, *own, on_table=None):
    user.sim.tap(ChangeSettings(shelf_changes(Shelf(own, on_table))))
    user.tap("Settings", "Your parks")


def square(user, name):
    """On a park of 9 x 9."""
    return BoardLayout(user.targets["board"].box, 9, 9, 0).cell(Square.named(name)).centre


def twice(user, *names):
    for name in names:
        spot = user.targets[name].box.centre if name in user.targets else square(user, name)
        user.touch(spot, pause=0.2)
        user.touch(spot, patient=False)


def test_a_child_who_taps_twice_builds_a_park_and_it_is_chosen(user):
    picked = choosing(user)
    twice(user, "New park", "b2", "duck", "c7", "Ground", "moon", "Save")
    (made,) = shelf(user).own
    assert (picked, made.name, shelf(user).on_table) == ([made.park], "Park 1", None)
    assert sorted(map(str, made.park.raised)) == ["b2", "c7"]
    assert made.park.scenery == Scenery("moon").with_picture("duck", [Square.named("c7")])


def test_a_picture_replaces_another_and_the_same_one_flattens_the_square(user):
    family(user, OURS, on_table=OURS)
    user.tap("Change", "rocket")
    for name in ("b2", "h2", "h2"):
        user.touch(square(user, name))
    user.tap("Save")
    park = table_park(user.sim.view.settings)
    assert park.bare == DEFAULT_PARK.with_square(Square.named("h2"), raised=False)
    assert (park.scenery.squares_by_picture(), [one.name for one in shelf(user).own]) == (
        {"rocket": ["b2"]},
        ["Ours"],
    )


def test_a_changed_shipped_park_becomes_the_family_s_under_the_name_typed(user):
    family(user, OURS)
    user.tap("Beach", "Change", "Ground", "snow", "Rename", *["erase"] * 6)
    user.type("Ice")
    user.tap("Done", "Save")
    assert shelf(user) == Shelf((OURS, NamedPark("Ice", SHIPPED_PARKS[2].park.with_scenery(Scenery("snow")))))


def test_a_flaw_is_ringed_on_the_park_and_blocks_saving_and_the_trial(user):
    choosing(user)
    user.tap("New park")
    walls = ("e4", "e6", "d5", "f5")
    for name in ("b2", *walls):
        user.touch(square(user, name))
    rings = [
        mark.box.centre
        for mark in user.page.marks
        if getattr(mark, "svg", "") == artwork("ring", theme.WRONG)
    ]
    assert sorted(rings) == sorted(square(user, name) for name in walls)
    assert not {"Save", "Try it"} & user.targets.keys()


def test_the_trial_slides_counters_by_the_rules_and_stores_nothing(user):
    def counters():
        return {mark.slides_as: mark.box for mark in user.page.marks if getattr(mark, "slides_as", None)}

    family(user, OURS)
    user.tap("Ours", "Change", "Try it")
    first, sent = counters(), len(user.sent)
    user.tap("north")
    crook, pitch = first["crook"], first["crook"].width - 4
    assert (len(first), counters()["crook"]) == (5, crook.moved(down=-pitch))
    user.tap("Start again")
    assert (counters(), len(user.sent)) == (first, sent)
    user.tap("Build on")
    assert ("Save" in user.targets, user.sim.view.game) == (True, None)


def test_each_change_is_undone_in_turn_also_after_leaving(user):
    family(user, OURS, on_table=OURS)
    shelves = [shelf(user)]
    for taps in (
        ["Copy"],
        ["On our table"],
        ["Rename", "x", "Done"],
        ["Ours", "Delete"],
        ["Park 2x", "Delete"],
    ):
        user.tap(*taps)
        shelves.append(shelf(user))
    assert shelves[3].on_table == NamedPark("Park 2x", DEFAULT_PARK)
    assert (shelves.pop(), table_park(user.sim.view.settings)) == (Shelf(), None)
    user.tap("back", "Your parks")
    for step in ("deletion", "deletion", "new name", "choice", "copy"):
        user.tap(f"Undo {step}")
        assert shelf(user) == shelves.pop()


def test_tapping_twice_copies_and_deletes_once(user):
    family(user, OURS)
    twice(user, "Ours", "Copy")
    assert len(shelf(user).own) == 2
    twice(user, "Delete")
    assert shelf(user).own == (OURS,)


def test_undo_does_not_take_back_what_a_game_has_mended_since(user):
    family(user, OURS, on_table=OURS)
    user.tap("Copy")
    mended = shelf(user).with_table_park(DEFAULT_PARK.with_square(Square(0, 0), raised=True))
    user.sim.tap(ChangeSettings(shelf_changes(mended)))
    assert "Undo copy" not in user.targets


@pytest.mark.parametrize("name", ["Other", "Moon", "Mine"])
def test_a_name_that_a_park_or_a_command_has_is_refused(user, name):
    family(user, OURS, NamedPark("other", DEFAULT_PARK))
    user.tap("Ours", "Rename", *["erase"] * 4)
    user.type(name)
    user.tap("Done")
    assert ("That name is taken." in user.texts, shelf(user).own[0]) == (True, OURS)


def test_a_full_shelf_says_so_and_the_new_park_waits_until_there_is_room(user):
    full = "There is room for 200 parks of your own. Delete one first."
    family(user, OURS, *(NamedPark(f"Park {number}", DEFAULT_PARK) for number in range(2, MOST_PARKS + 1)))
    user.tap("Ours", "Copy")
    assert full in user.texts
    user.tap("New park")
    user.touch(square(user, "b2"))
    assert (full in user.texts, "Save" in user.targets) == (True, False)
    user.tap("back", "Ours", "Delete", "New park", "Save")
    assert (len(shelf(user).own), shelf(user).own[-1].park.raised) == (MOST_PARKS, {Square.named("b2")})
    assert "Park 201" in user.targets


def test_a_shipped_parks_name_is_taken_only_in_english_and_the_tables_language():
    assert [Shelf().is_free("Mond", None, language) for language in ("en", "de")] == [True, False]
    assert Shelf().find("Mond").name == "moon"  # Commands take it in any.
