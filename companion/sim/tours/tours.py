"""A tour works the real window by touch. It yields a name wherever there is something to see."""

from collections.abc import Callable, Generator, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.frozen import Frozen
from companion.sim.app import SimulatedApp
from companion.sim.hardware import Build
from companion.sim.tours.touch_user import TouchUser
from companion.table.events import ChangeSettings


class Tour(Frozen):
    walk: Callable[[TouchUser], Iterator[str]]
    build: Build = Build.SCREEN
    calibrated: bool = True


def take(tour: Tour, size: tuple[int, int], language: str) -> Generator[tuple[str, TouchUser], None, None]:
    with TemporaryDirectory() as folder:
        sim = SimulatedApp(Path(folder), tour.build, calibrated=tour.calibrated)
        sim.tap(ChangeSettings({"language": language}))
        user = TouchUser(sim, size)
        try:
            for name in tour.walk(user):
                user.wait()
                yield name, user
        finally:
            user.close()
            sim.close()
