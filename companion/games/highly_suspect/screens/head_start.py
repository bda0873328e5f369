"""Our house rule for a younger player: some points to begin with."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.games.highly_suspect.rules.state import LONGEST_HEAD_START
from companion.games.highly_suspect.session.sentences import points
from companion.language import _
from companion.looks import Look
from companion.ui import theme
from companion.ui.artwork import artwork
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.rows import Row, RowsScreen, Tile, tiles
from companion.ui.screen import Navigator


def draw_head_start(page: Page, card: Box, count: int) -> None:
    """As a card of its own colour, to lie beside the reward cards."""
    page.svg(card, artwork("head-start"))
    words = card.cut_bottom(max(card.height * 0.44, 18))[0].inset(-4, 0).moved(down=-1)
    page.text(
        words, f"+{count}", max(16, int(card.height / 3)), colour=theme.WHITE, bold=True, align="centre"
    )


class HeadStartScreen(RowsScreen):
    title = _("House rule: a head start")

    def __init__(
        self, app: Navigator, name: str, look: Look, chosen: int, choose: Callable[[int], object]
    ) -> None:
        super().__init__(app)
        self._name, self._look, self._chosen, self._choose = name, look, chosen, choose

    def rows(self) -> Iterator[Row]:
        yield Row(self._draw_explanation, 130)
        choices = [self._tile(count) for count in range(LONGEST_HEAD_START + 1)]
        yield from tiles(choices, len(choices), height=256)

    def _draw_explanation(self, page: Page, box: Box) -> None:
        picture, words = box.cut_left(120, gap=20)
        page.svg(picture.square(), portrait(self._look))
        text = _(
            "For a younger player: {name} begins with extra points, which are added at the end. "
            "This is not in the printed rules."
        ).format(name=self._name)
        page.text(words, text, theme.LARGE)
        page.say(text)

    def _tile(self, count: int) -> Tile:
        style = theme.CHOSEN if count == self._chosen else theme.PLAIN

        def draw(page: Page, box: Box) -> None:
            if count:
                draw_head_start(page, box.centred(105, 150), count)
            else:
                page.art(box.centred(56), "cross", style.ink)

        label = points(count) if count else _("No head start")
        return Tile(label, draw, partial(self._tapped, count), style, name=f"head start {count}")

    def _tapped(self, count: int) -> None:
        self._choose(count)
        self.app.back()
