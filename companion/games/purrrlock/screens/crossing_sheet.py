"""The notebook below the last level of help, in which the player crosses cards out."""

from collections.abc import Callable, Container, Iterable
from functools import partial

from companion.cues import Cue
from companion.games.purrrlock.rules.cards import DECK, Card, Evidence
from companion.games.purrrlock.rules.help import Help, Notes, Nudge
from companion.games.purrrlock.screens.answer_sides import draw_sign
from companion.games.purrrlock.screens.card_grid import card_cells, draw_headings, draw_noted_cell
from companion.games.purrrlock.screens.card_picture import draw_card
from companion.games.purrrlock.screens.notebook_words import nudge_words, warning_words
from companion.games.purrrlock.screens.pieces import tile_button
from companion.language import _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page, Point

Cross = Callable[[tuple[Card, ...], bool], object]


class CrossingSheet:
    """`cross(cards, out)` is called to cross cards out, or with False to bring them back."""

    def __init__(self, cross: Cross) -> None:
        self._cross = cross
        self._asked: Nudge | None = None

    def draw(self, page: Page, box: Box, notes: Notes, dog_name: str = "") -> Box:
        """For a box of at least 730 x 380. Returns room for two buttons, at the bottom right."""
        bottom, box = box.cut_bottom(box.height - 312)
        # A nudge stands until it has been followed. The next one must be asked for.
        nudge = notes.nudge if self._asked else None
        if nudge is None or self._asked is None or nudge.reason != self._asked.reason:
            nudge = self._asked = None
        grid = draw_headings(
            page, box, dog_name, lambda claim: _toggle(self._cross, notes, filter(claim.fits, DECK))
        )
        draw_crossing_grid(page, grid, notes, nudge, self._cross)
        buttons, bottom = bottom.cut_right(204)
        if notes.level is Help.NUDGE:
            button, bottom = bottom.cut_right(100)
            ask = partial(setattr, self, "_asked", notes.nudge) if notes.nudge and not nudge else None
            tile_button(page, button, _("Nudge"), "bulb", ask, theme.CAUTION)
        _draw_advice(page, bottom, notes, nudge, dog_name)
        return buttons


def draw_crossing_grid(
    page: Page,
    box: Box,
    notes: Notes,
    nudge: Nudge | None,
    cross: Cross | None,
    in_play: Container[Card] = DECK,
) -> None:
    """The cards alone, for a box of at least 598 x 248. Those not `in_play` leave their places empty."""
    cells = {}
    for card, cell in card_cells(box).items():
        if card not in in_play:
            page.panel(cell, theme.FADED.face, radius=8)
            continue
        cells[card] = cell
        draw_noted_cell(
            page, cell, card, None, notes, theme.PRIMARY if nudge and card in nudge.cards else None
        )
        if card in notes.struck and all(card != shown.card for shown in notes.notebook.evidence):
            page.art(cell.cut_top(30)[0].centred(22), "cross", theme.SOFT_INK)
    if cross:
        page.surface(box, "cards", partial(_swiped, cross, notes, cells), partial(_cell_at, cells))


def _cell_at(cells: dict[Card, Box], point: Point) -> Box | None:
    return next((cell for cell in cells.values() if cell.holds(*point)), None)


def _swiped(cross: Cross, notes: Notes, cells: dict[Card, Box], down: Point, up: Point) -> None:
    """A tap takes one card, and a swipe all in the rectangle that it spans."""
    (left, right), (top, bottom) = sorted((down[0], up[0])), sorted((down[1], up[1]))
    spanned = Box(left, top, right - left, bottom - top).inset(-1)
    _toggle(cross, notes, (card for card, cell in cells.items() if cell.overlaps(spanned, by=0.9)))


def _toggle(cross: Cross, notes: Notes, cards: Iterable[Card]) -> None:
    if touched := tuple(cards):
        cross(touched, not notes.crossed.issuperset(touched))


def _draw_advice(page: Page, box: Box, notes: Notes, nudge: Nudge | None, dog_name: str) -> None:
    page.panel(box, theme.WARNING if notes.mistakes and not nudge else theme.CARD)
    picture, words = box.inset(6, 3).cut_left(56, gap=6)
    if nudge:
        text = nudge_words(nudge, dog_name)
        reason = nudge.reason
        if reason is None:
            page.art(picture.inset(6), "eye")
        else:
            draw_card(page, picture, reason.card if isinstance(reason, Evidence) else reason)
            draw_sign(page, picture.centred(28).moved(18, 20), isinstance(reason, Evidence) and reason.lead)
    elif notes.mistakes:
        text = warning_words(notes.mistakes)
        page.art(picture.inset(6), "warning")
        page.sound(
            Cue.MISMATCH, ("crossed out wrongly", notes.crossed.intersection(notes.notebook.candidates))
        )
    elif notes.level is Help.NUDGE and notes.nudge is None:
        text = _("You have crossed out all that the clues rule out.")
        page.art(picture.inset(6), "star", theme.GOLD)
    else:
        text = _("Tap or swipe over cards to cross them out, and again to bring them back.")
        page.art(picture.inset(4), "finger")
    page.text(words, text)
    page.say(text, important=bool(nudge or notes.mistakes))
