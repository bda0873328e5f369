"""The short questions about the real table."""

from collections.abc import Iterator
from functools import partial

from companion.games.purrrlock.rules.actions import CardsLeft, Knock, ShowSum, ShowToken, UseReferee
from companion.games.purrrlock.rules.cards import LARGEST_HAND
from companion.games.purrrlock.rules.state import Options
from companion.games.purrrlock.rules.trail import TOKEN_VALUES, possible_sums
from companion.games.purrrlock.screens.base import CountedScreen, GameScreen, SeatScreen
from companion.games.purrrlock.screens.counted.tiles import draw_marked_chase, draw_tiles
from companion.games.purrrlock.screens.guess import faces
from companion.games.purrrlock.screens.help_levels import help_button, help_screen
from companion.games.purrrlock.screens.pieces import draw_name, draw_row, token
from companion.games.purrrlock.session.view import CountedView
from companion.language import Text, _
from companion.questions import questions_of
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.rows import Key, Row, RowsScreen, Tile, asked, draw_rows, keys, note, tiles
from companion.ui.screen import Navigator

CARDS_LEFT = _("Cards left?")
_ENOUGH_CARDS = LARGEST_HAND  # No clean-up draws more.


def draw_large_trail(page: Page, app: Navigator, box: Box, game: CountedView) -> None:
    """A tap on a face-up token asks for its value."""
    on_token = (lambda place: app.open(TokenScreen(app, place))) if game.may(ShowToken) else None
    draw_marked_chase(page, box, game, on_token)


class TrailScreen(CountedScreen):
    title = _("The trail")

    def draw(self, page: Page) -> None:
        players, trail = header(page, self.app, self.title, back=self.app.close_all).cut_bottom(104)
        draw_large_trail(page, self.app, trail.inset(-6, 0), self.game)
        draw_tiles(page, players, self.game, None)


class RefereeScreen(RowsScreen, GameScreen):
    title = _("Referee and notebooks")

    def draw(self, page: Page) -> None:
        draw_rows(page, header(page, self.app, self.title, back=self.app.close_all), self.rows())

    def rows(self) -> Iterator[Row]:
        yield from asked(questions_of(Options)["referee"], self.game.table.options.referee, self._switch)
        yield note(
            _(
                "Tell the app each hidden card while its owner looks away. It then answers Lead or"
                " Dead End and judges guesses."
            )
        )
        yield note(_("Each player has their own level of help, so a child can keep up with adults."))
        yield Row(self._draw_players, 130)

    def _switch(self, on: bool) -> None:
        if on != self.game.table.options.referee:
            self.app.send(UseReferee(on))

    def _draw_players(self, page: Page, box: Box) -> None:
        players = self.game.table.players
        for seat, (column, player) in enumerate(zip(box.columns(len(players)), players, strict=True)):
            name, button = column.cut_top(44)
            draw_name(page, name, player.name, self.game.looks[seat], 20)
            choosing = partial(help_screen, seat=seat, name=player.name, level=player.help)
            help_button(page, button, player.name, player.help, self.app.opener(choosing))


class KnockScreen(RowsScreen, GameScreen):
    _offender: int | None = None

    @property
    def title(self) -> Text:
        return _("Who knocked a case over?") if self._offender is None else _("Whose case was it?")

    def rows(self) -> Iterator[Row]:
        table = self.game.table
        if self._offender is None:
            yield note(_("Tokens and hands stay as they are."), 20)
        else:
            yield note(_("{name} starts a new case either way.").format(name=table.names[self._offender]), 20)
        yield faces(self.game, {seat: partial(self._choose, seat) for seat in table.seats})

    def _choose(self, seat: int) -> None:
        if self._offender is None:
            self._offender = seat
        else:
            self.finish_with(Knock((seat,) if seat == self._offender else (self._offender, seat)))


class TokenScreen(RowsScreen, GameScreen):
    title = _("What is this Paw Print worth?")

    def __init__(self, app: Navigator, place: int) -> None:
        super().__init__(app)
        self._place = place

    def rows(self) -> Iterator[Row]:
        yield note(_("Whatever is not entered now is asked for at the end."), 20)
        yield from tiles(list(map(self._tile, TOKEN_VALUES)), len(TOKEN_VALUES), 200, label_height=0)

    def _tile(self, value: int) -> Tile:
        style = theme.CHOSEN if value == self.game.table.trail.values[self._place] else theme.PLAIN
        on_tap = self.app.closing_sender(ShowToken(self._place, value))
        return Tile(
            "", lambda page, box: draw_row(page, box, token(value)), on_tap, style, name=f"worth {value}"
        )


class CountScreen(RowsScreen, GameScreen):
    title = _("How many cards are left?")

    def rows(self) -> Iterator[Row]:
        yield note(
            _("The cards may be running out. Count the deck and the discards together, before drawing."), 20
        )
        counts: dict[Text, CardsLeft] = {str(count): CardsLeft(count) for count in range(_ENOUGH_CARDS)}
        # Translators: Cards that are left.
        counts[_("{count} or more").format(count=_ENOUGH_CARDS)] = CardsLeft(_ENOUGH_CARDS, or_more=True)
        answers = [Key(label, None, self.app.closing_sender(count)) for label, count in counts.items()]
        yield from keys(answers, len(answers), 180, size=40)


class SumScreen(RowsScreen, SeatScreen):
    @property
    def title(self) -> Text:
        return _("The sum for {name}").format(name=self.name)

    def rows(self) -> Iterator[Row]:
        yield note(_("Add up your Paw Prints. Leave Furriarty and Paws out: the app counts those."), 20)
        sums = possible_sums(len(self.game.table.trail.places_of(self.seat)))
        answers = [
            Key(str(total), None, self.app.closing_sender(ShowSum(self.seat, total))) for total in sums
        ]
        yield from keys(answers, 5 if len(sums) <= 15 else 8, size=40)
