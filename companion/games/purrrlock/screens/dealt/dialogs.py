"""What opens on top of a dealt game: guessing, Paws, the notebook and the menu."""

from functools import partial

from companion.games.purrrlock.rules.actions import CrossOut, UseNotebook
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.dealt.card_sets import UNSEEN
from companion.games.purrrlock.rules.help import Help, Notes
from companion.games.purrrlock.rules.notebook import best_guesses
from companion.games.purrrlock.rules.state import PURRRLOCK
from companion.games.purrrlock.screens.card_grid import card_cells, draw_noted_cell
from companion.games.purrrlock.screens.crossing_sheet import CrossingSheet
from companion.games.purrrlock.screens.dealt.tabletop import draw_evidence
from companion.games.purrrlock.screens.full_sheet import FullSheet, draw_splits
from companion.games.purrrlock.screens.guess_picker import GuessPicker
from companion.games.purrrlock.screens.help_levels import HelpScreen
from companion.games.purrrlock.screens.pictures import draw_paws_cost
from companion.games.purrrlock.screens.pieces import tile_button
from companion.games.purrrlock.session.dealt.view import DealtView
from companion.games.purrrlock.session.events import AskGuess, Enter
from companion.language import _, ngettext
from companion.table.events import GiveUp, Redo
from companion.ui import theme
from companion.ui.frame import header
from companion.ui.menu import MenuScreen
from companion.ui.page import Page
from companion.ui.player_tiles import Tile, draw_tile
from companion.ui.portraits import portrait
from companion.ui.rows import Key
from companion.ui.screen import Navigator, Screen


class DealtScreen(Screen):
    @property
    def game(self) -> DealtView:
        game = self.app.view.game
        assert isinstance(game, DealtView)  # The navigator closes these screens with their game.
        return game


class _SeatScreen(DealtScreen):
    def __init__(self, app: Navigator, seat: int) -> None:
        super().__init__(app)
        self.seat = seat

    @property
    def name(self) -> str:
        return self.game.table.names[self.seat]

    @property
    def notes(self) -> Notes:
        notes = self.game.notes[self.seat]
        assert notes is not None  # These screens are only offered for a seat whose notebook is in the view.
        return notes

    @property
    def dog_name(self) -> str:
        return self.game.table.setup.options.dog_name


def sure_guess(notes: Notes | None) -> Claim | None:
    """The card, or else a detail, that is certain. Only the last level of help gives it away."""
    if notes is None or notes.level is not Help.FULL:
        return None
    guesses = reversed(best_guesses(notes.notebook.candidates))
    return next((odds.claims[0] for odds in guesses if odds.hits == odds.out_of), None)


class GuessScreen(_SeatScreen):
    work = ("_picker",)

    def __init__(self, app: Navigator, seat: int, paws: bool = False, claim: Claim | None = None) -> None:
        super().__init__(app, seat)
        self._paws, self._first_claim = paws, claim
        self._picker = GuessPicker(claim or sure_guess(self.notes))

    @property
    def subject(self) -> object:
        return self.app.view.revision, self.seat, self._paws, self._first_claim

    def draw(self, page: Page) -> None:
        title = _("Paws! What does {name} guess?") if self._paws else _("What does {name} guess?")
        box = header(page, self.app, title.format(name=self.name))
        page.say(title.format(name=self.name), _("This extra guess costs one point.") if self._paws else "")
        buttons = self._picker.draw(page, box, self.notes, self.game.table.trail, self.dog_name)
        if self._paws:
            cost, buttons = buttons.cut_left(90)
            draw_paws_cost(page, cost.inset(0, 8))
        claim = self._picker.claim
        ask = AskGuess(self.seat, claim, self._paws) if claim else None
        on_tap = partial(self._ask, ask) if ask and self.game.allows(ask) else None
        page.button(buttons, _("That’s my guess"), on_tap, theme.PRIMARY, icon="check", size=26)

    def _ask(self, ask: AskGuess) -> None:
        self.app.send(ask)
        self.app.close_all()


def paws_callers(game: DealtView) -> list[int]:
    return [seat for seat in game.table.seats if game.notes[seat] and game.may_guess(seat, paws=True)]


def paws_screen(app: Navigator) -> Screen:
    """Asks who calls only where several people play."""
    screen = _WhoCallsScreen(app)
    people = [seat for seat, one in enumerate(screen.game.table.detectives) if not one.computer]
    return GuessScreen(app, people[0], paws=True) if len(people) == 1 else screen


class _WhoCallsScreen(DealtScreen):
    def draw(self, page: Page) -> None:
        game, about = (
            self.game,
            _("An extra guess at any moment, once a game. It costs 1 point, right or wrong."),
        )
        words, box = header(page, self.app, _("Who calls Paws?")).cut_top(70)
        page.text(words, about, theme.LARGE, align="centre")
        page.say(_("Who calls Paws?"))
        people = [seat for seat, one in enumerate(game.table.detectives) if not one.computer]
        row = box.centred(min(box.width, 200 * len(people)), 220)
        for seat, cell in zip(people, row.columns(len(people)), strict=True):
            call = self.app.opener(partial(GuessScreen, seat=seat, paws=True))
            tile = Tile(
                game.table.names[seat],
                portrait(game.looks[seat]),
                call if seat in paws_callers(game) else None,
            )
            draw_tile(page, cell, tile, theme.LARGE)


class NotebookScreen(_SeatScreen):
    def __init__(self, app: Navigator, seat: int) -> None:
        super().__init__(app, seat)
        self._crossing = CrossingSheet(lambda cards, out: app.send(Enter(CrossOut(seat, cards, out))))
        self._full = FullSheet()

    def draw(self, page: Page) -> None:
        notes, change = self.notes, self.app.opener(partial(help_screen, seat=self.seat))
        if notes.level is not Help.FULL:
            box = header(page, self.app, _("The notebook of {name}").format(name=self.name))
            first, second = self._crossing.draw(page, box, notes, self.dog_name).columns(2, gap=6)
            tile_button(
                page, first, _("Clues"), "cards", self.app.opener(partial(CluesScreen, seat=self.seat))
            )
            tile_button(page, second, _("Help"), "notebook", change)
            return
        count = len(notes.notebook.candidates)
        title = ngettext("{name}: {count} card is left", "{name}: {count} cards are left", count)
        box = header(page, self.app, title.format(name=self.name, count=count))
        page.say(title.format(name=self.name, count=count), important=False)
        first, second = self._full.draw(page, box, notes, self.game.table.names, self.dog_name).columns(2)
        hand = self.game.table.detectives[self.seat].hand
        telling = (
            self.app.opener(partial(_TellingScreen, seat=self.seat)) if hand and UNSEEN not in hand else None
        )
        page.button(first, _("Which tells most?"), telling, icon="cards")
        page.button(second, _("Help"), change, icon="notebook")


class _TellingScreen(_SeatScreen):
    def draw(self, page: Page) -> None:
        bottom, grid = header(page, self.app, _("Which card tells most?")).cut_bottom(126)
        hand = self.game.table.detectives[self.seat].hand
        for card, cell in card_cells(grid).items():
            draw_noted_cell(page, cell, card, None, self.notes, theme.CHOSEN if card in hand else None)
        draw_splits(page, bottom, self.notes.notebook, hand, self.dog_name)


class CluesScreen(_SeatScreen):
    def draw(self, page: Page) -> None:
        box = header(page, self.app, _("The clues of {name}").format(name=self.name))
        game = self.game
        draw_evidence(page, box.centred(box.width, 200), game.table, game.looks[self.seat], self.seat, None)


def help_screen(app: Navigator, seat: int) -> Screen:
    screen = NotebookScreen(app, seat)
    return HelpScreen(
        app, screen.name, screen.notes.level, lambda level: app.send(Enter(UseNotebook(seat, level)))
    )


def notebook_screen(app: Navigator, seat: int) -> Screen:
    """A player without a notebook is offered one."""
    screen = NotebookScreen(app, seat)
    return help_screen(app, seat) if screen.notes.level is Help.NONE else screen


class DealtMenu(MenuScreen, DealtScreen):
    def own_items(self) -> list[Key]:
        self.can_give_up = self.game.allows(GiveUp())
        redo = self.send_and_close(Redo()) if self.game.redo else None
        return [Key(_("Redo"), "redo", redo), self.how_to_play(PURRRLOCK)]
