"""The middle of a dealt game's screen: the trail, the players, one case with its evidence, and a hand."""

from functools import partial

from companion.games.purrrlock.rules.actions import Investigate
from companion.games.purrrlock.rules.cards import HOURS, Card, Claim, Suspect
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.screens.card_picture import ASPECT, draw_card
from companion.games.purrrlock.screens.pieces import draw_suspect
from companion.games.purrrlock.screens.play import PlayScreen
from companion.games.purrrlock.screens.tabletop import cut_dealt_table, draw_evidence, draw_hand, draw_players
from companion.games.purrrlock.screens.trail import draw_chase
from companion.games.purrrlock.session.events import PlayHere
from companion.games.purrrlock.session.notebook import NotebookView
from companion.games.purrrlock.session.view import DealtView
from companion.language import _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import notice
from companion.ui.page import Page
from companion.ui.portraits import portrait


class DealtPlayScreen(PlayScreen):
    pauses_when_covered = True
    _picked: Card | None = None  # The first of two cards. Nothing is shown until both are picked.

    @property
    def game(self) -> DealtView:
        game = super().game
        assert isinstance(game, DealtView)
        return game

    def draw_play(self, page: Page) -> None:
        game, table, places = self.game, self.game.table, self.draw_frame(page)
        self.draw_buttons(page, places)
        trail, players, evidence, own = cut_dealt_table(places.body)
        draw_chase(page, trail, table, game.looks)
        if not notice(page, self.app, players):
            draw_players(page, players, table, game.looks, game.focus, self.open_player)
        seat, (side, hand) = table.active if game.holder is None else game.holder, own.cut_right(342, gap=4)
        self._draw_hand(page, hand, seat)
        self._draw_beside_hand(page, side, seat)
        draw_evidence(
            page, evidence, table, game.looks, game.focus, game.answer.card if game.answer else None
        )

    def _draw_hand(self, page: Page, box: Box, seat: int) -> None:
        """With its owner, and their points if the values of all their tokens may be shown."""
        table, is_picking = self.game.table, self.game.may(Investigate, seat=seat)
        page.panel(box, theme.WOOD)
        owner, hand = box.inset(6, 4).cut_left(70, gap=6)
        points, picture = owner.cut_bottom(30, gap=0)
        page.svg(picture.square().inset(2), portrait(self.game.looks[seat]))
        if is_picking:
            page.art(points.centred(44).moved(right=14, down=-6), "finger", turn=90)
        elif table.token_sum(seat) is not None:
            star, number = points.cut_left(28, gap=2)
            page.art(star, "star", theme.GOLD)
            text = str(int(table.points(seat))).replace("-", "−")
            page.text(number, text, theme.LARGE, colour=theme.WHITE, bold=True)
        if not is_picking or self._picked not in table.detectives[seat].hand:
            self._picked = None
        draw_hand(page, hand, table, seat, self._picked, partial(self._pick, seat) if is_picking else None)

    def _pick(self, seat: int, card: Card) -> None:
        move = Investigate(seat, (self._picked, card) if self._picked else (card,))
        if self.game.allows(move):
            self.app.send(move)
        else:
            self._picked = None if card == self._picked else card

    def _draw_beside_hand(self, page: Page, box: Box, seat: int) -> None:
        game, notes = self.game, self.game.notes[seat]
        if play_here := next((offer for offer in game.offers if offer.event == PlayHere()), None):
            page.panel(box, theme.SHADE)
            button, words = box.inset(8, 4).cut_bottom(52, gap=0)
            text = _("{name} plays on a phone. Is it asleep?").format(name=game.table.names[seat])
            page.text(words, text, align="centre")
            page.button(button, play_here.label, self.app.sender(PlayHere()), icon=play_here.icon, size=20)
        elif game.detail:
            page.panel(box, theme.WARNING)
            page.text(box.inset(10, 4), game.detail, 20, align="centre")
        elif notes and notes.level is not Help.NONE:
            self._draw_glance(page, box, notes)
        else:
            self._draw_piles(page, box)

    def _draw_glance(self, page: Page, box: Box, notes: NotebookView) -> None:
        """The notebook in small. The last few cards are shown as cards, and a tap on one names it."""
        page.panel(box)
        question, room = box.inset(6, 4).cut_left(34, gap=0)
        equals, room = room.cut_left(24, gap=0)
        draw_card(page, question, Claim())
        page.text(equals, "=", theme.SENTENCE, colour=theme.SOFT_INK, bold=True, align="centre")
        if left := notes.few_left:
            row = room.cut_left(min(room.width, len(left) * (room.height * ASPECT + 3)))[0]
            for card, cell in zip(left, row.columns(len(left), gap=3), strict=True):
                draw_card(page, cell, card)
                if self.game.may_guess(notes.seat):
                    page.target(cell, f"guess {card}", partial(self.open_guess, card))
            return
        if open_notebook := self.notebook_opener():
            page.target(box, "open notebook", open_notebook)
        for suspect, row in zip(Suspect, room.rows(len(Suspect), gap=1), strict=True):
            animal, row = row.cut_left(row.height, gap=3)
            draw_suspect(page, animal, suspect)
            for hour, cell in zip(HOURS, row.columns(len(HOURS), gap=2), strict=True):
                if Card(suspect, hour) in notes.struck:
                    page.panel(cell.centred(5), theme.SHADE, radius=2)
                else:
                    page.panel(cell.inset(0, 1), theme.SUSPECT_STYLES[suspect].edge, radius=4)

    def _draw_piles(self, page: Page, box: Box) -> None:
        table = self.game.table
        page.panel(box)
        piles = (("deck", _("Deck"), table.deck), ("cards", _("Discards"), table.discards))
        for cell, (art, name, cards) in zip(box.inset(10, 16).columns(2), piles, strict=True):
            picture, words = cell.cut_left(56, gap=4)
            page.art(picture, art, theme.SOFT_INK)
            count, label = words.rows(2, gap=0)
            page.text(count, str(len(cards)), theme.SENTENCE, bold=True, align="centre")
            page.text(label, name, colour=theme.SOFT_INK, align="centre")
