"""Choosing a player's level of help."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.games.purrrlock.rules.actions import UseNotebook
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.session.notebook import HELP_LEVELS
from companion.language import Text, _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.rows import Row, RowsScreen
from companion.ui.screen import Navigator, Screen
from companion.ui.theme import ButtonStyle


def help_button(page: Page, box: Box, name: str, level: Help, on_tap: Callable[[], object]) -> None:
    """Shows a player's level. In a box less than 200 wide, the words go under the picture."""
    face = page.key(box, f"notebook {name}", on_tap).inset(4, 2)
    picture, words = face.cut_left(84) if box.width >= 200 else face.cut_top(face.height - 19, gap=0)
    _draw_level(page, picture.centred(picture.width, min(picture.height - 2, 32)), level, theme.PLAIN)
    page.text(words, HELP_LEVELS[level][0], bold=True, align="centre")


def _draw_level(page: Page, box: Box, level: Help, style: ButtonStyle) -> None:
    """A notebook, and steps that fill up with the level."""
    picture, steps = box.centred(box.height * 2.4, box.height).cut_left(box.height, gap=4)
    page.art(picture, "notebook", style.ink, opacity=0.35 if level is Help.NONE else 1)
    for step, cell in enumerate(steps.columns(len(Help) - 1, gap=2), start=1):
        bar = cell.cut_bottom(cell.height * step / (len(Help) - 1))[0]
        page.panel(bar, theme.GOLD if step <= list(Help).index(level) else style.edge, radius=2)


def help_screen(app: Navigator, seat: int, name: str, level: Help) -> Screen:
    """For a player in a game or a solo case."""
    return HelpScreen(app, name, level, lambda chosen: app.send(UseNotebook(seat, chosen)))


class HelpScreen(RowsScreen):
    """It calls `choose` with the level that is tapped, after closing."""

    def __init__(self, app: Navigator, name: str, level: Help, choose: Callable[[Help], object]) -> None:
        super().__init__(app)
        self._name, self._level, self._choose = name, level, choose

    @property
    def title(self) -> Text:
        return _("How much help for {name}?").format(name=self._name)

    def rows(self) -> Iterator[Row]:
        return (Row(partial(self._draw_row, level), 80) for level in Help)

    def _draw_row(self, level: Help, page: Page, box: Box) -> None:
        (name, about), style = HELP_LEVELS[level], theme.CHOSEN if level is self._level else theme.PLAIN
        face = page.key(box, f"help {level}", partial(self._chosen, level), style)
        picture, face = face.inset(10, 0).cut_left(110, gap=12)
        _draw_level(page, picture.centred(110, 42), level, style)
        title, words = face.cut_left(210)
        page.text(title, name, 26, colour=style.ink, bold=True)
        page.text(words, about, 20, colour=style.ink)

    def _chosen(self, level: Help) -> None:
        self.app.back()
        if level is not self._level:
            self._choose(level)
