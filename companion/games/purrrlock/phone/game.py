"""Which page of Purrrlock Holmes a phone is shown."""

from collections.abc import Iterable, Iterator

from companion.games.purrrlock.phone import new_game, solo
from companion.games.purrrlock.phone.counted import CountedPages
from companion.games.purrrlock.phone.pages import DealtPages, Pages
from companion.games.purrrlock.phone.pictures import icon
from companion.games.purrrlock.phone.review import Reviewed
from companion.games.purrrlock.phone.tabletop import NOTEBOOK, PAWS, TOKENS
from companion.games.purrrlock.rules.actions import UseNotebook
from companion.games.purrrlock.rules.cards import DECK
from companion.games.purrrlock.rules.state import PURRRLOCK, Setup
from companion.games.purrrlock.screens.card_picture import card_face
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.review import TrailMoment
from companion.games.purrrlock.session.solo.setting import CaseSettingView
from companion.games.purrrlock.session.solo.view import SoloView
from companion.games.purrrlock.session.view import CountedView, DealtView
from companion.table.events import StartGame
from companion.table.history.view import Moment
from companion.web.arguments import Arguments
from companion.web.blocks import (
    Block,
    Button,
)
from companion.web.game import Company, PhoneGame, Seen
from companion.web.play_blocks import result_blocks


class PurrrlockOnPhones(PhoneGame):
    can_be_set_up = True
    stock = tuple(card_face(card.suspect, card.hour) for card in DECK)

    def blocks(self, seen: Seen) -> Iterable[Block]:
        pages = _pages(seen)
        if pages.game.given_up or (seen.view.result and not pages.game.news):
            tokens = [*pages.side_page(TOKENS)] if seen.place == TOKENS else []
            return tokens or [*result_blocks(seen.view, pages.winnings, "litter-box"), *pages.after_the_end()]
        return [*pages.side_page(seen.place)] or pages.main_page()

    def puzzle_blocks(self, seen: Seen) -> Iterable[Block]:
        case = seen.view.game
        if isinstance(case, CaseSettingView):
            return solo.setting_blocks(case, seen)
        assert isinstance(case, SoloView)
        return solo.solving_blocks(case, seen)

    def moment_blocks(self, moment: Moment, seen: Seen) -> Iterable[Block]:
        assert isinstance(moment, TrailMoment)
        return Reviewed(moment).blocks()

    def tabs(self, seen: Seen) -> Iterator[Button]:
        game = _pages(seen).game
        if game.may(UseNotebook):
            yield Button(labels.NOTEBOOK, place=NOTEBOOK, picture=icon("notebook"))
            yield Button(labels.PAWS, place=PAWS if game.callers else None, picture=icon("paw"))

    def setup_blocks(self, company: Company, action: str) -> Iterable[Block]:
        return new_game.form(company, action)

    def start(self, arguments: Arguments, company: Company) -> StartGame[Setup]:
        return StartGame(PURRRLOCK, new_game.chosen_setup(arguments, company))


def _pages(seen: Seen) -> Pages:
    game = seen.view.game
    assert isinstance(game, CountedView | DealtView)
    return CountedPages(game, seen.seat) if isinstance(game, CountedView) else DealtPages(game, seen.seat)
