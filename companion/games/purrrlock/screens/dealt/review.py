"""One moment of a dealt game in a review."""

from companion.games.purrrlock.screens.dealt.tabletop import (
    draw_evidence,
    draw_held,
    draw_players,
    draw_trail_strip,
    hand_places,
)
from companion.games.purrrlock.session.dealt.review import DealtMoment
from companion.ui import theme
from companion.ui.box import Box
from companion.ui.page import Page


def draw_dealt_moment(page: Page, box: Box, moment: DealtMoment) -> Box:
    """Returns the room that is left for the controls."""
    table, looks, seat = moment.table, moment.looks, moment.focus
    controls, box = box.inset(6, 4).cut_bottom(52, gap=6)
    trail, box = box.cut_top(36, gap=4)
    players, box = box.cut_top(68, gap=4)
    evidence, hand = box.rows(2, gap=4)
    draw_trail_strip(page, trail, table, looks)
    draw_players(page, players, table, looks, seat)
    draw_evidence(page, evidence, table, looks[seat], seat, None)
    page.panel(hand := hand.centred(366, hand.height), theme.WOOD)
    cards = (*table.detectives[seat].hand, *(table.chosen if seat == table.active else ()))
    for card, place in zip(cards, hand_places(hand.inset(6, 4)), strict=False):
        draw_held(page, place, card)
    return controls
