"""Leads on the left under a green sign and Dead Ends on the right under a red one, as on the table."""

from collections.abc import Callable

from companion.games.purrrlock.rules.cards import Card
from companion.games.purrrlock.rules.words import answer_name
from companion.games.purrrlock.screens.card_picture import ASPECT, draw_card
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page

PALE = {True: "#d3e8c4", False: "#f6d3c8"}


def draw_sign(page: Page, box: Box, yes: bool, opacity: float = 1) -> None:
    page.art(box, "sign-lead" if yes else "sign-dead-end", opacity=opacity)


def draw_side(
    page: Page,
    box: Box,
    lead: bool,
    card: Card | None = None,
    *,
    flies_from: Box | None = None,
    on_tap: Callable[[], object] | None = None,
) -> None:
    """An upright strip, at least 90 wide. It lights up when it holds a card or can be tapped.

    A new card appears as large as `flies_from` and flies here, so draw this after what it passes over.
    """
    style, lit = theme.YES if lead else theme.NO, bool(card or on_tap)
    if on_tap:
        page.key(box, "lead" if lead else "dead end", on_tap, style)
    else:
        page.panel(box, style.face if lit else PALE[lead])
    place, top = box.inset(3, 8).cut_bottom(min((box.width - 6) / ASPECT, box.height * 0.56), gap=2)
    word, sign = top.cut_bottom(38, gap=0)
    draw_sign(page, sign.inset(2), lead, 1 if lit else 0.55)
    ink = theme.WHITE if lit else style.edge
    page.text(word, answer_name(lead), 20, colour=ink, bold=True, align="centre")
    if card:
        draw_card(page, place, card, pops_as=("answer", card), flies_from=flies_from)
    elif on_tap:
        page.art(place.inset(10), "finger")
