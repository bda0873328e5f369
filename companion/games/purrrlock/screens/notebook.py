"""A player's notebook, at their level of help."""

from collections.abc import Iterable, Sequence
from functools import partial

from companion.cues import Cue
from companion.games.purrrlock.rules.actions import CrossOut, RetractClue, See
from companion.games.purrrlock.rules.cards import LARGEST_HAND, UNSEEN, Card, Evidence, card_name
from companion.games.purrrlock.rules.help import Help, Nudge
from companion.games.purrrlock.rules.notebook import Sighting, Where
from companion.games.purrrlock.screens.answers import AnswersScreen
from companion.games.purrrlock.screens.base import SeatScreen
from companion.games.purrrlock.screens.card_grid import draw_crossing_grid, draw_grid, draw_headings
from companion.games.purrrlock.screens.card_picture import draw_card, draw_sign
from companion.games.purrrlock.screens.help_levels import help_screen
from companion.games.purrrlock.screens.pieces import tile_button
from companion.games.purrrlock.screens.tabletop import draw_evidence
from companion.games.purrrlock.session import labels
from companion.games.purrrlock.session.notebook import NO_CARD_FITS, Advice, BestGuess, Telling
from companion.language import _, ngettext
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.frame import header
from companion.ui.page import Page
from companion.ui.rows import Key
from companion.ui.screen import Navigator, Screen

_HOW_TO_CROSS = Advice(
    _("Tap or swipe over cards to cross them out, and again to bring them back."), "finger"
)


def notebook_screen(app: Navigator, seat: int) -> Screen:
    """A player without a notebook is offered one."""
    screen = NotebookScreen(app, seat)
    return screen.help_screen(app) if screen.notes.level is Help.NONE else screen


class NotebookScreen(SeatScreen):
    _nudge: Nudge | None = None  # That the player has asked for.
    _card: Card | None = None  # About which the player has asked why it is out.

    def draw(self, page: Page) -> None:
        if self.notes.level is Help.FULL:
            self._draw_deduced(page)
        else:
            self._draw_crossed_by_hand(page)

    def help_screen(self, app: Navigator) -> Screen:
        return help_screen(app, self.seat, self.name, self.notes.level)

    @property
    def _correct(self) -> Key | None:
        """None where the app gives all answers itself."""
        if not self.game.may(RetractClue, seat=self.seat):
            return None
        notebook = self.notes.notebook
        on_tap = self.app.opener(partial(AnswersScreen, seat=self.seat)) if notebook.answers else None
        return Key(
            _("Correct an answer"), "pencil", on_tap, theme.PLAIN if notebook.candidates else theme.PRIMARY
        )

    def _draw_crossed_by_hand(self, page: Page) -> None:
        notes, box = self.notes, header(page, self.app, _("The notebook of {name}").format(name=self.name))
        bottom, box = box.cut_bottom(box.height - 312)
        # A nudge stands until it has been followed. The next one must be asked for.
        is_same = self._nudge and notes.nudge and notes.nudge.reason == self._nudge.reason
        self._nudge = notes.nudge if is_same else None
        grid = draw_headings(page, box, notes.dog_name, lambda claim: self._cross(claim.cards))
        draw_crossing_grid(page, grid, notes, self._nudge, self._cross)
        buttons, bottom = bottom.cut_right(204)
        if notes.level is Help.NUDGE:
            button, bottom = bottom.cut_right(100)
            ask = partial(setattr, self, "_nudge", notes.nudge) if notes.nudge and not self._nudge else None
            tile_button(page, button, labels.NUDGE, "bulb", ask, theme.CAUTION)
        self._draw_advice(page, bottom)
        first, second = buttons.columns(2, gap=6)
        if correct := self._correct:
            tile_button(page, first, labels.CORRECT, "pencil", correct.on_tap, correct.style)
        else:
            tile_button(
                page, first, labels.CLUES, "cards", self.app.opener(partial(CluesScreen, seat=self.seat))
            )
        tile_button(page, second, labels.HELP, "notebook", self.app.opener(self.help_screen))

    def _cross(self, cards: Iterable[Card]) -> None:
        touched, out = self.notes.turning(cards)
        if touched:
            self.app.send(CrossOut(self.seat, touched, out))

    def _draw_advice(self, page: Page, box: Box) -> None:
        notes, reason = self.notes, self._nudge.reason if self._nudge else None
        advice, is_warning = notes.advice(self._nudge) or _HOW_TO_CROSS, notes.mistakes and not self._nudge
        page.panel(box, theme.WARNING if is_warning else theme.CARD)
        picture, words = box.inset(6, 3).cut_left(56, gap=6)
        if reason:
            draw_card(page, picture, reason.card if isinstance(reason, Evidence) else reason)
            draw_sign(page, picture.centred(28).moved(18, 20), isinstance(reason, Evidence) and reason.lead)
        else:
            page.art(picture.inset(6), advice.icon, theme.GOLD if advice.icon == "star" else theme.INK)
        if is_warning:
            mistaken = notes.crossed.intersection(notes.notebook.candidates)
            page.sound(Cue.MISMATCH, ("crossed out wrongly", mistaken))
        page.text(words, advice.text)
        page.say(advice.text, important=bool(self._nudge or is_warning))

    def _draw_deduced(self, page: Page) -> None:
        notes, count = self.notes, len(self.notes.notebook.candidates)
        title = ngettext("{name}: {count} card is left", "{name}: {count} cards are left", count)
        buttons, box = header(page, self.app, title.format(name=self.name, count=count)).cut_bottom(50, gap=6)
        page.say(title.format(name=self.name, count=count), important=False)
        about, grid = box.cut_bottom(70)
        draw_grid(page, grid, notes, self._ask_about, lit=[self._card])
        if self._card:
            self._draw_reason(page, about, self._card)
        elif count:
            for cell, best in zip(about.columns(3), notes.best_guesses(), strict=True):
                _draw_best_guess(page, cell, best)
        else:
            page.panel(about, theme.WARNING)
            page.text(about.inset(12, 2), NO_CARD_FITS, theme.LARGE, bold=True, align="centre")
        telling = self.app.opener(partial(TellingScreen, seat=self.seat)) if count else None
        helping = Key(labels.HELP, "notebook", self.app.opener(self.help_screen))
        row = list(filter(None, (Key(_("Which tells most?"), "cards", telling), self._correct, helping)))
        for cell, key in zip(buttons.columns(len(row)), row, strict=True):
            if key.on_tap:
                page.button(cell, key.label, key.on_tap, key.style, icon=key.icon)

    def _ask_about(self, card: Card) -> None:
        self._card = None if card == self._card else card

    def _draw_reason(self, page: Page, box: Box, card: Card) -> None:
        page.panel(box)
        button, words = box.inset(12, 4).cut_right(200)
        page.text(words, self.notes.why_not(card), 20)
        reason = self.notes.notebook.why_out(card)
        was_said_to_be_seen = isinstance(reason, Sighting) and reason.where is not Where.EVIDENCE
        if self.game.may(See) and (reason is None or was_said_to_be_seen):
            # Translators: A button: the notebook's reason for crossing a card out is wrong.
            label = _("That is not so") if reason else _("It lies face up")
            page.button(button.centred(button.width, 52), label, self.app.sender(See(card, not reason)))


def _draw_best_guess(page: Page, box: Box, best: BestGuess) -> None:
    is_certain = best.share == 1
    ink = theme.WHITE if is_certain else theme.INK
    page.panel(box, theme.GOOD if is_certain else theme.CARD)
    top, lower = box.inset(10, 5).cut_top(22, gap=0)
    odds, heading = top.cut_right(90, gap=2)
    page.text(heading, best.title, theme.SMALL, colour=ink)
    page.text(odds, best.odds, colour=ink, bold=True, align="right")
    bar, name = lower.cut_bottom(6, gap=2)
    page.text(name, best.name, theme.LARGE, colour=ink, bold=True, shorten=True)
    page.panel(bar, theme.SHADE)
    page.panel(bar._replace(width=bar.width * best.share), theme.GOLD if is_certain else theme.TEAL)


class CluesScreen(SeatScreen):
    def draw(self, page: Page) -> None:
        game, box = self.game, header(page, self.app, labels.clues_of(self.name))
        draw_evidence(page, box.inset(0, 30), game.table, game.looks, self.seat)


class TellingScreen(SeatScreen):
    """A hand that the screen does not know is tapped in. That is never stored, and rules nothing out."""

    _tapped: Sequence[Card] = ()

    def draw(self, page: Page) -> None:
        bottom, grid = header(page, self.app, labels.WHICH_TELLS_MOST).cut_bottom(126)
        known = [card for card in self.game.table.detectives[self.seat].hand if card != UNSEEN]
        hand = known or self._tapped
        draw_grid(page, grid, self.notes, None if known else self._toggle, lit=hand)
        for cell, telling in zip(
            bottom.columns(LARGEST_HAND, gap=5), self.notes.tellings(hand), strict=False
        ):
            self._draw_telling(page, cell, telling)
        if not hand:
            text = _("Tap up to four cards of your hand. Everybody can see them.")
            page.text(bottom, text, 20, colour=theme.SOFT_INK, align="centre")

    def _draw_telling(self, page: Page, box: Box, telling: Telling) -> None:
        page.panel(box, theme.GOLD if telling.is_best else theme.CARD)
        name, verdict, lead, dead_end = box.inset(7, 6).rows(4, gap=0)
        page.text(name, card_name(telling.card, self.game.dog_name), theme.LARGE, bold=True, shorten=True)
        page.text(verdict, telling.verdict, bold=telling.is_best)
        page.text(lead, telling.if_lead, theme.SMALL)
        page.text(dead_end, telling.if_dead_end, theme.SMALL)

    def _toggle(self, card: Card) -> None:
        others = [other for other in self._tapped if other != card]
        self._tapped = others if card in self._tapped else [*others, card][-LARGEST_HAND:]
