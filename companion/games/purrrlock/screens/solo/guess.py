"""Naming the hidden card of a solo case that has many."""

from functools import partial

from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.screens.card_grid import card_cells, draw_noted_cell
from companion.games.purrrlock.screens.card_picture import draw_card
from companion.games.purrrlock.session.solo.view import NameCard, SoloView
from companion.language import _
from companion.ui import theme
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.screen import Navigator, Screen


class SoloGuessScreen(Screen):
    """If the player has crossed out all but one card, that one is chosen already."""

    def __init__(self, app: Navigator, game: SoloView) -> None:
        super().__init__(app)
        self._game = game
        left = [card for card in game.case.cards if card not in game.notes.struck]
        self._chosen = left[0] if len(left) == 1 and game.allows(NameCard(left[0])) else None

    def draw(self, page: Page) -> None:
        game, title = self._game, _("Which card is hidden?")
        page.say(title)
        bottom, grid = header(page, self.app, title).cut_bottom(104)
        for card, cell in card_cells(grid).items():
            if card in game.case.cards:
                choose = partial(setattr, self, "_chosen", card) if game.allows(NameCard(card)) else None
                style = theme.PRIMARY if card == self._chosen else None
                draw_noted_cell(page, cell, card, choose, game.notes, style)
            else:
                page.panel(cell, theme.FADED.face, radius=8)
        picture, button = bottom.centred(400, bottom.height).cut_left(80, gap=16)
        draw_card(page, picture, self._chosen, pops_as=self._chosen)
        name = partial(self._name, self._chosen) if self._chosen else None
        page.button(button.inset(0, 14), _("That is the one!"), name, theme.PRIMARY, icon="check", size=26)

    def _name(self, card: Card) -> None:
        self.app.back()
        self.app.send(NameCard(card))
