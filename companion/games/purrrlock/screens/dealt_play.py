"""A dealt game's table: the seats, the trail, one case with its evidence, and a hand beside its notebook."""

from functools import partial

from companion.games.purrrlock.rules.actions import AskGuess, Investigate
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.screens.notepad import draw_notepad
from companion.games.purrrlock.screens.pieces import cards, draw_row, icon
from companion.games.purrrlock.screens.play import PlayScreen, places_on
from companion.games.purrrlock.screens.tabletop import draw_evidence, draw_hand, draw_players, lay_table
from companion.games.purrrlock.screens.trail import draw_chase
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.events import PlayHere
from companion.games.purrrlock.session.view import DealtView
from companion.language import Text, _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import banner, notice, undo_button
from companion.ui.page import Page


def main_place(page: Box) -> Box:
    return places_on(page).main.moved(-2, -4)


class DealtPlayScreen(PlayScreen):
    pauses_when_covered = True
    _picked: Card | None = None  # The first of two cards. Nothing is shown until both are picked.

    @property
    def game(self) -> DealtView:
        game = super().game
        assert isinstance(game, DealtView)
        return game

    def draw_play(self, page: Page) -> None:
        game, table = self.game, self.game.table
        seats, trail, case, near = lay_table(page, banner(page, self.app, game, news=game.news is not None))
        self._draw_seats(page, seats)
        if notice(page, self.app, trail._replace(height=62)):
            case = case.cut_top(28, gap=0)[1]
        else:
            draw_chase(page, trail, table, game.looks)
        main = main_place(page.box)
        beside, hand = near.cut_right(main.width, gap=8)
        self._draw_notepad(page, beside.cut_bottom(main.height, gap=5)[1])
        self._draw_hand_and_main(page, hand, main)
        may_guess = game.focus == table.active and game.may_guess(table.active)
        draw_evidence(
            page,
            case,
            table,
            game.looks,
            game.focus,
            game.answer.card if game.answer else None,
            self.open_guess if may_guess else None,
            self.guess_style,
        )
        self._lead_the_finger(page)

    def _lead_the_finger(self, page: Page) -> None:
        """These moves take two taps, and a lesson points at the next one."""
        match move := self.game.finger:
            case Investigate(cards=(first, second)):
                page.lead_to(move, str(second if self._picked == first else self._picked or first))
            case AskGuess():
                page.lead_to(move, labels.GUESS)

    def _draw_seats(self, page: Page, box: Box) -> None:
        """With the keys that are seldom needed below them."""
        game = self.game
        keys, box = box.cut_bottom(52, gap=4)
        undo, box = box.cut_bottom(theme.TARGET, gap=4)
        paws = self.draw_menu_button(page, keys)
        if not game.lesson:
            self.draw_paws_button(page, paws)
        elif game.detail:
            note, box = box.cut_bottom(box.height / 2, gap=4)
            page.panel(note, theme.WARNING)
            page.text(note.inset(5, 2), game.detail, align="centre")
        undo_button(page, self.app, undo, game)
        draw_players(page, box, game.table, game.looks, game.focus, self.open_player, game.holder)

    def _draw_notepad(self, page: Page, box: Box) -> None:
        game = self.game
        if game.holder is not None and (notes := game.notes[game.holder]):
            guess = self.open_guess if game.may_guess(game.holder) else None
            draw_notepad(page, box, notes, game.looks[game.holder], self.notebook_opener(), guess)

    def _draw_hand_and_main(self, page: Page, hand: Box, main: Box) -> None:
        """A detail takes the place of whichever is of no use just now."""
        game, table = self.game, self.game.table
        seat = table.active if game.holder is None else game.holder
        is_picking = game.may(Investigate, seat=seat)
        if not is_picking or self._picked not in table.detectives[seat].hand:
            self._picked = None
        if offer := next((offer for offer in game.offers if offer.event == PlayHere()), None):
            text = _("{name} plays on a phone. Is it asleep?").format(name=table.names[seat])
            _draw_note(page, hand, text, "phone")
            page.button(main, offer.label, self.app.sender(offer.event), icon=offer.icon, size=20)
            return
        self.draw_main_button(page, main)
        detail = "" if game.lesson else game.detail
        if detail and not is_picking:
            _draw_note(page, hand, detail, "furriarty" if table.last_turn else "cards")
            return
        pick = partial(self._pick, seat) if is_picking else None
        draw_hand(page, hand if is_picking else hand.inset(0, 12), table, seat, self._picked, pick)
        if detail:
            page.panel(main, theme.WARNING)
            page.text(main.inset(4, -3), detail, align="centre")
        elif is_picking:
            wanted = cards(table.to_show - bool(self._picked), face_up=True)
            draw_row(page, main.cut_left(140)[0].inset(0, 2), icon("finger", 1.2, turn=-90), wanted)

    def _pick(self, seat: int, card: Card) -> None:
        move = Investigate(seat, (self._picked, card) if self._picked else (card,))
        if self.game.allows(move):
            self.app.send(move)
            self._picked = None
        else:
            self._picked = None if card == self._picked else card


def _draw_note(page: Page, box: Box, text: Text, art: str) -> None:
    page.panel(note := box.inset(4, 16), theme.WARNING)
    picture, words = note.inset(12, 4).cut_left(84, gap=12)
    page.art(picture, art)
    page.text(words, text, theme.LARGE, bold=True)
