"""The end: the tokens are turned up and added, and the title is awarded."""

from functools import partial

from companion.games.purrrlock.rules.actions import ShowToken
from companion.games.purrrlock.rules.trail import TOKEN_VALUES
from companion.games.purrrlock.screens.base import GameScreen
from companion.games.purrrlock.screens.dialogs import SumScreen
from companion.games.purrrlock.screens.menu import PurrrlockMenu, draw_bottom_row
from companion.games.purrrlock.screens.pictures import ARROW, draw_row, icon, main_button, token
from companion.games.purrrlock.screens.pieces import draw_token
from companion.games.purrrlock.screens.score_rows import ScoreRow, draw_score_rows, draw_winnings
from companion.games.purrrlock.session.events import Enter
from companion.games.purrrlock.session.view import EnterToken
from companion.language import _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import banner, message
from companion.ui.page import Page
from companion.ui.podium import draw_podium
from companion.ui.screen import Navigator


class Finale(GameScreen):
    """Part of the play screen."""

    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._to_correct: list[int] = []  # Places whose values are being entered anew.

    def draw(self, page: Page) -> None:
        game = self.game
        if (place := self._asked) is None:
            draw_podium(page, self.app, game, PurrrlockMenu, self._draw_winnings, "litter-box")
            return
        banner(page, self.app, game)
        box, middle, main = draw_bottom_row(page, self.app, game)
        strip, box = box.cut_top(56, gap=6)
        self._draw_rows(page, box)
        message(
            page,
            self.app,
            middle._replace(width=main.right - middle.x),
            _("Tap what each one is worth, or enter their sum."),
        )
        picture, strip = strip.cut_left(230)
        draw_row(
            page, picture.inset(4), token(None), icon("turn", 0.7), token(2), ARROW, icon("finger", turn=90)
        )
        add_up, keys = strip.cut_right(216, gap=16)
        for key, value in zip(keys.columns(3, gap=6), TOKEN_VALUES, strict=True):
            face = page.key(key, f"worth {value}", partial(self._enter_value, place, value), theme.PRIMARY)
            draw_token(page, face.centred(46), value, face_up=True)
        open_sum = partial(self._open_sum, game.trail.holders[place])
        main_button(page, add_up, _("Sum"), open_sum, theme.PLAIN, token(1), icon("plus", 0.4), token(3))

    @property
    def _asked(self) -> int | None:
        if self._to_correct:
            return self._to_correct[0]
        return self.game.prompt.place if isinstance(self.game.prompt, EnterToken) else None

    def _draw_rows(self, page: Page, box: Box) -> None:
        game = self.game
        rows = [
            ScoreRow(player.name, look, player.called_paws, player.score, player.token_sum)
            for player, look in zip(game.players, game.looks, strict=True)
        ]
        correct = self._correct if game.allows(Enter(ShowToken(0, 1))) else None
        draw_score_rows(page, box, rows, game.trail, asked=self._asked, on_row=correct)

    def _draw_winnings(self, page: Page, box: Box, seat: int) -> None:
        player, trail = self.game.players[seat], self.game.trail
        draw_winnings(page, box, trail, seat, called_paws=player.called_paws, summed=bool(player.token_sum))
        if (places := trail.places_of(seat)) and self.game.allows(Enter(ShowToken(places[0], 1))):
            page.target(box.inset(0, -5), f"player {player.name}", partial(self._correct, seat))

    def _correct(self, seat: int) -> None:
        self._to_correct = list(self.game.trail.places_of(seat))

    def _enter_value(self, place: int, value: int) -> None:
        del self._to_correct[:1]
        self.enter(ShowToken(place, value))

    def _open_sum(self, seat: int) -> None:
        self._to_correct = []
        self.app.open(SumScreen(self.app, seat))
