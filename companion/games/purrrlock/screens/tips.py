"""The coach's tips in pictures."""

from companion.games.purrrlock.coach.tips import BetterCard, Known, Tip
from companion.games.purrrlock.rules.cards import DECK, HOURS, Card, Claim, Evidence, Suspect
from companion.games.purrrlock.rules.notebook import Split
from companion.games.purrrlock.screens.card_picture import ASPECT, PALE, card_box, draw_card, draw_sign
from companion.games.purrrlock.screens.pieces import ARROW, Part, draw_row, icon
from companion.language import Text
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page


def draw_tip(page: Page, box: Box, tip: Tip, detail: Text) -> None:
    words, box = box.cut_bottom(42, gap=4)
    page.text(words, detail, 20, bold=True, align="centre")
    if isinstance(tip, Known):
        _draw_known(page, box, tip)
    else:
        _draw_better_card(page, box, tip)


def answer_part(answer: Evidence | Claim) -> Part:
    """A clue or a wrong guess, with the sign of its answer."""
    return _signed(answer.card, answer.lead) if isinstance(answer, Evidence) else _signed(answer, False)


def _signed(card: Card | Claim, good: bool) -> Part:
    def draw(page: Page, box: Box) -> None:
        place = card_box(box.inset(0, 2))
        draw_card(page, place, card)
        size = place.height * 0.42
        draw_sign(page, Box(place.right - size * 0.7, place.y - 2, size, size), good)

    return Part(ASPECT + 0.16, draw)


def _draw_known(page: Page, box: Box, tip: Known) -> None:
    """The reasons lead to the claim, and the grid shows what they leave."""
    row, grid = box.cut_top(92, gap=4)
    page.panel(row, theme.SHADE)
    seen = [icon("eye", 0.6)] if tip.elsewhere else []
    found = (
        Part(1, lambda page, box: draw_card(page, box, tip.claim)) if tip.right else _signed(tip.claim, False)
    )
    draw_row(page, row.inset(8, 3), *map(answer_part, tip.answers), *seen, ARROW, found)
    left = tip.left
    for card, cell in zip(DECK, grid.grid(len(HOURS), len(Suspect), gap=2), strict=True):
        style = theme.SUSPECT_STYLES[card.suspect] if card in left or card in tip.elsewhere else theme.FADED
        is_found = card in left and tip.right
        page.panel(cell, theme.GOLD if is_found else style.face, radius=8)
        picture, hour = cell.inset(3, 1).cut_left(cell.width * 0.52, gap=0)
        page.art(picture, f"suspect-{card.suspect}", opacity=0.3 if style is theme.FADED else 1)
        page.text(hour, str(card.hour), theme.BODY, colour=style.ink, bold=True, align="centre")
        if card in tip.elsewhere:
            page.panel(picture.square(), theme.WHITE + "d0", radius=picture.width)
            page.art(picture.inset(2), "eye")


def _draw_better_card(page: Page, box: Box, tip: BetterCard) -> None:
    for row, split in zip(box.rows(2), (tip.shown, tip.better), strict=True):
        page.panel(row, theme.WARNING if split is tip.better else theme.SHADE)
        mark, row = row.inset(10, 6).cut_left(56)
        page.art(mark, "tip" if split is tip.better else "lens")
        card, row = row.cut_left(row.height * ASPECT, gap=12)
        draw_card(page, card, split.card)
        _draw_split(page, row, split)


def _draw_split(page: Page, box: Box, split: Split) -> None:
    """For each answer, a card back for every card that it would leave."""
    for row, lead, count in zip(
        box.rows(2, gap=4), (True, False), (split.if_lead, split.if_dead_end), strict=True
    ):
        page.panel(row, PALE[lead])
        sign, row = row.inset(8, 5).cut_left(44)
        draw_sign(page, sign, lead)
        number, row = row.cut_left(44)
        page.text(number, str(count), theme.SENTENCE, bold=True, align="centre")
        width = row.height * ASPECT
        pitch = min(width + 3, (row.width - width) / (split.if_lead + split.if_dead_end))
        for index in range(count):
            draw_card(page, Box(row.x + index * pitch, row.y, width, row.height), None)
