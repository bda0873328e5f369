"""Which page of Purrrlock Holmes a phone is shown."""

from collections.abc import Iterable, Iterator

from companion.games.purrrlock.phone import dealt, new_game, real_cards
from companion.games.purrrlock.phone.controls import NOTEBOOK, PAWS, PLAYER, SECRET
from companion.games.purrrlock.phone.guess import guess_page
from companion.games.purrrlock.phone.moves import event_for
from companion.games.purrrlock.phone.notebook import notebook_page
from companion.games.purrrlock.phone.pictures import icon
from companion.games.purrrlock.phone.real_notes import notebook_pages
from companion.games.purrrlock.phone.tabletop import Tabletop
from companion.games.purrrlock.rules.actions import UseNotebook
from companion.games.purrrlock.rules.cards import DECK
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.rules.state import PURRRLOCK, Setup
from companion.games.purrrlock.screens.card_picture import card_face
from companion.games.purrrlock.session.dealt.view import DealtView
from companion.games.purrrlock.session.events import Enter
from companion.games.purrrlock.session.view import PurrrlockView
from companion.language import _
from companion.rules.events import GameEvent
from companion.table.events import StartGame
from companion.web.arguments import Arguments, BadArguments
from companion.web.blocks import Block, Button
from companion.web.game import Company, PhoneGame, Seen
from companion.web.play_blocks import result_blocks

_Either = DealtView | PurrrlockView


class PurrrlockOnPhones(PhoneGame):
    can_be_set_up = True
    stock = tuple(card_face(card.suspect, card.hour) for card in DECK)

    def blocks(self, seen: Seen) -> Iterable[Block]:
        game = _game(seen)
        table, showing = _tabletop(game, seen.seat), game.news if isinstance(game, DealtView) else game.scene
        if game.given_up or (seen.view.result and not showing):
            return result_blocks(seen.view, table.winnings, "litter-box")
        return [*_side_page(game, table, seen.place)] or _main_page(game, table)

    def tabs(self, seen: Seen) -> Iterator[Button]:
        game, seat = _game(seen), seen.seat
        if seat is not None and _has_notebook(game, seat):
            yield Button(_("Notebook"), place=NOTEBOOK, picture=icon("notebook"))
            yield Button(
                _("Paws!"), place=PAWS if game.may_guess(seat, paws=True) else None, picture=icon("paw")
            )

    def event(self, action: str, arguments: Arguments, seen: Seen) -> GameEvent:
        if seen.seat is None:
            raise BadArguments
        return event_for(action, arguments, seen.seat, _tabletop(_game(seen), seen.seat).notes)

    def setup_blocks(self, company: Company, action: str) -> Iterable[Block]:
        return new_game.form(company, action)

    def start(self, arguments: Arguments, company: Company) -> StartGame[Setup]:
        return StartGame(PURRRLOCK, new_game.chosen_setup(arguments, company))


def _game(seen: Seen) -> _Either:
    assert isinstance(seen.view.game, _Either)
    return seen.view.game


def _tabletop(game: _Either, seat: int | None) -> Tabletop:
    return dealt.tabletop(game, seat) if isinstance(game, DealtView) else real_cards.tabletop(game, seat)


def _has_notebook(game: _Either, seat: int) -> bool:
    return game.allows(Enter(UseNotebook(seat, Help.FULL)))


def _main_page(game: _Either, table: Tabletop) -> Iterator[Block]:
    return dealt.main_page(game, table) if isinstance(game, DealtView) else real_cards.main_page(game, table)


def _side_page(game: _Either, table: Tabletop, place: str) -> Iterator[Block]:
    """Nothing if that place is not open to the reader."""
    this_turns_guess = f"{place}/".startswith(f"{table.guess_place}/")
    place, _slash, page = place.partition("/")
    seat, seats = table.seat, {str(seat): seat for seat in range(len(table.players))}
    if place == PLAYER and page in seats:
        yield from table.player_page(seats[page])
        if isinstance(game, PurrrlockView):
            yield from real_cards.player_forms(game, table, seats[page])
        yield Button(_("Back"), place="")
    elif seat is None or table.notes is None:
        return
    elif place == SECRET and page in seats and isinstance(game, PurrrlockView):
        yield from real_cards.secret_page(game, table, seats[page])
    elif (place == PAWS or this_turns_guess) and game.may_guess(seat, paws=place == PAWS):
        judged = isinstance(game, DealtView) or game.players[seat].refereed
        yield from guess_page(table, page.rpartition("/")[2], paws=place == PAWS, judged=judged)
    elif place == NOTEBOOK and _has_notebook(game, seat):
        if isinstance(game, PurrrlockView) and game.own_side:
            yield from notebook_pages(game, table, game.own_side, page)
        else:
            yield from notebook_page(table, table.notes, page)
