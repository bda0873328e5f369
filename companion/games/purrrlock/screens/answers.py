"""Correcting an answer without undoing later turns."""

from functools import partial

from companion.games.purrrlock.rules.actions import Action, Amend, RetractClue, RetractGuess
from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.notebook import Answer
from companion.games.purrrlock.rules.words import answer_name, claim_name
from companion.games.purrrlock.screens.base import SeatScreen
from companion.games.purrrlock.screens.pieces import draw_suspect
from companion.language import Text, _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page

# Room for the most that one case can collect: 16 clues and 8 wrong guesses.
_FULLEST_GRID = (5, 5)


class AnswersScreen(SeatScreen):
    _chosen: Answer | None = None

    def draw(self, page: Page) -> None:
        notebook = self.player.notebook
        bottom, box = header(page, self.app, _("Which answer was wrong?")).cut_bottom(64)
        answers = sorted(notebook.answers, key=lambda answer: answer not in notebook.doubtful)
        columns, rows = (3, 4) if len(answers) <= 12 else _FULLEST_GRID
        for cell, answer in zip(box.grid(columns, rows, gap=6), answers, strict=False):
            self._draw_answer(page, cell, answer)
        if self._chosen in answers:
            self._draw_corrections(page, bottom, self._chosen)
        else:
            page.text(bottom, self._advice(), 20, align="centre")

    def _advice(self) -> Text:
        notebook = self.player.notebook
        if notebook.candidates:
            return _("Tap one to change it. Later turns stay as they are.")
        if notebook.doubtful:
            return _("One with a question mark could be wrong. Let the others check them.")
        return _("No single answer explains it. Check every one, and that the right cards were entered.")

    def _draw_answer(self, page: Page, cell: Box, answer: Answer) -> None:
        style = theme.CAUTION if answer in self.player.notebook.doubtful else theme.PLAIN
        style = theme.CHOSEN if answer == self._chosen else style
        if isinstance(answer, Claim):
            verdict: Text
            key, suspect, name, verdict = (
                f"guess {answer}",
                answer.suspect,
                claim_name(answer, self.dog_name),
                _("Wrong"),
            )
        else:
            key, suspect = f"clue {answer.card}", answer.card.suspect
            name, verdict = self.name_of(answer.card), answer_name(answer.lead)
        face = page.key(cell, key, partial(setattr, self, "_chosen", answer), style)
        picture, words = face.inset(5, 3).cut_left(face.width * 0.22, gap=6)
        if answer in self.player.notebook.doubtful:
            mark, words = words.cut_right(face.width * 0.12, gap=0)
            page.art(mark, "question", style.ink)
        if suspect:
            draw_suspect(page, picture, suspect)
        else:
            page.art(picture.inset(3), "bulb", style.ink)
        first, second = words.rows(2, gap=0)
        page.text(first, name, 20, colour=style.ink, bold=True, shorten=True)
        page.text(second, verdict, colour=style.ink)

    def _draw_corrections(self, page: Page, box: Box, answer: Answer) -> None:
        first, second = box.columns(2)
        if isinstance(answer, Claim):
            page.text(
                first, _("If it was right after all, guess it again. Hands and tokens stay as they are.")
            )
        elif self.player.refereed:
            page.text(first, _("The referee vouches for this answer."), 20, align="centre")
        else:
            label = _("It is a Dead End") if answer.lead else _("It is a Lead")
            amend = Amend(self.seat, answer.card, not answer.lead)
            page.button(first, label, partial(self._correct, amend), theme.PRIMARY, size=theme.LARGE)
        retract = (
            RetractGuess(self.seat, answer)
            if isinstance(answer, Claim)
            else RetractClue(self.seat, answer.card)
        )
        page.button(
            second, _("Take it out of the notebook"), partial(self._correct, retract), size=theme.LARGE
        )

    def _correct(self, action: Action) -> None:
        self.app.back()
        self.enter(action)
