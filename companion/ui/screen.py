"""Screens, moving between them, and the screens that a game registers."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from companion.language import Text
from companion.rules.events import Event
from companion.rules.game import ActionT, SetupT, StateT
from companion.soundtrack import Soundtrack
from companion.table.events import Inspect, Inspection, Pause
from companion.table.registration import RegisteredSession
from companion.table.view import View
from companion.ui import theme
from companion.ui.history.game_history import GameHistory
from companion.ui.lesson import Lesson
from companion.ui.page import Page, Sender
from companion.ui.played_lesson import draw_finger, draw_well_done

MOST_EDITORS_LEFT = 30


class Screen(ABC):
    """Draws the current view from scratch whenever it changes, and after each tap."""

    inspection = Inspection.NONE  # What it wants from the sensors while it is in front.
    pauses_when_covered = False  # For a game's screen: the game waits while another is open on top.
    # For an editor: the attributes that hold what has been entered. They are kept when it is left, and come
    # back when it is next opened on the same `subject`. It empties this once the work has been used.
    work: tuple[str, ...] = ()

    def __init__(self, app: "Navigator") -> None:
        self.app = app

    @property
    def subject(self) -> object:
        return None

    @property
    def moment(self) -> object:
        """When this changes, the same buttons mean something else. On a game's own screen, its sentence."""
        game = self.app.view.game
        return game.sentence if game and self is self.app.bottom else None

    @property
    def is_secret(self) -> bool:
        """Somebody is looking away, so nothing may cover it."""
        return False

    @abstractmethod
    def draw(self, page: Page) -> None: ...

    def typed(self, text: str) -> None:  # noqa: B027 - only the keyboard cares
        """From a real keyboard, where there is one: letters, "\\b" or "\\n"."""


MakeScreen = Callable[["Navigator"], Screen]


class Link(NamedTuple):
    """A button that opens a screen."""

    label: Text
    icon: str
    screen: MakeScreen


class RegisteredScreens(RegisteredSession[SetupT, StateT, ActionT], kw_only=True):
    """What the touchscreen needs from a registered game."""

    tagline: Text
    cover: str  # This and the emblem name pictures in art/.
    emblem: str
    colour: str  # In charts.
    play_screen: MakeScreen
    new_game_screen: MakeScreen
    lessons: Callable[[], Sequence[Lesson]] | None = None
    history: GameHistory = GameHistory()
    home_links: tuple[Link, ...] = ()
    settings_links: tuple[Link, ...] = ()


Registrations = Mapping[str, RegisteredScreens[Any, Any, Any]]


class Navigator:
    """At the bottom lies the game's screen, or else the home screen. Others open on top of it."""

    def __init__(
        self, view: View, send: Callable[[Event], None], games: Registrations, home: MakeScreen
    ) -> None:
        self.view, self.send, self.games, self._home = view, send, games, home
        self._stack = [self._bottom_screen()]
        self._left: deque[tuple[object, dict[str, object]]] = deque(maxlen=MOST_EDITORS_LEFT)
        self._inspection = Inspection.NONE
        self._paused = False
        self._repeats = 0
        self.screens_opened = 0

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    @property
    def bottom(self) -> Screen:
        return self._stack[0]

    def show(self, view: View) -> None:
        before, self.view = self.view, view
        if _what_is_on(before) != _what_is_on(view):
            self.start_over()

    def start_over(self) -> None:
        self._close_from(1)
        self._stack = [self._bottom_screen()]
        self._tell_the_table()

    def draw(self, page: Page) -> None:
        page.wording = self.view.settings.wording
        page.panel(page.box, theme.PAPER, radius=0)
        page.moment = (self.screen, self.screen.moment)
        game = self.view.game
        if game and game.lesson and game.lesson.done:
            draw_well_done(page, self.send, game)
            return
        self.screen.draw(page)
        if game and game.finger:
            draw_finger(page, game.finger)
        if self.view.is_thinking:
            _draw_hourglass(page)
        if self.view.progress is not None and not game:
            _draw_progress(page, self.view.progress)

    def open(self, screen: Screen) -> None:
        for left in [left for left in self._left if left[0] == (type(screen), screen.subject)]:
            self._left.remove(left)
            vars(screen).update(left[1])
        self._stack.append(screen)
        self.screens_opened += 1
        self._tell_the_table()

    def back(self) -> None:
        self._close_from(max(1, len(self._stack) - 1))
        self._tell_the_table()

    def close_all(self) -> None:
        self._close_from(1)
        self._tell_the_table()

    def say_again(self) -> None:
        self._repeats += 1

    def soundtrack(self, page: Page) -> Soundtrack:
        """Of the page that was drawn last."""
        return Soundtrack(page.effects, page.spoken, self._repeats, is_on_top=len(self._stack) > 1)

    def sender(self, event: Event) -> Callable[[], None]:
        return Sender(self.send, event)

    def closing_sender(self, event: Event) -> Callable[[], None]:
        """It goes back to the game, and then sends the event."""
        return Sender(self._close_and_send, event, closes=True)

    def opener(self, make: MakeScreen) -> Callable[[], None]:
        return lambda: self.open(make(self))

    def _close_and_send(self, event: Event) -> None:
        self.close_all()
        self.send(event)

    def _close_from(self, depth: int) -> None:
        for screen in self._stack[depth:]:
            if screen.work:
                work = {name: getattr(screen, name) for name in screen.work}
                self._left.append(((type(screen), screen.subject), work))
        del self._stack[depth:]

    def _tell_the_table(self) -> None:
        if self.screen.inspection is not self._inspection:
            self._inspection = self.screen.inspection
            self.send(Inspect(self._inspection))
        if (paused := self._stack[0].pauses_when_covered and len(self._stack) > 1) != self._paused:
            self._paused = paused
            self.send(Pause(paused))

    def _bottom_screen(self) -> Screen:
        game = self.view.game
        return self.games[game.game].play_screen(self) if game else self._home(self)


def _draw_hourglass(page: Page) -> None:
    """It takes no taps, and needs no reading."""
    disc = page.box.centred(84)
    page.panel(disc.inset(-4), theme.INK, radius=46)
    page.panel(disc, theme.CARD, radius=42)
    page.art(disc.inset(14), "hourglass")


def _draw_progress(page: Page, share: float) -> None:
    """Along the bottom edge, where every screen has a margin."""
    bar = page.box.cut_bottom(6)[0]
    page.panel(bar, theme.SHADE, radius=0)
    page.panel(bar.cut_left(max(bar.height, share * bar.width))[0], theme.TEAL, radius=0)


def _what_is_on(view: View) -> int | None:
    return view.opened if view.game else None
