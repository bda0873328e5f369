"""Our house rule for a younger player: some points to begin with."""

from collections.abc import Callable
from functools import partial

from companion.games.highly_suspect.rules.state import LONGEST_HEAD_START
from companion.language import _, ngettext
from companion.looks import Look
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator, Screen


def draw_head_start(page: Page, card: Box, points: int) -> None:
    """As a card of its own colour, to lie beside the reward cards."""
    page.svg(card, artwork("head-start"))
    words = card.cut_bottom(max(card.height * 0.44, 18))[0].inset(-4, 0).moved(down=-1)
    page.text(
        words, f"+{points}", max(16, int(card.height / 3)), colour=theme.WHITE, bold=True, align="centre"
    )


class HeadStartScreen(Screen):
    def __init__(
        self, app: Navigator, name: str, look: Look, points: int, choose: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self._name, self._look, self._points, self._choose = name, look, points, choose

    def draw(self, page: Page) -> None:
        top, box = header(page, self.app, _("House rule: a head start")).cut_top(120, gap=20)
        picture, words = top.cut_left(120, gap=20)
        page.svg(picture, portrait(self._look))
        text = _(
            "For a younger player: {name} begins with extra points, which are added at the end. "
            "This is not in the printed rules."
        ).format(name=self._name)
        page.text(words, text, theme.LARGE)
        page.say(text)
        for points, cell in enumerate(box.columns(LONGEST_HEAD_START + 1, gap=12)):
            style = theme.CHOSEN if points == self._points else theme.PLAIN
            key = page.key(cell, f"head start {points}", partial(self._tapped, points), style)
            words, picture = key.inset(6, 14).cut_bottom(30)
            label = ngettext("{count} point", "{count} points", points).format(count=points)
            page.text(
                words,
                label if points else _("No head start"),
                20,
                colour=style.ink,
                bold=True,
                align="centre",
            )
            if points:
                draw_head_start(page, picture.centred(105, 150), points)
            else:
                page.art(picture.centred(56), "cross", style.ink)

    def _tapped(self, points: int) -> None:
        self._choose(points)
        self.app.back()
