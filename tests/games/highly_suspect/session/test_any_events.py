"""Whatever people tap, and in whatever order: replaying, undoing and resuming agree."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given
from hypothesis import strategies as st

from companion.games.highly_suspect.rules.actions import Place
from companion.games.highly_suspect.rules.state import HIGHLY_SUSPECT, Setup
from companion.games.listed import GAMES
from companion.sim.app import SimulatedApp
from companion.storage.records import parse_record, write_record
from companion.table.events import Redo, StartGame, Undo
from tests.games.highly_suspect.happenings import anything, options
from tests.games.highly_suspect.story import PARK, PLAYERS, START, at


def standing(session):
    """A pause is noted beside whichever step is the latest, so it is no part of that step."""
    return session.state, {key: value for key, value in session.aside.items() if key != "paused"}


@given(options, st.lists(anything, min_size=30, max_size=70))
def test_replaying_undoing_and_resuming_agree(options, happenings):
    with TemporaryDirectory() as folder:
        app = SimulatedApp(Path(folder), as_found=True, new_seed=lambda: 1)
        app.send(StartGame(HIGHLY_SUSPECT, Setup(PLAYERS, PARK, options)))
        session = app.table.activity
        after_step = {0: (session.state, {})}
        set_up = [Place(detective, at(square)) for detective, square in START.items()]
        for event in [*set_up, *happenings]:
            before = session.journal.cursor
            app.send(event)
            if session.journal.cursor == before + 2:  # Mending the park, then the correction that it held up.
                app.send(Undo())
                after_step[before + 1] = standing(session)
                app.send(Redo())
            after_step[session.journal.cursor] = standing(session)

        assert parse_record(write_record(session.play), GAMES).state == session.state
        app.close()
        resumed = SimulatedApp(Path(folder), as_found=True)
        for cursor in reversed(range(session.journal.cursor + 1)):
            assert standing(resumed.table.activity) == after_step[cursor]
            resumed.send(Undo())
        for cursor in range(1, len(session.journal.steps) + 1):
            resumed.send(Redo())
            assert standing(resumed.table.activity) == after_step[cursor]
        resumed.close()
