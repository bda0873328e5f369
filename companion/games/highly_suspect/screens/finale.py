"""The end of a game: the reward cards are turned up one by one, and then comes the podium."""

from collections.abc import Sequence
from functools import partial

from companion.cues import Cue
from companion.games.highly_suspect.rules.actions import ShowCards
from companion.games.highly_suspect.rules.state import HIGHEST_CARD
from companion.games.highly_suspect.screens.controls import draw_offer
from companion.games.highly_suspect.screens.head_start import draw_head_start
from companion.games.highly_suspect.screens.menu import GameMenuScreen
from companion.games.highly_suspect.screens.places import Places
from companion.games.highly_suspect.session import view as prompts
from companion.games.highly_suspect.session.sentences import CHARACTERS, card_question
from companion.games.highly_suspect.session.view import HighlySuspectView
from companion.language import Text, _, ngettext
from companion.table.view import Offer
from companion.ui import frame, theme
from companion.ui.box import Box
from companion.ui.page import Page, Steady
from companion.ui.podium import draw_podium
from companion.ui.portraits import portrait, reward_card
from companion.ui.screen import Navigator

_CARD_SHAPE = 0.7


class Finale:
    """Draws the whole page. The values of real cards are sent once the hand is complete."""

    def __init__(self, app: Navigator) -> None:
        self.app = app
        self._asked: tuple[prompts.Prompt, int] | None = None
        self._entered: list[int] = []

    def draw(self, page: Page, game: HighlySuspectView) -> None:
        prompt = game.prompt
        if (asked := (prompt, self.app.view.revision)) != self._asked:  # An undo may have come between.
            self._asked, self._entered = asked, []
        if not isinstance(prompt, prompts.EnterCards | prompts.TurnUpCards):
            winnings = partial(_draw_winnings, game=game)
            draw_podium(page, self.app, game, GameMenuScreen, winnings, undo_on_left=False)
            return
        places = Places.on(page.box)
        body = frame.banner(page, self.app, game).inset(6).cut_bottom(places.undo.height, gap=6)[1]
        side, hands = body.cut_right(264, gap=10)
        frame.undo_button(page, self.app, places.undo, game)
        page.icon_button(places.menu, "menu", "menu", self.app.opener(GameMenuScreen))
        hands = self._draw_message(page, hands, game)
        up = game.values[prompt.by] or self._entered
        for seat, row in enumerate(hands.rows(len(game.looks), gap=6)):
            due = seat == prompt.by
            _draw_hand(page, row, game, seat, up if due else game.values[seat] or (), due)
        if up:
            page.sound(Cue.CARD, (self.app.view.opened, prompt.by, len(up)))
        if isinstance(prompt, prompts.EnterCards):
            self._draw_characters(page, side, prompt)
        elif game.main:
            self._draw_turning(page, side, game, game.main)

    def _draw_message(self, page: Page, box: Box, game: HighlySuspectView) -> Box:
        """Draws a notice, or the question about the last catch. Returns the room that is left."""
        message, below = box.cut_top(60)
        if game.no:
            no, message = message.cut_right(150)
            draw_offer(page, self.app, no, game.no)
        if frame.notice(page, self.app, message):
            return below
        if not game.end_unconfirmed:
            return box
        crook, words = message.cut_left(44)
        page.art(crook, "crook")
        page.text(words, game.detail)
        return below

    def _draw_turning(self, page: Page, box: Box, game: HighlySuspectView, turn_up: Offer) -> None:
        seat = game.acting
        up = game.values[seat] or ()
        more = len(up) < game.cards[seat]
        key = page.key(box, turn_up.label, Steady(self.app.sender(turn_up.event)), theme.PRIMARY).inset(10)
        words, picture = key.cut_bottom(54, gap=4)
        card = picture.centred(picture.height * _CARD_SHAPE, picture.height)
        page.svg(card, reward_card(up[-1] if up else None), pops_as=("turned", seat, len(up)))
        caption = CHARACTERS[up[-1]] if up else _("Who did you catch?")
        icon, words = words.cut_right(54, gap=4)
        page.text(words, caption, theme.LARGE, colour=theme.WHITE, bold=True, align="centre")
        page.panel(icon, theme.WHITE, radius=27)
        page.art(icon.inset(12), "finger" if more else "arrow", theme.TEAL, turn=0 if more else 90)
        if up:
            page.say(_worth(up[-1]), important=False)

    def _draw_characters(self, page: Page, box: Box, prompt: prompts.EnterCards) -> None:
        words, box = box.cut_top(theme.TARGET, gap=6)
        erase, words = words.cut_right(56)
        page.text(words, card_question(len(self._entered) + 1), bold=True)
        page.icon_button(erase, "erase", "erase", Steady(self._entered.pop) if self._entered else None)
        for value, cell in zip(range(HIGHEST_CARD + 1), box.grid(2, 2, gap=6), strict=True):
            key = page.key(cell, str(value), partial(self._enter, prompt, value), theme.PRIMARY).inset(6)
            card, digit = key.cut_left(key.height * _CARD_SHAPE, gap=0)
            page.svg(card, reward_card(value))
            page.text(digit, str(value), 36, colour=theme.WHITE, bold=True, align="centre")

    def _enter(self, prompt: prompts.EnterCards, value: int) -> None:
        self._entered.append(value)
        if len(self._entered) >= prompt.count:
            self.app.send(ShowCards(prompt.by, tuple(self._entered)))
            self._entered = []


def _worth(value: int) -> Text:
    # Translators: {character} is who the reward card shows, such as "A burglar".
    text = ngettext("{character}: {count} point!", "{character}: {count} points!", value)
    return text.format(character=CHARACTERS[value], count=value)


def _draw_hand(
    page: Page, row: Box, game: HighlySuspectView, seat: int, up: Sequence[int], due: bool
) -> None:
    head_start = game.setup.players[seat].head_start
    page.panel(row, theme.WARNING if due else theme.CARD)
    who, row = row.inset(8, 4).cut_left(130)
    who = who.centred(who.width, min(who.height, 120))
    name, picture = who.cut_bottom(24, gap=0)
    page.svg(picture.square(), portrait(game.looks[seat]))
    page.text(name, game.occupants[seat].name, 20, bold=True, align="centre", shorten=True)
    total, row = row.cut_right(56)
    if up or head_start or not game.cards[seat]:
        page.text(total, str(head_start + sum(up)), 44, bold=True, align="centre")
    _draw_cards(page, row.centred(row.width, min(row.height, 130)), game, seat, up, align=0)


def _draw_winnings(page: Page, box: Box, seat: int, game: HighlySuspectView) -> None:
    _draw_cards(page, box, game, seat, game.values[seat] or (), align=0.5)


def _draw_cards(
    page: Page, box: Box, game: HighlySuspectView, seat: int, up: Sequence[int], align: float
) -> None:
    """`align` is the share of the spare width that lies on the left."""
    head_start = game.setup.players[seat].head_start
    count = game.cards[seat] + (1 if head_start else 0)
    width = min(box.height * _CARD_SHAPE, box.width / max(count, 1) - 3)
    row = box.centred(box.width, width / _CARD_SHAPE)
    left = row.x + (row.width - count * (width + 3)) * align
    cards = [Box(left + index * (width + 3), row.y, width, row.height) for index in range(count)]
    if head_start:
        draw_head_start(page, cards.pop(0), head_start)
    for index, card in enumerate(cards):
        value = up[index] if index < len(up) else None
        page.svg(card, reward_card(value), pops_as=None if value is None else ("card", seat, index))
