"""Entering clues on the grid of cards."""

from collections.abc import Callable
from functools import partial

from companion.games.purrrlock.rules.actions import Clue
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.screens.answer_sides import draw_side
from companion.games.purrrlock.screens.base import SeatScreen
from companion.games.purrrlock.screens.card_grid import card_cells, draw_noted_cell
from companion.games.purrrlock.session.events import AskLead, Enter
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import _
from companion.rules.events import Event
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.portraits import portrait
from companion.ui.screen import Navigator

_SIDE_WIDTH = 90


class CardEntry:
    """The grid between the two answers, in a box of at least 786 x 248."""

    def __init__(self, send: Callable[[Event], object]) -> None:
        self._send = send
        self._unanswered: Card | None = None  # Tapped, and waiting for Lead or Dead End.
        self._asked_for: object = None

    def draw_for_clue(self, page: Page, box: Box, game: PurrrlockView, seat: int) -> None:
        if self._asked_for != (asked_for := (game.turn, game.prompt, seat)):
            self._asked_for, self._unanswered = asked_for, None
        self._draw(page, box, game, seat, partial(self._show, game, seat))

    def draw_for_guess(
        self, page: Page, box: Box, game: PurrrlockView, seat: int, guess: Callable[[Card], object] | None
    ) -> None:
        """While no card is wanted."""
        self._unanswered = None
        self._draw(page, box, game, seat, guess)

    def _draw(
        self, page: Page, box: Box, game: PurrrlockView, seat: int, on_card: Callable[[Card], object] | None
    ) -> None:
        left, grid, right = cut_sides(box)
        for card, cell in card_cells(grid).items():
            on_tap = partial(on_card, card) if on_card and card not in game.face_up else None
            style = theme.PRIMARY if card == self._unanswered else None if on_tap else theme.FADED
            draw_noted_cell(page, cell, card, on_tap, game.players[seat].notes, style)
        answer = None if self._unanswered else game.answer
        for side, lead in ((left, True), (right, False)):
            if not (answer and answer.lead == lead):
                say = partial(self._answer, seat, self._unanswered, lead) if self._unanswered else None
                draw_side(page, side, lead, on_tap=say)
        if answer:
            draw_answer(page, left if answer.lead else right, grid, game, answer)

    def _show(self, game: PurrrlockView, seat: int, card: Card) -> None:
        if game.allows(ask := AskLead(seat, card)):
            self._send(ask)
        else:
            self._unanswered = None if card == self._unanswered else card

    def _answer(self, seat: int, card: Card, lead: bool) -> None:
        self._unanswered = None
        self._send(Enter(Clue(seat, card, lead)))


def draw_answer(page: Page, side: Box, grid: Box, game: PurrrlockView, answer: Clue) -> None:
    """With its owner's face, because the banner may have turned to somebody else already."""
    draw_side(page, side, answer.lead, answer.card, flies_from=grid.inset(0, -16))
    page.svg(Box(side.right - 31, side.bottom - 138, 32, 32), portrait(game.looks[answer.seat]))


def cut_sides(box: Box) -> tuple[Box, Box, Box]:
    left, box = box.cut_left(_SIDE_WIDTH, gap=4)
    right, grid = box.cut_right(_SIDE_WIDTH, gap=4)
    return left, grid, right


class ClueScreen(SeatScreen):
    """For a clue that the app is not asking for, such as one that was skipped."""

    def __init__(self, app: Navigator, seat: int) -> None:
        super().__init__(app, seat)
        self._entry = CardEntry(self.finish_with)

    def draw(self, page: Page) -> None:
        box = header(page, self.app, _("Which card does {name} show?").format(name=self.player.name))
        self._entry.draw_for_clue(page, box.inset(-6, 40), self.game, self.seat)
