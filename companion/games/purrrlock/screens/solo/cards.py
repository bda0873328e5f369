"""The cards of a solo case: those that it may be, the hand of clues, and naming the hidden one."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.games.purrrlock.rules.actions import AskGuess, AskLead, CrossOut
from companion.games.purrrlock.rules.cards import Card, Claim
from companion.games.purrrlock.screens.card_grid import draw_crossing_grid, draw_grid
from companion.games.purrrlock.screens.card_picture import ASPECT, GLOW, card_box, draw_card, draw_sign
from companion.games.purrrlock.screens.tabletop import draw_wood
from companion.games.purrrlock.session.solo.view import THAT_IS_THE_ONE, WHICH_CARD, SoloView
from companion.rules.events import Event
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.screen import Navigator, Screen

MOST_LARGE_CARDS = 8
_VEIL = theme.PAPER + "b0"

Send = Callable[[Event], None]


def draw_possible_cards(page: Page, box: Box, game: SoloView, send: Send) -> None:
    if len(game.case.cards) <= MOST_LARGE_CARDS:
        _draw_large_cards(page, box, game, send)
        return

    def cross(cards: Sequence[Card]) -> None:
        if cards:
            send(CrossOut(0, *game.notes.turning(cards)))

    draw_crossing_grid(
        page, box, game.notes, game.nudge, cross if game.may(CrossOut) else None, game.case.cards
    )


def _draw_large_cards(page: Page, box: Box, game: SoloView, send: Send) -> None:
    """A tap on a card names it, and the key under it crosses it out."""
    cards = game.case.cards
    widest = (box.height - 58) * ASPECT
    width = min(widest, (box.width + 6) / len(cards) - 6)
    gap = 6 if len(cards) > 5 else 24
    row = box.centred(min(box.width, (width + gap) * len(cards) - gap), width / ASPECT + 58)
    for card, column in zip(cards, row.columns(len(cards), gap=gap), strict=True):
        key, place = column.cut_bottom(theme.TARGET + 2)
        nudged, out = bool(game.nudge and card in game.nudge.cards), card in game.notes.struck
        if nudged:
            page.panel(column.inset(-3), theme.GOLD)
        draw_card(page, place, card)
        if out or Claim(*card) in game.notes.notebook.wrong_guesses:
            page.panel(place, _VEIL)
            page.art(place.inset(width * 0.2), "cross", theme.WRONG)
        elif nudged:
            page.target(place, f"lit {card}", partial(send, CrossOut(0, (card,))))
        elif game.allows(guess := AskGuess(0, Claim(*card))):
            page.target(place, f"guess {card}", partial(send, guess))
        if game.notes.notebook.evidence and game.allows(cross := CrossOut(0, (card,), not out)):
            style = theme.NO if nudged else theme.PLAIN
            page.icon_button(key, f"cross {card}", "undo" if out else "cross", partial(send, cross), style)


def draw_hand(page: Page, box: Box, game: SoloView, send: Send) -> None:
    """A clue keeps its place once it is shown, in the colour of its answer and with its sign."""
    draw_wood(page, box)
    hand, answers = game.case.hand, {shown.card: shown.lead for shown in game.notes.notebook.evidence}
    row = box.centred(min(box.width - 6, (box.height * ASPECT + 8) * len(hand)), box.height - 6)
    cells = dict(zip(hand, row.columns(len(hand), gap=0), strict=True))
    for card in (*(card for card in hand if card not in answers), *answers):  # The newest flies over all.
        place = card_box(cells[card].inset(2))
        if card in answers:
            page.panel(place.inset(-2), (theme.YES if answers[card] else theme.NO).face, radius=10)
            draw_card(page, place.inset(5), card, pops_as=("answer", card), flies_from=page.box.centred(250))
            draw_sign(
                page,
                place.cut_top(place.width * 0.42)[0].square().moved(place.width * 0.33, -4),
                answers[card],
            )
            continue
        if card == game.best_clue:
            page.svg(place.inset(-6), GLOW)
        draw_card(page, place, card)
        if card == game.best_clue:
            page.art(place.centred(place.width * 0.55).moved(right=place.width * 0.25, down=4), "finger")
        if game.allows(ask := AskLead(0, card)):
            page.target(cells[card], f"clue {card}", partial(send, ask))
    if not answers and not game.best_clue and row.right + 64 < box.right:
        page.art(row.cut_right(60)[0].moved(right=62), "finger", turn=-90)


class SoloGuessScreen(Screen):
    """For a case with many cards. If the player has crossed out all but one, that one is chosen already."""

    def __init__(self, app: Navigator, game: SoloView) -> None:
        super().__init__(app)
        self._game = game
        self._named = [card for card in game.case.cards if not game.allows(AskGuess(0, Claim(*card)))]
        left = [card for card in game.case.cards if card not in game.notes.struck]
        self._chosen = left[0] if len(left) == 1 and left[0] not in self._named else None

    def draw(self, page: Page) -> None:
        notes, cards, choose = self._game.notes, self._game.case.cards, partial(setattr, self, "_chosen")
        page.say(WHICH_CARD)
        bottom, grid = header(page, self.app, WHICH_CARD).cut_bottom(104)
        draw_grid(page, grid, notes, choose, lit=[self._chosen], closed=self._named, in_play=cards)
        picture, button = bottom.centred(400, bottom.height).cut_left(80, gap=16)
        draw_card(page, picture, self._chosen, pops_as=self._chosen)
        if self._chosen:
            name = partial(self._name, self._chosen)
            page.button(button.inset(0, 14), THAT_IS_THE_ONE, name, theme.PRIMARY, icon="check", size=26)

    def _name(self, card: Card) -> None:
        self.app.back()
        self.app.send(AskGuess(0, Claim(*card)))
