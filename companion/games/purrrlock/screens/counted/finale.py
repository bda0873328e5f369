"""The end of a game with real tokens: they are turned up and added."""

from collections.abc import Sequence
from functools import partial

from companion.games.purrrlock.rules.actions import ShowToken
from companion.games.purrrlock.rules.trail import FURRIARTY_POINTS, TOKEN_VALUES
from companion.games.purrrlock.screens.base import CountedScreen
from companion.games.purrrlock.screens.counted.dialogs import SumScreen
from companion.games.purrrlock.screens.pieces import (
    ARROW,
    PAWS_COST,
    draw_name,
    draw_row,
    draw_token,
    icon,
    token,
    wide_button,
)
from companion.games.purrrlock.screens.play import PlayScreen
from companion.games.purrrlock.session.counted.sentences import ENTER_TOKENS
from companion.games.purrrlock.session.view import EnterToken
from companion.language import _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import message
from companion.ui.page import Page

_TOKEN = 56


class Finale(PlayScreen, CountedScreen):
    """The play screen shows it in its own place. A tap on a player's tokens enters them again."""

    _to_correct: Sequence[int] = ()  # Places whose values are being entered anew.

    @property
    def shows_podium(self) -> bool:
        return super().shows_podium and not self._to_correct

    def draw_play(self, page: Page) -> None:
        game, place = self.game, self._asked
        box, middle, main = self.draw_frame(page)
        strip, box = box.cut_top(56, gap=6)
        for seat, row in zip(game.table.seats, box.rows(max(len(game.looks), 3), gap=4), strict=False):
            self._draw_player(page, row, seat)
        message(page, self.app, middle._replace(width=main.right - middle.x), ENTER_TOKENS)
        picture, strip = strip.cut_left(230)
        draw_row(
            page, picture.inset(4), token(None), icon("turn", 0.7), token(2), ARROW, icon("finger", turn=90)
        )
        add_up, values = strip.cut_right(216, gap=16)
        for key, value in zip(values.columns(3, gap=6), TOKEN_VALUES, strict=True):
            face = page.key(key, f"worth {value}", partial(self._enter_value, place, value), theme.PRIMARY)
            draw_token(page, face.centred(46), value, face_up=True)
        open_sum = partial(self._open_sum, game.table.trail.holders[place])
        # Translators: A small button: enter the sum of one's Paw Prints.
        wide_button(page, add_up, _("Sum"), open_sum, theme.PLAIN, token(1), icon("plus", 0.4), token(3))

    def draw_winnings(self, page: Page, box: Box, seat: int) -> None:
        super().draw_winnings(page, box, seat)
        self._offer_correction(page, box.inset(0, -5), seat)

    @property
    def _asked(self) -> int:
        if self._to_correct:
            return self._to_correct[0]
        assert isinstance(self.game.prompt, EnterToken)
        return self.game.prompt.place

    def _draw_player(self, page: Page, box: Box, seat: int) -> None:
        table, one = self.game.table, self.game.table.detectives[seat]
        is_asked = table.trail.holders[self._asked] == seat
        page.panel(box, theme.WARNING if is_asked else theme.CARD)
        self._offer_correction(page, box, seat)
        who, box = box.inset(8, 3).cut_left(220, gap=4)
        draw_name(page, who, table.names[seat], self.game.looks[seat])
        score, box = box.cut_right(50, gap=4)
        if table.scores:
            page.text(score, str(table.scores[seat]).replace("-", "−"), 34, bold=True, align="right")
        if one.called_paws:
            cell, box = box.cut_right(64, gap=4)
            draw_row(page, cell, *PAWS_COST)
        if seat == table.trail.catcher:
            cell, box = box.cut_right(80, gap=4)
            picture, words = cell.cut_left(48, gap=0)
            page.art(picture, "furriarty")
            page.text(words, f"+{FURRIARTY_POINTS}", theme.LARGE, bold=True, align="centre")
        if is_summed := one.token_sum is not None and not is_asked:
            cell, box = box.cut_right(64, gap=4)
            page.text(cell, f"= {one.token_sum}", theme.LARGE, bold=True)
        self._draw_tokens(page, box, table.trail.places_of(seat), is_summed=is_summed)

    def _draw_tokens(self, page: Page, box: Box, places: Sequence[int], *, is_summed: bool) -> None:
        trail = self.game.table.trail
        lines = 1 if box.width / max(len(places), 1) >= min(32, box.height / 2) else 2
        columns = -(-len(places) // lines)
        size = min(_TOKEN, box.height / lines, box.width / max(columns, 1))
        top = box.y + (box.height - size * lines) / 2
        for index, place in enumerate(places):
            cell = Box(box.x + index % columns * size, top + index // columns * size, size, size)
            value = None if is_summed else trail.values[place]
            if place == self._asked:
                page.panel(cell, theme.TEAL, radius=size)
                page.art(cell.inset(size / 5), "question", theme.WHITE)
            else:
                draw_token(page, cell, value, face_up=is_summed or bool(value) or trail.face_up(place))

    def _offer_correction(self, page: Page, box: Box, seat: int) -> None:
        table = self.game.table
        if (places := table.trail.places_of(seat)) and self.game.may(ShowToken, place=places[0]):
            page.target(box, f"player {table.names[seat]}", partial(setattr, self, "_to_correct", places))

    def _enter_value(self, place: int, value: int) -> None:
        self._to_correct = self._to_correct[1:]
        self.app.send(ShowToken(place, value))

    def _open_sum(self, seat: int) -> None:
        self._to_correct = ()
        self.app.open(SumScreen(self.app, seat))
