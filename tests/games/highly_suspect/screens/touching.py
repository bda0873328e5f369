from companion.games.highly_suspect.rules.default_park import DEFAULT_PARK
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.screens.sides import play_layout
from companion.games.highly_suspect.session.view import BoardView
from companion.storage.records import write_record
from companion.ui.page import Page


def record(user):
    return write_record(user.sim.table.activity.play)


def centre(square):
    return play_layout(Places.on(Page().box).board, BoardView(DEFAULT_PARK, {}), 0).cell(square).centre
