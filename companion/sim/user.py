"""Somebody at the touchscreen, who can tap only what is drawn. It needs no window."""

from collections.abc import Callable
from itertools import count

from companion import language
from companion.games.listed import GAMES
from companion.language import pgettext
from companion.rules.events import Event
from companion.sim.app import TAP_SECONDS, SimulatedApp
from companion.table.commands import Command
from companion.table.readers import TABLE_SCREEN
from companion.table.view import View
from companion.ui.home import HomeScreen
from companion.ui.page import Page, Point, Target, Text
from companion.ui.screen import Navigator
from companion.ui.touch import Touches


class User:
    """Touches pass the same guard as a real finger's. `TouchUser` sends them through Kivy's window too."""

    def __init__(self, sim: SimulatedApp) -> None:
        self.sim = sim
        self.sent: list[Event] = []  # By the screens.
        self._fingers = count()
        self._attach()

    @property
    def page(self) -> Page:
        return self.touches.page

    @property
    def texts(self) -> list[str]:
        return [mark.text for mark in self.page.marks if isinstance(mark, Text)]

    @property
    def targets(self) -> dict[str, Target]:
        return {target.name: target for target in self.page.targets}

    def wait(self, seconds: float = 0) -> None:
        self.sim.wait(seconds)

    def tap(self, *names: language.Text) -> None:
        for name in map(self.sim.view.settings.wording.say, names):
            if name not in self.targets:
                raise LookupError(
                    f"no button {name!r} among {list(self.targets)}, on a screen that says {self.texts}"
                )
            self.touch(self.targets[name].box.centre)

    def type(self, text: str) -> None:
        """On the on-screen keyboard, in its current layout."""
        self.tap(*(pgettext("key on the keyboard", "Space") if letter == " " else letter for letter in text))

    def unlock(self) -> None:
        """Answers the lock's sum."""
        first, _times, second, *_rest = next(text for text in self.texts if "×" in text).split()
        self.tap(*str(int(first) * int(second)), "unlock")

    def touch(
        self, down: Point, up: Point | None = None, pause: float = TAP_SECONDS, *, patient: bool = True
    ) -> None:
        """A `patient` person waits while the spot shows that it is not ready."""
        while patient and up is None and not self.touches.is_ready(down, self.sim.now):
            self.wait(self.touches.next_change(self.sim.now) - self.sim.now + 0.001)
        self._press(down, up)
        self.wait(pause)

    def restart(self) -> None:
        self.sim.restart()
        self._attach()

    def draw(self, *, unasked: bool = False) -> None:
        self.navigator.draw(page := Page())
        self.touches.show(page, self.sim.now, unasked=unasked)

    def _attach(self) -> None:
        """To the app that is running now."""
        self.navigator = Navigator(self.sim.view, self._send, self.sim.games, HomeScreen)
        self.touches = Touches()
        self.sim.station.on_view.append(self._show)
        self.draw()

    def _show(self, view: View) -> None:
        self.navigator.show(view)
        self.draw(unasked=self.sim.station.unasked)

    def _press(self, down: Point, up: Point | None) -> None:
        finger = next(self._fingers)
        self.touches.down(finger, down, self.sim.now)
        self._lift(finger, up or down)

    def _lift(self, finger: int, point: Point) -> None:
        self.touches.up(finger, point, self.sim.now)
        self.draw()

    def _send(self, event: Event) -> None:
        self.sent.append(event)
        self.sim.station.send(Command(event, TABLE_SCREEN, self.navigator.view.revision))


def first_page(view: View, send: Callable[[Event], None] = lambda _event: None) -> Page:
    """What the screen shows of that view while nobody has touched it."""
    Navigator(view, send, GAMES, HomeScreen).draw(page := Page())
    return page
