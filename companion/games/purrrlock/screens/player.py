"""One player's side of the table, and what can be done for them at any moment."""

from collections.abc import Callable, Iterator
from functools import partial

from companion.games.purrrlock.rules.actions import Clue, UseNotebook
from companion.games.purrrlock.screens.answers import AnswersScreen
from companion.games.purrrlock.screens.base import SeatScreen
from companion.games.purrrlock.screens.counted.card_entry import ClueScreen
from companion.games.purrrlock.screens.guess import GuessScreen
from companion.games.purrrlock.screens.notebook import notebook_screen
from companion.games.purrrlock.screens.pieces import draw_token
from companion.games.purrrlock.screens.tabletop import draw_evidence
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.events import Peek
from companion.language import Text, _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page
from companion.ui.rows import Key, Row, RowsScreen, keys
from companion.ui.screen import Screen

_TOKENS_IN_A_ROW, _KEYS_IN_A_ROW = 8, 3


class PlayerScreen(RowsScreen, SeatScreen):
    @property
    def title(self) -> Text:
        return self.name

    def rows(self) -> Iterator[Row]:
        game, own_keys = self.game, [key for key in self._keys() if key.on_tap]
        evidence = partial(draw_evidence, table=game.table, looks=game.looks, seat=self.seat)
        yield Row(evidence, 190 if len(own_keys) <= _KEYS_IN_A_ROW else 124)
        yield Row(self._draw_facts, 120)
        yield from keys(own_keys, _KEYS_IN_A_ROW, 60, theme.BODY)

    def _draw_facts(self, page: Page, box: Box) -> None:
        table, trail = self.game.table, self.game.table.trail
        page.panel(box)
        tokens, facts = box.inset(12, 4).columns(2, gap=16)
        title, tokens = tokens.cut_top(28, gap=0)
        page.text(title, labels.paw_prints(table, self.seat), 20, bold=True)
        for cell, place in zip(
            tokens.grid(_TOKENS_IN_A_ROW, 2, gap=2), trail.places_of(self.seat), strict=False
        ):
            value = trail.values[place]
            draw_token(page, cell.square(), value, face_up=bool(value) or trail.face_up(place))
        for row, (icon, text) in zip(facts.rows(4, gap=0), self._facts(), strict=False):
            picture, words = row.cut_left(22, gap=10)
            page.art(picture, icon, theme.SOFT_INK)
            page.text(words, text)

    def _facts(self) -> Iterator[tuple[str, Text]]:
        table, seat = self.game.table, self.seat
        hand = (
            _("Cards in hand: {count}")
            if table.knows_hand_size(seat)
            else _("Cards in hand: probably {count}")
        )
        yield "check", labels.cases_completed(table, seat)
        yield "cards", hand.format(count=table.hand_size(seat))
        yield "paw", labels.paws_left(table, seat)
        if table.detectives[seat].forfeits_draw:
            yield "cross", _("Draws nothing at the next clean-up")

    def _keys(self) -> Iterator[Key]:
        game, seat = self.game, self.seat
        if not game.table.players[seat].computer:
            paws = self._opener(partial(GuessScreen, paws=True)) if seat in game.callers else None
            yield Key(labels.PAWS, "paw", paws)
        if game.may(Clue, seat=seat):
            correct = self._opener(AnswersScreen) if self.notes.notebook.answers else None
            yield Key(labels.ENTER_A_CLUE, "lens", self._opener(ClueScreen))
            yield Key(_("Correct an answer"), "pencil", correct)
        if game.may(UseNotebook, seat=seat):
            yield Key(labels.NOTEBOOK, "notebook", self._opener(notebook_screen))
        for offer in game.offers_for(seat):
            shows_here = isinstance(offer.event, Peek)
            on_tap = self.app.sender(offer.event) if shows_here else self.app.closing_sender(offer.event)
            yield Key(offer.label, offer.icon, on_tap)

    def _opener(self, screen: Callable[..., Screen]) -> Callable[[], None]:
        return self.app.opener(partial(screen, seat=self.seat))
