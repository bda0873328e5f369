"""The parts that screens share: the banner, notices, undo, and rows of choices."""

from collections.abc import Callable
from functools import partial

from companion.language import Text, _, pgettext
from companion.table.events import DismissNotice, Redo, Undo
from companion.table.view import GameView, Notice
from companion.ui import theme
from companion.ui.artwork import badge
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.played_lesson import draw_way_out
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Screen

PRACTICE = pgettext("a game that counts for nobody", "Practice")


def banner(
    page: Page,
    app: Navigator,
    game: GameView,
    *,
    sentence: Text | None = None,
    emblem: str | None = None,
    news: bool = False,
) -> Box:
    """The big sentence, in the colour of whoever must act. It is spoken too. Returns the rest of the page."""
    strip, rest = page.box.cut_top(theme.BANNER, gap=0)
    colour = theme.paint(game.colour)
    page.panel(strip, colour, radius=0)
    strip = warning_button(page, app, strip.inset(10, 1))
    if game.practice:
        tag, strip = strip.cut_right(76, gap=4)
        page.panel(tag := tag.centred(76, 56), theme.WARNING)
        draw_practice(page, tag, PRACTICE)
    speak(page, app, strip, game, sentence, news=news)
    if game.colour:
        picture, strip = strip.cut_left(56, gap=10)
        page.panel(picture.centred(56), theme.CARD, radius=28)
        look = game.acting_look
        page.svg(picture.centred(48), portrait(look) if look else badge(game.colour, emblem))
    least = theme.LARGE if game.practice else theme.SENTENCE
    page.text(strip, sentence or game.sentence, 34, least=least, colour=theme.ink_on(colour), bold=True)
    return rest


def draw_practice(page: Page, box: Box, label: Text) -> None:
    words, picture = box.inset(2, 3).cut_bottom(19, gap=0)
    page.art(picture, "practice")
    page.text(words, label, theme.SMALL, bold=True, align="centre")


def speak(
    page: Page, app: Navigator, box: Box, game: GameView, sentence: Text | None = None, *, news: bool = False
) -> None:
    """Says the big sentence, and says it again at a tap on that box."""
    page.target(box, "say again", Steady(app.say_again))
    lines = [sentence] if sentence else [game.spoken] if game.spoken else [game.sentence, game.detail]
    page.say(*lines, important=game.important, news=news)


def header(
    page: Page, app: Navigator, title: Text, *, back: Callable[[], object] | None = None, spare: float = 0
) -> Box:
    """The top of a screen outside play, with the way back. Returns the rest, less a margin.

    It leaves a `header_corner` of the `spare` width free.
    """
    strip, rest = page.box.cut_top(64, gap=0)
    page.panel(strip, theme.NIGHT, radius=0)
    button, strip = strip.inset(theme.GAP, 6).cut_left(60, gap=14)
    page.icon_button(button, "back", "arrow", back or app.back, turn=-90)
    title_or_notice(page, app, strip.cut_right(spare)[1] if spare else strip, title)
    return rest.inset(12, 10)


def header_corner(page: Page, width: float) -> Box:
    return page.box.cut_top(64)[0].inset(theme.GAP, 6).cut_right(width)[0]


def title_or_notice(page: Page, app: Navigator, box: Box, title: Text) -> None:
    if not notice(page, app, box.centred(box.width, 64)):  # Three lines, where a button takes the corner.
        page.text(
            warning_button(page, app, box),
            title,
            theme.SENTENCE,
            colour=theme.WHITE,
            bold=True,
            shorten=True,
        )


def message(page: Page, app: Navigator, box: Box, detail: Text, size: int = theme.BODY) -> None:
    """An unread notice, or else the detail."""
    if not notice(page, app, box):
        page.text(box, detail, size)


def notice(page: Page, app: Navigator, box: Box) -> bool:
    """Show the first unread notice, which a tap dismisses. False if there is none."""
    unread: Notice | None = next((notice for notice in app.view.notices if not notice.dismissed), None)
    if unread:
        page.panel(box, theme.WARNING)
        cross, words = box.inset(8, 2).cut_right(16, gap=2)
        page.text(words, unread.text, theme.BODY)
        page.art(cross, "cross")
        page.target(box, "notice", app.sender(DismissNotice(unread.topic)))
    return unread is not None


def footer(page: Page, app: Navigator, box: Box, game: GameView, menu: Callable[[Navigator], Screen]) -> None:
    """Undo, redo and the menu, in a row at least 300 wide."""
    button, box = box.cut_right(56)
    page.icon_button(button, "menu", "menu", Steady(app.opener(menu)))
    if game.redo:
        button, box = box.cut_right(56)
        page.icon_button(button, "redo", "redo", Steady(app.sender(Redo())))
    undo_button(page, app, box, game)


def undo_button(page: Page, app: Navigator, box: Box, game: GameView) -> None:
    """Its place stays empty while there is nothing to undo. A lesson has its way out there."""
    if game.lesson:
        draw_way_out(page, app.send, box)
    elif game.undo:
        picture, words = page.key(box, "undo", Steady(app.sender(Undo()))).inset(8, 1).cut_left(26, gap=6)
        page.art(picture, "undo")
        page.text(words, _("Undo {step}").format(step=game.undo), bold=True, shorten=True)


def stepper(
    page: Page, box: Box, name: str, value: int, allowed: range, change: Callable[[int], object]
) -> None:
    """A number between a minus and a plus button, in a box at least 140 wide."""
    less, box = box.cut_left(theme.TARGET, gap=0)
    more, box = box.cut_right(theme.TARGET, gap=0)
    for cell, icon, new in ((less, "minus", value - allowed.step), (more, "plus", value + allowed.step)):
        page.icon_button(
            cell, f"{name} {icon}", icon, Steady(partial(change, new)) if new in allowed else None
        )
    page.text(box, str(value), theme.LARGE, bold=True, align="centre")


def warning_button(page: Page, app: Navigator, box: Box) -> Box:
    """A warning that has been read stays within reach for as long as it is true."""
    if isinstance(app.screen, WarningsScreen) or not any(notice.dismissed for notice in app.view.notices):
        return box
    button, rest = box.cut_right(56)
    page.icon_button(button.centred(56, 50), "warnings", "warning", app.opener(WarningsScreen), theme.CAUTION)
    return rest


class WarningsScreen(Screen):
    MOST = 6

    def draw(self, page: Page) -> None:
        rows = header(page, self.app, _("Warnings")).rows(self.MOST)
        for row, warning in zip(rows, self.app.view.notices, strict=False):
            page.panel(row)
            picture, words = row.inset(12, 2).cut_left(28, gap=12)
            page.art(picture, "warning")
            page.text(words, warning.text)
        if not self.app.view.notices:
            page.text(rows[0], _("All is well again."), theme.LARGE)
