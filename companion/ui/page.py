"""What a screen draws on. A page only collects marks and targets; `Stage` turns them into Kivy graphics."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Literal

from companion import language
from companion.cues import Cue
from companion.frozen import Frozen
from companion.rules.events import Event
from companion.soundtrack import Effect, SpokenLine
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.direction import worded_for_screen
from companion.ui.theme import ButtonStyle

Point = tuple[float, float]
Send = Callable[[Event], None]
Align = Literal["left", "centre", "right"]

SWIPE = 40  # A finger that moves further than this is not tapping.


class Panel(Frozen):
    box: Box
    colour: str
    radius: float


class Text(Frozen):
    """Always plain text, never markup."""

    box: Box
    text: str
    size: int
    least: int  # It shrinks as far as this to fit.
    colour: str
    bold: bool
    align: Align
    top: bool
    shorten: bool  # A name may end in "…"; anything else that does not fit is a fault.


class Picture(Frozen):
    box: Box
    svg: str
    turn: float
    opacity: float
    slides_as: Hashable | None
    via: tuple[Box, ...]
    pops_as: Hashable | None
    flies_from: Box | None
    bumps: bool = False
    tumbles_through: tuple[str, ...] = ()


class Tip(Frozen):
    """The marks up to `Level` are a board, which tips towards one side and back when the count goes up."""

    box: Box
    towards: Point  # To the right and down.
    count: int


class Level(Frozen):
    pass


Mark = Panel | Text | Picture | Tip | Level


class Steady(Frozen):
    """An action that means the same however often it is tapped and whoever's turn it is, as a key does."""

    action: Callable[..., object]

    def __call__(self, *points: Point) -> object:
        return self.action(*points)


class Sender(Frozen):
    """An action that sends an event. Two targets that send different events never mean the same."""

    send: Send
    event: Event
    closes: bool = False  # Whether `send` leaves the screen too.

    def __call__(self) -> None:
        self.send(self.event)


class Target(Frozen):
    box: Box
    name: str
    action: Callable[..., object]
    moment: object  # The page's.
    is_surface: bool = False  # Its action gets the points where the finger came down and where it left.
    cell_at: Callable[[Point], Box | None] | None = None  # For a surface that is a grid.

    @property
    def is_steady(self) -> bool:
        return isinstance(self.action, Steady)

    @property
    def event(self) -> Event | None:
        return self._sender.event if self._sender else None

    @property
    def only_sends(self) -> bool:
        """Then a tap changes nothing on the page until the table has answered."""
        return self._sender is not None and not self._sender.closes

    @property
    def _sender(self) -> Sender | None:
        action = self.action.action if isinstance(self.action, Steady) else self.action
        return action if isinstance(action, Sender) else None

    def means(self, earlier: "Target") -> bool:
        """Whether a tap that was meant for that one may be taken by this one."""
        is_alike = (self.name, self.event) == (earlier.name, earlier.event)
        return is_alike and (self.is_steady or self.moment == earlier.moment)

    def on_touch(self, down: Point, up: Point) -> None:
        if self.is_surface:
            self.action(down, up)
        else:
            self.action()


class Page:
    def __init__(self, width: float = theme.WIDTH, height: float = theme.HEIGHT) -> None:
        self.box = Box(0, 0, width, height)
        self.wording = language.ENGLISH  # Whoever draws for a reader sets theirs.
        self.marks: list[Mark] = []
        self.targets: list[Target] = []
        self.places: dict[object, Box] = {}  # Where to tap next for an event that no target sends.
        self.swipe: Target | None = None  # It takes every swipe that begins or ends on it, before any other.
        self.moment: object = (
            None  # When this changes, so does the meaning of every target that is not steady.
        )
        self.celebration: Hashable | None = None
        self.effects: list[Effect] = []
        self.spoken: list[SpokenLine] = []

    def panel(self, box: Box, colour: str = theme.CARD, radius: float = theme.RADIUS) -> None:
        self.marks.append(Panel(box, colour, min(radius, box.width / 2, box.height / 2)))

    def text(
        self,
        box: Box,
        text: language.Text,
        size: int = theme.BODY,
        *,
        least: int = theme.SMALL,
        colour: str = theme.INK,
        bold: bool = False,
        align: Align = "left",
        top: bool = False,
        shorten: bool = False,
    ) -> None:
        if text:
            words = worded_for_screen(text, self.wording, may_be_name=shorten)
            self.marks.append(Text(box, words, size, least, colour, bold, align, top, shorten))

    def svg(
        self,
        box: Box,
        source: str,
        *,
        turn: float = 0,
        opacity: float = 1,
        slides_as: Hashable | None = None,
        via: tuple[Box, ...] = (),
        pops_as: Hashable | None = None,
        flies_from: Box | None = None,
        bumps: bool = False,
        tumbles_through: tuple[str, ...] = (),
    ) -> None:
        """`turn` is in degrees clockwise.

        A picture slides from where the last one with its `slides_as` stood. It tours `via` once, and
        comes back. It pops up when its `pops_as` is new; with `flies_from` it shows there first instead.
        One that `bumps` slides as if it fell. One that `tumbles_through` other pictures does so for its pop.
        """
        self.marks.append(
            Picture(box, source, turn, opacity, slides_as, via, pops_as, flies_from, bumps, tumbles_through)
        )

    @contextmanager
    def tipping(self, box: Box, towards: Point, count: int) -> Iterator[None]:
        self.marks.append(Tip(box, towards, count))
        yield
        self.marks.append(Level())

    def art(
        self, box: Box, name: str, colour: str = theme.INK, *, turn: float = 0, opacity: float = 1
    ) -> None:
        """A square picture from art/, as large as fits."""
        self.svg(box.square(), artwork(name, colour), turn=turn, opacity=opacity)

    def target(self, box: Box, name: language.Text, on_tap: Callable[[], object]) -> None:
        self.targets.append(Target(box, self.wording.say(name), on_tap, self.moment))

    def surface(
        self,
        box: Box,
        name: language.Text,
        on_touch: Callable[[Point, Point], object],
        cell_at: Callable[[Point], Box | None] | None = None,
    ) -> None:
        """For a board, where the place of a tap matters and a swipe may end outside."""
        self.targets.append(Target(box, self.wording.say(name), on_touch, self.moment, True, cell_at))

    def lead_to(self, event: object, name: language.Text) -> None:
        """The target of that name is the next step towards sending the event."""
        if target := next((one for one in self.targets if one.name == self.wording.say(name)), None):
            self.places[event] = target.box

    def place_of(self, event: object) -> Box | None:
        return next((one.box for one in self.targets if one.event == event), None) or self.places.get(event)

    def swipes(self, box: Box, on_swipe: Callable[[Point, Point], object]) -> None:
        self.swipe = Target(box, "swipe", on_swipe, self.moment, is_surface=True)

    def key(
        self,
        box: Box,
        name: language.Text,
        on_tap: Callable[[], object] | None,
        style: ButtonStyle = theme.PLAIN,
    ) -> Box:
        """A blank button, disabled without `on_tap`. Returns its face, to draw on."""
        style = style if on_tap else theme.DISABLED
        face = Box(box.x, box.y, box.width, box.height - 4)
        self.panel(box, style.edge)
        self.panel(face, style.face)
        if on_tap:
            self.target(box, name, on_tap)
        return face

    def button(
        self,
        box: Box,
        label: language.Text,
        on_tap: Callable[[], object] | None,
        style: ButtonStyle = theme.PLAIN,
        *,
        icon: str | None = None,
        size: int = theme.BODY,
        shorten: bool = False,
    ) -> None:
        face = self.key(box, label, on_tap, style).inset(6, 2)
        ink = (style if on_tap else theme.DISABLED).ink
        if icon:
            size_of_icon = 28 if box.height < 100 else 60
            picture, face = face.inset(size_of_icon / 7, 0).cut_left(size_of_icon, gap=size_of_icon * 3 / 14)
            self.art(picture, icon, ink)
        self.text(
            face, label, size, colour=ink, bold=True, align="left" if icon else "centre", shorten=shorten
        )

    def icon_button(
        self,
        box: Box,
        name: language.Text,
        icon: str,
        on_tap: Callable[[], object] | None,
        style: ButtonStyle = theme.PLAIN,
        *,
        turn: float = 0,
    ) -> None:
        face = self.key(box, name, on_tap, style)
        self.art(face.centred(28), icon, (style if on_tap else theme.DISABLED).ink, turn=turn)

    def celebrate(self, occasion: Hashable) -> None:
        """Confetti, once for each occasion."""
        self.celebration = occasion

    def sound(self, cue: Cue, occasion: Hashable) -> None:
        """An effect, once for each occasion."""
        self.effects.append(Effect(cue, occasion))

    def say(self, *texts: language.Text, important: bool = True, news: bool = False) -> None:
        """Spoken once, on appearing, and again on `Navigator.say_again`. Everybody hears it: no secrets.

        A line is cut off when it leaves the screen. With `news`, it may go on during the next page.
        """
        self.spoken += [SpokenLine(self.wording.say(text), text, important, news) for text in texts if text]
