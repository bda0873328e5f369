"""Naming a Suspect, an Hour or both."""

from functools import partial

from companion.games.purrrlock.rules.cards import Claim
from companion.games.purrrlock.rules.help import Notes
from companion.games.purrrlock.rules.trail import Trail
from companion.games.purrrlock.rules.words import claim_name
from companion.games.purrrlock.screens.card_grid import card_cells, draw_headings, draw_noted_cell
from companion.games.purrrlock.screens.card_picture import draw_card
from companion.games.purrrlock.screens.pieces import draw_token
from companion.language import _
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page


class GuessPicker:
    """Keeps the choice between drawings. Whoever shows it adds the buttons that send `claim`."""

    def __init__(self, claim: Claim | None = None) -> None:
        self.claim = claim

    def draw(self, page: Page, box: Box, notes: Notes, trail: Trail, dog_name: str = "") -> Box:
        """For a box of at least 730 x 380. Returns the room for buttons, at the bottom right."""
        bottom, box = box.cut_bottom(box.height - 312)
        for card, cell in card_cells(draw_headings(page, box, dog_name, self._choose, self.claim)).items():
            style = theme.PRIMARY if self.claim and self.claim.fits(card) else None
            draw_noted_cell(page, cell, card, partial(self._choose, Claim(*card)), notes, style)
        buttons, about = bottom.cut_right(340)
        picture, about = about.cut_left(60)
        if self.claim is None:
            page.art(picture, "finger")
            page.text(about, _("Tap a Suspect, an Hour, or one card for both."), 20)
            page.say(_("Tap an animal, an hour, or one card for both."), important=False)
            return buttons
        draw_card(page, picture, self.claim)
        prize, words = about.cut_right(112)
        page.text(words, claim_name(self.claim, dog_name), theme.SENTENCE, bold=True, shorten=True)
        page.say(claim_name(self.claim, dog_name), important=False)
        draw_prize(page, prize, trail, self.claim.details)
        return buttons

    def _choose(self, claim: Claim) -> None:
        self.claim = claim


def draw_prize(page: Page, box: Box, trail: Trail, details: int) -> None:
    """The tokens that a right guess of so many details would take."""
    count = min(details, trail.to_catch)
    row = box.centred(min(box.height, box.width / 2) * count, box.height)
    for place, cell in enumerate(row.columns(count, gap=2), start=len(trail.holders)):
        if place == trail.furriarty:
            page.art(cell, "furriarty")
        else:
            draw_token(page, cell.square(), trail.values[place], face_up=trail.face_up(place))
