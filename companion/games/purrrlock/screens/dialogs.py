"""Screens that ask one short question."""

from collections.abc import Callable
from functools import partial

from companion.games.purrrlock.rules.actions import CardsLeft, Knock, ShowSum, ShowToken
from companion.games.purrrlock.rules.piles import PAIR
from companion.games.purrrlock.rules.trail import TOKEN_VALUES, possible_sums
from companion.games.purrrlock.screens.base import GameScreen, SeatScreen
from companion.games.purrrlock.screens.guess import GuessScreen
from companion.games.purrrlock.screens.pieces import draw_token
from companion.games.purrrlock.screens.tiles import draw_tiles
from companion.games.purrrlock.screens.trail import draw_chase
from companion.games.purrrlock.session.events import Enter
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import Text, _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator

_ENOUGH_CARDS = 2 * PAIR  # No clean-up draws more.


def _explained(page: Page, app: Navigator, title: Text, about: Text) -> Box:
    words, box = header(page, app, title).cut_top(52)
    page.text(words, about, 20, align="centre")
    return box


def _player_button(
    page: Page, box: Box, game: PurrrlockView, seat: int, note: Text, on_tap: Callable[[], object] | None
) -> None:
    picture, face = page.key(box, game.names[seat], on_tap).inset(12, 6).cut_left(80, gap=12)
    page.svg(picture.square(), portrait(game.looks[seat]), opacity=1 if on_tap else 0.4)
    name, words = face.cut_top(face.height * 0.6, gap=0)
    page.text(
        name,
        game.names[seat],
        26,
        colour=theme.INK if on_tap else theme.DISABLED.ink,
        bold=True,
        shorten=True,
    )
    page.text(words, note, colour=theme.SOFT_INK, top=True)


def draw_large_trail(page: Page, app: Navigator, box: Box, game: PurrrlockView) -> None:
    """A tap on a face-up token asks for its value."""
    real = game.allows(Enter(ShowToken(game.trail.first_face_up, 1)))
    on_token = (lambda place: app.open(TokenScreen(app, place))) if real else None
    draw_chase(
        page,
        box,
        game.trail,
        game.looks,
        game.round,
        just_taken=game.just_taken,
        just_moved=game.just_moved,
        on_token=on_token,
    )


class TrailScreen(GameScreen):
    def draw(self, page: Page) -> None:
        tiles, trail = header(page, self.app, _("The trail"), back=self.app.close_all).cut_bottom(104)
        draw_large_trail(page, self.app, trail.inset(-6, 0), self.game)
        draw_tiles(page, tiles, self.game, None)


class PawsScreen(GameScreen):
    def draw(self, page: Page) -> None:
        about = _("An extra guess at any moment, once a game. It costs 1 point, right or wrong.")
        cells = _explained(page, self.app, _("Who calls Paws?"), about).grid(2, 3)
        for seat, cell in enumerate(cells[: len(self.game.players)]):
            if not self.game.may_guess(seat, paws=True):
                _player_button(page, cell, self.game, seat, _("Has called already"), None)
            else:
                guess = self.app.opener(partial(GuessScreen, seat=seat, paws=True))
                _player_button(page, cell, self.game, seat, _("May call"), guess)


class KnockScreen(GameScreen):
    _offender: int | None = None

    def draw(self, page: Page) -> None:
        offender = self._offender
        if offender is None:
            title, about = _("Who knocked a case over?"), _("Tokens and hands stay as they are.")
        else:
            title = _("Whose case was it?")
            about = _("{name} starts a new case either way.").format(name=self.game.players[offender].name)
        cells = _explained(page, self.app, title, about).grid(2, 3)
        for seat, cell in enumerate(cells[: len(self.game.players)]):
            if offender is None:
                _player_button(
                    page,
                    cell,
                    self.game,
                    seat,
                    _("Knocked one over"),
                    partial(setattr, self, "_offender", seat),
                )
            else:
                seats, note = (
                    ((seat,), _("Their own"))
                    if seat == offender
                    else ((offender, seat), _("Both start anew"))
                )
                _player_button(
                    page, cell, self.game, seat, note, partial(self.finish_with, Enter(Knock(seats)))
                )


class TokenScreen(GameScreen):
    def __init__(self, app: Navigator, place: int) -> None:
        super().__init__(app)
        self._place = place

    def draw(self, page: Page) -> None:
        about = _("Whatever is not entered now is asked for at the end.")
        box = _explained(page, self.app, _("What is this Paw Print worth?"), about)
        for cell, value in zip(box.inset(0, 40).columns(3, gap=16), TOKEN_VALUES, strict=True):
            style = theme.CHOSEN if value == self.game.trail.values[self._place] else theme.PLAIN
            enter = partial(self.finish_with, Enter(ShowToken(self._place, value)))
            draw_token(page, page.key(cell, f"worth {value}", enter, style).centred(140), value, face_up=True)


class CountScreen(GameScreen):
    def draw(self, page: Page) -> None:
        about = _("The cards may be running out. Count the deck and the discards together, before drawing.")
        box = _explained(page, self.app, _("How many cards are left?"), about)
        for count, cell in enumerate(box.inset(0, 80).columns(_ENOUGH_CARDS + 1)):
            enough = count == _ENOUGH_CARDS
            label = _("{count} or more").format(count=count) if enough else str(count)
            page.button(
                cell,
                label,
                partial(self.finish_with, Enter(CardsLeft(count, enough))),
                size=28 if enough else 48,
            )


class SumScreen(SeatScreen):
    def draw(self, page: Page) -> None:
        about = _("Add up your Paw Prints. Leave Furriarty and Paws out: the app counts those.")
        box = _explained(page, self.app, _("The sum for {name}").format(name=self.player.name), about)
        sums = possible_sums(len(self.game.trail.places_of(self.seat)))
        cells = box.grid(5, 3) if len(sums) <= 15 else box.grid(8, 4)
        for cell, total in zip(cells, sums, strict=False):
            page.button(
                cell, str(total), partial(self.finish_with, Enter(ShowSum(self.seat, total))), size=40
            )
