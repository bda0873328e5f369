"""Correcting an answer without undoing later turns."""

from functools import partial

from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.notebook import Answer
from companion.games.purrrlock.screens.base import SeatScreen
from companion.games.purrrlock.screens.pieces import draw_suspect
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.notebook import Entry
from companion.language import Text, _
from companion.rules.events import Event
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page

# Room for the most that one case can collect: 16 clues and 8 wrong guesses.
_FULLEST_GRID = (5, 5)


class AnswersScreen(SeatScreen):
    _chosen: Answer | None = None

    def draw(self, page: Page) -> None:
        bottom, box = header(page, self.app, labels.WHICH_WAS_WRONG).cut_bottom(64)
        entries = self.notes.entries()
        columns, rows = (3, 4) if len(entries) <= 12 else _FULLEST_GRID
        for cell, entry in zip(box.grid(columns, rows, gap=6), entries, strict=False):
            self._draw_entry(page, cell, entry)
        if chosen := next((entry for entry in entries if entry.answer == self._chosen), None):
            self._draw_corrections(page, bottom, chosen)
        else:
            page.text(bottom, self._advice(), 20, align="centre")

    def _advice(self) -> Text:
        if self.notes.notebook.candidates:
            return labels.TAP_TO_CORRECT
        if self.notes.notebook.doubtful:
            return _("One with a question mark could be wrong. Let the others check them.")
        return _("No single answer explains it. Check every one, and that the right cards were entered.")

    def _draw_entry(self, page: Page, cell: Box, entry: Entry) -> None:
        style = theme.CAUTION if entry.is_doubtful else theme.PLAIN
        style = theme.CHOSEN if entry.answer == self._chosen else style
        key = f"guess {entry.card}" if isinstance(entry.card, Claim) else f"clue {entry.card}"
        face = page.key(cell, key, partial(setattr, self, "_chosen", entry.answer), style)
        picture, words = face.inset(5, 3).cut_left(face.width * 0.22, gap=6)
        if entry.is_doubtful:
            mark, words = words.cut_right(face.width * 0.12, gap=0)
            page.art(mark, "question", style.ink)
        if entry.card.suspect:
            draw_suspect(page, picture, entry.card.suspect)
        else:
            page.art(picture.inset(3), "bulb", style.ink)
        first, second = words.rows(2, gap=0)
        page.text(first, entry.name, 20, colour=style.ink, bold=True, shorten=True)
        page.text(second, entry.verdict, colour=style.ink)

    def _draw_corrections(self, page: Page, box: Box, entry: Entry) -> None:
        first, second = box.columns(2)
        if amend := entry.amend:
            page.button(first, amend.label, partial(self._send, amend.event), theme.PRIMARY, size=theme.LARGE)
        elif isinstance(entry.card, Claim):
            text = _("If it was right after all, guess it again. Hands and tokens stay as they are.")
            page.text(first, text)
        else:
            page.text(first, _("The referee vouches for this answer."), 20, align="centre")
        page.button(second, entry.retract.label, partial(self._send, entry.retract.event), size=theme.LARGE)

    def _send(self, correction: Event) -> None:
        self.app.back()
        self.app.send(correction)
