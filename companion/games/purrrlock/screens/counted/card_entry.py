"""Entering clues on the grid of cards."""

from collections.abc import Callable
from functools import partial

from companion.games.purrrlock.rules.actions import AskLead, Clue
from companion.games.purrrlock.rules.cards import DECK, Card
from companion.games.purrrlock.screens.base import CountedScreen, SeatScreen
from companion.games.purrrlock.screens.card_grid import draw_grid
from companion.games.purrrlock.screens.card_picture import draw_side
from companion.games.purrrlock.session.view import CountedView
from companion.language import _
from companion.rules.events import Event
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

    def draw_for_clue(self, page: Page, box: Box, game: CountedView, seat: int) -> None:
        self.draw(page, box, game, seat, partial(self._show, game, seat))

    def draw(
        self, page: Page, box: Box, game: CountedView, seat: int, on_card: Callable[[Card], object] | None
    ) -> None:
        if self._asked_for != (asked_for := (game.table.turn, game.prompt, seat)):
            self._asked_for, self._unanswered = asked_for, None
        (left, grid, right), notes = cut_sides(box), game.notes[seat]
        assert notes is not None
        draw_grid(
            page, grid, notes, on_card, lit=[self._unanswered], closed=game.face_up if on_card else DECK
        )
        answer = None if self._unanswered else game.answer
        for side, lead in ((left, True), (right, False)):
            if not (answer and answer.lead == lead):
                say = partial(self._answer, Clue(seat, self._unanswered, lead)) if self._unanswered else None
                draw_side(page, side, lead, on_tap=say)
        if answer:
            draw_answer(page, left if answer.lead else right, grid, game, answer)

    def _show(self, game: CountedView, seat: int, card: Card) -> None:
        if game.allows(ask := AskLead(seat, card)):
            self._send(ask)
        else:
            self._unanswered = None if card == self._unanswered else card

    def _answer(self, clue: Clue) -> None:
        self._unanswered = None
        self._send(clue)


def draw_answer(page: Page, side: Box, grid: Box, game: CountedView, answer: Clue) -> None:
    """With its owner's face, because the banner may have turned to somebody else already."""
    draw_side(page, side, answer.lead, answer.card, flies_from=grid.inset(0, -16))
    page.svg(Box(side.right - 31, side.bottom - 138, 32, 32), portrait(game.looks[answer.seat]))


def cut_sides(box: Box) -> tuple[Box, Box, Box]:
    left, box = box.cut_left(_SIDE_WIDTH, gap=4)
    right, grid = box.cut_right(_SIDE_WIDTH, gap=4)
    return left, grid, right


class ClueScreen(SeatScreen, CountedScreen):
    """For a clue that the app is not asking for, such as one that was skipped."""

    def __init__(self, app: Navigator, seat: int) -> None:
        super().__init__(app, seat)
        self._entry = CardEntry(self.finish_with)

    def draw(self, page: Page) -> None:
        box = header(page, self.app, _("Which card does {name} show?").format(name=self.name))
        self._entry.draw_for_clue(page, box.inset(-6, 40), self.game, self.seat)
