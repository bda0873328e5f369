"""A toddler at the touchscreen, let loose on every screen in turn."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, islice
from random import Random

from companion.grid import SIDES
from companion.language import _
from companion.sim.highly_suspect.rocking import Style
from companion.sim.tours.audit import faults
from companion.sim.tours.touch_user import TouchUser
from companion.sim.tours.tours import Tour, take
from companion.ui.home import HomeScreen

LONGEST_WAY_HOME = 12


class NoWayOut(Exception):
    pass


@dataclass
class TappingRun:
    touches: int = 0
    screens: set[str] = field(default_factory=set)
    layout_faults: set[str] = field(default_factory=set)


def every_stop(tour: Tour, language: str, step: int = 1) -> Iterator[TouchUser]:
    """The tour is taken anew for each stop, since tapping at random spoils what would follow."""
    for stop in count(0, step):
        stops = take(tour, (800, 480), language)
        try:
            reached = next(islice(stops, stop, None), None)
            if reached is None:
                return
            yield reached[1]
        finally:
            stops.close()


def tap_at_random(user: TouchUser, touches: int, chance: Random, tapping_run: TappingRun) -> None:
    """Raises whatever the app raises, and `NoWayOut` unless plain taps then lead to the home screen."""
    for _touch in range(touches):
        page = user.page
        box = chance.choice(page.targets).box if page.targets and chance.random() < 0.85 else page.box
        down, up = (
            (chance.uniform(box.x, box.right), chance.uniform(box.y, box.bottom)) for _end in range(2)
        )
        if chance.random() < 0.05:
            user.sim.hardware.board.press(chance.choice(SIDES), user.sim.now, Style.QUICK)
        user.touch(down, up if chance.random() < 0.1 else None, pause=chance.choice((0.05, 0.35, 0.35, 0.35)))
        tapping_run.touches += 1
        tapping_run.screens.add(type(user.navigator.screen).__name__)
        tapping_run.layout_faults.update(faults(user.display.stage))
        if not _is_home(user) and _way_out(user) is None:
            raise NoWayOut(user.texts)
    for _tap in range(LONGEST_WAY_HOME):
        user.wait(0.35)
        if not _is_home(user) and (way := _way_out(user)):
            user.tap(way)
    if not _is_home(user):
        raise NoWayOut(user.texts)


def _is_home(user: TouchUser) -> bool:
    return isinstance(user.navigator.screen, HomeScreen)


def _way_out(user: TouchUser) -> str | None:
    ways = (_("Home (the game is kept)"), _("Home"), "back", "menu", "go on", "after the lesson", "path")
    return next((way for way in map(user.sim.view.settings.wording.say, ways) if way in user.targets), None)
