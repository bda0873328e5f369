"""A player's notebook, at their level of help."""

from functools import partial

from companion.games.purrrlock.rules.actions import CrossOut, See, UseNotebook
from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.help import Help
from companion.games.purrrlock.screens.answers import AnswersScreen
from companion.games.purrrlock.screens.base import SeatScreen
from companion.games.purrrlock.screens.card_grid import card_cells, draw_noted_cell
from companion.games.purrrlock.screens.crossing_sheet import CrossingSheet
from companion.games.purrrlock.screens.full_sheet import HAND, FullSheet, draw_splits
from companion.games.purrrlock.screens.help_levels import HelpScreen
from companion.games.purrrlock.screens.pieces import tile_button
from companion.language import _, ngettext
from companion.ui import theme
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.screen import Navigator, Screen


def help_screen(app: Navigator, seat: int) -> Screen:
    screen = NotebookScreen(app, seat)
    player = screen.player
    return HelpScreen(
        app, player.name, player.notes.level, lambda level: screen.enter(UseNotebook(seat, level))
    )


def notebook_screen(app: Navigator, seat: int) -> Screen:
    """A player without a notebook is offered one."""
    screen = NotebookScreen(app, seat)
    return screen if screen.player.uses_notebook else help_screen(app, seat)


class NotebookScreen(SeatScreen):
    def __init__(self, app: Navigator, seat: int) -> None:
        super().__init__(app, seat)
        self._crossing = CrossingSheet(lambda cards, out: self.enter(CrossOut(seat, cards, out)))
        self._full = FullSheet(lambda card, face_up: self.enter(See(card, face_up)))

    def draw(self, page: Page) -> None:
        name, notes = self.player.name, self.player.notes
        count = len(notes.notebook.candidates)
        change = self.app.opener(partial(help_screen, seat=self.seat))
        correct = self.app.opener(partial(AnswersScreen, seat=self.seat)) if notes.notebook.answers else None
        style = theme.PLAIN if count else theme.PRIMARY
        if notes.level is not Help.FULL:
            box = header(page, self.app, _("The notebook of {name}").format(name=name))
            first, second = self._crossing.draw(page, box, notes, self.dog_name).columns(2, gap=6)
            tile_button(page, first, _("Correct"), "pencil", correct, style)
            tile_button(page, second, _("Help"), "notebook", change)
            return
        title = ngettext("{name}: {count} card is left", "{name}: {count} cards are left", count)
        box = header(page, self.app, title.format(name=name, count=count))
        page.say(title.format(name=name, count=count), important=False)
        first, second, third = self._full.draw(page, box, notes, self.game.names, self.dog_name).columns(3)
        telling = self.app.opener(partial(TellingScreen, seat=self.seat)) if count else None
        page.button(first, _("Which tells most?"), telling, icon="cards")
        page.button(second, _("Correct an answer"), correct, style, icon="pencil")
        page.button(third, _("Help"), change, icon="notebook")


class TellingScreen(SeatScreen):
    """The cards that are tapped here are never stored, and rule nothing out."""

    def __init__(self, app: Navigator, seat: int) -> None:
        super().__init__(app, seat)
        self._hand: list[Card] = []

    def draw(self, page: Page) -> None:
        bottom, grid = header(page, self.app, _("Which card tells most?")).cut_bottom(126)
        for card, cell in card_cells(grid).items():
            on_tap = None if card in self.game.face_up else partial(self._toggle, card)
            style = theme.PRIMARY if card in self._hand else None
            draw_noted_cell(page, cell, card, on_tap, self.player.notes, style)
        draw_splits(page, bottom, self.player.notebook, self._hand, self.dog_name)
        if not self._hand:
            text = _("Tap up to four cards of your hand. Everybody can see them.")
            page.text(bottom, text, 20, colour=theme.SOFT_INK, align="centre")

    def _toggle(self, card: Card) -> None:
        if card in self._hand:
            self._hand.remove(card)
        else:
            self._hand = [*self._hand, card][-HAND:]
