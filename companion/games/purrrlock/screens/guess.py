"""Entering a guess, in the turn or as Paws."""

from functools import partial

from companion.games.purrrlock.rules.actions import Guess
from companion.games.purrrlock.rules.cards import Claim, Suspect, Unnamed
from companion.games.purrrlock.screens.answer_sides import draw_sign
from companion.games.purrrlock.screens.base import SeatScreen
from companion.games.purrrlock.screens.card_picture import draw_card
from companion.games.purrrlock.screens.guess_picker import GuessPicker, draw_prize
from companion.games.purrrlock.session.events import AskGuess, Enter
from companion.language import _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.screen import Navigator

_EXAMPLES = {Unnamed.ONE: (Claim(Suspect.GOOSE), Claim(hour=3)), Unnamed.BOTH: (Claim(Suspect.GOOSE, 3),)}


class GuessScreen(SeatScreen):
    """Only the referee and the notebook need to know what was named. Others just say how it went."""

    work = ("_picker",)

    def __init__(self, app: Navigator, seat: int, paws: bool = False, claim: Claim | None = None) -> None:
        super().__init__(app, seat)
        self._paws, self._first_claim, self._picker = paws, claim, GuessPicker(claim)

    @property
    def subject(self) -> object:
        return self.app.view.revision, self.seat, self._paws, self._first_claim

    def draw(self, page: Page) -> None:
        player = self.player
        title = _("Paws! What does {name} guess?") if self._paws else _("What does {name} guess?")
        box = header(page, self.app, title.format(name=player.name))
        page.say(title.format(name=player.name), important=False)
        if not (player.refereed or player.uses_notebook):
            self._draw_unnamed(page, box)
            return
        buttons = self._picker.draw(page, box, player.notes, self.game.trail, self.dog_name)
        if (claim := self._picker.claim) is None:
            return
        if self.game.allows(ask := AskGuess(self.seat, claim, self._paws)):
            on_tap = partial(self.finish_with, ask)
            page.button(buttons, _("Ask the referee"), on_tap, theme.PRIMARY, icon="whistle", size=26)
        else:
            self._draw_verdicts(page, buttons.columns(2), claim, "")

    def _draw_unnamed(self, page: Page, box: Box) -> None:
        titles = {Unnamed.ONE: _("Suspect or Hour"), Unnamed.BOTH: _("Suspect and Hour")}
        for column, (kind, title) in zip(box.columns(2, gap=16), titles.items(), strict=True):
            page.panel(column, theme.SHADE)
            heading, column = column.inset(10).cut_top(40, gap=4)
            page.text(heading, title, theme.SENTENCE, bold=True, align="centre")
            picture, buttons = column.cut_top(130, gap=12)
            prize, examples = picture.cut_right(124, gap=0)
            arrow, examples = examples.cut_right(32, gap=4)
            for cell, example in zip(examples.columns(len(_EXAMPLES[kind])), _EXAMPLES[kind], strict=True):
                draw_card(page, cell, example)
            page.art(arrow, "arrow", theme.TEAL, turn=90)
            draw_prize(page, prize, self.game.trail, kind.details)
            self._draw_verdicts(page, buttons.rows(2), kind, f"{kind} ")

    def _draw_verdicts(self, page: Page, cells: list[Box], claim: Claim | Unnamed, prefix: str) -> None:
        for cell, right in zip(cells, (True, False), strict=True):
            on_tap = partial(self.finish_with, Enter(Guess(self.seat, claim, right, self._paws)))
            name = prefix + ("right" if right else "wrong")
            sign, words = page.key(cell, name, on_tap, theme.YES if right else theme.NO).inset(8).cut_left(48)
            draw_sign(page, sign, right)
            page.text(
                words, _("Right") if right else _("Wrong"), 30, colour=theme.WHITE, bold=True, align="centre"
            )
