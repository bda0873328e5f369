"""The colours of the owner's detectives, and their reward cards."""

from functools import partial

from companion.colours import COLOURS
from companion.games.highly_suspect.rules.settings import PILE
from companion.games.highly_suspect.rules.state import FEWEST_CARDS, HIGHEST_CARD, MOST_CARDS
from companion.language import _
from companion.ui import frame, theme
from companion.ui.artwork import artwork, badge
from companion.ui.page import Page, Steady
from companion.ui.screen import Screen
from companion.ui.settings import change_setting


class PiecesScreen(Screen):
    def draw(self, page: Page) -> None:
        settings = self.app.view.settings
        note, box = frame.header(page, self.app, _("Detectives and reward cards")).cut_top(44, gap=4)
        page.text(
            note,
            _("These start as our own choice. Tap to make them match your box."),
            colour=theme.SOFT_INK,
        )
        detectives, cards = box.cut_top(140, gap=12)
        for index, (colour, cell) in enumerate(zip(settings.colours, detectives.columns(4), strict=True)):
            name, picture = (
                page.key(cell, f"detective {index + 1}", Steady(partial(self._next_colour, index)))
                .inset(8)
                .cut_bottom(28, gap=2)
            )
            page.svg(picture.square(), badge(colour, "detective"))
            page.text(name, COLOURS[colour].name, bold=True, align="centre")
        for value, cell in enumerate(cards.columns(HIGHEST_CARD + 1)):
            page.panel(cell)
            buttons, picture = cell.inset(10).cut_bottom(52)
            card = picture.centred(picture.height * 0.7, picture.height)
            page.svg(card, artwork("card-face", theme.GOLD if value else theme.SHADE))
            page.text(card, str(value), 40, bold=True, align="centre")
            count = PILE.of(settings).count(value)
            others = len(PILE.of(settings)) - count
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
