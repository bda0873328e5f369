"""The notebook at the last level of help: what the case can still be, why not, and the odds."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.help import Notes
from companion.games.purrrlock.rules.notebook import Notebook, Sighting, Where, best_guesses, most_telling
from companion.games.purrrlock.rules.words import card_name
from companion.games.purrrlock.screens.card_grid import card_cells, draw_noted_cell
from companion.games.purrrlock.screens.notebook_words import one_of_claims, why_not
from companion.language import _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page

HAND = 4


class FullSheet:
    """`see(card, face_up)` is called to say that a card lies face up, or does not. Without it, nobody can."""

    def __init__(self, see: Callable[[Card, bool], object] | None = None) -> None:
        self._see = see
        self._asked: Card | None = None

    def draw(self, page: Page, box: Box, notes: Notes, names: Sequence[str], dog_name: str = "") -> Box:
        """For a box of at least 730 x 380. Returns a row for buttons, along the bottom."""
        buttons, box = box.cut_bottom(50, gap=6)
        about, grid = box.cut_bottom(70)
        for card, cell in card_cells(grid).items():
            style = theme.PRIMARY if card == self._asked else None
            draw_noted_cell(page, cell, card, partial(self._ask, card), notes, style)
        if self._asked:
            self._draw_reason(page, about, self._asked, notes.notebook, names, dog_name)
        elif notes.notebook.candidates:
            _draw_odds(page, about, notes.notebook, dog_name)
        else:
            page.panel(about, theme.WARNING)
            text = _("No card fits, so one answer was wrong.")
            page.text(about.inset(12, 2), text, theme.LARGE, bold=True, align="centre")
        return buttons

    def _ask(self, card: Card) -> None:
        self._asked = None if card == self._asked else card

    def _draw_reason(
        self, page: Page, box: Box, card: Card, notebook: Notebook, names: Sequence[str], dog_name: str
    ) -> None:
        reason = notebook.why_out(card)
        page.panel(box)
        button, words = box.inset(12, 4).cut_right(200)
        page.text(words, why_not(card, reason, names, dog_name), 20)
        button = button.centred(button.width, 52)
        if self._see and reason is None:
            page.button(button, _("It lies face up"), partial(self._see, card, True))
        elif self._see and isinstance(reason, Sighting) and reason.where is not Where.EVIDENCE:
            page.button(button, _("That is not so"), partial(self._see, card, False))


def draw_splits(page: Page, box: Box, notebook: Notebook, hand: Iterable[Card], dog_name: str = "") -> None:
    """Which of up to four cards tells most, in a box of at least 730 x 110."""
    splits = most_telling(notebook.candidates, hand)
    for cell, split in zip(box.columns(HAND, gap=5), splits, strict=False):
        tells = bool(split.if_lead and split.if_dead_end)
        best = tells and len(splits) > 1 and split.expected == splits[0].expected
        page.panel(cell, theme.GOLD if best else theme.CARD)
        name, verdict, lead, dead_end = cell.inset(7, 6).rows(4, gap=0)
        page.text(name, card_name(split.card, dog_name), theme.LARGE, bold=True, shorten=True)
        page.text(verdict, _("Tells most") if best else "" if tells else _("Tells nothing new"), bold=best)
        page.text(lead, _("Lead: {count} left").format(count=split.if_lead), theme.SMALL)
        page.text(dead_end, _("Dead End: {count} left").format(count=split.if_dead_end), theme.SMALL)


def _draw_odds(page: Page, box: Box, notebook: Notebook, dog_name: str) -> None:
    titles = (_("Best Suspect"), _("Best Hour"), _("Both"))
    for cell, title, odds in zip(box.columns(3), titles, best_guesses(notebook.candidates), strict=True):
        certain = odds.hits == odds.out_of
        ink = theme.WHITE if certain else theme.INK
        page.panel(cell, theme.GOOD if certain else theme.CARD)
        top, lower = cell.inset(10, 5).cut_top(22, gap=0)
        chance, heading = top.cut_right(90, gap=2)
        page.text(heading, title, theme.SMALL, colour=ink)
        words = _("certain") if certain else _("{hits} in {count}").format(hits=odds.hits, count=odds.out_of)
        page.text(chance, words, colour=ink, bold=True, align="right")
        bar, name = lower.cut_bottom(6, gap=2)
        page.text(
            name, one_of_claims(odds.claims, dog_name), theme.LARGE, colour=ink, bold=True, shorten=True
        )
        page.panel(bar, theme.SHADE)
        filled = bar._replace(width=bar.width * odds.hits / odds.out_of)
        page.panel(filled, theme.GOLD if certain else theme.TEAL)
