"""A player picks a face and a colour."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count

from companion.colours import SEAT_COLOURS
from companion.frozen import replace
from companion.language import _
from companion.looks import FACE_NAMES, FACES, Look
from companion.rules.names import find_name
from companion.table.player_events import ChooseLook
from companion.table.view import View
from companion.ui import theme
from companion.ui.artwork import badge
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.keyboard import KeyboardScreen
from companion.ui.page import Page
from companion.ui.player_tiles import typed_person
from companion.ui.portraits import face, portrait
from companion.ui.screen import Navigator, Screen


def free_look(view: View, seated: Sequence[Look], colours: Sequence[str] = SEAT_COLOURS) -> Look:
    """For a newcomer: one that nobody at the table has, and that the fewest others want."""
    wishes = view.roster.wishes.values()
    faces, wanted = [wish.face for wish in wishes], [wish.colour for wish in wishes]
    return Look(
        min(FACES, key=lambda one: (any(look.face == one for look in seated), faces.count(one))),
        min(colours, key=lambda one: (any(look.colour == one for look in seated), wanted.count(one))),
    )


class LookScreen(Screen):
    """`others` are the rest of the table, whose faces mark the colours that they have."""

    work: tuple[str, ...] = ("name", "look")

    def __init__(
        self,
        app: Navigator,
        name: str,
        look: Look,
        others: Mapping[str, Look] | None = None,
        colours: Sequence[str] = SEAT_COLOURS,
    ) -> None:
        super().__init__(app)
        self.name, self.look, self.others, self._colours = name, look, others or {}, colours
        self._first = (name, look)

    @property
    def subject(self) -> object:
        return self._first, list(self.others)

    def draw(self, page: Page) -> None:
        title = _("Pick your face and your colour")
        page.say(title)
        mirror, box = header(page, self.app, title).cut_left(220, gap=14)
        done, mirror = mirror.cut_bottom(72)
        key = page.key(done, _("Done"), self.finish, theme.PRIMARY)
        page.art(key.centred(44), "check", theme.WHITE)
        name, mirror = mirror.cut_bottom(56)
        page.svg(mirror.square().inset(10), portrait(self.look), pops_as=self.look)
        self.draw_name(page, name)
        colours, faces = box.cut_bottom(72, gap=12)
        for cell, one in zip(faces.grid(4, 3, gap=6), FACES, strict=True):
            key = self._key(page, cell, one, replace(self.look, face=one))
            page.svg(key.inset(6).square(), face(one))
            if holder := next((look for look in self.others.values() if look.face == one), None):
                page.svg(Box(key.right - 24, key.y + 4, 20, 20), badge(holder.colour or "white"))
        for cell, colour in zip(colours.columns(len(self._colours), gap=6), self._colours, strict=True):
            key = self._key(page, cell, colour, replace(self.look, colour=colour))
            holder = next((look for look in self.others.values() if look.colour == colour), None)
            page.svg(key.inset(6).square(), portrait(holder) if holder else badge(colour))

    def draw_name(self, page: Page, box: Box) -> None:
        page.text(box, self.name, theme.SENTENCE, bold=True, align="centre", shorten=True)

    def finish(self) -> None:
        self.work = ()
        self.app.send(ChooseLook(self.name, self.look.face, self.look.colour))
        self.app.back()

    def _key(self, page: Page, box: Box, name: str, look: Look) -> Box:
        style = theme.CHOSEN if look == self.look else theme.PLAIN
        return page.key(box, name, partial(setattr, self, "look", look), style)


class NewPlayerScreen(LookScreen):
    """Needs no writing: a player who types no name is called after their face."""

    def __init__(
        self,
        app: Navigator,
        others: Mapping[str, Look],
        colours: Sequence[str],
        join: Callable[[str], object],
    ) -> None:
        super().__init__(app, "", free_look(app.view, list(others.values()), colours), others, colours)
        self._join = join

    def draw_name(self, page: Page, box: Box) -> None:
        keyboard = partial(KeyboardScreen, title=_("What is your name?"), accept=self._typed, text=self.name)
        picture, words = page.key(box, "name", self.app.opener(keyboard)).inset(10, 2).cut_left(26)
        page.art(picture, "pencil")
        page.text(words, self.name or self._animal(), theme.LARGE, bold=True, shorten=True)

    def finish(self) -> None:
        self.name = self.name or self._animal()
        self._join(self.name)
        super().finish()

    def _typed(self, name: str) -> None:
        self.name = typed_person(self.app.view, name, self.others)

    def _animal(self) -> str:
        view = self.app.view
        name, taken = (
            view.settings.wording.say(FACE_NAMES[self.look.face]),
            [*view.names, *view.roster.profiles],
        )
        candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
        return next(one for one in candidates if not find_name(one, [*taken, *self.others]))
