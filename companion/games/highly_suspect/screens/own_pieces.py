"""The colours of the owner's detectives, and their reward cards."""

from collections.abc import Iterator
from functools import partial

from companion.colours import COLOURS
from companion.games.highly_suspect.rules.settings import PILE
from companion.games.highly_suspect.rules.state import FEWEST_CARDS, HIGHEST_CARD, MOST_CARDS
from companion.language import _
from companion.ui import frame, theme
from companion.ui.artwork import artwork, badge
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.rows import Row, RowsScreen, Tile, note, tiles
from companion.ui.settings import change_setting


class PiecesScreen(RowsScreen):
    title = _("Detectives and reward cards")

    def rows(self) -> Iterator[Row]:
        yield note(_("These start as our own choice. Tap to make them match your box."))
        detectives = [
            Tile(
                COLOURS[colour].name,
                partial(_draw_detective, colour),
                Steady(partial(self._next_colour, index)),
                name=f"detective {index + 1}",
            )
            for index, colour in enumerate(self.app.view.settings.colours)
        ]
        yield from tiles(detectives, len(detectives), height=136)
        yield Row(self._draw_pile, 188)

    def _draw_pile(self, page: Page, cards: Box) -> None:
        pile = PILE.of(self.app.view.settings)
        for value, cell in enumerate(cards.columns(HIGHEST_CARD + 1)):
            page.panel(cell)
            buttons, picture = cell.inset(10).cut_bottom(52)
            card = picture.centred(picture.height * 0.7, picture.height)
            page.svg(card, artwork("card-face", theme.GOLD if value else theme.SHADE))
            page.text(card, str(value), 40, bold=True, align="centre")
            count = pile.count(value)
            others = len(pile) - count
            allowed = range(max(0, FEWEST_CARDS - others), MOST_CARDS - others + 1)
            frame.stepper(
                page, buttons, f"cards worth {value}", count, allowed, partial(self._set_count, value)
            )

    def _next_colour(self, index: int) -> None:
        colours, palette = list(self.app.view.settings.colours), list(COLOURS)
        at = palette.index(colours[index])
        colours[index] = next(colour for colour in palette[at:] + palette[:at] if colour not in colours)
        change_setting(self.app, "colours", tuple(colours))

    def _set_count(self, value: int, count: int) -> None:
        others = [card for card in PILE.of(self.app.view.settings) if card != value]
        change_setting(self.app, "pile", tuple(sorted(others + [value] * count)))


def _draw_detective(colour: str, page: Page, box: Box) -> None:
    page.svg(box.square(), badge(colour, "detective"))
