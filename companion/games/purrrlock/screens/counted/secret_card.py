"""Telling the referee a hidden card while its owner looks away. No tap here can make a card public."""

from functools import partial

from companion.games.purrrlock.rules.actions import Hide
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.screens.base import CountedScreen
from companion.games.purrrlock.screens.card_grid import draw_grid
from companion.games.purrrlock.screens.card_picture import draw_card
from companion.games.purrrlock.screens.counted.card_entry import cut_sides, draw_answer
from companion.games.purrrlock.screens.pieces import ARROW, draw_row, face, icon, wide_button
from companion.games.purrrlock.screens.play import PlayScreen
from companion.games.purrrlock.session.events import CloseScene
from companion.games.purrrlock.session.labels import GO_ON
from companion.games.purrrlock.session.news import CardTold
from companion.games.purrrlock.session.view import TellReferee
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import notice
from companion.ui.page import Page


class SecretCard(PlayScreen, CountedScreen):
    """The play screen shows it in its own place."""

    _entered: tuple[int, Card] | None = None  # With the revision that entering it makes. No view holds it.

    def draw_play(self, page: Page) -> None:
        game = self.game
        page.panel(page.box, theme.NIGHT, radius=0)
        box, middle, main = self.draw_frame(page)
        if isinstance(game.news, CardTold):
            self._draw_check(page, box, game.news.seat)
            wide_button(page, middle, GO_ON, self.app.sender(CloseScene()), theme.PLAIN, ARROW)
            return
        assert isinstance(game.prompt, TellReferee)
        seat = game.prompt.seat
        strip, box = box.cut_top(56, gap=6)
        if not notice(page, self.app, strip):
            self._draw_instruction(page, strip, game.prompt)
        left, grid, right = cut_sides(box)
        draw_grid(page, grid, on_card=partial(self._hide, seat), closed=game.face_up)
        for side in (left, right):
            page.panel(side, theme.DUSK)
            owner, stand = side.inset(2, 8).cut_top(side.height * 0.4)
            draw_row(page, owner, face(game.looks[seat], blindfolded=game.prompt.helper is None))
            page.art(stand, "case-stand")
        if answer := game.answer:  # To the previous player's last clue.
            draw_answer(page, left if answer.lead else right, grid, game, answer)
        self.draw_main_button(page, main)  # For a table that has played on without telling the referee.

    def _draw_instruction(self, page: Page, box: Box, prompt: TellReferee) -> None:
        game = self.game
        helper = (prompt.seat + 1) % len(game.looks) if prompt.helper is None else prompt.helper
        page.panel(box)
        picture, words = box.inset(6, 4).cut_left(120)
        draw_row(page, picture, face(game.looks[helper]), icon("case-stand", 0.8), icon("finger", 0.8))
        page.text(words, game.detail, 20)

    def _draw_check(self, page: Page, box: Box, seat: int) -> None:
        """Whoever entered the card sees it for a moment, to notice a slip of the finger."""
        entered = self._entered[1] if self._entered and self._entered[0] == self.app.view.revision else None
        owner, card = box.centred(520, box.height - 40).columns(2, gap=20)
        draw_row(page, owner.inset(20), face(self.game.looks[seat], blindfolded=entered is not None))
        draw_card(page, card, entered, pops_as=("hidden", seat))
        page.target(box, "check", self.app.sender(CloseScene()))

    def _hide(self, seat: int, card: Card) -> None:
        self._entered = (self.app.view.revision + 1, card)
        self.app.send(Hide(seat, card))
