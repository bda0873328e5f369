"""No editor loses work when it is left."""

from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.rules.settings import OWN_PARK
from companion.grid import Square
from companion.table.events import ChangeSettings


def board_on(user):
    """All that is drawn on it."""
    return [mark for mark in user.page.marks if user.targets["board"].box.holds(*mark.box.centre)]


def test_the_park_editor_opens_on_the_park_in_use(visit):
    user = visit()
    park = DEFAULT_PARK.with_square(Square(1, 3), raised=True)
    user.sim.tap(ChangeSettings({"park": park}))
    user.tap("Settings", "Your parks", "Change", "Size", "Clear", "Undo", "Save")
    assert (OWN_PARK.of(user.sim.view.settings), "New park" in user.targets) == (park, True)


def test_the_park_editor_keeps_what_was_drawn(visit):
    user = visit()
    user.tap("Settings", "Your parks", "Change")
    in_use = board_on(user)
    user.tap("Size", "Clear")
    assert "Save" not in user.targets
    board = user.targets["board"].box
    for column in range(3):
        user.touch((board.x + (column + 1.5) * board.width / 9, board.y + board.height / 6))
    drawn = board_on(user)
    user.tap("back", "back", "back", "Settings", "Your parks", "Change")
    assert board_on(user) == drawn != in_use
    user.tap("Undo", "Save")
    assert len(OWN_PARK.of(user.sim.view.settings).raised) == 2


def test_the_choice_of_players_a_face_and_a_half_typed_name_are_kept(visit):
    user = visit()
    user.tap("new purrrlock", "New name")
    user.type("Ad")
    user.tap("back", "back", "new purrrlock", "New name")
    user.type("a")
    user.tap(
        "Done", "empty seat 2", "dragon", "back", "referee", "back", "new purrrlock", "empty seat 2", "Done"
    )
    user.tap("New name")
    assert "|" in user.texts  # A name that has been used is not offered again.
    user.tap("back", "Start")
    setup = user.sim.view.game.table.setup
    assert ([player.name for player in setup.players], setup.options.referee) == (["Ada", "Dragon"], True)
