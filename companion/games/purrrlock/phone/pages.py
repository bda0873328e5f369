"""A phone's pages with either model of the cards, and the main page of a dealt game."""

from collections.abc import Iterator

from companion.games.purrrlock.phone.blocks import Holding
from companion.games.purrrlock.phone.guess import guess_page
from companion.games.purrrlock.phone.notebook import glance, notebook_page
from companion.games.purrrlock.phone.pictures import icon
from companion.games.purrrlock.phone.tabletop import NOTEBOOK, PAWS, PLAYER, Tabletop
from companion.games.purrrlock.rules.actions import Investigate, UseNotebook
from companion.games.purrrlock.rules.cards import UNSEEN
from companion.games.purrrlock.rules.state import Options
from companion.games.purrrlock.session import labels
from companion.language import _, pgettext
from companion.questions import questions_of
from companion.web.blocks import (
    Block,
    Button,
    Form,
    Option,
    Paragraph,
    Pick,
)
from companion.web.moves import form_action
from companion.web.play_blocks import Controls

BACK = Button(_("Back"), place="")
YOUR_HAND = _("Your hand")


class Pages(Tabletop):
    def main_page(self) -> Iterator[Block]:
        raise NotImplementedError

    def after_the_end(self) -> Iterator[Block]:
        """What can still be done once the game is over."""
        return iter(())

    def side_page(self, place: str) -> Iterator[Block]:
        """It is empty if that place is not open to the reader."""
        game, notes, (first, _slash, page) = self.game, self.notes, place.partition("/")
        players = {f"{PLAYER}/{seat}": seat for seat in self.table.seats}
        is_guess = first == PAWS or f"{place}/".startswith(f"{self.guess_place}/")
        if place in players:
            yield from self.player_page(players[place])
            yield BACK
        elif notes and is_guess and game.may_guess(notes.seat, paws=first == PAWS):
            yield from guess_page(self, notes, page.rpartition("/")[2], paws=first == PAWS)
        elif notes and first == NOTEBOOK and game.may(UseNotebook):
            yield from notebook_page(self, notes, page)


class DealtPages(Pages):
    def main_page(self) -> Iterator[Block]:
        game, table, seat = self.game, self.table, self.seat
        yield self.banner()
        if not table.over:
            yield self.chase()
        yield self.stands()
        yield self.scene(game.scene) if game.scene else self.case(game.focus, game.answer)
        if seat is not None:
            yield from self._own_side(seat)
        if table.options.easier_trail:
            yield Paragraph(questions_of(Options)["easier_trail"].title, quiet=True)
        if game.may(Investigate):
            return
        if buttons := self.buttons():
            yield Controls(buttons)
        elif seat == table.active and not (table.over or game.last_call):
            # While the cards are being shown the buttons keep their places, so nothing else takes them.
            yield Controls([Button(labels.GUESS, picture=icon("bulb")), Button(labels.END_TURN)])

    def _own_side(self, seat: int) -> Iterator[Block]:
        game, count = self.game, self.table.to_show
        hand = [card for card in self.table.detectives[seat].hand if card != UNSEEN]
        if game.may(Investigate):
            cards = [Option(str(card), "", self.picture(card)) for card in hand]
            pick = Pick("cards", YOUR_HAND, cards, least=count, most=count, columns=4)
            action = form_action(game, Investigate, seat=seat, about=str(self.table.round))
            yield Form(action, [pick, *self.buttons()], pgettext("button: show cards", "Show"), icon("lens"))
        elif hand:
            yield Holding(YOUR_HAND, [self.picture(card) for card in hand])
        if game.focus != seat:
            yield self.case(seat)
        yield from glance(self, self.guess_place if game.may_guess(seat) else None)
        yield from self.own_tokens()
