"""One player's side of the table, and what can be entered for them at any moment."""

from collections.abc import Callable
from functools import partial

from companion.games.purrrlock.rules.actions import Hide
from companion.games.purrrlock.screens.answers import AnswersScreen
from companion.games.purrrlock.screens.base import SeatScreen
from companion.games.purrrlock.screens.card_entry import ClueScreen
from companion.games.purrrlock.screens.guess import GuessScreen
from companion.games.purrrlock.screens.notebook import notebook_screen
from companion.games.purrrlock.screens.pieces import draw_token
from companion.games.purrrlock.session.events import Enter, Peek
from companion.language import Phrase, Text, _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.screen import Screen

Button = tuple[Text, str, Callable[[], object] | None]  # Label, icon, and what a tap does.

_TOKENS_IN_A_ROW = 8


class PlayerScreen(SeatScreen):
    def draw(self, page: Page) -> None:
        buttons, box = header(page, self.app, self.player.name).cut_right(320, gap=12)
        page.panel(box)
        tokens, facts = box.inset(14, 10).cut_top(150)
        self._draw_tokens(page, tokens)
        for row, (icon, text) in zip(facts.rows(4, gap=2), self._facts(), strict=False):
            picture, words = row.cut_left(28, gap=12)
            page.art(picture, icon, theme.SOFT_INK)
            page.text(words, text, 20)
        for row, (label, icon, on_tap) in zip(buttons.rows(6, gap=6), self._buttons(), strict=False):
            page.button(row, label, on_tap, icon=icon, size=20)

    def _draw_tokens(self, page: Page, box: Box) -> None:
        trail, own = self.game.trail, self.game.own_tokens
        places = trail.places_of(self.seat)
        title, box = box.cut_top(34)
        page.text(title, _("Paw Prints: {count}").format(count=len(places)), theme.LARGE, bold=True)
        for cell, place in zip(box.grid(_TOKENS_IN_A_ROW, 2, gap=4), places, strict=False):
            value = own.get(place, trail.values[place])
            draw_token(page, cell.square(), value, face_up=place in own or trail.face_up(place))

    def _facts(self) -> list[tuple[str, Phrase]]:
        player = self.player
        hand = _("Cards in hand: probably {count}") if player.hand_unsure else _("Cards in hand: {count}")
        facts = [
            ("check", _("Cases completed: {count}").format(count=player.cases)),
            ("cards", hand.format(count=player.hand)),
            ("paw", _("Has called Paws: 1 point less") if player.called_paws else _("May still call Paws")),
        ]
        return facts + [("cross", _("Draws nothing at the next clean-up"))] * player.forfeits_draw

    def _buttons(self) -> list[Button]:
        game, player = self.game, self.player
        paws = self._opener(partial(GuessScreen, paws=True)) if game.may_guess(self.seat, paws=True) else None
        buttons: list[Button] = [
            (_("Paws!"), "paw", paws),
            (_("Enter a clue"), "lens", self._opener(ClueScreen)),
            (
                _("Correct an answer"),
                "pencil",
                self._opener(AnswersScreen) if player.notebook.answers else None,
            ),
            (_("Notebook"), "notebook", self._opener(notebook_screen)),
        ]
        if game.allows(ask_again := Enter(Hide(self.seat, None))):
            label = _("Tell the referee again") if player.refereed else _("Tell the referee")
            buttons.append((label, "whistle", partial(self.finish_with, ask_again)))
        if game.allows(Peek(self.seat)) and game.trail.places_of(self.seat):
            peek = Peek(None if game.own_tokens else self.seat)
            label = _("Cover my tokens") if game.own_tokens else _("Peek (others look away)")
            buttons.append((label, "eye", self.app.sender(peek)))
        return buttons

    def _opener(self, screen: Callable[..., Screen]) -> Callable[[], None]:
        return self.app.opener(partial(screen, seat=self.seat))
