"""Telling the referee a hidden card while its owner looks away. No tap here can make a card public."""

from functools import partial

from companion.games.purrrlock.rules.actions import Hide
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.screens import pictures
from companion.games.purrrlock.screens.base import GameScreen
from companion.games.purrrlock.screens.card_entry import cut_sides, draw_answer
from companion.games.purrrlock.screens.card_grid import card_cells, draw_cell
from companion.games.purrrlock.screens.card_picture import draw_card
from companion.games.purrrlock.screens.menu import draw_bottom_row
from companion.games.purrrlock.screens.pictures import ARROW, face, icon, main_button
from companion.games.purrrlock.session.events import CloseScene, GoOn
from companion.games.purrrlock.session.view import TellReferee
from companion.language import _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import banner, notice
from companion.ui.page import Page


class SecretCard(GameScreen):
    """Part of the play screen."""

    _entered: tuple[int, Card] | None = None  # With the revision that entering it makes. No view holds it.

    def draw(self, page: Page) -> None:
        game = self.game
        page.panel(page.box, theme.NIGHT, radius=0)
        banner(page, self.app, game)
        box, middle, main = draw_bottom_row(page, self.app, game)
        if game.just_hidden is not None:
            self._draw_check(page, box, game.just_hidden)
            main_button(page, middle, _("Go on"), self.app.sender(CloseScene()), theme.PLAIN, ARROW)
            return
        assert isinstance(game.prompt, TellReferee)
        seat = game.prompt.seat
        strip, box = box.cut_top(56, gap=6)
        if not notice(page, self.app, strip):
            self._draw_instruction(page, strip, game.prompt)
        left, grid, right = cut_sides(box)
        for card, cell in card_cells(grid).items():
            on_tap = None if card in game.face_up else partial(self._hide, seat, card)
            draw_cell(page, cell, card, on_tap, faded=on_tap is None)
        for side in (left, right):
            page.panel(side, theme.DUSK)
            owner, stand = side.inset(2, 8).cut_top(side.height * 0.4)
            pictures.draw_row(page, owner, face(game.looks[seat], blindfolded=game.prompt.helper is None))
            page.art(stand, "case-stand")
        if answer := game.answer:  # To the previous player's last clue.
            draw_answer(page, left if answer.lead else right, grid, game, answer)
        # For a table that has played on without telling the referee.
        arrow, after = icon("arrow", 0.5, turn=90), face(game.looks[game.next_seat])
        main_button(page, main, _("End turn"), self.app.sender(GoOn()), theme.PLAIN, arrow, after)

    def _draw_instruction(self, page: Page, box: Box, prompt: TellReferee) -> None:
        game = self.game
        helper = (prompt.seat + 1) % len(game.players) if prompt.helper is None else prompt.helper
        page.panel(box)
        picture, words = box.inset(6, 4).cut_left(120)
        pictures.draw_row(
            page, picture, face(game.looks[helper]), icon("case-stand", 0.8), icon("finger", 0.8)
        )
        page.text(words, game.detail, 20)

    def _draw_check(self, page: Page, box: Box, seat: int) -> None:
        """Whoever entered the card sees it for a moment, to notice a slip of the finger."""
        entered = self._entered[1] if self._entered and self._entered[0] == self.app.view.revision else None
        owner, card = box.centred(520, box.height - 40).columns(2, gap=20)
        pictures.draw_row(page, owner.inset(20), face(self.game.looks[seat], blindfolded=entered is not None))
        draw_card(page, card, entered, pops_as=("hidden", seat))
        page.target(box, "check", self.app.sender(CloseScene()))

    def _hide(self, seat: int, card: Card) -> None:
        self._entered = (self.app.view.revision + 1, card)
        self.enter(Hide(seat, card))
