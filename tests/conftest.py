import os
import sys
from contextlib import ExitStack

import pytest
from hypothesis import settings

from companion.sim.bugs import BUGS
from companion.sim.bugs.planting import Bug
from companion.ui.kivy_setup import prepare_kivy
from tests.games.highly_suspect.story import Story

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
os.environ["SDL_AUDIODRIVER"] = "dummy"  # The apps that tests start stay off a developer's loudspeaker.
os.environ["LANGUAGE"] = "en"  # And they begin in English.


def pytest_collection_finish():
    assert "kivy.core.window" not in sys.modules, "a test file opens the window before the fixture does"


@pytest.fixture(scope="session")
def x_display():
    """A virtual screen of the tests' own, so that nothing pops up on a developer's."""
    # Xlib kills a process whose server goes away, so the server stays until this process has ended.
    server = "Xvfb -displayfd 1 -screen 0 1920x1280x24 -nolisten tcp -noreset & read _; kill $!"
    (lifeline, _held_until_exit), (number, announced) = os.pipe(), os.pipe()
    streams = [
        (os.POSIX_SPAWN_DUP2, lifeline, 0),
        (os.POSIX_SPAWN_DUP2, announced, 1),
        (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
    ]
    os.posix_spawnp("sh", ["sh", "-c", server], os.environ, file_actions=streams)
    os.close(announced)
    with os.fdopen(number) as pipe:
        return f":{pipe.readline().strip()}"


@pytest.fixture(scope="session")
def window(x_display):
    """Kivy has one window a process. Import the tours and `companion.ui.app` only after this."""
    os.environ["DISPLAY"] = x_display
    os.environ.pop("SDL_VIDEODRIVER", None)
    prepare_kivy((800, 480))
    from kivy.core.window import Window

    return Window


@pytest.fixture
def visit(window, tmp_path):
    """`visit(Build.TILT)` opens the app on a simulated app, and returns somebody to work it by touch."""
    from companion.sim.app import SimulatedApp
    from companion.sim.hardware import Build
    from companion.sim.tours.touch_user import TouchUser

    users = []

    def open_app(build=Build.SCREEN, **options):
        users.append(TouchUser(SimulatedApp(tmp_path / "data", build, **options)))
        return users[-1]

    yield open_app
    for user in users:
        user.close()
        user.sim.close()


@pytest.fixture
def plant():
    """Plants a bug for this test: one of `BUGS` by its name, or a new one from the arguments of `Bug`."""
    with ExitStack() as planted:
        yield lambda *bug: planted.enter_context((Bug(*bug) if bug[1:] else BUGS[bug[0]]).planted())


@pytest.fixture
def hands(window):
    from companion.sim.tours import highly_suspect

    return highly_suspect


@pytest.fixture
def story(tmp_path):
    """`story(Build.FULL)` begins a game of Highly Suspect! on a simulated app."""
    stories = []

    def begin(*args, **options):
        stories.append(Story(tmp_path / str(len(stories)), *args, **options))
        return stories[-1]

    yield begin
    for told in stories:
        told.sim.close()
